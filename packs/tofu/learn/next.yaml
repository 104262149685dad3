- when: '"errored.tfstate" | files | exists'
  run: state push errored.tfstate
  why: An apply could not save its state. Unless that was mended since, push this file before anything else.

- when: |
    select(any(fact("configuration"); true) | not)
    | [("*/", "*/*/", "*/*/*/") + ("*.tf", "*.tofu") | files | ltrimstr($dir + "/") | sub("/[^/]*$"; "") | select(test("(^|/)(\\.|modules(/|$))") | not)]
    | unique | . as $all | .[] | select(any(startswith($all[] + "/"); .) | not)
  run: -chdir={} providers
  why: There is no configuration here, but {} has one. Every command for it needs this -chdir.

- when: 'any(fact("configuration"); true) | not'
  run: version
  why: This folder has no .tf files. Write some, or name their folder with -chdir.

# Read from the files, since asking the CLI may reach a remote backend.
- when: |
    def lacks($name): any("${TF_DATA_DIR:-.terraform}/" + $name | files | exists; true) | not;
    [fact("configuration") | select(endswith(".tfvars") | not) | read | ltrimstr("\ufeff")] | join("\n")
    | [ (select(test("(?m)^\\s*(backend\\s+\"|cloud\\s*\\{|\"backend\"\\s*:)") and lacks("terraform.tfstate")) | "backend"),
        (select(test("(?m)^\\s*(module\\s+\"|\"module\"\\s*:)") and lacks("modules/modules.json")) | "modules"),
        (select(any(scan("(?m)^\\s*(?:resource|data|provider)\\s+\"([a-z0-9]+)")[0], scan("required_providers|\"provider\"\\s*:"); . != "terraform") and lacks("providers")) | "providers") ]
    | join(", ")
  run: init
  why: 'This folder has not been initialized. Still to set up: {}.'

- when: 'fact("workspace") | select(. != "default")'
  run: workspace list
  why: Commands here go to the workspace {}. Check that it is the one meant.

- when: '"tfplan", "*.tfplan", "*.plan", "plan.out" | files | exists | "./" + ltrimstr($dir + "/")'
  run: show {}
  why: '{} is a saved plan. Review it before it is applied.'

- when: 'first(fact("state-file") | exists), fact("backend-record") | true'
  run: state list
  why: See what this configuration manages.

- when: '"*.tfvars", "*/*.tfvars" | files | ltrimstr($dir + "/") | select(test("(^|/)terraform\\.tfvars$|\\.auto\\.tfvars$") | not) | select(any(fact("configuration"); true))'
  run: plan -var-file={} -out=tfplan
  why: '{} holds variables that are used only when it is named. Plan with it if it belongs to this workspace.'

- when: 'any(fact("configuration"); true)'
  run: plan -out=tfplan
  why: See what an apply would change.

- when: 'any(fact("configuration"); true)'
  run: validate
  why: Check the configuration for mistakes, with no login.

- when: 'select(any(fact("configuration"); true)) | run(["fmt", "-write=false"])? | split("\n")[0]'
  run: fmt -check -diff
  why: '{} is not in the standard layout.'
