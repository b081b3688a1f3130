kind: overtaken
category: stale
severity: warning
confidence: medium
summary: A package's version, or the value of a constant, that the project has left
message:
  "": "This says {what}, but {source} has {now}"
  setting: "This gives {what}, but it is {now} in {source}"
why: The agent writes for a version, or counts on a value, that is not in use.
help: Point to the manifest or the code instead of copying the number.
explanation: |
  A version must stand right after the name of its package, and a manifest must once have had it. No manifest may admit
  it today, and the note may not give today's version too. A constant in capitals must once have had the note's number
  in the code, and have one other number everywhere today, tests aside. A least version, a former one, or one in a
  story, is left alone.
options:
  subjects: [versions, settings]
examples:
  flagged:
    - about: A package
      note: The admin pages run on Django 4.2.
      before: {requirements.txt: "Django==4.2.11\n"}
      files: {requirements.txt: "Django==5.1.2\n"}
    - about: Pinned
      note: "`serde` is pinned to 1.0.150."
      before: {Cargo.toml: "[dependencies]\nserde = \"1.0.150\"\n"}
      files: {Cargo.toml: "[dependencies]\nserde = \"1.0.210\"\n"}
    - about: A setting
      note: "`PAGE_SIZE = 25` for every list."
      before: {lists.py: "PAGE_SIZE = 25\n"}
      files: {lists.py: "PAGE_SIZE = 40\n"}
    - about: In Persian
      note: پنل مدیریت با Django 4.2 کار می‌کند.
      before: {requirements.txt: "Django==4.2.11\n"}
      files: {requirements.txt: "Django==5.1.2\n"}
    - about: With a reason that tells of the past
      note: Pillow is held at 9.5 because 10 broke the thumbnails.
      before: {requirements.txt: "Pillow==9.5.0\n"}
      files: {requirements.txt: "Pillow==11.0.0\n"}
    - about: A setting, in Persian
      note: در همهٔ فهرست‌ها `PAGE_SIZE = 25` است.
      before: {lists.py: "PAGE_SIZE = 25\n"}
      files: {lists.py: "PAGE_SIZE = 40\n"}
  clean:
    - about: A version of the past
      note: The kiosk was originally written in Svelte 3.
      before: {package.json: '{"dependencies": {"svelte": "3.59.0"}}'}
      files: {package.json: '{"dependencies": {"svelte": "5.1.0"}}'}
    - about: It agrees as far as it goes
      note: The admin pages run on Django 5.
      before: {requirements.txt: "Django==5.0.1\n"}
      files: {requirements.txt: "Django==5.1.2\n"}
    - about: A least version
      note: Async views need at least Django 4.2.
      before: {requirements.txt: "Django==4.2.11\n"}
      files: {requirements.txt: "Django==5.1.2\n"}
    - about: One package of several still has it
      note: The admin pages run on Django 4.2.
      before: {requirements.txt: "Django==4.2.11\n"}
      files: {requirements.txt: "Django==5.1.2\n", admin/requirements.txt: "Django==4.2.11\n"}
    - about: A value that the code never had
      note: Try `PAGE_SIZE = 2` to see the pager.
      before: {lists.py: "PAGE_SIZE = 25\n"}
      files: {lists.py: "PAGE_SIZE = 40\n"}
    - about: A count of errors
      note: "TypeScript: 0 errors."
      before: {package.json: '{"devDependencies": {"typescript": "0.9.7"}}'}
      files: {package.json: '{"devDependencies": {"typescript": "5.6.2"}}'}
    - about: A day of the month
      note: The Django meetup is on April 4.
      before: {requirements.txt: "Django==4.2.11\n"}
      files: {requirements.txt: "Django==5.1.2\n"}
    - about: Another package with that version
      note: The admin pages run on Wagtail 4.2.
      before: {requirements.txt: "Django==4.2.11\n"}
      files: {requirements.txt: "Django==5.1.2\n"}
    - about: A range that admits today's version
      note: The kiosk needs svelte ^5.0.0.
      before: {package.json: '{"dependencies": {"svelte": "5.0.0"}}'}
      files: {package.json: '{"dependencies": {"svelte": "5.2.11"}}'}
