# English. rules/cues/grammar.yaml says what each class means.
cues:
  past: |
    was, were, wasn't, weren't, had, hadn't, did, didn't, couldn't, used to, said, told, took, went, came, got, gave, made
    ran, broke, wrote, kept, lost, found, saw, sent, felt, thought, began, became, fell, hung, froze, threw, spent, chose, ate
  present: is, are, isn't, aren't, it's, has, have, does, doesn't, can, can't, cannot, needs, remains, stays, requires
  future: |
    will, won't, we'll, i'll, (is|are|am) going to, (plans|plan|intends|hopes|expects|aims) to, (runs out|ships|launches|is due) in, (is|are) (scheduled|planned|expected|due)
    (scheduled|planned|slated|set|targeted|booked) for, should (be back|land|arrive|be ready|be done), about to, upcoming, due
  before-adjective: |
    is, are, be, being, get, gets, stay, stays, remain, remains, not, never, always, only, a, an, the, any, every, each, no
    of, for, with, in, to, as, on, by, from, its, their, all, keep, use
  must: must, should, shall, (has|have|needs|need) to, mustn't, shouldn't, required to, is mandatory
  command: |
    add, address, allow, amend, answer, append, apply, ask, assume, attach, avoid, base, begin, build, bump, call, check, choose, cite
    clean, clear, close, commit, compare, configure, confirm, convert, copy, create, declare, default, define, delete, deploy
    describe, disable, dispatch, do, document, draw, drop, edit, emit, enable, end, ensure, explain, export, fetch, fill, fix
    follow, format, generate, give, go, group, handle, hard-code, hardcode, hold, ignore, implement, import, include, inline, insert, install, invoke
    keep, launch, leave, let, limit, list, load, log, look, make, mark, mention, merge, mock, move, name, omit, open, pass, pick
    pin, place, prefer, prefix, print, proceed, pull, push, put, raise, read, rebase, record, register, remove, rename, render
    replace, reply, report, require, respond, return, run, save, send, set, show, sign, skip, sort, spawn, split, squash, stage
    start, stash, stay, stick, stop, store, submit, switch, tag, take, tell, test, throw, treat, try, turn, update, use, verify
    wait, work, wrap, write
  negation: |
    not, never, no, don't, doesn't, mustn't, shouldn't, cannot, can't, won't, isn't, aren't, nothing, none, neither, nor
    avoid, avoids, skip, omit, stop using, refrain from, without, no longer, ✗, ❌, (forbids|bans|prohibits|disallows)
  not-negation: |
    not (only|just|yet|even|necessarily|always|sure), no (matter|exceptions|exception|more than|longer than|later than|less than)
    (don't|do not|never) (forget|hesitate), not more than, whether or not, if not, or not
  condition: if, when, whenever, unless, while, once, until, in case, as long as, where, after, before, during, except
  reason: because, since, so, otherwise, which, as a result, therefore, hence, thus, that way
  because: because, otherwise, since, so that, due to
  if: if, when, whenever, unless, in case, any, while
  relative: that, which, whose
  pronoun: it, that, them, this, those, these
  conjunction: and, or, but, then
  either: or, nor
  but: but, however, instead
  preposition: in, on, for, to, from, with, at, into, inside, under, against, as, by, through, via, within, across, of, that
  example: e.g, for example, for instance, such as, example, examples, say, imagine, suppose
