include: [tools/shared/content.yaml]

table: |
  .: -# --all,-a --first-only --tabs,-t=
