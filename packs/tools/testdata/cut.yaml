- name: a file with a secret
  files: {.env: "DB_PASSWORD=plum-Orchard-4471\n"}
  lines:
    -c1-20 .env: confirm ask
