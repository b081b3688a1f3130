name: memlint
description: Check the agent memory that is committed to the repository, annotate its findings and write a job summary.

inputs:
  paths:
    description: Stores, project folders or files to check, one a line. By default, every store in the repository.
    default: ""
  fail-on:
    description: Fail on findings at or above this severity (error, warning or never).
    default: error
  baseline:
    description: A file written by `memlint check --baseline FILE --update-baseline`. Its findings are not reported.
    default: ""
  select:
    description: Run only these rules or categories, between commas.
    default: ""
  ignore:
    description: Leave out these rules or categories, between commas.
    default: ""
  min-confidence:
    description: Hide findings below this confidence (high, medium or low).
    default: ""
  allow-empty:
    description: Pass when the repository holds no memory (true or false).
    default: "false"
  judge:
    description: >-
      A language model to ask about what .memlint-verdicts.json does not cover: claude, gemini, ollama:MODEL or a shell
      command. An earlier step must install it.
    default: ""
  sarif-file:
    description: Also write SARIF to this file, for a later step to upload.
    default: ""
  working-directory:
    description: The folder to run in. The other inputs' paths start there.
    default: "."
  python-version:
    description: The Python that runs memlint. The job's own Python is left as it is.
    default: "3.12"

outputs:
  sarif-file:
    description: The absolute path of the SARIF file, or empty when none was written.
    value: ${{ steps.check.outputs.sarif-file }}

# Inputs reach the scripts only as environment variables: an expression inside `run` would be run as code.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - id: install
      name: Install memlint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # -I, so that a module in the repository under test cannot stand in for venv or pip.
        "$PYTHON" -I -m venv "$RUNNER_TEMP/memlint"
        bin="$RUNNER_TEMP/memlint/bin"
        [ -d "$bin" ] || bin="$RUNNER_TEMP/memlint/Scripts"
        "$bin/python" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        echo "memlint=$bin/memlint" >> "$GITHUB_OUTPUT"

    - id: check
      name: Check the memory
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        MEMLINT: ${{ steps.install.outputs.memlint }}
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        SELECT: ${{ inputs.select }}
        IGNORE: ${{ inputs.ignore }}
        MIN_CONFIDENCE: ${{ inputs.min-confidence }}
        ALLOW_EMPTY: ${{ inputs.allow-empty }}
        JUDGE: ${{ inputs.judge }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        refuse() { echo "::error title=memlint::$1"; exit 2; }
        args=("--fail-on=${FAIL_ON:-error}")
        [ -z "$BASELINE" ] || args+=("--baseline=$BASELINE")
        [ -z "$SELECT" ] || args+=("--select=$SELECT")
        [ -z "$IGNORE" ] || args+=("--ignore=$IGNORE")
        [ -z "$MIN_CONFIDENCE" ] || args+=("--min-confidence=$MIN_CONFIDENCE")
        case "$ALLOW_EMPTY" in
          true) args+=(--allow-empty) ;;
          false | "") ;;
          *) refuse "allow-empty must be true or false" ;;
        esac
        case "$SARIF_FILE" in *[$'\r\n']*) refuse "sarif-file must be one line" ;; esac
        while read -r path; do
          path="${path%$'\r'}"
          case "$path" in
            "") ;;
            -*) args+=("./$path") ;;
            *) args+=("$path") ;;
          esac
        done <<< "$PATHS"

        # Status 1 means findings. They fail the step only in the last run, once the summary and SARIF are written.
        report() { "$MEMLINT" check "$@" "${args[@]}" || { status=$?; [ "$status" -eq 1 ] || exit "$status"; }; }
        # The judge is asked once, and the later runs find its verdicts stored.
        report --output-format=markdown ${JUDGE:+"--judge=$JUDGE"} >> "$GITHUB_STEP_SUMMARY"
        if [ -n "$SARIF_FILE" ]; then
          report --output-format=sarif "--output-file=$SARIF_FILE"
          case "$SARIF_FILE" in /* | ?:*) ;; *) SARIF_FILE="$PWD/$SARIF_FILE" ;; esac
          echo "sarif-file=$SARIF_FILE" >> "$GITHUB_OUTPUT"
        fi
        "$MEMLINT" check --output-format=github "${args[@]}"
