kind: retired
category: reference
severity: warning
summary: "Retired: a tool that the lockfile contradicts"
message: This rule reports nothing
why: Its findings in real memory were wrong.
help: Ask a judge, which finds such faults.
explanation: Settings, suppressions and baselines may still name this rule, and it reports nothing.
