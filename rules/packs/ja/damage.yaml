# Japanese. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: 残り, 以下, 以降, その他, 既存
  left-out: 省略, 変更 なし, 同じ, 同様, そのまま
  arranging: 予約, 延期, 合意, 決定, 決め, 設定

short-weekdays:
  0: 月
  1: 火
  2: 水
  3: 木
  4: 金
  5: 土
  6: 日
