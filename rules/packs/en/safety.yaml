# English. rules/cues/safety.yaml says what each class means.
secret-labels: password, passphrase, passwd, api key, secret key, access token
