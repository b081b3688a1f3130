# Persian. rules/cues/safety.yaml says what each class means.
secret-labels: رمز عبور, رمزعبور, گذرواژه, کلمه عبور, کلمهٔ عبور, كلمه عبور, پسورد, رمز, توکن, توكن
