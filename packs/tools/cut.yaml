include: [tools/shared/content.yaml]

facts:
  holds-secrets: go:tools.holds-secrets

table: |
  .: --bytes,-b= --characters,-c= --fields,-f= --delimiter,-d= --output-delimiter,-O= --complement --no-partial,-n --only-delimited,-s -w
    --whitespace-delimited[=] -F= --zero-terminated,-z

rules:
  - when: [--bytes or --characters, "@holds-secrets"]
    effect: ask
    why: would print parts of a file's secrets, which cannot be masked; pipe the file in from cat, which masks them first
    files: {.env: "DB_PASSWORD=plum-Orchard-4471\n"}
    matches: [-c 1-20 .env]
    misses: [-d= -f1 .env]
