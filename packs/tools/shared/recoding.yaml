# A tool that prints a file in a form in which no mask would know a secret.
facts:
  holds-secrets: go:tools.holds-secrets

rules:
  - when: "@holds-secrets"
    effect: ask
    why: would print a file's secrets in a form that cannot be masked; pipe the file in from cat, which masks them first
    files: {.env: "DB_PASSWORD=plum-Orchard-4471\n", plain.env: "PORT=80\n"}
    matches: [.env]
    misses: [plain.env]
