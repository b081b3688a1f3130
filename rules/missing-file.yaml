kind: gone-reference
category: reference
severity: warning
confidence: medium
summary: A cited file or folder that git shows was deleted or renamed
message:
  deleted: "{what} is gone since {source}"
  renamed: "{what} moved to {now} in {source}"
  status: "{what} moved to {now} in {source}, so this work may be done"
why: The agent looks for something that is not there, and what the note says of it may be outdated too.
help: Check that the note still holds, then update the path or forget the note.
explanation: |
  A path that merely does not exist proves nothing: it may be a placeholder, build output or part of another repository.
  So git must have had that very path, or one that ends with it: a distinctive bare name counts, and so do backslashes.
  A path that ends another tracked path, an ignored path and one that the code names are left alone, and so is a
  deletion from before the last three whole years. Of a file that moved first, the message names the deletion.

  The sentence must rely on the file today. A story, a reason, a ban, and a note that calls the file gone or is about
  another repository, do not. The project's own instruction files are checked too. What one commit took is one finding.
  `--unsafe-fixes` follows a rename, but not in a note on unfinished work.
options:
  commands: false
examples:
  flagged:
    - about: Deleted
      note: Seed the database with `scripts/seed.py`.
      before: {scripts/seed.py: "print('seed')"}
    - about: Renamed, and cited without backticks
      note: The tax tables are in billing/rates.py, by region.
      before: {billing/rates.py: "RATES = {}"}
      files: {billing/tax.py: "RATES = {}"}
    - about: A whole folder
      note: نمودارها در `web/charts/` هستند.
      before: {web/charts/bar.js: bar, web/charts/pie.js: pie}
    - about: A Windows path
      note: Sign the build with `tools\sign\Sign-All.ps1`.
      before: {tools/sign/Sign-All.ps1: sign}
    - about: A bare name
      note: Shipping zones are listed in `zone_table.py`.
      before: {shop/shipping/zone_table.py: "ZONES = []"}
    - about: In the instructions
      note: Orders are numbered by year.
      instructions: "- Read `docs/payments.md` first."
      before: {docs/payments.md: Cards}
    - about: A bare name in bold, and a passive that is no past
      note: Opening hours are kept in **holidays.toml**.
      before: {shop/holidays.toml: "closed = []"}
    - about: A path from a drive
      note: The labels come from `D:\work\shop\printing\labels.py`.
      before: {printing/labels.py: "SIZE = 4"}
    - about: An import in the instructions
      note: Orders are numbered by year.
      instructions: "@docs/naming.md"
      before: {docs/naming.md: Nouns}
    - about: A link in the instructions
      note: Orders are numbered by year.
      instructions: "- Follow [the house style](docs/naming.md) for tables."
      before: {docs/naming.md: Nouns}
    - about: The listing of one of the project's folders, by its absolute path
      note: "```\n/home/ada/shop/tools/\n├── bin/\n└── calibrate.py\n```\n"
      before: {tools/calibrate.py: "GAIN = 2"}
    - about: Moved, in a note on open work
      note: "- [ ] Finish `tasks/labels.md`"
      before: {tasks/labels.md: Print the labels}
      files: {done/labels.md: Print the labels}
    - about: One removal is one finding
      note: Seed the shop with `scripts/seed.py`.
      other: The demo orders come from `scripts/orders.py`.
      before: {scripts/seed.py: "print('seed')", scripts/orders.py: "print('orders')"}
  clean:
    - about: A story
      note: We added `scripts/seed.py` for the demo.
      before: {scripts/seed.py: "print('seed')"}
    - about: A name that any tool may use
      note: The editor keeps its theme in `settings.json`.
      before: {admin/settings.json: "{}"}
    - about: The program writes it
      note: The last run is recorded in `data/last_run.json`.
      before: {data/last_run.json: "{}"}
      files: {sync.py: 'STATE = "data/last_run.json"'}
    - about: The note allows for its absence
      note: If `docs/welcome.md` exists, read it first.
      before: {docs/welcome.md: Hello}
    - about: Git never had it
      note: Reports land in `out/report.pdf`.
      before: {scripts/seed.py: "print('seed')"}
    - about: It may be meant from a subfolder
      note: The entry point is `app/main.py`.
      before: {app/main.py: run}
      files: {server/app/main.py: run}
    - about: The note knows
      note: "`scripts/seed.py` was removed; fixtures load by themselves."
      before: {scripts/seed.py: "print('seed')"}
    - about: Now made by the build
      note: The bundle is `public/app.js`.
      before: {public/app.js: code}
      files: {.gitignore: "public/\n"}
    - about: Another repository
      note: In the other repository, the schema is `db/schema.sql`.
      before: {db/schema.sql: table}
    - about: Said to live in another repository
      note: "`CODESTYLE.md` lives in the team's handbook repo."
      before: {CODESTYLE.md: Tabs}
    - about: A note on another repository
      note: "---\ndescription: The till's firmware, at github.com/example/till\n---\n\nThe pins are listed in `docs/wiring.md`.\n"
      before: {docs/wiring.md: Pins}
    - about: It became a folder of its name
      note: Prices are worked out in `shop/pricing.py`.
      before: {shop/pricing.py: "def price(): ..."}
      files: {shop/pricing/tax.py: "RATE = 19"}
    - about: A namesake in the listing of a folder elsewhere
      note: "```\n/opt/scanner/\n├── bin/\n└── calibrate.py\n```\n"
      before: {tools/calibrate.py: "GAIN = 2"}
    - about: Where something came from, in Chinese
      note: 税率表由 `shop/rates.py` 迁入数据库。
      before: {shop/rates.py: "RATE = 19"}
    - about: The files of a finished change
      note: "## Files changed\n\n- `scripts/seed.py`\n"
      before: {scripts/seed.py: "print('seed')"}
    - about: An entry that opens with its day
      note: "- 2026-03-02: the demo data is in `scripts/seed.py`"
      before: {scripts/seed.py: "print('seed')"}
    - about: The next sentence says that it is gone
      note: The demo data is in `scripts/seed.py`. That script is deleted now.
      before: {scripts/seed.py: "print('seed')"}
    - about: The note knows, in Persian
      note: فایل `scripts/seed.py` حذف شد.
      before: {scripts/seed.py: "print('seed')"}
    - about: A sentence that gives its day
      note: The nightly import broke on 2026-08-03 over a typo in `scripts/seed.py`.
      before: {scripts/seed.py: "print('seed')"}
    - about: A route, and not a folder
      note: Customers change their address at `/account/address`.
      before: {app/account/address/page.tsx: &page "export default function Address() {}\n"}
      files: {app/account/(forms)/address/page.tsx: *page}
