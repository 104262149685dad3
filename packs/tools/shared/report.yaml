# A tool that no option or operand can make do more than print a report.
include: [tools/shared/tool.yaml]

table: |
  .: %open
