kind: retired
category: contradiction
severity: warning
summary: "Retired: a thing that one file calls removed, and another still uses"
message: This rule reports nothing
why: Most of its findings in real memory were wrong.
help: Ask a judge, which finds such faults.
explanation: Settings, suppressions and baselines may still name this rule, and it reports nothing.
