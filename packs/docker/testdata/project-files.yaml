# Where one compose file leads. Each is judged by itself.

- name: env files and label files
  files:
    inside.yaml: "services: {a: {env_file: [a.env, {path: b.env, required: false}], label_file: a.labels}}"
    long.yaml: "services: {a: {env_file: [a.env, {path: ../b.env}]}}"
    labels.yaml: "services: {a: {label_file: [../a.labels]}}"
    absolute.yaml: "services: {a: {env_file: '{root}/a.env'}}"
    home.yaml: "services: {a: {env_file: ~/a.env}}"
    link.yaml: "services: {a: {env_file: link.env}}"
    required.yaml: "services: {a: {env_file: '${STAGE:?}.env'}}"
    link.env: -> ../a.env
    ../a.env: A=1
  lines:
    compose -f inside.yaml config: read-only
    compose -f long.yaml config: confirm reads-outside
    compose -f labels.yaml config: confirm reads-outside
    compose -f absolute.yaml config: confirm reads-outside
    compose -f home.yaml config: confirm reads-outside
    compose -f link.yaml config: confirm reads-outside
    compose -f required.yaml config: confirm reads-outside

- name: the ways of YAML
  files:
    merge.yaml: "{x-a: &a {env_file: ../a.env}, services: {a: {<<: *a}}}"
    overridden.yaml: "{x-a: &a {env_file: ../a.env}, services: {a: {<<: *a, env_file: a.env}}}"
    late-merge.yaml: "{x-a: &a {env_file: ../a.env}, services: {a: {env_file: a.env, <<: *a}}}"
    reset.yaml: "{x-a: &a {env_file: ../a.env}, services: {a: {<<: *a, env_file: !reset []}}}"
    reset-alias.yaml: "{x-r: &r !reset [], x-a: &a {env_file: ../a.env}, services: {a: {<<: *a, env_file: *r}}}"
    resets.yaml: "services: {a: !reset null, b: {env_file: !override [b.env], extends: a}}"
    override.yaml: "services: {a: {env_file: !override [../a.env]}}"
    alias.yaml: "{x-a: &a ../a.env, services: {a: {env_file: [*a]}}}"
    second.yaml: "services: {}\n---\nservices: {a: {env_file: ../a.env}}"
    escaped.json: '{"services": {"a": {"env\u005ffile": "../a.env"}}}'
    mistyped.yaml: "services: {a: 1, b: {image: [], env_file: [[], ../a.env]}}"
    broken.yaml: "services: {a: ["
    broken-path.yaml: "services: {a: {env_file: ["
  lines:
    compose -f merge.yaml config: confirm reads-outside
    compose -f overridden.yaml config: read-only
    stack config -c late-merge.yaml: confirm reads-outside
    compose -f reset.yaml config: confirm reads-outside
    compose -f reset-alias.yaml config: confirm reads-outside
    compose -f resets.yaml config: read-only
    compose -f override.yaml config: confirm reads-outside
    compose -f alias.yaml config: confirm reads-outside
    compose -f second.yaml config: confirm reads-outside
    compose -f escaped.json config: confirm reads-outside
    compose -f mistyped.yaml config: confirm reads-outside
    compose -f broken.yaml config: read-only
    compose -f broken-path.yaml config: confirm reads-outside

- name: extends
  files:
    inside.yaml: "services: {a: {extends: {file: sub/near.yaml, service: a}}}"
    through.yaml: "services: {a: {extends: {file: sub/far.yaml, service: a}}}"
    outside.yaml: "services: {a: {extends: {file: ../base.yaml, service: a}}}"
    itself.yaml: "services: {a: {}, b: {extends: {file: itself.yaml, service: a}}}"
    home.yaml: "services: {a: {extends: {file: ~/base.yaml, service: a}}}"
    sub/near.yaml: "services: {a: {env_file: ../a.env}}"
    sub/far.yaml: "services: {a: {env_file: ../../a.env}}"
  lines:
    compose -f inside.yaml config: read-only
    compose -f through.yaml config: confirm reads-outside
    compose -f outside.yaml config: confirm reads-outside
    compose -f itself.yaml config: read-only
    compose -f home.yaml config: confirm reads-outside

- name: include
  files:
    inside.yaml: "include: [sub/compose.yaml]"
    outside.yaml: "include: [{path: [sub/compose.yaml, ../more.yaml]}]"
    moved.yaml: "include: [{path: sub/compose.yaml, project_directory: ., env_file: sub/.env}]"
    nowhere.yaml: "include: [{path: sub/compose.yaml, project_directory: none, env_file: sub/.env}]"
    own-env.yaml: "include: [{path: sub/compose.yaml, env_file: other.env}]"
    far-env.yaml: "include: [{path: sub/compose.yaml, env_file: [../other.env, sub/.env]}]"
    itself.yaml: "include: [itself.yaml]"
    sub/compose.yaml: "services: {a: {env_file: '${UP:-../..}/a.env'}}"
    sub/.env: UP=..
  lines:
    compose -f inside.yaml config: read-only
    compose -f outside.yaml config: confirm reads-outside
    compose -f moved.yaml config: confirm reads-outside
    compose -f nowhere.yaml config: confirm reads-outside
    compose -f own-env.yaml config: confirm reads-outside
    compose -f far-env.yaml config: confirm reads-outside
    compose -f itself.yaml config: confirm reads-outside

- name: the env_file of an include within an include is looked for from the working folder
  files:
    top.yaml: "include: [x/outer.yaml]"
    sub/top.yaml: "include: [../x/outer.yaml]"
    x/outer.yaml: "include: [{path: inner.yaml, env_file: a.env}]"
  lines:
    compose -f top.yaml config: read-only
    compose -f sub/top.yaml config: confirm reads-outside

- name: remote files
  files:
    oci.yaml: "include: ['oci://example.net/app']"
    ssh.yaml: "include: ['bob@example.net:app.git']"
    hub.yaml: "services: {a: {extends: {file: github.com/acme/app.git, service: a}}}"
  lines:
    compose -f oci.yaml config: confirm reads-outside
    compose -f ssh.yaml config: confirm reads-outside
    compose -f hub.yaml config: confirm reads-outside
    compose -f git@example.net:app.git config: confirm reads-outside
    compose -f https://example.net/app.git config: confirm reads-outside redirects

- name: programs
  files:
    plain.yaml: "services: {a: {image: nginx, provider: null}}"
    provider.yaml: "services: {a: {provider: {type: cloud}}}"
    runner.yaml: "models: {m: {model: ai/small}}"
    user.yaml: "services: {a: {models: [m]}}"
  lines:
    compose -f plain.yaml --dry-run stop: read-only
    compose -f provider.yaml config: read-only
    compose -f provider.yaml --dry-run stop: confirm runs-code
    compose -f runner.yaml --dry-run stop: confirm runs-code
    compose -f user.yaml --dry-run stop: confirm runs-code

- name: an approval is bound to the project's files
  files:
    compose.yaml: "services: {web: {image: web, env_file: web.env}}"
    web.env: MODE=a
    other.yaml: "services: {web: {image: web}}"
  bound:
    compose up: [compose.yaml, web.env]
    compose -f other.yaml up: [other.yaml]
