# ---- Help, and which engine

- commands: ["**"]
  when: [--help]
  help: true
  matches: [system prune --help, compose up --help]
  misses: [run alpine --help, run -h web alpine, --help run alpine, container -h create alpine]

# Choosing a context by name is a read.
- when: [--host or --config or --tls or --tls=false or --tlsverify or --tlsverify=false or --tlscacert or --tlscert or --tlskey]
  effect: redirects
  matches: [-H tcp://example.net ps, --config other info]
  misses: [--context prod ps, history -H app, service create --host a:b app]

- commands: [context use]
  pins: renew

# ---- Credentials

- commands: ["swarm {join-token,unlock-key}"]
  effect: prints-secret
  instead: Ask the user to run it. `{cli} node ls` shows the swarm's members.

- commands: [context export]
  when: ['$2 /-|/dev/.*|/proc/.*/']
  effect: prints-secret
  why: the archive holds the context's TLS key
  instead: Use `{cli} context inspect`.
  matches: [context export prod -]
  misses: [context export prod prod.tar]

- commands: [compose config]
  when: [--environment]
  effect: prints-secret
  why: prints the whole environment of the process
  instead: Use `{cli} compose config --variables` for the names that the project uses.
  matches: [compose config --environment]

# A name goes into the request's path as it is, so "network inspect ../swarm" prints the join tokens.
- commands: [inspect, "{checkpoint,config,container,image,network,node,plugin,secret,service,volume} *"]
  except: ["{config,container,plugin,secret,service} create", "container {cp,exec,run}", image import] # these take paths too
  when: ['$* /.*\.\.\/.*/']
  effect: forbidden
  why: a name with ../ in it reaches another kind of object
  instead: Give the object's plain name or ID.
  matches: [network inspect ../swarm/unlockkey, image rm ../volumes/db]
  misses: [image inspect ghcr.io/a/app, cp ../a web:/a, build ../app]

- commands: [login]
  unless: [--password or --password-stdin]
  terminal: true
  instead: Ask the user to run it in a terminal. The next call uses the new login.
  matches: [login ghcr.io]

- commands: ["trust key *"]
  terminal: true
  instead: Ask the user to run it in a terminal.

# ---- Secrets

# A template can take a value away from its name.
- commands: [inspect, "{container,image,network,plugin,service,volume,config} inspect", "buildx {history,imagetools} inspect"]
  when: &template ['--format last /.*\{\{.*/']
  plain: ["--format={{json .}}"]
  matches: ["inspect -f '{{index .Config.Env 0}}' web"]
  misses: [inspect web]

# These also cut their cells short.
- commands: [image history, container ls, compose ps]
  when: *template
  plain: ["--format={{json .}}", --no-trunc]
  matches: ["ps --format '{{.Label \"token\"}}'"]

- commands: ["{volume,network} ls", system events, system info]
  when: *template
  plain: ["--format={{json .}}"]
  matches: ["volume ls --format '{{.Labels}}'"]

- commands: ["**"]
  when:
    - >-
      --format last /.*\{\{.*\b(?:slice|truncate|upper|lower|title)\b.*/
      or --format last /.*\bsplit\b.*/ !/[^"]*\bsplit [.$\w]+ "="[^"]*/
      or --format last /.*\bprintf\b.*%[-+# \d]*[^-+# \dsvqdt%].*/
  cuts: true
  matches: ["inspect -f '{{upper .Path}}' web", "inspect -f '{{printf \"%.3s\" .Path}}' web"]
  misses: ["inspect -f '{{index (split .Path \"=\") 1}}' web", "inspect -f '{{printf \"%-9s\" .Path}}' web"]

- commands: [compose config]
  when: [--variables]
  mask: [variables]
  matches: [compose config --variables]

- commands: ["{container,compose} {exec,run}"]
  when: ["@printed /file=(.*)/ credential-file or @printed /variable=(.*)/ secret-name"]
  effect: prints-secret
  why: prints a secret from inside the container
  instead: Check that it is there without printing it, as with `test -s FILE`. `{cli} inspect` shows the variables' names.
  matches: [exec web printenv DB_PASSWORD, compose exec web sh -c 'cat /run/secrets/db']
  misses: [exec web printenv MODE, exec web env, exec web ls /run/secrets]

- commands: ["{container,compose} cp"]
  when: ['$1 /[^/]+:(.*)/ credential-file']
  effect: prints-secret
  why: copies a credential file out of the container
  instead: Check that it is there with `{cli} exec NAME ls -l FILE`.
  matches: ["cp web:/run/secrets/db -"]
  misses: ["cp web:/etc/hosts ."]

# The words after the container are options of ps, where a bare e adds each process's environment.
- commands: [container top]
  when: ['$2+ /[afuwx]*e[afuwx]*|.*\benviron\b.*/']
  effect: prints-secret
  instead: Use `{cli} inspect`, where secret values are masked.
  matches: [top web auxe]
  misses: [top web -ef, top web -o user]

- commands: [container top]
  when: ['$2+ !/-?[afuwx]+|-[eAfFlLHTw]*o?|(?:-e?o)?(?:,?(?:p?pid|user|uid|comm|cmd|args|command|stat|e?time|rss|vsz|[p%](?:cpu|mem)))+|--sort=[-+%\w,]+/']
  effect: ask
  why: passes unusual options to ps on the engine's host
  matches: [top web -auxe]
  misses: [top web aux, "top web -eo pid,user,etime"]

# ---- Registries

# The first part of an image's name is a host if it has a dot or a port, or is localhost.
- commands: [search, "{manifest,trust} inspect", "buildx imagetools *"]
  when: ['$* /([^/]*[.:A-Z][^/]*|localhost)/.*/ !in @registries or --insecure or --tag /([^/]*[.:A-Z][^/]*|localhost)/.*/ !in @registries']
  effect: redirects
  why: contacts a registry that the user has not logged in to, or without TLS
  files: {~/.docker/config.json: '{"auths": {"https://ours.example.net/v1/": {}}}'}
  matches: [manifest inspect registry.example.net/app, search localhost:5000/app]
  misses: [manifest inspect ghcr.io/a/app:1.0, manifest inspect library/nginx:1.27, search ours.example.net/app]

- commands: ["compose {config,create,pull,push,scale,up}"]
  for: reads
  when: [--dry-run or --resolve-image-digests or --lock-image-digests, '@project /image=([^/]*[.:A-Z][^/]*|localhost)/.*/ !in @registries']
  effect: redirects
  why: looks images up in a registry that the user has not logged in to
  files: {compose.yaml: 'services: {web: {image: registry.example.net/app}}'}
  matches: [compose config --resolve-image-digests]
  misses: [compose config]

# Credential helpers keep caches, and buildx takes a lock.
- commands: [search, manifest inspect, "buildx imagetools *", "compose {config,create,pull,push,up}"]
  for: reads
  writable: [~/.ecr, "${CLOUDSDK_CONFIG:-~/.config/gcloud}"]

- commands: ["buildx **"]
  for: reads
  writable: ["${BUILDX_CONFIG:-${DOCKER_CONFIG:-~/.docker}/buildx}/"]

# ---- Publishing

- commands: ["{compose,image,manifest,plugin} push", compose publish, buildx imagetools create, "trust {revoke,sign}", "trust signer *"]
  effect: changes-remote
  why: publishes to a registry
  fence: true
  instead: &publish Build and tag the image locally, and leave the push to the user.

- commands: ["buildx {bake,build}", buildx dap build, compose build]
  when:
    - >-
      --push or
      --output /(?i).*(?:type=registry|push(?:-by-digest)?=(?:[t1,"]|$)).*/ or
      --cache-to !/type=(?:inline|local)(?:,(?:dest|mode|compression)=[^,]*)*/ or
      --set /(?i).*(?:type=(?:registry|gha|s3|azblob)|push=(?:[t1,"]|$)).*/ or
      --set /.*\.cache-to\+?=[^=]+/
  effect: changes-remote
  why: publishes to a registry
  fence: true
  instead: *publish
  matches: [build --push ., "build -o type=image,push=true .", build --cache-to ghcr.io/a/cache ., bake --set *.output=type=registry]
  misses: [build --load ., build -o out ., "build --cache-to type=local,dest=cache ."]

- commands: [buildx bake]
  when: ['@bake-files content /(?i).*(?:(?:output|cache.to)\W[^\]]*(?:registry|push\W+true)).*/ or $* /.*(?:://|@).*/']
  effect: changes-remote
  why: its definition may push
  fence: true
  instead: *publish
  files: {docker-bake.hcl: 'target "app" { output = ["type=registry"] }'}
  matches: [bake app]

- commands: [buildx imagetools create]
  when: [--dry-run]
  unless: [--metadata-file]
  dry-run: true
  matches: [buildx imagetools create --dry-run a b]

# ---- Swarm

- commands:
    - "{config,secret} {create,rm}"
    - node {demote,promote,rm,update}
    - service {create,rm,rollback,scale,update}
    - stack {deploy,rm}
    - swarm {init,join,leave,unlock,update}
    - volume update
  effect: changes-remote
  fence: true
  instead: &swarm Check with `{cli} stack config` or `{cli} service ps`, and leave the change to the user.

- commands: [swarm ca]
  when: [--rotate or --ca-cert or --ca-key or --cert-expiry or --external-ca]
  effect: changes-remote
  fence: true
  instead: *swarm
  matches: [swarm ca --rotate]
  misses: [swarm ca]

# ---- The engine

- commands: &lifecycle
    - checkpoint {create,rm}
    - compose {create,down,kill,pause,restart,rm,scale,start,stop,unpause,up}
    - compose {attach,cp,exec,run,watch}
    - container {attach,cp,create,exec,kill,pause,prune,rename,restart,rm,run,start,stop,unpause,update}
    - image {prune,rm}
    - network {connect,create,disconnect,prune,rm}
    - plugin {disable,enable,install,rm,set,upgrade}
    - system {dial-stdio,prune}
    - volume {create,prune,rm}
  effect: changes-local

# The same commands change a live system when the engine is on another machine.
- commands: *lifecycle
  when: [&remote '@target /engine=(.+)/ !/(?:unix|npipe|fd)://.*|(?:tcp://)?(?:localhost|127\.0\.0\.1|\[::1\])?(?::\d+)?/']
  effect: changes-remote
  why: the engine is on another machine
  fence: true
  instead: &local Use an engine on this machine, or leave the change to the user.
  given: {$DOCKER_HOST: ['ssh://prod']}
  matches: [restart web]

- commands: [compose wait]
  when: [--down-project, *remote]
  effect: changes-remote
  why: the engine is on another machine
  fence: true
  instead: *local
  given: {$DOCKER_HOST: ['ssh://prod']}
  matches: [compose wait web --down-project]

- commands:
    - buildx {bake,build,create,dial-stdio,install,prune,rm,stop,uninstall,use}
    - buildx history {import,rm}
    - compose {build,commit,pull}
    - container commit
    - context {create,import,rm,update,use}
    - image {import,load,pull,tag}
    - "{login,logout}"
    - manifest {annotate,create,rm}
    - plugin create
    - trust key *
  effect: changes-local

- commands: ["buildx history {inspect,logs,ls}", buildx history inspect attachment]
  effect: changes-local
  why: creates and starts the builder's container if it is not running

- commands: [buildx inspect, compose wait]
  when: [--bootstrap or --down-project]
  effect: changes-local
  matches: [buildx inspect --bootstrap, compose wait web --down-project]
  misses: [buildx inspect]

- commands:
    - buildx build
    - buildx {dap,policy} *
    - buildx history {open,trace}
    - compose bridge convert
    - compose {exec,run,watch}
    - container {exec,run,start}
    - plugin {enable,install,upgrade}
  effect: runs-code

- commands: [compose build]
  unless: [--dry-run]
  effect: runs-code
  matches: [compose build]
  misses: [compose build --dry-run]

- commands: [compose up]
  effect: runs-code

- commands: [buildx bake]
  unless: ['--print or --list last /.+/']
  effect: runs-code
  matches: [bake app]
  misses: [bake --print]

- commands: ["container {exec,run}"]
  when: [--interactive, --tty]
  unless: [--detach]
  terminal: true
  instead: Leave out -it, and give the command to run as operands.
  matches: [exec -it web sh]
  misses: [exec web ls, run -dit alpine]

# One SIGINT lets them stop their containers. A kill would leave those running.
- commands: ["compose {down,run,up,watch}", container run]
  for: changes
  wind-down: 30s

# Stopped halfway, these leave some services changed and others not, a rollout unwatched, or half a file.
- commands:
    - checkpoint create
    - compose {cp,create,down,restart,rm,scale,start,stop}
    - container {cp,restart,stop}
    - plugin upgrade
    - service {create,rollback,scale,update}
    - stack {deploy,rm}
    - swarm ca
  for: changes
  default-timeout: 1h

# Without these, up stays attached and ends only at its deadline.
- commands: [compose up]
  for: changes
  when: [--detach or --wait or --no-start]
  default-timeout: 1h
  matches: [compose up -d, compose up --wait]
  misses: [compose up, compose up --watch]

# ---- What cannot be undone

- commands: ["{container,volume} {prune,rm}", system prune, "{checkpoint,config,secret,service,stack} rm", buildx history rm]
  irreversible: true

- commands: ["compose {down,rm,up}"]
  when: [--volumes or --renew-anon-volumes]
  irreversible: true
  matches: [compose down -v]
  misses: [compose down]

# --yes agrees to make a volume anew, empty, if its settings have changed. --prune removes services.
- commands: ["compose {create,up}", stack deploy]
  when: [--yes or --prune]
  irreversible: true
  matches: [compose up -d -y, stack deploy --prune -c stack.yaml app]

# So does an answer in the input.
- commands: ["compose {create,run,scale,up,watch}"]
  when: ['@stdin /(?i)(?:.*\n)?\s*(?:y|yes|t|true|1)(?:\s.*)?/']
  irreversible: true
  stdin: "y\n"
  matches: [compose up -d]

- commands: [swarm leave]
  when: [--force]
  irreversible: true # the last manager takes the swarm's state with it
  matches: [swarm leave -f]

# The approval stands in for docker's own question. Compose's --yes and --grant-all-permissions are left out: they skip a review.
- commands: ["{buildx,container,image,network,system,volume} prune", compose rm]
  add: [--force]

- commands: [volume rm]
  for: changes
  preview: volume-users

- commands: ["plugin {install,upgrade}", compose publish]
  hint: If it stopped at a question, the user must review and answer that in a terminal.

# ---- Local files

- commands: ["{container,compose} {cp,export}", context export, image save, buildx history export, compose bridge convert, compose bridge transformations create]
  effect: writes-file

- commands: [compose config]
  when: [--output]
  effect: writes-file
  matches: [compose config -o all.yaml]

- commands: ["{config,secret} create", "context import"]
  effect: sends-file
  paths: [$2]
  matches: [secret create key key.txt]

- commands: ["{container,compose} cp", image import]
  paths: [$1]
  matches: [cp ../key web:/key, import https://example.net/a.tar]
  misses: [cp web:/etc/hosts ., cp a.txt web:/a.txt]

- commands: [image load, "container {create,exec,run}", service create, buildx imagetools create, buildx history import]
  paths: [--input, --env-file, --label-file, --file]
  matches: [load -i ../a.tar, run --env-file /srv/env alpine]
  misses: [load -i a.tar]

- commands: ["container {create,run}", compose run]
  when: >- # a source is a path, and no volume's name, if it begins with a slash, a dot or a drive
    --volume /((?:[/\\.~]|[a-zA-Z]:[/\\])[^:]*):.*/ outside
    or --mount split /(?:src|source)=((?:[/\\.]|[a-zA-Z]:).*)/ outside
    or --privileged or --use-api-socket
  effect: reads-outside
  why: gives the container access beyond the workspace
  matches: ["run -v /:/host alpine", run --privileged alpine]
  misses: ["run -v ./src:/src -v data:/data alpine"]

- commands: [buildx build]
  when: ['$1 url or $1 outside or --file outside or --build-context /[^=]*=(.*)/ outside or --secret split /(?:src|source)=(.*)/ outside']
  effect: reads-outside
  matches: [build .., "build --secret id=a,src=/srv/key ."]
  misses: [build -f docker/Dockerfile .]

- commands: [checkpoint ls]
  paths: [--checkpoint-dir]
  matches: [checkpoint ls --checkpoint-dir /srv web]

# ---- The standard input. As a path, it is found by the rules with `paths`.

- commands: [login]
  when: [--password-stdin or --password last /-/]
  input: true
  why: reads the password from its standard input
  matches: [login -u me --password-stdin, login -u me -p -]

- commands: [image load, buildx history import, swarm unlock, "{system,buildx} dial-stdio"]
  unless: [--input /.+/ or --file]
  input: true
  matches: [load, swarm unlock]
  misses: [load -i a.tar, buildx history import -f a.dockerbuild]

- commands: [buildx build]
  when: [$1 /-/ or --file last /-/]
  input: true
  why: reads the Dockerfile or the context from its standard input
  matches: [build -, build -f - .]
  misses: [build -o - .]

# COMPOSE_FILE can name it too.
- commands: &projects ["compose * **", "stack {config,deploy}", buildx bake]
  except: &no-project ["compose {help,ls,version}", "compose bridge transformations **"]
  when: ['@project /file=(?:-|\/dev\/stdin)/']
  input: true
  why: reads the project from its standard input
  prefix: COMPOSE_FILE=-
  matches: [compose config]
  misses: [compose -f compose.yaml config]

- commands: [image load, "container {create,exec,run}", service create, "compose * **"]
  when: [--input /-/ or --env-file /-/ or --label-file /-/]
  effect: forbidden
  why: takes - for the name of a file here
  instead: Write /dev/stdin for the input, or ./- for a file of that name.
  matches: [run --env-file - alpine, load -i -]
  misses: [run -i alpine cat -]

- commands: ["{system,buildx} dial-stdio"]
  when: ["@stdin"]
  why: sends its input to the engine as requests, which may do anything
  fence: true
  irreversible: true
  instead: Use the command that makes the request.
  stdin: "DELETE /volumes/db HTTP/1.0"
  matches: [system dial-stdio]

- commands: ["{container,compose} attach"]
  when: ["@stdin"]
  effect: runs-code
  why: types its input into the container's process
  stdin: "exit"
  matches: [attach web]

# A pipe hands these their content with its secrets.
- commands: ["{config,secret} create"]
  when: ['$2 /-|\/dev\/stdin/']
  unless: [--host or --config]
  stores: true
  matches: [secret create db -]
  misses: [secret create db db.txt]

# ---- Compose projects. The fact project finds the files that a project pulls in.

- commands: *projects
  paths: [--file, --env-file, --compose-file split, --project-directory outside]
  matches: [compose -f ../compose.yaml ps, compose --project-directory /srv config, stack config -c /srv/stack.yaml]
  misses: [compose -f deploy/compose.yaml ps, compose exec --workdir /app web ls]

# The reason does not name the file: its path may be made of a secret's value.
- commands: *projects
  except: *no-project
  when: [&foreign '@project /file=(.*)/ outside or @project /file=(.*)/ url']
  effect: reads-outside
  why: the project, or an env_file, include or extends in it, lies outside the workspace or at a URL
  files: {compose.yaml: 'services: {web: {env_file: ../app.env}}'}
  matches: [compose config]
  misses: [compose ls]

# An approval is bound to the project's files.
- commands: *projects
  except: *no-project
  for: changes
  unless: [*foreign]
  paths: [--file, '@project /file=(.*)/']
  given: {project: []}
  matches: [compose -f /srv/compose.yaml up]
  misses: [compose up]

- commands: ["compose * **"]
  when: [--insecure-registry]
  effect: redirects
  matches: [compose --insecure-registry example.net config]

# A second guard: a read never fetches a remote project.
- commands: ["compose **"]
  for: reads
  env: {COMPOSE_EXPERIMENTAL_GIT_REMOTE: "false", COMPOSE_EXPERIMENTAL_OCI_REMOTE: "false"}

- commands: &dry ["compose {build,create,down,kill,pause,pull,push,restart,rm,scale,start,stop,unpause,up}"]
  when: [--dry-run]
  unless: [--watch]
  dry-run: true
  matches: [compose --dry-run down -v, compose up --dry-run]
  misses: [compose --dry-run exec web ls, compose --dry-run up --watch]

# These two are known to start providers. The project can change after it was looked at, and no sandbox guards the engine.
- commands: ["compose {down,up}"]
  when: [--dry-run]
  effect: runs-code
  why: even a dry run starts any provider program that the project names
  matches: [compose --dry-run down]

- commands: *dry
  except: ["compose {down,up}"]
  when: ['@project /program=.*/']
  effect: runs-code
  why: a service's provider or model runner is a program, which even a dry run starts
  files: {compose.yaml: 'services: {db: {provider: {type: cloud}}}'}
  matches: [compose --dry-run stop]

# Bake only prints its plan with these, but a function in the definition could reshape the environment.
- commands: [buildx bake]
  when: ['--print or --list last /.+/']
  unless: ['@bake-files content /.*\w\W*\(.*/', '@bake-files content /.*(?:\$\{[^}]*[^\w}]|%\{|\\u).*/', '$* /.*[:@/].*/']
  dry-run: true
  matches: [bake --print]
  misses: [bake, bake --print https://example.net/a.git]

- commands: ["compose {start,up}"]
  for: changes
  harmless: [--wait, --detach]
