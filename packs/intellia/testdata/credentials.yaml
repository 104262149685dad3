- name: the environment
  given: {$INTELLIA_API_KEY: [a-key], $INTELLIA_TOKEN: [a-token]}
  facts: {credentials: [a-key, a-token]}

- name: JSON
  files: {~/.intellia/credentials: '{"org": "acme", "logins": [{"apiKey": "short", "url": "https://example.net/0123456789/0123456789"}]}'}
  facts: {credentials: [short]}

- name: YAML
  files: {~/.intellia/credentials: "default:\n  password: two words\n  orgId: 0123456789abcdef0123456789\n"}
  facts: {credentials: [two words]}

- name: INI or TOML
  files: {~/.intellia/credentials: "[default]\nuser = bob\ntoken = \"short\" # renewed daily\n"}
  facts: {credentials: [short]}

- name: a long word under any key
  files: {~/.intellia/credentials: "session=a0123456789abcdefghij\nregion=a-long-word-without-digits\n"}
  facts: {credentials: [a0123456789abcdefghij]}

- name: a bare token
  files: {~/.intellia/credentials: "0123456789abcdefghijkl==\n"}
  facts: {credentials: [0123456789abcdefghijkl==]}
