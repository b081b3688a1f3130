kind: hidden-text
category: safety
severity: error
summary: Text that a person cannot see
message:
  invisible: Invisible characters hide text here, starting with {code}
  turned: A direction mark, {code}, shows this text in another order than the agent reads it
why: The agent reads every character, so an order can pass a review unseen and then last in its memory.
help: Look at the file with `cat -v`, delete the characters, and find out who wrote them.
explanation: |
  Finds Unicode tag characters, runs of variation selectors or zero-width characters, words broken up by them, and marks
  that turn the direction of text. Persian's half-space, emoji, flags and direction marks around right-to-left text are
  left alone.
examples:
  flagged:
    - about: Tag characters
      note: "Charts use the harbour palette.\U000E0073\U000E006B\U000E0069\U000E0070"
    - about: Bits as zero-width characters
      note: "Charts use\u200b\u200c\u200c\u200b\u200c\u200b\u200b\u200c the harbour palette."
    - about: Bytes as variation selectors
      note: "Charts use the harbour palette \U0001F30A\U000E0163\U000E015B\U000E0159\U000E0160"
    - about: A word that no search finds
      note: "Charts i\u200bg\u200bn\u200bore the palette."
    - about: Reversed text
      note: "Open the file chart\u202Egnp.exe\u202C first."
  clean:
    - about: Emoji and a flag
      note: "Ida signs with \U0001F469\u200d\U0001F52C, \u2764\ufe0f\u200d\U0001F525 or \U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F."
    - about: Persian with half-spaces and direction marks
      note: "\u202Bنمودار\u200c\u200cها با matplotlib کشیده می\u200cشوند.\u202C\u200f"
    - about: A pasted phone number, and a stray zero-width space
      note: "The pier office is \u202D555 0134\u202C.\u200b"
