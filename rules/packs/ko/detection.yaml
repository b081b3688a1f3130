# Korean: what every run needs of it.
script: "[가-힣]+"
secret-labels: 비밀 번호*, 패스워드*, 암호, 암호는, 비번*, 시크릿 키*
