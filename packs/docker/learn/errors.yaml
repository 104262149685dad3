- code: socket-denied
  match: permission denied while trying to connect
  means: This user may not open the engine's socket.
  fix: Tell the user. Access to the socket is as good as root, so it is theirs to grant.
  guide: engines
  samples:
    - permission denied while trying to connect to the docker API at unix:///var/run/docker.sock

- code: engine-down
  match: Cannot connect to the Docker daemon|failed to connect to the docker API|error during connect
  means: No engine answers at this address.
  fix: Check the address with `docker context ls`, or ask the user to start the engine.
  guide: engines
  samples:
    - failed to connect to the docker API at unix:///var/run/docker.sock; check if the path is correct and if the daemon is running

- code: no-context
  match: context not found
  means: There is no such context.
  fix: Choose one from `docker context ls`.
  guide: engines
  samples:
    - 'Failed to initialize: unable to resolve docker endpoint: context "no": context not found'

- code: needs-login
  match: cannot perform an interactive login
  means: A login needs a terminal.
  fix: Ask the user to run `docker login`.
  samples:
    - 'error: cannot perform an interactive login from a non-TTY device'

- code: no-terminal
  match: not a TTY|stdin is not a terminal
  means: There is no terminal here.
  fix: Leave out -it and give a command. For `docker compose exec`, add -T.
  guide: inside-container
  samples:
    - cannot attach stdin to a TTY-enabled container because stdin is not a terminal

- code: name-in-use
  match: container name .* is already in use
  means: Another container has the name, perhaps a stopped one.
  fix: Find it with `docker ps -a`, then start it or choose another name. Removing it deletes the files that it has outside volumes.
  samples:
    - Conflict. The container name "/web" is already in use by container "c1".

- code: port-in-use
  match: port is already allocated|address already in use
  means: Something else listens on this port of the host.
  fix: Look with `docker ps --filter publish=PORT`, or publish another port.
  guide: networking
  samples:
    - 'Bind for 0.0.0.0:8080 failed: port is already allocated'

- code: no-such-object
  match: No such (container|image|object|volume|network)|network \S+ not found
  means: This engine has nothing of that name.
  fix: Look in `docker ps -a` or `docker images`. A Compose service's container has a longer name.
  samples:
    - 'Error response from daemon: No such container: web'

- code: not-running
  match: '(container|service) \S+ is (not running|restarting)'
  means: This needs a running container.
  fix: See why it ended with `docker logs CONTAINER`.
  guide: failing-container
  samples:
    - 'Error response from daemon: container c1 is not running'

- code: in-use
  match: volume is in use|unable to (delete|remove repository reference)|has active endpoints|container is running|remove a running container
  means: It is running, or a container still uses it.
  fix: Find the container with `docker ps -a`, and ask the user whether its data may go. A removed container or volume cannot be brought back.
  guide: disk-space
  samples:
    - 'Error response from daemon: remove pgdata: volume is in use - [c1]'

- code: rate-limit
  match: toomanyrequests|pull rate limit
  means: The registry limits how often this address may pull.
  fix: Wait, or ask the user to log in.
  samples:
    - 'toomanyrequests: You have reached your pull rate limit.'

- code: access-denied
  match: 'pull access denied|access to the resource is denied|unauthorized: |no basic auth credentials'
  means: The image is private or misspelt, or the login may not push there.
  fix: Check the whole name, then ask the user to run `docker login REGISTRY`.
  guide: build
  samples:
    - pull access denied for shop, repository does not exist or may require 'docker login'

- code: wrong-platform
  match: no matching manifest for|exec format error|no match for platform
  means: 'The image is for another kind of processor, or a script lacks its #! line.'
  fix: See its platforms with `docker buildx imagetools inspect IMAGE`, and give --platform.
  guide: build
  samples:
    - no matching manifest for linux/arm64/v8 in the manifest list entries

- code: unknown-tag
  match: manifest unknown|manifest for .* not found|failed to resolve (reference|source metadata).*not found
  means: The registry has no such tag.
  fix: Check the tag. Not every image has latest.
  samples:
    - 'manifest for nginx:9 not found: manifest unknown'

- code: bad-reference
  match: invalid reference format
  means: The image's name is not valid, or another argument was taken for it.
  fix: Use lower case, and put options before the image. No shell expands variables here.
  samples:
    - 'docker: invalid reference format: repository name (library/Bad) must be lowercase'

- code: disk-full
  match: no space left on device
  means: The engine's disk is full.
  fix: See what fills it with `docker system df`.
  guide: disk-space
  samples:
    - 'write /var/lib/docker/tmp/layer: no space left on device'

- code: no-such-program
  match: executable file not found
  means: The image lacks this program.
  fix: Try sh in place of bash, and give each argument as a word of its own.
  guide: inside-container
  samples:
    - 'exec: "bash": executable file not found in $PATH'

- code: no-dockerfile
  match: failed to read dockerfile
  means: The build folder has no Dockerfile.
  fix: Name the right folder, or give the file as -f.
  guide: build
  samples:
    - 'failed to read dockerfile: open Dockerfile: no such file or directory'

- code: not-in-context
  match: failed to (compute cache key|calculate checksum)|COPY failed
  means: A file to be copied is outside the build folder, or .dockerignore hides it.
  fix: Write the path from the build folder, not from the Dockerfile.
  guide: build
  samples:
    - 'failed to compute cache key: "/app.js": not found'

- code: build-step-failed
  match: did not complete successfully|returned a non-zero code
  means: A RUN step failed.
  fix: Read that step's output, just above the error.
  guide: build
  samples:
    - 'process "/bin/sh -c make" did not complete successfully: exit code: 2'

- code: killed
  match: exited (with code |\()137|OOMKilled
  means: The container was killed, most often for lack of memory.
  fix: Look for OOMKilled in `docker inspect CONTAINER`.
  guide: failing-container
  samples:
    - web-1 exited with code 137

- code: unhealthy
  match: container \S+ is unhealthy|dependency failed to start
  means: A service ended, or fails its health check.
  fix: Read `docker compose logs SERVICE`.
  guide: failing-container
  samples:
    - 'dependency failed to start: container shop-db-1 is unhealthy'

- code: no-compose-file
  match: no configuration file provided
  means: There is no Compose file in this folder or above it.
  fix: Write `docker compose -f FILE ps`, with -f before the subcommand.
  guide: compose
  samples:
    - 'no configuration file provided: not found'

- code: no-such-service
  match: no such service
  means: The Compose file has no such service.
  fix: Choose one from `docker compose config --services`.
  guide: compose
  samples:
    - 'no such service: b'

- code: bad-compose-file
  match: 'additional propert(y|ies) .*not allowed|yaml load error|yaml: line \d+|validating \S+\.ya?ml: |invalid compose project|empty compose file|dependency cycle detected'
  means: The Compose file is not valid YAML, has a wrong key or type, or refers to something that it does not define.
  fix: Compare it with get_schema for compose.yaml, and check with `docker compose config --quiet`.
  guide: compose
  samples:
    - 'validating compose.yaml: services.a additional properties ''prts'' not allowed'
    - 'go-yaml load error in scanner at L2.C3: mapping values are not allowed in this context'
    - 'validating compose.yaml: services.a.ports must be a array'
    - 'service "a" depends on undefined service "b": invalid compose project'

- code: not-a-swarm
  match: not a swarm manager
  means: This command is for a swarm, and the engine does not manage one.
  fix: For a Compose project, use `docker compose ps`.
  samples:
    - 'Error response from daemon: This node is not a swarm manager.'

- code: forbidden
  match: authorization denied by plugin
  means: The engine's policy does not allow this.
  fix: Ask whoever runs the engine.
  samples:
    - 'Error response from daemon: authorization denied by plugin opa: request rejected'

- code: bad-format
  match: failed to (parse|execute) template|template parsing error
  means: The template of --format does not parse, or names a field that is not there.
  fix: Give --format json, and pick fields with `filter`.
  samples:
    - 'failed to parse template: template: :1: unclosed action'

- code: bad-port
  match: invalid (container|host)Port
  means: A port is not written as HOST:CONTAINER.
  fix: Write -p 8080:80, or -p 127.0.0.1:8080:80 for this machine only.
  guide: networking
  samples:
    - 'docker: invalid containerPort: zz'

- code: no-plugin
  match: 'unknown command: docker|is not a docker command'
  means: This is no command, or its plugin is not installed. compose and buildx are plugins.
  fix: See the plugins in `docker info`, and ask the user to install what is missing.
  samples:
    - 'docker: unknown command: docker compose'

- code: no-such-file
  match: 'env file \S+ not found|(--env-file|is invalid): open .*no such file'
  means: A file that was named is not there.
  fix: Check the path. In a Compose file it starts at that file's folder.
  samples:
    - 'env file /app/.env not found: stat /app/.env: no such file or directory'
    - 'docker: --env-file: open zz: no such file or directory'

- code: usage
  match: '''docker [a-z ]+'' (requires|accepts)|unknown (shorthand )?flag|must specify at least one container source'
  means: The command line is wrong or incomplete.
  fix: See its options with get_schema and the kind command:WORDS, or find an example with search.
  samples:
    - 'docker: ''docker run'' requires at least 1 argument'

# Last, because a warning of this kind comes with other errors too.
- code: missing-variable
  match: required variable \S+ is missing|variable is not set\. Defaulting
  means: The Compose file needs a variable that is not set.
  fix: Add a line for it to the project's .env file, and keep the others. Leave a password or a key to the user, since a made-up one replaces the real one.
  guide: compose
  samples:
    - 'error while interpolating services.a.image: required variable X is missing a value'
    - level=warning msg="The \"Z\" variable is not set. Defaulting to a blank string."
