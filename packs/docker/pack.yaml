version: 1
grammar: pflag
include: [docker/compose.yaml]

reads:
  - .
  - "{completion,help,inspect,search,version}"
  - "{config,container,context,image,network,node,plugin,secret,service,volume} {inspect,ls}"
  - "{manifest,trust} inspect"
  - buildx {du,help,inspect,ls,version}
  - buildx imagetools inspect
  - checkpoint ls
  - compose
  - compose {config,events,help,images,logs,ls,port,ps,stats,top,version,volumes,wait}
  - compose bridge transformations list
  - container {diff,logs,port,stats,top,wait}
  - context show
  - image history
  - "{node,service} ps"
  - service logs
  - stack {config,ls,ps,services}
  - swarm ca
  - system {df,events,info}

variables: [DOCKER_HOST, DOCKER_CONTEXT, DOCKER_TLS, DOCKER_TLS_VERIFY, DOCKER_CERT_PATH, SSH_AUTH_SOCK, DOCKER_BUILDKIT, BUILDX_BUILDER, BUILDX_CONFIG, CONTAINER_HOST, CONTAINER_CONNECTION, PATH]
cosmetic: [quiet, verbose, progress, no-color]

env:
  BUILDKIT_PROGRESS: plain
  COMPOSE_ANSI: never
  COMPOSE_MENU: "false"
  COMPOSE_PROGRESS: plain
  DOCKER_CLI_HINTS: "false"
  DOCKER_CLI_HOOKS: "false"
  NO_COLOR: "1"

# DOCKER_HOST and DOCKER_CONFIG are in neither list. No fact sees a variable that redirects, so the fence would miss a remote engine.
prefixes:
  harmless: [DOCKER_CONTEXT, BUILDX_BUILDER, DOCKER_BUILDKIT, DOCKER_DEFAULT_PLATFORM, BUILDKIT_PROGRESS=plain, DOCKER_CLI_HINTS=false,
    COMPOSE_FILE, COMPOSE_PROFILES, COMPOSE_PROJECT_NAME, COMPOSE_DOCKER_CLI_BUILD, COMPOSE_BAKE, COMPOSE_PARALLEL_LIMIT, COMPOSE_IGNORE_ORPHANS]
  redirects: [DOCKER_TLS, DOCKER_TLS_VERIFY, DOCKER_CERT_PATH, DOCKER_AUTH_CONFIG, BUILDX_CONFIG, BUILDKIT_HOST]

credential-files: [~/.docker/config.json, ~/.docker/key.pem, "${DOCKER_CONFIG:+${DOCKER_CONFIG}/config.json}", /run/secrets/**]

facts:
  config: '("${DOCKER_CONFIG:-~/.docker}/config.json" | files | read), $ENV.DOCKER_AUTH_CONFIG // empty | fromjson? | objects | tojson'

  # A credential helper is never asked: it may open a prompt, and no command prints what it holds.
  credentials: |
    fact("config") | fromjson
    | (.auths[]? | .auth, .password, .identitytoken, .registrytoken, (.auth | strings | try @base64d | sub("^[^:]*:"; ""))),
      (.HttpHeaders | objects | to_entries[] | select(.key | test("(?i)auth|token|key")).value)

  # The large public registries, and those that the user has logged in to.
  registries: |
    "docker.io", "index.docker.io", "registry-1.docker.io", "gcr.io", "ghcr.io", "mcr.microsoft.com", "public.ecr.aws", "quay.io", "registry.k8s.io",
    (fact("config") | fromjson | .auths, .credHelpers | objects | keys[] | sub("^\\w+://"; "") | sub("/.*"; ""))

  context: go:docker.context
  pins: '"DOCKER_CONTEXT=" + fact("context")'

  # context and engine, and for a builder that is not that engine, builder and builder-endpoint.
  target: go:docker.target
  target-faults: go:docker.target-faults

  no-sandbox: go:docker.no-sandbox

  subjects: select(command | join(" ") | test("^container (update|start|stop|restart|kill|pause|unpause|rm)$")) | operands[]

  volume-users: |
    select([option("--host")] + [option("--config")] == [])
    | run([(option("--context") | "--context=" + .), "ps", "--all", "--format={{.Names}}", (operands[] | "--filter=volume=" + .)])
    | split("\n") - [""] | "used by " + if . == [] then "no container" else join(", ") end

  stdin: '"-" | read'
  typed-secrets: select(command == ["login"] or command == ["secret", "create"] or command == ["swarm", "unlock"]) | fact("stdin") | rtrimstr("\n")

  printed: go:docker.printed
  sources: go:docker.sources

masks:
  # The table of a project's variables, whose second column says whether one is required.
  variables:
    - line: '^(?P<name>\w+)\s+(?:true|false)\s+(?P<value>\S.*)'
