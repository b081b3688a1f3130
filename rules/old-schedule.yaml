kind: old-schedule
category: stale
severity: warning
confidence: medium
summary: A recurring schedule or a role that nobody has confirmed for months
message: 'A schedule or role ("{words}"), untouched for {days} days (since {since}, {evidence})'
why: Meetings move and duties change hands, and nobody tells the agent.
help: Update it. If it still holds, keep it in `memlint review`, or set `last_verified`.
explanation: |
  Covers what people do on set days, and who holds a passing role, once `days` have gone by. What a machine does on a
  timer, a ban and a condition are left alone.
options:
  days: 180
examples:
  flagged:
    - about: A weekly delivery
      note: Reports are delivered on Fridays.
      written: 2026-03-01
    - about: In Persian
      note: گزارش‌ها جمعه‌ها تحویل می‌شوند.
      written: 2026-03-01
  clean:
    - about: Recent enough
      note: Reports are delivered on Fridays.
      written: 2026-09-01
    - about: Verified since
      note: |
        ---
        last_verified: 2026-12-01
        ---
        Reports are delivered on Fridays.
      written: 2026-03-01
    - about: A timer
      note: A cron job prunes the cache on Sundays.
      written: 2026-03-01
    - about: A ban
      note: Never deploy on Fridays.
      written: 2026-03-01
