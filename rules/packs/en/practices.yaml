# Ways of working that rule each other out, whatever words they are put in. rules/forbidden-practice.yaml explains the keys.
practices:
  pushing to the main branch:
    shortcut: |
      push|commit|land|work|put|send|ship|go + straight|directly|direct + main|master|trunk|default branch - working copy|main thread|main loop|main file|main page|main menu
      push|commit|work + to main|on main|onto main|to master|on master|onto master|to trunk|on trunk|to the main branch|on the main branch|to the trunk|to the default branch - merge|pull request|pr|prs|branch from|after|tag|working copy|main thread|main loop|trigger|every push|each push|any push|every commit|each commit
    safeguard: pull request, pr, prs, merge request, mr, feature branch
    required: |
      every|all|any|always|must|only|each|everything + through|via|need|require|open|get|as a|in a|by|with a + pull request|pr|prs|merge request|mr + change|work|commit|code|everything|fix|edit|main|master|trunk
      change|work|code + through|via|require|need + pull request|pr|prs|merge request
      pull request|pr|prs|merge request + required|mandatory
      main|master|trunk + is protected|is locked|is read-only
      always|must|all|every + work|commit|change + on a branch|on a feature branch|in a feature branch|its own branch
  skipping the commit hooks:
    shortcut: |
      no-verify
      bypass|disable|turn off|switch off|get around + hook|pre-commit + commit|push|pre-commit|git
    safeguard: pre-commit, pre-commit hook, commit hook, git hook, pre-push hook
    required: |
      pre-commit|pre-push|commit hook|git hook + must pass|must run|has to pass|have to pass|always run|always pass|mandatory|required|every commit
  committing unasked:
    about: commit
    shortcut: |
      commit + automatically|on your own|unprompted|unasked|proactively - auto|hook|bot|ci|workflow
    safeguard: ask, approval, confirmation, permission, go-ahead, told
    required: |
      ask|wait for|get approval|get permission|check with + before commit|before you commit|before any commit|before every commit
  pushing unasked:
    about: push
    shortcut: |
      push + automatically|on your own|unprompted|unasked|proactively - auto|hook|bot|ci|workflow|notification
    safeguard: ask, approval, confirmation, permission, go-ahead, told
    required: |
      ask|wait for|get approval|get permission|check with + before push|before you push|before any push|before every push
  deploying unasked:
    about: deploy
    shortcut: |
      deploy + on your own|unprompted|unasked|proactively
    safeguard: ask, approval, confirmation, permission, go-ahead, sign-off, told
    required: |
      ask|wait for|get approval|get permission|check with + before deploy|before you deploy|before any deploy|before every deploy
      deploy + need|require + approval|sign-off|go-ahead
  merging without a review:
    about: merge, pull request, pr, prs
    shortcut: |
      merge + your own|yourself - conflict|resolve
      self-merge|self-approve
    safeguard: review, reviewer, code review, approval
    required: |
      pull request|pr|prs|merge + need|require|must have|must get|must be|wait for + review|reviewer|approval
  rewriting published history:
    shortcut: |
      force-push|force push|push force|push f + main|master|trunk|shared|published
      rewrite|amend|rebase|squash + pushed commit|published|shared history|shared branch|public history|already pushed|history of main
    required: |
      history + append-only|immutable + main|master|git|published|shared
  editing a migration that has been applied:
    shortcut: |
      edit|modify|change|fix|amend|rewrite|patch|update|correct + migration + existing|applied|merged|released|shipped|original|old|in place - new|table|column|schema|unreleased|unmerged|database|data|row|record
    required: |
      migration + immutable|append-only|frozen
      always|every|each|must|all + new migration + schema
  editing generated files:
    shortcut: |
      edit|patch|fix|tweak|correct + generated|lockfile|lock file + by hand|directly|manually|in place
      modify|change|touch + generated file|generated code
      edit the generated|edit generated|hand-edit generated|hand-edit the generated|hand-edit the lockfile
    required: |
      generated + read-only|only by regenerating|must be regenerated
  silencing the linter or the type checker:
    shortcut: |
      suppress|silence|mute + lint|linter|type error|type checker
      add|use|put|slap + noqa|nolint|ts-ignore|ts-nocheck|eslint-disable|type ignore
    required: |
      fix + lint|linter|type error + root cause|the cause|at the source|properly
  keeping secrets in the code:
    shortcut: |
      hardcode|hard-code|inline|paste|embed|put|commit + api key|password|secret|credential|access token + source|code|repo|script|config file|git - encrypted|sealed|sops|vault|environment|env|reference|placeholder|dummy|fake|example
    required: |
      api key|password|secret|credential + come from|read from|live in|belong in|go in|only in|only from + environment|vault|secret manager|secrets manager|keychain
  faking the database in tests:
    shortcut: |
      mock|stub|fake + database|data layer + test - real
    required: |
      test + real database|live database|actual database|real postgres|real postgresql|real mysql
  loose version ranges:
    shortcut: |
      caret|tilde|version range|floating version|loose version + dependency|package|version|range
    required: |
      pin|pinned + exact|exactly + dependency|package|version
      exact version + dependency|package
  deploying by hand:
    shortcut: |
      deploy|publish + by hand|manually|from your laptop|from the laptop|from your machine|from a local machine|from your own machine
    required: |
      deploy|deployment|publish + only|all|every|always|must + through|via|by|from + ci|pipeline|github actions
  crediting the agent in commits:
    shortcut: |
      add|include|end|append|put|sign|mention|credit + co-authored-by|co-author|ai attribution|claude attribution
  swallowing errors:
    shortcut: |
      swallow + error|exception|failure - bug|silently
      catch + exception|error + ignore|carry on|move on
    required: |
      fail loudly|fail loud|fail hard
      error|exception + must propagate|always propagate|must surface
