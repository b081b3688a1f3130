# Korean. docs/languages.md explains each key.
locale: ko
tokenizer: endings
verb-final: true
# Particles and endings come off a word from its end. A short one needs two syllables before it, or it would cut nouns.
cuts:
  - '(.+?)(에서|에게|으로|부터|까지|처럼|보다|마다|한테|이며|이고|이다|입니다|이라|이면|이므로|이었다|였다|이었음|였음|을|를|은|는)'
  - '(..+?)((?:하|되|시키)(?:다|고|며|면|지|기|게|여|어|도록|므로|지만|거나|니까|세요|십시오|라|자|되|려면|면서|어야|여야|기로)|(?:했|됐|되었|하였)(?:다|고|음|으며|으나|지만|는데|으므로|기|던|습니다|어요|을)|합니다|됩니다|한다|된다|해야|돼야|해서|돼서|해요|해도|해라|해줘|해주세요|하는|되는)'
  - '(..+?)(완료|예정|대기|금지|필요|필수|이후|이전|됨|함|한|된|할|될|해|중|시|후|이|가|의|에|로|와|과|도|만|들|임|인)'
  - '(미)(완료|완성|착수|해결|수정|구현|배포|반영|적용|검증|확인|결정|확정|진행|처리|연결|연동|지원|설치)'
  - '([일주월분초년개번건것때중전후시])(에|이|가|의|로|도|만|간|임)'
inner-stops:
  - '(?<=\d)\. \d\d?\.'
  - '(?<=\d\. \d)\. \d|(?<=\d\. \d\d)\. \d'
dates:
  - '(?<!\d)(?:(?P<year>\d{4}) ?년 ?)?(?P<month>\d\d?) ?월(?: ?(?P<day>\d\d?) ?일| ?말)'
  - '(?<![\d/.-])(?P<month>\d\d?)[/-](?P<day>\d\d?)(?=(?: ?\(.\))? ?(?:까지|마감|예정))'
english-cues: >-
  open, open-title, closed, superseded, failure, record, dated-record, update,
  review-outcome, parked, lesson, label, pull-request, ticket, stage, pending, finished, partial, defect, release, given-up-after, drop-site, authenticating
as-of: 작성일
writes:
  only: 한정
  rules: 작업 규칙
  more: 그 밖의 메모
  more-other: 기타 메모
  more-finished: 끝난 작업
  about-finished: 끝났거나 대체되어 색인에서 옮긴 작업
  about-more: 색인을 짧게 유지하려고 옮긴 항목
labels:
  why: 왜, 이유, 배경, 근거, 원인, 계기, 맥락
  how: 적용 방법, 적용, 적용법, 사용법, 방법, 어떻게, 적용 시점
  claim: 규칙, 사실, 결정, 상태, 메모, 요약, 교훈, 선호

stop-words: >-
  은 는 이 가 을 를 의 에 에서 에게 으로 로 와 과 도 만 들 부터 까지 처럼 보다 마다 한테 이며 이고 이다 입니다 이라 이면 임 인 것 수 때 등 및 또는 그리고 미 그 저 이것 그것 더 또 안 못 잘 좀 중 시 전 후
  위해 위한 대한 대해 통해 따라 경우 때문 항상 절대 반드시 꼭 모든 모두 전부 매번 아직 이미 먼저 다음 그러나 하지만 그래서 따라서 대신 말고 말 마 사용 쓴다 쓰 쓸 쓰고 쓰지 필요 금지 해당
roots:
  - '()(?:[하되했됐않없있]|합니|됩니|시키|마세|말아|아니)\w{0,3}(?<!하위)(?<!하단)(?<!하루)(?<!하드)(?<!하나)(?<!하한)(?<!하드코딩)'
  - '()(?:한다|된다|해야|돼야|해서|돼서|해요|해도|해라|해줘|해주세요|[됨함한된할될해])'
synonyms: |
  디렉터리 디렉토리 폴더, 저장소 레포 리포지토리, 삭제 제거, 최대 상한, 확인 검증 점검, 생성 작성, 수정 변경 편집, 실행 구동, 저장 보관, 사용자 유저, 오류 에러, 승인 허락
  commit 커밋, push 푸시, merge 머지 병합, branch 브랜치, test 테스트, deploy 배포, build 빌드, release 릴리스 릴리즈, review 리뷰
numbers:
  2: 두
  5: 다섯
  6: 여섯
  7: 일곱
  8: 여덟
  9: 아홉
units:
  ms: 밀리초
  month: 개월 달
  week: 주일
  percent: 퍼센트
  character: 자 글자
  px: 픽셀
alternatives:
  scope: debug 디버그, release, staging 스테이징, production prod 프로덕션 운영, dev, ci, windows 윈도우, linux 리눅스, macos, ios, android 안드로이드, 모바일, 데스크톱
  side: 왼쪽 좌측, 오른쪽 우측
  edge: 상단, 하단
  order: 오름차순, 내림차순
  indentation: 탭, 스페이스 공백
  letters: 대문자, 소문자
  theme: 라이트, 다크
  switch: 활성화, 비활성화
  access: 공개, 비공개
  timing: 동기, 비동기
  tone: 존댓말, 반말
  colour: 파란색 파랑, 초록색 녹색, 빨간색 빨강, 주황색, 노란색, 보라색, 회색
  language: 영어 영문, 한국어 한글, 일본어, 중국어
# The name is that of the English pack, so that the two meet.
