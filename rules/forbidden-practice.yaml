kind: retired
category: contradiction
severity: warning
summary: "Retired: a way of working that an instruction forbids in other words"
message: This rule reports nothing
why: It found almost nothing in real memory.
help: Ask a judge, which finds such faults.
explanation: Settings, suppressions and baselines may still name this rule, and it reports nothing.
