# Korean: what every run needs of it.
script: "[가-힣]+"
secret-labels: 비밀번호, 패스워드, 암호, 비번, 시크릿 키
