# Two programs have this name: one in Go with a language of its own, and one in Python that runs jq.
include: [tools/shared/tool.yaml]
grammar: pflag

facts:
  # What the expression does in either language, and as file=PATH each file that it or the call reads.
  uses: go:tools.yq
  sources: go:tools.sources

table: |
  .: --inplace,--in-place,-i --split-exp,-s= --split-exp-file= --expression= --from-file= --front-matter,-f=
    --input-format,-p= --output-format,-o= --indent,-I= --prettyPrint,-P --unwrapScalar,--raw-output,-r --null-input,-n --exit-status,-e
    --colors,--color-output,-C --no-colors,--monochrome-output,-M --no-doc,-N --nul-output,-0 --yaml-compact-seq-indent,--compact-output,-c
    --tojson,--join-output,-j --header-preprocess --string-interpolation --yaml-fix-merge-anchor-to-spec --debug-node-info
    --csv-auto-parse --csv-separator= --tsv-auto-parse --lua-globals --lua-prefix= --lua-suffix= --lua-unquoted --shell-key-separator=
    --properties-array-brackets --properties-separator= --security-disable-env-ops --security-disable-file-ops
    --xml-attribute-prefix= --xml-content-name= --xml-directive-name= --xml-keep-namespace --xml-proc-inst-prefix= --xml-raw-token
    --xml-skip-directives --xml-skip-proc-inst --xml-strict-mode --help,-h --verbose,-v --version,-V
    --yaml-output,--yml-output,-y --yaml-roundtrip,--yml-roundtrip,-Y --width,-w= --indentless-lists,--indentless --explicit-start --explicit-end  # Python
    --slurp --sort-keys,-S --ascii-output,-a --tab --arg=2 --argjson=2 --slurpfile=2 --rawfile=2

rules:
  - when: --inplace
    effect: writes-file
    why: edits a file in place
    matches: [-i .a=1 values.yaml, -yi . values.yaml]

  - when: --split-exp or --split-exp-file
    effect: writes-file
    why: Go's yq writes each document to a file with -s
    matches: [-s .kind all.yaml]
    misses: [--slurp . all.yaml]

  # To Python's, -f names the program's file.
  - when: "@uses /unclear/ or --from-file or -f !/extract|process/ or -f exists"
    effect: ask
    why: its expression is in a file, or is not understood
    matches: ["'eval(.a)' values.yaml", -f edit.jq values.yaml]
    misses: [--front-matter=extract .title post.md]

  - when: "@uses /runs/"
    effect: runs-code
    why: its expression runs a command
    matches: ["'system(\"date\")'"]
    misses: [.system]

  - paths: ["@uses /file=(.*)/", --from-file, --slurpfile, --rawfile]
    matches: [. /etc/a.yaml, /etc/a.yaml, e . /etc/a.yaml, "'load(\"/etc/a.yaml\")'"]
    misses: [.. values.yaml, "'. * load(\"more.yaml\")' values.yaml"]

  - when: "@uses /any-file/"
    effect: reads-outside
    why: its expression chooses which files to read
    matches: ["'load(.file)' values.yaml"]
    misses: [.load values.yaml]

  - when: "@uses /environment/"
    effect: ask
    why: reads the environment
    matches: ["-n 'strenv(HOME)'", "'.a |= envsubst'", -n $ENV]
    misses: [.spec.env]

  - when: "@uses /variable=(.*)/ secret-name"
    effect: prints-secret
    why: reads a variable that holds a secret
    instead: Leave that variable out. Each CLI finds its own credentials.
    matches: ["-n 'strenv(GITHUB_TOKEN)'", -n env.GITHUB_TOKEN]
    misses: ["-n 'env(HOME)'"]
