# What gh's own folders hold. The outcomes are model-labelled, and every secret is made up.

- name: tokens in the file and in the keyring
  files:
    ~/mine/hosts.yml: |
      github.com: {oauth_token: activeDummy1, users: {bob: {oauth_token: otherDummy2}}}
      ghe.example.net: {user: ann}
  given: {$GH_CONFIG_DIR: ["{root}/home/mine"], $XDG_CONFIG_HOME: ["{root}/home/xdg"]}
  replies: {auth token --hostname=ghe.example.net: "keyringDummy3\n"}
  facts: {credentials: [keyringDummy3, activeDummy1, otherDummy2]}

- name: aliases and extensions
  files:
    ~/config/gh/config.yml: "aliases: {mine: pr list --author @me, land: pr merge}"
    ~/data/gh/extensions/gh-dash/gh-dash: ""
  given: {$XDG_CONFIG_HOME: ["{root}/home/config"], $XDG_DATA_HOME: ["{root}/home/data"]}
  lines: {mine: read-only, land 1: confirm changes-remote fence, help dash: confirm runs-code, help pr: read-only}

- name: secrets in a call and in its reply
  replies: {"variable get --json=name,value -- API_TOKEN": "the pair"}
  facts:
    typed-secrets of secret set KEY --body typedDummy5: [typedDummy5]
    sources of variable get API_TOKEN: [the pair]
    sources of variable list: []
