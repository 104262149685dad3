- name: a file with a secret
  files: {.env: "DB_PASSWORD=plum-Orchard-4471\n"}
  lines:
    -c 12 .env: confirm ask
    -n 5 .env: read-only
