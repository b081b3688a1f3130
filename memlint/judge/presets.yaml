# Anybody may have written a note, so each preset runs without tools, in an empty folder. In a variable, {folder} stands for it.
claude:
  command: [claude, -p, --safe-mode, --no-session-persistence, --strict-mcp-config, --tools, "",
            --system-prompt, "You audit notes, and answer in JSON."]
  # Even without tools, the client would attach any file that the prompt names as @path.
  variables: {CLAUDE_CODE_DISABLE_ATTACHMENTS: "1"}

gemini:
  command: [gemini, --skip-trust]
  # No setting keeps the user's GEMINI.md out, so it gets a home of its own, and its key from the environment.
  variables: {GEMINI_CLI_HOME: "{folder}", GEMINI_SYSTEM_MD: "1"}
  files:
    .gemini/system.md: You audit notes, and answer in JSON.
    .gemini/settings.json: |
      {"tools": {"core": []},
       "privacy": {"usageStatisticsEnabled": false},
       "security": {"auth": {"selectedType": "gemini-api-key"}}}
