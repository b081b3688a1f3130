# Chinese. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: 其余, 其他, 剩余, 以下, 原有
  left-out: 不变, 省略, 同上, 同前, 未 (改动|修改)
  before-day: 于, 在
  arranging: 预订, 预约, 推迟, 延期, 约定, 安排, 定在, 确定

short-weekdays:
  0: 周一
  1: 周二
  2: 周三
  3: 周四
  4: 周五
  5: 周六
  6: 周日
