memlint:
  # Written by `memlint install gitlab`
  stage: @STAGE@
  image: python:3.12
  needs: []
  services: []
  cache: []
  before_script: []
  after_script: []
  variables:
    GIT_DEPTH: "0" # a note's age comes from the history
    MEMLINT_SOURCE: @SOURCE@
  script:
    - pip install --quiet "$MEMLINT_SOURCE"
    - memlint check --output-format gitlab --output-file gl-code-quality-report.json --fail-on never
    - memlint check --output-format concise --fail-on error
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
