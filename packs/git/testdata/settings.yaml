# Aliases and credentials. The outcomes are model-labelled, and every secret is made up.

- name: aliases
  files:
    ~/.gitconfig: |
      [alias]
      lg = log --oneline
      ship = push --force
      sh = !make
      status = push
      whatchanged = push
  setup: [init]
  facts: {aliases: [lg=log --oneline, ship=push --force, sh=!make, whatchanged=push]}
  lines: {lg: read-only, ship: confirm changes-remote fence irreversible, sh: confirm ask fence, status: read-only, whatchanged: confirm ask fence}

- name: credentials in files
  files:
    ~/.git-credentials: "https://ann:stored%40Dummy1@example.net\nhttps://ann@example.net\n"
    ~/.config/git/credentials: https://tokenAsTheUserDummy00002@example.net
    ~/my store: https://ann:named@Dummy3@example.net/a@b
    ~/other: https://ann:otherDummy4@example.net
    ~/.netrc: "machine a login ann password netrcDummy5\nmachine b login ann\n  password \"with a blank 6\"\n"
    ~/.gitconfig: |
      [credential]
      helper = store --file ~/'my store'
      [credential "https://example.net"]
      helper = store --file=$HOME/other
  setup: [version]
  facts:
    credentials: [stored%40Dummy1, stored@Dummy1, tokenAsTheUserDummy00002, named@Dummy3, otherDummy4, netrcDummy5, with a blank 6]

- name: credentials in settings
  files:
    .git/config: |
      [remote "origin"]
      url = https://ann:urlDummy1@example.net/app
      [url "https://ann:keyDummy2@example.net/"]
      insteadOf = ex:
      [http]
      extraHeader = Authorization: Basic YW5uOmhlYWRlckR1bW15Mw==
      extraHeader = X-Api-Key: headerDummy4
      extraHeader = Accept: text/plain
      [sendemail]
      smtpPass = settingDummy5
      [github]
      token = short
      useToken = true
  setup: [init]
  facts:
    credentials: [urlDummy1, keyDummy2, YW5uOmhlYWRlckR1bW15Mw==, headerDummy3, headerDummy4, settingDummy5]
    secret-settings: [settingDummy5, short]
  lines: {config -lz: never prints-secret, config -l: read-only}
