- when: [--help]
  help: true
  matches: [modules deploy --help, secret get -h]
  misses: [modules deploy -- --help, modules deploy --dir --help]
- when: [$unknown, --help]
  help: true
  matches: [members list --help]

# What makes a read ask.
- commands: ["**"]
  when: [--output or --out or --emit or --dir or --download or --with-source or --in-place or --extract-functions]
  effect: writes-file
  matches: [webhooks list --output hooks.json, schema workflow --out=s.json]
  misses: [webhooks list, ask -- --output]
- commands: [pull, kbs files download]
  effect: writes-file
- commands: [app validate, app bundle, workflow build, workflow validate, modules check, validate]
  effect: runs-code
- commands: [conditions evaluate, forms acceptance-test, tables push, deploy]
  effect: sends-file

# These take a file, for which a dash is the usual name of the input.
- commands: [deploy, validate, "{agents,kbs,tables} push", tables rows import, conditions evaluate, "workflow {build,deploy,validate}"]
  when: [$* /-/]
  input: true
  matches: [tables push -]
  misses: [tables push t.yaml]

- commands: ["secret {get,use}"]
  effect: prints-secret
  instead: Give the secret to the workflow node or the app through a binding, which supplies its value at run time.

# The fence.
- commands: [modules deploy]
  effect: changes-remote
  fence: true
  instead: Run `intellia modules check .` now. The user deploys the module after intellia_verify_module has passed.
- commands: ["workflow {deploy,publish,delete,unpublish}", publish, delete]
  effect: changes-remote
  fence: true
  instead: Leave live workflows alone, and check yours with `intellia workflow build` and `intellia workflow validate`.
- commands: ["{agents,kbs} push", "{agents,kbs,app-sites,schedules,webhooks} {create,update,delete}"]
  effect: changes-remote
  fence: true
  instead: Write the resource's declarative files in the module workspace; the user's deploy applies them.
- commands: [app build]
  effect: changes-remote
  why: publishes a new version of the app
  fence: true
  instead: >-
    Run `intellia app bundle --dir <app dir>`, which validates, tests and bundles without publishing.
    To ship the app with the module, name its folder in the site file (app: ../apps/<slug>).
- commands: ["tables rows {create,update,delete,import}"]
  effect: changes-remote
  fence: true
  instead: "Put starter rows under seed: in tables/<name>.yaml; the user's deploy fills an empty table with them."
- commands: [tables push]
  unless: [--dry-run]
  effect: changes-remote
  fence: true
  instead: Keep the schema in tables/<name>.yaml, and try it with `intellia tables push <file> --dry-run`.
  matches: [tables push t.yaml, tables push -- --dry-run, "tables push 't.yaml --dry-run'", tables push t.yaml --dry-run=false]
  misses: [tables push t.yaml --dry-run]
- commands: [deploy]
  unless: [--dry-run]
  effect: changes-remote
  why: writes the workflow and all that it bundles to the live organization
  fence: true
  instead: >-
    Try it with `intellia deploy --dry-run <file>` or `intellia validate <file>`.
    The user deploys the module after intellia_verify_module has passed.
  matches: [deploy flow.yaml, deploy --dir --dry-run flow.yaml, deploy flow.yaml -- --dry-run]
  misses: [deploy --dry-run flow.yaml, deploy --dry-run --dir app flow.yaml]

- commands: [delete, "* delete", tables rows delete]
  irreversible: true

# The approval stands in for the command's own prompt.
- for: changes
  except: [secret **]
  when: ["@lists-yes"]
  add: [--yes]
  given: {lists-yes: ["yes"]}
  matches: [webhooks delete w1]
  misses: [webhooks list]

- commands: [ask]
  hint: The ask tool is the better way to put a question.
