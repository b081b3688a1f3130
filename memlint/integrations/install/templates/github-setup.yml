      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # a note's age comes from the history
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install memlint
        env:
          MEMLINT_SOURCE: @SOURCE@
        run: pip install --quiet "$MEMLINT_SOURCE"
