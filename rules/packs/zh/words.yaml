# Chinese. docs/languages.md explains each key.
locale: zh
tokenizer: jieba
# Traditional letters are read as the simplified ones in which the cues are written.
letters: >-
  這这, 個个, 們们, 為为, 會会, 來来, 時时, 後后, 還还, 沒没, 經经, 過过, 進进, 開开, 發发, 現现, 實实, 測测, 試试, 驗验, 證证, 認认, 確确, 處处, 辦办,
  續续, 繼继, 結结, 畢毕, 關关, 閉闭, 決决, 復复, 併并, 並并, 佈布, 線线, 廢废, 棄弃, 刪删, 換换, 遷迁, 舊旧, 歷历, 記记, 錄录, 檔档, 歸归, 態态, 狀状,
  當当, 暫暂, 臨临, 計计, 劃划, 畫画, 將将, 預预, 週周, 禮礼, 號号, 點点, 鐘钟, 間间, 內内, 遲迟, 凍冻, 總总, 遠远, 絕绝, 對对, 須须, 應应, 該该, 務务,
  請请, 別别, 許许, 嚴严, 無无, 論论, 僅仅, 則则, 規规, 範范, 約约, 戶户, 歡欢, 討讨, 厭厌, 說说, 據据, 氣气, 與与, 從从, 給给, 於于, 裡里, 麼么, 嗎吗,
  樣样, 種种, 項项, 階阶, 驟骤, 輪轮, 問问, 題题, 錯错, 誤误, 敗败, 壞坏, 導导, 丟丢, 隱隐, 碼码, 鑰钥, 數数, 庫库, 倉仓, 執执, 運运, 調调, 寫写, 讀读,
  檢检, 審审, 評评, 創创, 刪删, 儲储, 設设, 裝装, 啟启, 動动, 網网, 電电, 腦脑, 機机, 飛飞, 車车, 議议, 報报, 責责, 負负, 聯联, 長长, 專专, 體体, 雲云,
  參参, 見见, 詳详, 補补, 級级, 優优, 選选, 擇择, 條条, 準准, 備备, 傳传, 達达, 兩两, 幾几, 萬万, 餘余, 願愿, 變变, 產产, 環环, 東东, 盤盘, 資资, 敘叙, 顯显, 頁页, 圖图
dates:
  - '(?<!\d)(?:(?P<year>\d{4}) ?年 ?)?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?[日号]|底|末)'
  - '(?<![\d/.])(?P<month>\d\d?)/(?P<day>\d\d?)(?= ?(?:之前|以前|前|截止|到期))'
english-cues: >-
  open, open-title, closed, superseded, failure, record, dated-record, update,
  review-outcome, parked, lesson, label, pull-request, ticket, stage, pending, finished, partial, defect, release, given-up-after, drop-site, authenticating
as-of: 截至
writes:
  only: 仅限
  rules: 工作规则
  more: 更多笔记
  more-other: 其他笔记
  more-finished: 已完成的工作
  about-finished: 已完成或已被取代、从索引中移出的工作
  about-more: 为保持索引简短而移出的条目
labels:
  why: 为什么, 为何, 原因, 理由, 背景, 缘由, 起因
  how: 如何应用, 怎么用, 如何使用, 应用方式, 怎么做, 做法, 如何执行, 适用场景
  claim: 规则, 事实, 决定, 状态, 备注, 总结, 教训, 偏好

stop-words: >-
  的 地 得 了 着 过 是 在 和 与 及 以及 或 或者 也 都 就 才 还 又 再 把 被 让 给 对 对于 从 到 向 为 为了 以 于 由 按 按照 通过 用 使用 采用 要 需要 需 应 应该 应当 必须 务必 请 能 可 可以
  会 将 已 已经 正在 不 不要 不能 不得 不用 不是 别 勿 没 没有 未 无 有 这 那 这个 那个 这些 那些 这样 该 此 其 之 它 他 她 我 你 我们 他们 们 个 一 一个 些 每 每次 所有 任何 一律
  始终 总是 永远 绝不 只 仅 只能 而 而是 但 但是 并 并且 且 则 如果 若 当 时 时候 因为 所以 因此 否则 然后 先 后 前 之前 之后 上 下 中 里 内 等 吗 呢 吧 很 更 最 什么 怎么 进行 做 来 去 即 所
synonyms: |
  目录 文件夹, 仓库 代码库, 删除 移除 去掉, 上限 最多 最大, 检查 验证 校验, 创建 新建 生成, 修改 编辑 更改 改动, 运行 执行 跑, 保存 存储 存放
  配置 设置, 用户 使用者, 错误 报错, 确认 批准 同意, commit 提交, push 推送, merge 合并, branch 分支, test 测试, deploy 部署
numbers:
  2: 两 二
  3: 三
  4: 四
  5: 五
  6: 六
  7: 七
  8: 八
  9: 九
  10: 十
  12: 十二
  14: 十四
  15: 十五
  20: 二十
  30: 三十
  60: 六十
  90: 九十
units:
  ms: 毫秒
  second: 秒钟
  character: 字符 字
  px: 像素
alternatives:
  scope: debug 调试, release, staging 预发, production prod 生产 线上, dev, ci, windows, linux, macos, ios, android 安卓, 桌面
  side: 左侧 左边, 右侧 右边
  edge: 顶部, 底部
  order: 升序, 降序
  indentation: 制表符 tab, 空格
  letters: 大写, 小写
  theme: 浅色, 深色
  switch: 启用 开启, 禁用
  need: 必填, 可选 选填
  access: 公开, 私有
  timing: 同步, 异步
  colour: 蓝色, 绿色, 红色, 橙色, 黄色, 紫色, 灰色
  language: 英文 英语, 中文 汉语, 日文 日语, 韩文 韩语
# The name is that of the English pack, so that the two meet.
