# The standard input, the variables that a line sets, and its folder. The outcomes are model-labelled.

- name: what reads the input, and what only has a dash
  lines:
    fmt -: read-only input
    state push -: confirm changes-remote fence irreversible input
    plan -var-file=/dev/stdin: confirm runs-code input
    plan -var-file=-: never forbidden runs-code input
    state rm -backup=- a.b: confirm changes-remote fence

- name: expressions that stay in the workspace
  stdin: "local.profile\njsondecode(file(\"${path.module}/a.json\"))\n"
  lines: {console: confirm runs-code input}

- name: an expression opens a file outside
  stdin: 'upper(file("../notes"))'
  lines: {console: confirm runs-code reads-outside input}

- name: an expression opens a credential file
  stdin: 'filebase64("../home/.terraformrc")'
  lines: {console: never prints-secret runs-code input}

- name: an expression hides which file it opens
  stdin: "file(\n\"../home/.terraformrc\")"
  lines: {console: never prints-secret runs-code reads-outside input}

- name: an expression unmarks a value
  stdin: "base64encode(nonsensitive(var.password))"
  lines: {console: never prints-secret runs-code input}

- name: an answer in the input is no review
  stdin: "yes\n"
  lines:
    apply: confirm ask changes-remote runs-code fence irreversible terminal

- name: a variable that lets the input answer
  prefix: TF_INPUT=1
  lines: {init: confirm writes-file ask fence}

- name: a state as the input
  stdin: '{"version": 4, "outputs": {"dsn": {"sensitive": true}, "url": {}}}'
  lines:
    output -state=/dev/stdin dsn: never prints-secret input
    output -state=/dev/stdin url: read-only input

- name: sensitive variables from the input and from the line
  files: {main.tf: "variable \"pin\" {\n sensitive = true\n}"}
  stdin: 'pin = "from-input"'
  prefix: TF_VAR_pin=from-line
  lines: {state list: read-only}
  facts: {sensitive-values of plan -var-file=/dev/stdin: [from-line, from-input]}

- name: another folder has its own workspace
  files: &folders {main.tf: "", envs/prod/main.tf: "", envs/prod/.terraform/environment: blue}
  cwd: envs/prod
  facts:
    in-another-folder of plan: ["true"]
    workspace of plan: [blue]
    in-another-folder of -chdir=../.. plan: []
    workspace of -chdir=../.. plan: [default]

- name: a line chooses the workspace in any folder
  files: *folders
  prefix: TF_WORKSPACE=green
  facts:
    workspace of plan: [green]
    workspace of -chdir=envs/prod plan: [green]

- name: another account
  prefix: AWS_PROFILE=prod
  lines: {state list: confirm redirects}

- name: a variable that adds options
  prefix: TF_CLI_ARGS_output=-show-sensitive
  lines: {output: confirm ask fence}
