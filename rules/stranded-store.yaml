kind: audited
category: structure
severity: warning
summary: A store whose project is gone
message:
  "": "This store looks stranded: its project ({old}) is gone, or out of reach"
  renamed: "This store looks stranded by a rename: {old} is gone, and {heir} has less memory or none"
why: Auto memory is filed by the project's path, so no session loads this store any more.
help: If the project has moved, run `memlint adopt` in its new folder. Then, or if the project is over, delete this store.
explanation: |
  Reported by `memlint audit`. A renamed project is known by the files that the notes cite, or else by a like name in the
  same parent folder or the same name elsewhere. `memlint adopt` overwrites nothing.
