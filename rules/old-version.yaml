kind: overtaken
category: stale
severity: warning
confidence: medium
summary: A version, counter or setting that the project has moved past
message:
  "": "This says {what}, but {source} has {now}"
  setting: "This gives {what}, but it is {now} in {source}"
why: The agent writes for a version that is not in use, or takes a number that is taken.
help: Point to the manifest or the folder instead of copying the number.
explanation: |
  A package's version is compared, as far as the note gives it, with every manifest in the repository, and none may agree.
  A "current" version of the project must once have been in its manifest or its commit subjects. A "latest" or "next" number
  is compared with the numbered files of a folder that the sentence names. A least version, or one in a story, is left alone.
  A named setting must once have had the note's value in the code, and have one other value everywhere today, tests aside.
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
    - about: The project's own version
      note: The current version is 0.8.1.
      before: {pyproject.toml: "[project]\nversion = \"0.8.1\"\n"}
      files: {pyproject.toml: "[project]\nversion = \"0.11.0\"\n"}
    - about: A setting
      note: "`PAGE_SIZE = 25` for every list."
      before: {lists.py: "PAGE_SIZE = 25\n"}
      files: {lists.py: "PAGE_SIZE = 40\n"}
    - about: A counter
      note: The next migration is 0003.
      before: {migrations/0001_users.sql: a, migrations/0002_orders.sql: b}
      files: {migrations/0001_users.sql: a, migrations/0002_orders.sql: b, migrations/0003_carts.sql: c}
    - about: In Persian
      note: پنل مدیریت با Django 4.2 کار می‌کند.
      before: {requirements.txt: "Django==4.2.11\n"}
      files: {requirements.txt: "Django==5.1.2\n"}
    - about: What it was built with
      note: The kiosk was written in Svelte 3.
      before: {package.json: '{"dependencies": {"svelte": "3.59.0"}}'}
      files: {package.json: '{"dependencies": {"svelte": "5.1.0"}}'}
    - about: With a reason that tells of the past
      note: Pillow is held at 9.5 because 10 broke the thumbnails.
      before: {requirements.txt: "Pillow==9.5.0\n"}
      files: {requirements.txt: "Pillow==11.0.0\n"}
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
    - about: A count
      note: Squash the last 2 migrations before a release.
      before: {README.md: Shop}
      files: {migrations/0001_users.sql: a, migrations/0002_orders.sql: b, migrations/0003_carts.sql: c}
