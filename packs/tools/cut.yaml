include: [tools/shared/content.yaml]

table: |
  .: --bytes,-b= --characters,-c= --fields,-f= --delimiter,-d= --output-delimiter,-O= --complement --no-partial,-n --only-delimited,-s -w
    --whitespace-delimited[=] -F= --zero-terminated,-z
