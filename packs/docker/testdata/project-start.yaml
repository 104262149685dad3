# Where compose, stack and bake find a project's first files and its variables.

- name: the files that compose finds by itself
  files:
    compose.yaml: "services: {a: {image: nginx, env_file: a.env}}"
    docker-compose.override.yml: "services: {a: {label_file: [a.labels]}}"
    .env: A=1
    sub/README: ""
  facts:
    project of compose ps:
      - file={root}/workspace/.env
      - file={root}/workspace/a.env
      - file={root}/workspace/a.labels
      - file={root}/workspace/compose.yaml
      - file={root}/workspace/docker-compose.override.yml
      - image=nginx
    project of compose --project-directory sub ps:
      - file={root}/workspace/compose.yaml
      - file={root}/workspace/docker-compose.override.yml
      - file={root}/workspace/sub/a.env
      - file={root}/workspace/sub/a.labels
      - image=nginx
  lines:
    compose config: read-only
    compose --project-directory .. ps: confirm reads-outside
    compose --workdir .. ps: confirm reads-outside
    compose --workdir .. exec --workdir app web ls: confirm changes-local runs-code reads-outside
    compose exec --workdir /app web ls: confirm changes-local runs-code

- name: a project above the workspace
  files: {../compose.yaml: "services: {}", ../.env: A=1}
  facts:
    project of compose ps: ["file={root}/.env", "file={root}/compose.yaml"]
  lines:
    compose ps: confirm reads-outside
    compose ls: read-only
    bake --print: read-only

- name: paths start at the first file
  files:
    sub/compose.yaml: "services: {a: {env_file: ../a.env}}"
    top.yaml: "services: {}"
  lines:
    compose -f sub/compose.yaml config: read-only
    compose -f - -f sub/compose.yaml config: read-only input
    compose -f top.yaml -f sub/compose.yaml config: confirm reads-outside
    compose -f sub/compose.yaml --project-directory . config: confirm reads-outside
    compose -f sub/compose.yaml config --no-path-resolution: confirm reads-outside
    stack config -c sub/compose.yaml,top.yaml: read-only
    stack config -c top.yaml,sub/compose.yaml: confirm reads-outside
    stack config -c '"top.yaml",sub/compose.yaml': confirm reads-outside
    bake -f sub/compose.yaml --print: confirm reads-outside

- name: COMPOSE_FILE in .env
  files:
    .env: "COMPOSE_PATH_SEPARATOR=,\nCOMPOSE_FILE=sub/a.yaml,sub/b.yaml\nA=first"
    sub/.env: "A=second\nB=second"
    sub/a.yaml: "services: {a: {env_file: $A.$B}}"
    outside.env: COMPOSE_FILE=../compose.yaml
  facts:
    project of compose ps:
      - file={root}/workspace/.env
      - file={root}/workspace/sub/.env
      - file={root}/workspace/sub/a.yaml
      - file={root}/workspace/sub/b.yaml
      - file={root}/workspace/sub/first.second
  lines:
    compose --env-file outside.env ps: confirm reads-outside
    compose --env-file outside.env -f sub/a.yaml ps: read-only

- name: COMPOSE_FILE in the environment
  given: {$COMPOSE_FILE: [a.yaml, ../b.yaml]}
  lines: {compose ps: confirm reads-outside}

- name: COMPOSE_FILE in an env file that does not parse
  files: {.env: "COMPOSE_FILE=a.yaml\nnot a setting", other.env: not a setting}
  lines:
    compose ps: confirm reads-outside
    compose --env-file other.env ps: read-only

- name: COMPOSE_ENV_FILES
  given: {$COMPOSE_ENV_FILES: ["a.env,../b.env"]}
  lines:
    compose ps: confirm reads-outside
    compose --env-file a.env ps: read-only

- name: a .env that leads outside
  files: {.env: -> ../outside.env, ../outside.env: A=1}
  lines: {compose ps: confirm reads-outside}

- name: a .env that switches itself off
  files:
    .env: "COMPOSE_DISABLE_ENV_FILE=1\nDIR=."
    compose.yaml: "services: {a: {env_file: '${DIR:-..}/a.env'}}"
  lines: {compose config: confirm reads-outside}

- name: a COMPOSE_ variable is set for the lines before it too
  files:
    .env: "DIR=${COMPOSE_DIR:-.}\nCOMPOSE_DIR=.."
    compose.yaml: "services: {a: {env_file: $DIR/a.env}}"
  lines: {compose config: confirm reads-outside}

- name: which variables each command has
  given: {$UP: [..]}
  files:
    .env: "DIR=.\nUP=.\nTMPDIR=."
    compose.yaml: "services: {a: {env_file: '${DIR:-..}/a.env'}}"
    process.yaml: "services: {a: {env_file: $UP/a.env}}"
    added.yaml: "services: {a: {env_file: $TMPDIR/a.env}}"
    name.yaml: "services: {a: {env_file: ./$COMPOSE_PROJECT_NAME.env}}"
  lines:
    compose config: read-only
    stack config -c compose.yaml: confirm reads-outside
    bake --print: read-only
    bake --print --var DIR=..: confirm reads-outside
    compose -f process.yaml config: confirm reads-outside
    compose -f added.yaml config: confirm reads-outside
    compose -f name.yaml config: confirm reads-outside

- name: stack has a parser of its own
  given: {$A: [a]}
  files:
    required.yaml: "services: {a: {env_file: '${A?-../a.env}'}}"
    nested.yaml: "services: {a: {env_file: '${B:-${A}}'}}"
    plain.yaml: "services: {a: {env_file: '${B:-my-app}.env'}}"
  lines:
    compose -f required.yaml -f nested.yaml config: read-only
    stack config -c required.yaml: confirm reads-outside
    stack config -c nested.yaml: confirm reads-outside
    stack config -c plain.yaml: read-only

- name: without interpolation a variable is a folder's name
  given: {$A: [a/b]}
  files: {compose.yaml: "services: {a: {env_file: $A/../../a.env}}"}
  lines:
    compose config: read-only
    compose config --no-interpolate: confirm reads-outside
    compose config --variables: confirm reads-outside
    stack config -c compose.yaml --skip-interpolation: confirm reads-outside

- name: bake's definitions
  files:
    docker-bake.override.hcl: 'target "app" { output = ["type=registry"] }'
    local.hcl: 'target "app" {}'
    function.hcl: 'target "app" { tags = [upper(HOME)] }'
  lines:
    bake app: confirm changes-local changes-remote runs-code fence
    bake -f local.hcl app: confirm changes-local runs-code
    bake -f local.hcl --print: read-only
    bake -f function.hcl --print: confirm changes-local

- name: BUILDX_BAKE_FILE
  given: {$BUILDX_BAKE_FILE: [local.hcl, " push.hcl"]}
  files: {push.hcl: 'target "app" { output = ["type=registry"] }'}
  lines:
    bake app: confirm changes-local changes-remote runs-code fence
    bake -f local.hcl app: confirm changes-local runs-code
