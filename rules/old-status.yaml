kind: old-status
category: stale
severity: warning
confidence: medium
summary: Unfinished work or a snapshot that nobody has touched for weeks
message:
  "": 'Unfinished status ("{words}"), unchanged for {days} days (since {since}, {evidence})'
  snapshot: 'A snapshot ("{words}") that is {days} days old (from {since}, {evidence})'
  aside: 'A remark on status ("{words}"), unchanged for {days} days (since {since}, {evidence})'
why: The agent takes it for the state of things today.
help: Update it or forget it. If it still holds, keep it in `memlint review`, or set `last_verified`.
explanation: |
  Age alone is never a fault. For `days`, a note must have called some work unfinished where a reader takes it away: in
  its description, index line or opening, or in a heading, label or box. A title such as "Current state" near the top
  counts too. Such words do not count in a condition, in the past tense, as the name of a state, in a record, or when
  the note closes them further down.

  A warning needs a second sign: more open work in the note or, near its top, a list under the title, a "Status:" label,
  or a note so short that the status is its point. In the index, a snapshot's date is one too. Without such a sign, in a
  note with a date in its name, and for a wish list or work put off on purpose, the finding is only `info`. A note gets
  one finding, and so does the index. A store's five clearest notes stand alone, and the rest are shown as one.
options:
  days: 45
examples:
  flagged:
    - about: Waiting
      note: The seed catalogue is partly written; the printer is still waiting on our photos.
      written: 2026-09-01
    - about: Said without the usual words
      note: Three of the seven endpoints have been ported so far.
      written: 2026-09-01
    - about: Unticked boxes
      note: |
        ## Next steps

        - [ ] Wire the settings page
        - [ ] Add the icons
      written: 2026-09-01
    - about: In Persian
      note: بازنویسی صفحهٔ پرداخت نیمه‌کاره است و منتظر تأیید بانک هستیم.
      written: 2026-09-01
    - about: A label
      note: '**Next milestone:** take card payments.'
      written: 2026-09-01
    - about: A plan that was never marked as carried out
      note: |
        ## Implementation plan

        Add a tab for drafts.
      written: 2026-09-01
    - about: Only a part is done
      note: |
        The move to the new host is in progress.

        The mail server is done.
      written: 2026-09-01
    - about: A snapshot that is older than its commit
      note: |
        ## Current status (2026-08-01)

        The beta runs on two kiosks.
      written: 2026-12-20
    - about: An update in another section
      note: "## Import\n\nIt is half done.\n\n## Export\n\nUpdate: this one shipped."
      written: 2026-09-01
    - about: The verdict is on a part
      note: The export is in progress (parser done).
      written: 2026-09-01
    - about: A hyphenated state that ends its clause
      note: "Receipt printing: in-progress"
      written: 2026-09-01
    - about: A to-do under a banner about another part
      note: "> Address lookup done.\n\nTODO: stop the receipts from spilling over.\n"
      written: 2026-09-01
    - about: Work that is stuck, in Chinese
      note: 标签打印的合并请求卡在法务那边。
      written: 2026-09-01
    - about: A heading
      note: "## Export (in progress)\n\nIt writes one row a parcel."
      written: 2026-09-01
    - about: The status line of a long note
      note: "# Kiosk\n\nIt takes cards.\n\nIt prints receipts.\n\nIt sleeps at night.\n\n**Status**: not started, since the cabinet is on order from the joiner in the old town.\n"
      written: 2026-09-01
    - about: A wish list is only an aside
      note: "## Backlog\n\n- Add the icons"
      written: 2026-09-01
    - about: Neighbouring items are one finding
      note: "- [ ] Wire the settings page\n- [ ] Add the icons\n- [ ] Translate the menu\n"
      written: 2026-09-01
    - about: A label, in Persian
      note: "## کارهای مانده\n\n- صفحهٔ تنظیمات\n- نمادها\n- ترجمهٔ منو\n"
      written: 2026-09-01
    - about: A snapshot, in Persian
      note: "## آمار فعلی (۱۴۰۵/۰۵/۱۰)\n\nنسخهٔ آزمایشی روی دو باجه نصب است.\n"
      written: 2026-09-01
    - about: A wish list, in Persian
      note: "## بک‌لاگ\n\n- نمادهای تازه"
      written: 2026-09-01
  clean:
    - about: A state that was left
      note: The style guide, moved out of WIP.
      written: 2026-09-01
    - about: Marked as done on the same line
      note: 'TODO: add the icons (done)'
      written: 2026-09-01
    - about: Each item under it is ticked
      note: "## Next steps\n\n- [x] Wire the settings page\n- The icons are done"
      written: 2026-09-01
    - about: The label of a figure
      note: "## Nightly import (pending 0, sent 14)\n\nIt writes one file a shop."
      written: 2026-09-01
    - about: A grade of severity
      note: "## Grave (blocker)\n\nA crash, or lost data."
      written: 2026-09-01
    - about: Lessons
      note: "## Lessons for the next sprint\n\nTickets on hold get forgotten."
      written: 2026-09-01
    - about: A link in a chain of causes
      note: Boot → plugins load → the cache warms while the scan is still running.
      written: 2026-09-01
    - about: A note about states
      note: "## Statuses of a claim\n\nClaims on hold are shown in grey."
      written: 2026-09-01
    - about: Settled by an update without a word for done
      note: "We are waiting for the keys.\n\nUpdate: they came by post."
      written: 2026-09-01
    - about: Fresh
      note: The seed catalogue is partly written; the printer is still waiting on our photos.
    - about: Age alone
      note: Invoices are numbered by year.
      written: 2024-01-01
    - about: The subject matter
      note: The queue retries a job that is still running after a timeout.
      written: 2026-09-01
    - about: A step of a procedure
      note: |
        ## 4. Agree on next steps

        Ask the client what matters most.
      written: 2026-09-01
    - about: The states of a record
      note: A parcel is pending until the depot scans it.
      written: 2026-09-01
    - about: A row of states
      note: Tickets go from new → in progress → closed.
      written: 2026-09-01
    - about: A list of states
      note: The statuses are draft, in progress, and sent.
      written: 2026-09-01
    - about: What a firewall does
      note: Port 8443 is blocked on the guest network.
      written: 2026-09-01
    - about: A status word as an adjective
      note: |
        ## Blocked senders

        They are listed in the admin panel.
      written: 2026-09-01
    - about: A status word inside a name
      note: |
        ## Keep the TODO file sorted by area

        It is read by a script.
      written: 2026-09-01
    - about: Told in the past
      note: The release was on hold for a week in May.
      written: 2026-09-01
    - about: Closed by an update
      note: |
        The font swap is under way.

        Update: it shipped, and nothing is left to do.
      written: 2026-09-01
    - about: Closed by a dated last word
      note: |
        We are waiting for the new keys.

        They came on 2026-08-20, and the rotation is complete.
      written: 2026-09-01
    - about: Closed in the same words
      note: |
        The font swap is under way.

        The font swap is now finished.
      written: 2026-09-01
    - about: Closed in Persian
      note: |
        بازنویسی صفحهٔ پرداخت نیمه‌کاره است.

        به‌روزرسانی: کار تمام شد.
      written: 2026-09-01
    - about: Nothing is open
      note: |
        The swap went well.

        Blockers: none
      written: 2026-09-01
    - about: A session log
      note: |
        # Session 2026-09-01

        The export is half done.
      written: 2026-09-01
    - about: An entry that a comment retires
      index: |
        <!-- status: superseded -->
        - The export is half done.
        - Invoices are numbered by year.
      written: 2026-09-01
    - about: A rate in Persian
      note: کارمزد هر فروش ۵ درصد است.
      written: 2026-09-01
    - about: The name of a feature
      note: "- **Stuck job sweeper**: frees a worker after ten minutes."
      written: 2026-09-01
    - about: An adjective for a kind of record
      note: The nightly sweep leaves in-progress uploads alone.
      written: 2026-09-01
    - about: A state that the code has a name for
      note: "**Loan on hold**: the desk sets `onHoldSince` and hides the renew button."
      written: 2026-09-01
    - about: A to-do under a banner that settles it
      note: "> **Resolved (2026-08-20)**: receipts print on one page.\n\nTODO: stop the receipts from spilling over.\n"
      written: 2026-09-01
    - about: What a thread does, in Chinese
      note: 打印机缺纸会让线程卡在写入这一步，重启服务即可恢复。
      written: 2026-09-01
    - about: A word for a status in the name of a thing
      note: "## Remaining credit badge\n\nIt turns amber under ten."
      written: 2026-09-01
    - about: A status that is denied
      note: No part of the label design is still open.
      written: 2026-09-01
    - about: A note that is named after its session
      note: "---\nname: Session 12\n---\nThe export is half done."
      written: 2026-09-01
    - about: A rule that is named after a state
      note: "---\nname: wip\ntype: feedback\n---\nWIP commits are fine on your own branch."
      written: 2026-09-01
    - about: A condition, in Persian
      note: تا وقتی پرداخت تأیید نشده، سفارش ارسال نمی‌شود.
      written: 2026-09-01
    - about: The minutes of a meeting, in Persian
      note: "# صورت‌جلسهٔ تیم\n\nبازنویسی صفحهٔ پرداخت نیمه‌کاره است."
      written: 2026-09-01
