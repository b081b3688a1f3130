# Japanese. docs/languages.md explains each key.
locale: ja
# Text is cut at the words that this pack lists, so a phrase has a space wherever a word ends.
tokenizer: longest-match
verb-final: true
# A word is known by its kanji, or by its katakana without a last long vowel. Hiragana alone is grammar.
roots:
  - '([一-鿿々]+)[ぁ-ゖ]+'
  - '()[ぁ-ゖ]+'
  - '(.{3,})ー'
dates:
  - '(?<!\d)(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?日|末)'
  - '(?<![\d/.])(?P<month>\d\d?)/(?P<day>\d\d?)(?= ?(?:まで|締切|締め切り|に?予定))'
english-cues: >-
  open, open-title, closed, superseded, failure, record, dated-record, update,
  review-outcome, parked, lesson, label, pull-request, ticket, stage, pending, finished, partial, defect, release, given-up-after, drop-site, authenticating
as-of: 記載日
writes:
  only: 限定
  rules: 作業ルール
  more: その他のメモ
  more-other: 分類外のメモ
  more-finished: 完了した作業
  about-finished: 完了した、または置き換えられたため索引から移した作業
  about-more: 索引を短く保つために移した項目
labels:
  why: なぜ, 理由, 背景, 経緯, 根拠, 原因, きっかけ
  how: 適用方法, 適用, 使い方, やり方, 運用, どう適用するか, 適用場面
  claim: ルール, 事実, 決定, 状態, メモ, 要約, 教訓, 方針

# The last line has words that are listed only so that no cue is found inside them.
stop-words: >-
  は が を に で の と も へ や から まで より こと もの ため よう これ それ この その する して した します ある いる なる です ます 使う 使い 使っ 使わ 使用 利用
  行う 行い 行っ 行わ 場合 必ず 必要 常に 絶対 決して 全て 際 時 前 後 中 等 的 用 及び 又は 私 方 何 毎回 禁止 先 次
  少ない 危ない もったいない まだら ただし ただ たち ところ ほとんど できる なければ ください
synonyms: |
  ディレクトリ フォルダ, 削除 消去 除去, 上限 最大, 確認 検証 チェック, 作成 生成, 変更 修正 編集, 実行 起動, 保存 格納, 設定 構成, 承認 許可
  commit コミット, push プッシュ, merge マージ, branch ブランチ, test テスト, deploy デプロイ, build ビルド, release リリース, review レビュー
numbers:
  2: 二
  3: 三
  4: 四
  5: 五
  6: 六
  7: 七
  8: 八
  9: 九
  10: 十
units:
  ms: ミリ秒
  percent: パーセント
  character: 文字 桁
  px: ピクセル
weekdays:
  0: 月曜
  1: 火曜
  2: 水曜
  3: 木曜
  4: 金曜
  5: 土曜
  6: 日曜
alternatives:
  scope: debug デバッグ, release, staging ステージング, production prod 本番, dev, ci, windows, linux, macos, ios, android, モバイル, デスクトップ
  side: 左側 左, 右側 右
  edge: 上部, 下部
  order: 昇順, 降順
  indentation: タブ, スペース
  letters: 大文字, 小文字
  theme: ライト, ダーク
  switch: 有効, 無効
  need: 必須, 任意
  access: 公開, 非公開
  timing: 同期, 非同期
  colour: 青 青色, 緑 緑色, 赤 赤色, オレンジ, 黄色, 紫, 灰色 グレー
  language: 英語, 日本語, 中国語, 韓国語
# The name is that of the English pack, so that the two meet.
