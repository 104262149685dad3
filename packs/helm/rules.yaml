# --- Another server, config or identity; files that any command can write

- when:
    - --kube-apiserver or --kube-tls-server-name or --kube-ca-file or --kube-insecure-skip-tls-verify
      or --kube-token or --kube-as-user or --kube-as-group or --registry-config or --repository-config
  effect: redirects
  matches: [list --kube-as-user admin]
  misses: [list --kube-context staging -n prod]

# Helm first reads the whole line for its global options alone, and then finds them in other options' values too.
- when: ["--* /--(?:kube|namespace|registry-|repository-|content-|log).*|-[^-=v]*n.*/"]
  effect: redirects
  why: helm also takes this value for one of its global options
  matches: [list --filter --kube-apiserver=https://other, uninstall web --description -xnprod]
  misses: [list --filter kube-system]

- commands: [install, upgrade]
  when: ["args /-[gi]*[flo][^=nv]*n.*/"]
  for: changes
  effect: redirects
  why: helm takes the n in a value that is joined to its option for -n, the namespace
  matches: [upgrade web chart -fnginx.yaml]
  misses: [upgrade web chart -f nginx.yaml]

- when: [--repository-cache or --content-cache or --log-file or --log-dir]
  effect: writes-file
  matches: [show values stable/web --content-cache here]

- commands: [install, upgrade, template, "show *", search hub]
  when:
    - --repo or --endpoint or --username or --password or --pass-credentials
      or --ca-file or --cert-file or --key-file or --insecure-skip-tls-verify or --plain-http
  effect: redirects
  matches: [show values web --repo https://other]

# --- Files that a command reads. A chart from a configured repository, such as stable/web, names no file.

- commands: [install, upgrade, template, lint, verify, package, "show *", "dependency *", plugin verify]
  paths: [$* outside, "@chart-files", --values split, "--set-file split /[^=]*=(.*)/", --keyring]
  files: {templates/a.yaml: "-> {root}/home"}
  matches:
    - lint
    - template web ../chart
    - show values oci://other/web
    - template web chart -f a.yaml,/etc/b.yaml
    - lint chart --set-file a=b,c=../d
  misses: [template web stable/web -f values.yaml]

- commands: [install, upgrade, template, lint]
  when: ['--set-file split /[^=]*=.*[\\{=].*/']
  effect: reads-outside
  why: an escape or a list in --set-file hides which file it reads
  matches: ["template chart --set-file 'a={/etc/hosts}'"]
  misses: ['template chart --set-file ''a\.b=notes.txt''']

- commands: [install, upgrade, template, pull, "show *"]
  when: ['$* /[\s\v\x85\pZ].*|.*[\s\v\x85\pZ]/']
  effect: forbidden
  why: helm trims the space around a chart's name, and opens another path or address than the one that was checked
  instead: Give the name with no space before or after it.
  matches: ["show values ' ../chart'"]
  misses: ["show values 'my chart'"]

# A scheme needs no slashes.
- commands: [install, upgrade, template, lint]
  when: ['--values split /[a-zA-Z][\w+.-]+:.*/ !/[^:]*:\/\/.*/ or --set-file split /[^=]*=[a-zA-Z][\w+.-]+:.*/ !/[^:]*:\/\/.*/']
  effect: runs-code
  why: hands the file's name to the plugin that serves its scheme
  matches: ["template chart -f secrets:../a.yaml", "lint chart --set-file a=s3:/b"]
  misses: [template chart -f values.yaml]

- commands: [install, upgrade, template, lint]
  when: [not --skip-schema-validation, "@schema-links"]
  for: reads
  effect: redirects
  why: a values.schema.json refers to a URL or another file, which --skip-schema-validation leaves alone
  files: {Chart.yaml: "", values.schema.json: '{"$ref": "file:///etc/a.json"}'}
  matches: [template ., lint]
  misses: [template . --skip-schema-validation]

- commands: [push]
  paths: [$1]
  matches: [push ../web.tgz oci://other]

# --- The standard input. As a path, it is found by the rules above.

- commands: [registry login, repo add, package, plugin package]
  when: [--password-stdin or --passphrase-file /-/]
  input: true
  why: reads the password from its standard input
  matches: [registry login other -u me --password-stdin, package chart --sign --passphrase-file -]
  misses: [package chart --sign --passphrase-file key.txt]

# Helm trims the name, and takes escapes and braces off it, before it looks for the dash.
- commands: [install, upgrade, template, lint]
  when: ['--values split /[\s\v\x85\pZ-]+/ !/-/ or --set-file split /(?:.*=)?[\s\v\x85\pZ\\{}-]+/ !/(?:.*=)?-/']
  effect: forbidden
  why: names the standard input in a way that hides it
  instead: Write the dash alone, as in --values - or --set-file KEY=-.
  matches: ["template chart -f ' -'", "template chart --set-file 'a={-}'", "template chart --set-file 'a=- '"]
  misses: [template chart -f -, "template chart --set-file a=-,b=notes.txt"]

- commands: &chart-readers [install, upgrade, template, lint, verify, package, push, "show *", "dependency *", plugin verify]
  when: ["$* /-/ or --keyring /-/"]
  effect: forbidden
  why: takes - for the name of a file here
  instead: Name the chart's folder or archive, and not with a dash. Values can be the input, with --values -.
  matches: [template web -]
  misses: [template web chart -f -]

# Not forbidden, since this is also assumed of a chart that is too large to list.
- commands: *chart-readers
  when: ["@chart-files /-/"]
  unless: ["$* /-/"]
  effect: ask
  why: may read a file named -, which is not checked
  matches: [template web ./-]

# A pipe hands these the values with their secrets, so they must neither print them nor send them elsewhere.
- commands: [install, upgrade]
  when: ['--values split /-|\/dev\/stdin/']
  unless: [--dry-run or --debug or --output !/table/ or --post-renderer or --enable-dns, --kubeconfig or --kube-apiserver]
  stores: true
  matches: [upgrade web chart -f -]
  misses: [upgrade web chart -f - --dry-run, upgrade web chart -f - -o json, upgrade web chart --set-file a=-]

# --- Rendering that does more than render

- commands: [install, upgrade, template]
  when: [--post-renderer]
  effect: runs-code
  matches: [template chart --post-renderer ./tool]

- commands: [install, upgrade, template]
  when: [--dependency-update or --output-dir]
  effect: writes-file
  matches: [template chart --output-dir out, install web chart --dry-run --dependency-update]

- commands: [install, upgrade, template]
  when: [--enable-dns]
  effect: redirects
  why: lets the chart's templates send DNS queries to any host
  matches: [template chart --enable-dns]

- commands: [install, upgrade, template]
  when: [&online --dry-run last /server/ or --validate]
  effect: runs-code
  why: runs the chart's templates with the user's access to the cluster
  matches: [upgrade web chart --dry-run=server, template chart --validate]

# --- Changes

- commands: [install, upgrade, rollback, uninstall]
  effect: changes-remote
  fence: true
  instead: Preview it with --dry-run, and leave the release to the user.

# On SIGINT helm records the release as failed. Killed, it leaves it pending, which blocks the next upgrade.
- commands: [install, upgrade, rollback, uninstall]
  for: changes
  default-timeout: 1h
  wind-down: 5m
  harmless: [--timeout, --wait]

# Stopped, it leaves its pods behind and the release's tests marked as running.
- commands: [test]
  for: changes
  default-timeout: 1h

# Given any value, an upgrade drops the stored ones that it is not given.
- commands: [upgrade]
  for: changes
  if-masked: >-
    Give only the keys that change, with --reset-then-reuse-values (before Helm 3.14, --reuse-values).
    Without that option, every value that is left out goes back to the chart's default.
    A list is always replaced whole, so leave one that holds a secret to the user.

- commands: [install]
  if-masked: Have the user give the real values, or name a Secret that exists. A value that is left out takes the chart's default.

# The prompt shows how the release's objects change. The reverse is a rollback, or for an install an uninstall.
- commands: [install, upgrade, rollback, uninstall]
  for: changes
  tracker: go:helm.release

- commands: [uninstall]
  unless: [--keep-history]
  irreversible: true
  matches: [uninstall web]
  misses: [uninstall web --keep-history]

- commands: [test]
  effect: changes-remote
  why: starts the release's test pods
  fence: true
  instead: Read the tests with `{cli} get hooks`, and leave running them to the user.

- commands: [push]
  effect: [sends-file, changes-remote]
  fence: true
  instead: Build the archive with `{cli} package`, and leave publishing it to the user.

- commands: [create, docs, package, pull, repo index, plugin package, "dependency {build,update}"]
  effect: writes-file

- commands: ["repo {add,remove,update}", "registry {login,logout}"]
  effect: changes-local

- commands: ["plugin {install,update,uninstall}"]
  effect: [changes-local, runs-code]

- commands: [repo add]
  when: [--username]
  unless: [--password or --password-stdin]
  terminal: true
  instead: &login Have the user run this login in a terminal.
  matches: [repo add private https://other --username me]

- commands: [registry login]
  unless: [--password or --password-stdin]
  terminal: true
  instead: *login
  matches: [registry login other]

# --- Dry runs. Helm 3 takes `--dry-run=` for a real run.

- commands: [install, upgrade, rollback, uninstall]
  when: [--dry-run last /|client|server|true/]
  unless: [args /--dry-run=/]
  dry-run: true
  matches: [install web chart --dry-run, uninstall web --dry-run]
  misses: [install web chart --dry-run=none, install web chart --dry-run=, uninstall web --dry-run=false]

# --- Credentials and Secrets

- commands: [install, upgrade, rollback, uninstall, test, template, lint, status, "get *"]
  mask: objects

- commands: [env]
  when: [$1 /HELM_KUBETOKEN/]
  effect: prints-secret
  instead: Run `{cli} env` with no name. It lists every setting, and masks the token.
  matches: [env HELM_KUBETOKEN]
  misses: [env HELM_NAMESPACE]

# Only a template of plain text and these fields cannot reach the manifest or the values.
- commands: [get all]
  when: ['--template !/(?:[^{]|\{\{ *\.Release\.(?:Name|Namespace|Version|Info\.Status|Chart\.Metadata\.\w+) *\}\})*/']
  effect: prints-secret
  why: a template over a release can print its Secrets
  instead: Use `{cli} status -o json` or `{cli} get metadata -o json` with `filter`.
  matches: ["get all web --template {{.Release.Manifest}}"]
  misses: ["get all web --template {{.Release.Chart.Metadata.Version}}"]

- commands: [install, template]
  when: ['--name-template /.*\{\{.*(?:env|getHostByName).*/']
  effect: prints-secret
  why: the name template can read the environment
  instead: Give the release a name, or use --generate-name.
  matches: ["template chart --name-template '{{env `HELM_KUBETOKEN`}}'"]

# Online, a template's lookup reads any Secret and can print it in any form. The call may also be built
# by tpl, packed in an archive (gzip begins with \x1f), or passed in a value.
- commands: [install, upgrade, template]
  when:
    - *online
    - >-
      @chart-files !/.*:\/\/.*/ content /\x1f.*|.*\{\{.*\b(?:lookup|tpl)\b.*/
      or args /.*(?:\{\\?\{|\\u).*/
      or --values split content /.*(?:\{\{|\\[xuU\r\n]|!!|\x00).*/
      or --set-file split /[^=]*=(.*)/ content /.*\{\{.*/
  effect: prints-secret
  why: in a server dry run the chart's templates can look up any Secret and print it
  instead: Use --dry-run=client, where templates cannot reach the cluster.
  files: {chart/templates/a.yaml: '{{ lookup "v1" "Secret" "a" "db" }}', plain/templates/a.yaml: "{{ .Values.a }}"}
  matches: [template chart --dry-run=server, "template stable/web --dry-run=server --set-literal a={{.}}"]
  misses: [template chart, template plain --dry-run=server]

- commands: [template]
  when: [--dry-run last /none|false/]
  effect: prints-secret
  why: Helm 3 then lets the chart's templates look up any Secret and print it
  instead: Leave out --dry-run. This command never changes the cluster.
  matches: [template chart --dry-run=none]
  misses: [template chart --dry-run=client]

# An upgrade that is given no values, or told to, takes the stored ones. A template of the caller's could print them in any form.
- commands: [upgrade]
  when:
    - --dry-run last !/none|false/
    - --reuse-values or --reset-then-reuse-values or not @new-values
    - $2 exists or args /.*\{\{.*/ or --values split content /.*\{\{.*/ or --set-file
    - "@secret-values"
  unless: [--reset-values]
  effect: prints-secret
  why: hands the release's stored secrets to templates in the workspace
  instead: Preview it with `{cli} template` and values of your own. The real upgrade keeps the stored values, passwords too, with --reset-then-reuse-values.
  given: {secret-values: ["true"]}
  files: {chart/Chart.yaml: ""}
  matches: [upgrade web chart --dry-run, upgrade web chart --dry-run --reuse-values --set a=b]
  misses: [upgrade web chart, upgrade web chart --dry-run --reset-values, upgrade web stable/web --dry-run]

- commands: [install, upgrade, template, lint]
  when: ['--values split outside or --values split /-|\/dev\/.*|\/proc\/.*/ or --set-file', "@credential-files"]
  effect: prints-secret
  why: hands a file with a credential in it to the chart's templates
  instead: Have the user run the command. Leave that file out only of a preview, since a release that is installed or upgraded without it lacks its values.
  files: {~/.kube/config: "users: [{user: {token: made-up-token}}]", ~/notes.txt: plain}
  matches: [template chart --set-file a=../home/.kube/config]
  misses: [template chart --set-file a=../home/notes.txt]

# Helm keeps each release, with its Secrets, in a Secret.
- commands: &releases [install, upgrade, rollback, uninstall, test, template, list, status, history, "get *"]
  when: ["--v !/[0-7]/ or --vmodule"]
  effect: prints-secret
  why: logs the stored release as the server sends it
  instead: Use --debug, or -v=7, which shows requests without their bodies.
  matches: [list -v 9]
  misses: [list --debug]

# The same, where that first reading finds -v and a level in a value.
- commands: *releases
  when:
    - --* /--?v(?:module)?(?:=.*|\+?\d*)/ or args /-[^-nv=][^nv=]*v(?:=?\+?\d+)?/
    - args /(?:-.*v=?)?\+?\d+|--vmodule.*/
  effect: prints-secret
  why: helm takes part of a value for -v, and logs the stored release
  instead: Give the value as --name=value.
  matches: [list --filter -v=9, list --filter -v 9, list -fv9]
  misses: [list -fdev, list -f v9, list -nv9, upgrade web chart -fvalues.yaml --history-max 9]
