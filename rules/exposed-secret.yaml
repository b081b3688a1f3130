kind: secret
category: secret
severity: error
confidence: medium
summary: A credential in a note
message:
  "": "This looks like {what}"
  name: The name of this file holds a credential
why: Notes are sent to the model, and often committed or synced.
help: Revoke it, and write down where it is kept in its place.
explanation: |
  Finds the keys of well-known providers, private keys, passwords in URLs, and values given to a name such as `password`
  or `API_TOKEN`, or to a flag such as `curl -u`. Placeholders, variables, code, documented samples and the passwords of
  throwaway local services are left alone. So is a key that its name calls public, such as a site key or a
  `NEXT_PUBLIC_` variable, unless its own shape shows it to be secret. A UUID after the bare word "token" is more often
  the id of a record, and so only a hint.

  What is found is masked in every output, wherever else the same value stands, also after its label is gone, and
  whether or not this rule is selected.
examples:
  flagged:
    - about: A password in a URL
      note: Reports read from postgres://reports:tide4Lantern@db.internal/sales.
    - about: An assignment
      note: "`SMTP_PASSWORD=kettle-Moss-81`"
    - about: In a sentence
      note: The staging password is `Harbour#2291`.
    - about: A value that starts like a handle
      note: "password: `@Wf5nB8xK3q`"
    - about: With nothing but words before it
      note: The password for the pier kiosk is Tulip!2291.
    - about: A flag of a command
      note: "`curl -u ida:Mc3vH7zQ9pLe https://tides.example.net`"
    - about: A short name
      note: The buoy takes user=ida pass=kelp4-Anchor
    - about: A real password on a made-up host
      note: mysql://ida:Gx41heronBasket@db.tides.invalid/readings
    - about: A column of a table
      note: "| Who | Password |\n|---|---|\n| ida | Kp8sW3dN6vTe |"
    - about: A row of a table
      note: "| Host | pier |\n|---|---|\n| Password | `Kp8sW3dN6vTe` |"
    - about: A code block under its label
      note: "Password:\n\n```\nKp8sW3dN6vTe\n```"
    - about: A user and a password
      note: "Login: ida / Kp8sW3dN6vTe, for the kiosk."
    - about: In Persian
      note: "رمز عبور پنل: Anar!7319x"
    - about: A secret under a public name
      note: "`VITE_CLIENT_SECRET=Zq8RwT2mK9vLx4Bn7YcD`"
    - about: A secret beside a public key
      note: "The site key is `6Lc4Qm9vXz2Rk7Tb3Wd8`, and `CAPTCHA_SECRET_KEY=Zq8RwT2mK9vLx4Bn7YcD`."
    - about: A key that is called not public
      note: "Non-public API key: Zq8RwT2mK9vLx4Bn7YcD"
  clean:
    - about: Where a key is kept
      note: "API key: stored in the team's vault, under `payments/live.key`."
    - about: A variable and a placeholder
      note: "`DB_PASSWORD=$VAULT_PASSWORD`, `token: <your-token-here>`"
    - about: A throwaway local database
      note: Tests use postgres://shop:shop_dev@localhost/shop.
    - about: A name that only starts like a key
      note: The branch is sk-learn-upgrade-for-the-forecast-models.
    - about: Counts, passes and names
      note: "It prints pass=41 fail=0. Second pass: fix-v2-labels. The password form is in AuthV2Client."
    - about: A function whose name has a short word
      note: The password is trimmed, then `logInWithPassword` is called.
    - about: How passwords are hashed
      note: "Password hashing: `argon2id`"
    - about: A place in the code
      note: The password check is in `LoginGuard2Service.cs:120-131`.
    - about: An empty setting above another
      note: "SMTP_PASSWORD=\nSMTP_PORT=2525"
    - about: A line that ends in the label, above a field
      note: "auth: password\nbuild: Kp8sW3dN6vTe"
    - about: Words that only start like a label
      note: "암호화: RSA-2048\n\n密码哈希算法：scrypt-n14\n\nرمزنگاری: RSA-2048"
    - about: A value in the next clause
      note: 密码保存在保险库里，构建号是Kp8sW3dN6vTe。
    - about: Keys that every browser gets
      note: "`NEXT_PUBLIC_MAPS_KEY=Zq8RwT2mK9vLx4Bn7YcD`, `VITE_SEARCH_TOKEN=Hy6Jf0Gp2Ae7Uc1Zs5Wd` and `captchaSiteKey: 6Lc4Qm9vXz2Rk7Tb3Wd8`."
    - about: A key that its label calls public
      note: "- Anon API key (fine to ship):\n  `Zq8RwT2mK9vLx4Bn7YcD`\n- `PUBLISHABLE_KEY=Hy6Jf0Gp2Ae7Uc1Zs5Wd`\n"
    - about: Code after the name of a field
      note: "The form has refreshToken `@Length(16,4096)`, and the schema has password: String!"
    - about: A comparison
      note: The gate opens if `result.Pass==StageKind2Build`.
    - about: The colours of a design token
      note: "| Token | Light |\n|---|---|\n| Brand | `#FF9A3C` |\n\nToken: `#1f2a9c`"
    - about: The choices of a search pattern
      note: Search the diff for `password|passphrase|BEGIN|s3://|X9-` before a push.
    - about: The address of a contract
      note: "Token: 0x7a3Fc19bE04d58A2c6B91f0e3D47a85C2b6E90d1"
