# Korean. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: 나머지, 이하, 기존
  left-out: 생략, 동일, 그대로, 변경 없음
  arranging: 예약, 연기, 합의, 확정, 결정

short-weekdays:
  0: 월
  1: 화
  2: 수
  3: 목
  4: 금
  5: 토
  6: 일
