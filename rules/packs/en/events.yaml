# English. rules/cues/events.yaml says what each class means.
cues:
  pull-request: pr, prs, mr, pull request, merge request
  ticket: issue, issues, ticket, bug
  partial: |
    wip, partial, partially, partly, part, half, mostly, most of, first (step|pass|cut), scaffold, scaffolding, groundwork, prep, prepare
    stub, draft, spike, ^ (start|begin|plan|try), (^|feat :|refactor :) (remove|drop|delete), revert, reverted, reopen, reopened, workaround, towards, toward, refs, todo, defer, attempt
  absent: |
    no, zero, missing, lacks, lack, lacking, there (is|are) no, there's no, (has|have) no, no support for, never (imports|calls|uses)
    (does not|doesn't|do not|don't) (yet|currently|) (support|have|use|offer|accept|provide|understand|handle|allow|work with)
    (cannot|can't|unable to) (do|handle|use|run|send|receive|read|write|parse|render|print|store|export|import|load|process|display|show|play|generate|produce|serve|upload|accept)
  absent-after: |
    (does not|doesn't|do not|don't) (yet|) (exist|work), (is|are) (still|currently|) (unsupported|unavailable|missing)
    (is not|are not|isn't|aren't) (yet|currently|) (supported|available|implemented|built|installed|configured|set up|possible)
  version-link: is, are, stays, remains, still, kept, frozen, stuck, pinned, locked, fixed, held, to, at, on, version, currently
  replacing: |
    migrate, migrated, migrates, migration, move, moved, moves, switch, switched, switches, replace, replaced, replaces, swap, swapped
    port, ported
unless:
  absent: no … (needed|required|necessary|allowed), no (need|longer|more)
