include: [tools/shared/operands.yaml]

table: |
  .: -p -q -r -s= -c= -t -x
