include: [tools/shared/tool.yaml]

table: |
  .: --all,-a --online,-b --offline,-c --bytes,-B --caches,-C[=] --extended,-e[=] --parse,-p[=] --json,-J --hex,-x --physical,-y --help,-h --version,-V
