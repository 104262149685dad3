version: "2"
run:
  build-tags: [real, mutation]
  timeout: 20m
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, usestdlibvars]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
