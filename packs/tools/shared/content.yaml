# A tool that prints what those files hold.
include: [tools/shared/operands.yaml]

facts:
  sources: go:tools.sources
