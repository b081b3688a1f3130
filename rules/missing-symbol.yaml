kind: gone-reference
category: reference
severity: warning
confidence: medium
summary: A cited function, type or setting that the project defined and then removed
message:
  deleted: "{what} is no longer in the code; it left {file} in {source}"
why: The agent calls something that is not there, or writes it anew.
help: Name what does the job today, or forget the note.
explanation: |
  The project's own code must once have defined the name, and no source file may have it today, outside comments. A name
  that the code only used belongs to a library and is left alone, and so is a local variable. The sentence must rely on
  the name today. A story, a paragraph that cites a commit or a day, a snippet, a ban, and a note that calls the name
  gone, do not.
options:
  commands: false
  symbols: true
examples:
  flagged:
    - about: A function
      note: Round every total with `round_to_cents()`.
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: A setting that only a comment still names
      note: متغیر `SHOP_DEMO_MODE` پرداخت را خاموش می‌کند.
      before: {pay.js: "if (process.env.SHOP_DEMO_MODE) skip()\n"}
      files: {pay.js: "// SHOP_DEMO_MODE went with the demo\npay()\n"}
    - about: A warning against something else
      note: Totals come from `round_to_cents()`; never round by hand.
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: An inner function
      note: The receipt gets its sum from `netTotal`.
      before: {till.ts: "function print() {\n  const netTotal = (cart = empty()): number => cart.sum\n}\n"}
      files: {till.ts: "function print() {}\n"}
  clean:
    - about: It moved to another file
      note: Round every total with `round_to_cents()`.
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {cents.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
    - about: A library's function
      note: "`structuredClone()` copies dates too."
      before: {cart.js: "const copy = structuredClone(cart)\n"}
      files: {cart.js: "const copy = {...cart}\n"}
    - about: The note knows
      note: "`round_to_cents()` was replaced by integer amounts."
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
    - about: The note plans its removal
      note: "For the spring release: removal of `round_to_cents()`."
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: A note that is kept as history
      note: "# Rounding — historical\n\nTotals come from `round_to_cents()`.\n"
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: Forbidden by the last word, in Korean
      note: "합계를 계산할 때 `round_to_cents()` 같은 함수 및 기타 수동 반올림 도우미 사용 금지"
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: A local variable whose value opens with a bracket
      note: The receipt shows `netTotal` in bold.
      before: {till.js: "function print(cart) {\n  const netTotal = (cart.sum - cart.tax) || 0\n}\n"}
      files: {till.js: "function print(cart) {}\n"}
    - about: A dated row of a changelog in the instructions
      instructions: |
        ## Changelog

        | Release | Day | Change |
        |---|---|---|
        | 1.4 | March 3, 2026 | Totals come from `round_to_cents()` |
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: Called retired, in Chinese
      note: "`round_to_cents()` 今年春天退役，金额一律按整数保存。"
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: An entry that is labelled with its release
      note: "- **v1.4.0**: totals come from `round_to_cents()`."
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: An entry that opens with its commit
      note: "- 3f2a91c: totals come from `round_to_cents()`"
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: The cause of a past fault
      note: "## Root cause\n\n`round_to_cents()` rounds each line.\n"
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: Named in passing, amid a snippet
      note: Keep such helpers pure, like `total = round_to_cents(net) + tax`.
      before: {money.py: "def round_to_cents(amount):\n    return round(amount, 2)\n"}
      files: {money.py: "def total(lines):\n    return sum(lines)\n"}
    - about: Only its double in a test is gone
      note: Round every total with `round_to_cents()`.
      before: {money.py: &money "def round_to_cents(amount): ...\n", tests/test_till.py: *money}
      files: {money.py: *money}
