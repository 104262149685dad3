# The standard input, and the variables that a line sets. The outcomes are model-labelled.

- name: what reads the input, and what only has a dash
  lines:
    load: confirm changes-local input
    load -i a.tar: confirm changes-local
    load -i -: never forbidden changes-local input
    buildx history import: confirm changes-local input
    login -u me --password-stdin: confirm changes-local input
    login -u me -p -: confirm changes-local input
    build -: confirm changes-local runs-code input
    build -f - .: confirm changes-local runs-code input
    build -o - .: confirm changes-local runs-code
    import - app: confirm changes-local input
    context import prod -: confirm changes-local sends-file input
    cp - web:/srv: confirm changes-local writes-file input
    cp web:/srv -: confirm changes-local writes-file
    secret create db -: confirm changes-remote sends-file fence input stores
    -H tcp://other secret create db -: confirm changes-remote sends-file redirects fence input
    compose -f - config: read-only input
    stack config -c -: read-only input
    bake -f - --print: read-only input
    compose logs -f: read-only
    exec -i db psql: confirm changes-local runs-code

- name: a project in the input is followed as one in a file is
  stdin: "services: {web: {env_file: ../app.env}}"
  lines:
    compose -f - config: confirm reads-outside input
    compose -f compose.yaml -f - config: confirm reads-outside input
    stack config -c -: confirm reads-outside input
    bake -f - --print: confirm reads-outside input

- name: a project in the input that stays in the workspace
  stdin: "services: {web: {env_file: app.env, image: registry.example.net/app, tty: true, provider: {type: cloud}}}"
  replies: {"compose --file=- config": settings}
  lines:
    compose -f - config: read-only input
    compose -f - config --resolve-image-digests: confirm redirects input
    compose -f - --dry-run stop: confirm runs-code input
    compose -f - up -d: confirm changes-local runs-code input
  facts:
    sources of compose -f - logs: [settings]

- name: an env file in the input may count or not
  files: {compose.yaml: "services: {web: {env_file: '${X}/app.env'}}"}
  stdin: X=here
  lines:
    compose --env-file /dev/stdin config: confirm reads-outside input

- name: a definition in the input that pushes
  stdin: 'target "app" { output = ["type=registry"] }'
  lines:
    bake -f - app: confirm changes-local changes-remote runs-code fence input

- name: an answer or a request in the input
  stdin: "y\n"
  lines:
    compose up -d: confirm changes-local runs-code irreversible
    system dial-stdio: confirm changes-local changes-remote fence irreversible input
    attach web: confirm changes-local runs-code
  facts:
    typed-secrets of login --password-stdin: ["y"]
    typed-secrets of load: []

- name: a script as the input of a shell in a container
  stdin: "cat /run/secrets/db\n"
  lines:
    exec -i web sh: never prints-secret changes-local runs-code
    compose exec -T web bash -s: never prints-secret changes-local runs-code
    exec web sh: confirm changes-local runs-code

- name: a line names the project's file
  files: {deploy/compose.yaml: "services: {web: {env_file: ../../app.env}}", deploy/.env: A=b}
  prefix: COMPOSE_FILE=deploy/compose.yaml
  lines: {compose config: confirm reads-outside}
  facts: {sources of compose config: [A=b]}

- name: a line names the input as the project's file
  prefix: COMPOSE_FILE=-
  lines: {compose config: read-only input, compose ls: read-only}

- name: a line chooses a context on another machine
  files:
    ~/.docker/contexts/meta/6754af9632a2745e85c293e5aac0863370d9bd3330b9938c00cadfd215227d77/meta.json: '{"Endpoints": {"docker": {"Host": "ssh://prod"}}}'
  prefix: DOCKER_CONTEXT=prod
  lines: {ps: read-only, restart web: confirm changes-local changes-remote fence}
  facts: {target of restart web: [context=prod, "engine=ssh://prod"]}

- name: a line's own engine does not get past the fence
  prefix: DOCKER_HOST=ssh://prod
  lines: {restart web: confirm changes-local ask fence}

- name: from a subfolder, the project above is in the workspace
  files: {compose.yaml: "services: {web: {env_file: app.env}}", src/a.py: ""}
  cwd: src
  lines: {compose config: read-only, compose -f ../../compose.yaml config: confirm reads-outside}
