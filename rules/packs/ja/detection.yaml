# Japanese: what every run needs of it.
script: "[ぁ-ゖァ-ヺー一-鿿々]+"
secret-labels: パスワード*, パスワードは、, 暗証番号*, シークレットキー*, APIキー*
