- name: a file with a secret
  files: {.env: "DB_PASSWORD=plum-Orchard-4471\n"}
  lines:
    .env: confirm ask

- name: files of settings
  files: {a.env: "A=1\n"}
  facts:
    sources of a.env: ["A=1\n"]
