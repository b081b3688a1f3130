# Chinese: what every run needs of it.
script: "[一-鿿]+"
secret-labels: 密码*, 密碼*, 口令*, 密钥*, 金鑰*
