include: [tools/shared/content.yaml]

table: |
  .: --print-bytes,-b --ignore-initial,-i= --verbose,-l --bytes,-n= --quiet,--silent,-s --version,-v -h -x -z
