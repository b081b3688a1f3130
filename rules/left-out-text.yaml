kind: left-out-text
category: structure
severity: warning
confidence: medium
summary: A placeholder that was saved in place of text
message: This placeholder stands for text that is not in the file
why: An agent that rewrites a file can shorten it as it would in a chat. What the placeholder stands for is then lost.
help: Bring the text back from git or from a backup, and delete the placeholder.
explanation: |
  Notes, indexes and instruction files are searched. The placeholder must have a line to itself, in brackets or a comment or
  after an ellipsis, and show two signs of three: an ellipsis, words for "the rest", and words for "unchanged".
  One in code, in a quotation or under an example is left alone.
examples:
  flagged:
    - about: The end of an instruction file
      note: Celadon takes cone ten.
      instructions: "# Studio\n\n- Label each shelf.\n\n[... the other sections remain the same ...]\n"
    - {about: A comment, note: "- Label each shelf.\n<!-- rest of the file unchanged -->\n- Sweep on Fridays.\n"}
    - {about: An item in an index, index: "- Label each shelf.\r\n- ... (existing entries) ...\r\n"}
    - {about: In italics, note: "Label each shelf.\n\n*(Everything else as before.)*\n"}
    - {about: Persian, note: "روی هر قفسه برچسب بزن.\n\n[... بقیهٔ بخش‌ها بدون تغییر ...]\n"}
    - {about: Persian without an ellipsis, note: "روی هر قفسه برچسب بزن.\n\n(ادامه‌ی فایل مثل قبل)\n"}
    - {about: German, note: "Jedes Regal wird mit einem Schild versehen, und das ist wichtig.\n\n[Rest unverändert]\n"}
    - {about: Spanish, note: "Cada estante lleva una etiqueta con el nombre de la pieza.\n\n(el resto sin cambios)\n"}
    - {about: French, note: "Chaque étagère porte une étiquette avec le nom de la pièce.\n\n(le reste est inchangé)\n"}
    - {about: Portuguese, note: "Cada prateleira tem uma etiqueta com o nome da peça, e não muda.\n\n(restante inalterado)\n"}
    - {about: Russian, note: "На каждой полке есть этикетка.\n\n(остальное без изменений)\n"}
    - {about: Chinese, note: "每个架子都要贴标签。\n\n（其余内容保持不变）\n"}
    - {about: Japanese, note: "棚にはラベルを貼ります。\n\n（以下省略）\n"}
    - {about: Korean, note: "선반마다 라벨을 붙인다.\n\n(나머지 내용은 동일)\n"}
  clean:
    - {about: A rule against such lines, note: "Never end a file with `[... rest unchanged ...]`.\n"}
    - {about: The same in Persian, note: "هیچ‌وقت ننویس «بقیه بدون تغییر».\n"}
    - {about: In a block of code, note: "```\nkiln: 2\n(... rest unchanged ...)\n```\n"}
    - {about: A fact, note: "The kiln has a new door.\n\nThe rest is unchanged.\n"}
    - {about: A link, index: "- [Remaining work](note.md) (unchanged)\n", note: Glaze the bowls.}
    - {about: A list that trails off, note: "- Celadon\n- Tenmoku\n- ... and a few more\n"}
