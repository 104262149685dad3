version: 1
grammar: cobra
underscores: true
aliases-shadow: false
fence-unknown: false
reads: [list, show, env, locked, missing, "crate get-*"]
helpers: [key]
env: {NO_COLOR: "1"}
fence-env: {DEPOT_BUILD_FENCE: "1"}
unset: ["DEPOT_PAGER*"]
variables: [DEPOT_LOGIN]
writable: ["${DEPOT_CACHE:-~/.depot/cache/}"]

facts:
  config: '"${DEPOT_CONFIG:-~/.depot/config}" | files | read'
  credentials: 'fact("config") | fromini | .default.access_token | secret("access_token")'
  secrets: 'select(command == ["show"]) | "call-secret.txt" | files | read | rtrimstr("\n")'
  typed-secrets: 'option("--note")'
  pins: 'fact("config") | fromini | "DEPOT_ZONE=\(.default.zone)"'
  target: '"zone=\([option("--zone")] | last // $ENV.DEPOT_ZONE)"'
  target-faults: 'select($ENV.DEPOT_ZONE == "nowhere") | "There is no such zone."'
  aliases: '"rm=drop", "grow=resize $1 --size=9", "opaque=!true"'
  subjects: 'select(command == ["resize"]) | operands[]'
  spellings: 'select(command == ["resize"]) | operands | map(ltrimstr("crate/")) | tojson'
  open-terms: 'select(command == ["resize"]) | "--size"'
  resize-preview: '"Resizes \(operands | join(" and "))."'

  # Each of the jq functions gives one of the names that `drop` must refuse.
  protected: |
    fact("by-files"), fact("by-formats"), fact("by-programs"), fact("by-place"), fact("by-call")
  by-files: |
    ("locks/*.lock:absent.lock" | files | watch, (read | rtrimstr("\n"))),
    ("from-tempfile" | tempfile | read)
  by-formats: |
    ("depot.yaml" | files | read | fromyaml | .protect),
    (fact("config") | fromini | .default.protect),
    ("plan.zip" | files | read | unzip("plan") | protobuf(2), "from-field-\(protobuf(1))"),
    ("from-secret-8Hq2" | secret("DB_PASSWORD")), ("not-a-secret" | secret("COLOUR"))
  by-programs: |
    expires(30),
    (run(["locked"]), run("echo"; ["from-program"]), run("cat"; []; "from-input") | rtrimstr("\n")),
    run("depot-not-installed"; []), run("false"; []), (run(["missing"]))?
  by-place: |
    "from-env-\($ENV.DEPOT_ZONE)", "from-dir-\($dir | split("/") | last)", "from-root-\($workspace | split("/") | last)"
  by-call: |
    option("--keep"), "from-command-\(command[0])", operands[1]

masks:
  crates:
    - {when: {kind: Sealed}, mask: [data.*], keep: '^label$'}
    - {named: name, mask: [value]}
    - scan: [environment]
    - {mask: [after], marks: after_sealed}
  text:
    - line: '^combination:\s+(?P<value>.+)'
      keep: ' \d+ digits$'
    - line: '^(?P<name>[\w.-]+)=(?P<value>.+)'
    - commands: true
  diffs:
    - {diff: 'sealed\.', mask: [data.*]}
