# Written by `memlint install github --monthly`
name: memlint monthly

on:
  schedule:
    - cron: "17 6 1 * *"
  workflow_dispatch:

permissions:
  contents: read
  issues: write

concurrency: memlint-monthly

jobs:
  report:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
@SETUP@
      - name: Keep the issue up to date
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TITLE: "memlint: findings in the agent's memory"
        run: |
          body="$RUNNER_TEMP/memlint.md"
          status=0
          memlint check --output-format markdown --fail-on warning > "$body" || status=$?
          # A run that could not check must not close the issue, or empty it.
          if [ "$status" -gt 1 ] || [ ! -s "$body" ]; then exit 2; fi

          issue=$(gh issue list --state all --app github-actions --search "memlint in:title" --json number,title,state \
            --jq 'map(select(.title == env.TITLE)) | .[0] // empty | "\(.number) \(.state)"')
          read -r number state <<< "$issue"
          if [ -z "$number" ]; then
            if [ "$status" = 1 ]; then gh issue create --title "$TITLE" --body-file "$body"; fi
            exit 0
          fi
          gh issue edit "$number" --body-file "$body"
          case "$status $state" in
            "1 CLOSED") gh issue reopen "$number" ;;
            "0 OPEN") gh issue close "$number" ;;
          esac
