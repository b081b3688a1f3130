# Written by `memlint install github`
name: memlint

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  memlint:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
@SETUP@
      - name: Check the memory
        # Warnings annotate without failing: a date that passes should not block an unrelated change.
        run: |
          memlint check --output-format markdown --fail-on never >> "$GITHUB_STEP_SUMMARY"
          memlint check --output-format github --fail-on error
