- name: nothing is chosen
  facts:
    target: [context=default]
    pins: [DOCKER_CONTEXT=default]
    target-faults: []

- name: the current context
  files: &contexts
    ~/.docker/config.json: '{"currentContext": "prod"}'
    ~/.docker/contexts/meta/6754af9632a2745e85c293e5aac0863370d9bd3330b9938c00cadfd215227d77/meta.json:
      '{"Name": "prod", "Endpoints": {"docker": {"Host": "ssh://prod"}}}'
    ~/.docker/contexts/meta/a51146d38077ff992eba84cf1d5e9b249073503eb74868699016153b031a38f7/meta.json:
      '{"Name": "lab", "Endpoints": {"docker": {"Host": "unix:///lab.sock"}}}'
  facts:
    pins: [DOCKER_CONTEXT=prod]
    target-faults: []
    target of rm web: [context=prod, "engine=ssh://prod"]
    target of -c lab rm web: [context=lab, "engine=unix:///lab.sock"]
    target of -c default rm web: [context=default]
    target of -H tcp://other rm web: ["engine=tcp://other"]
  lines:
    restart web: confirm changes-local changes-remote fence
    -c lab restart web: confirm changes-local

- name: DOCKER_CONTEXT wins over the current context
  files: *contexts
  given: {$DOCKER_CONTEXT: [lab]}
  facts:
    target: [context=lab, "engine=unix:///lab.sock"]

- name: DOCKER_HOST wins over DOCKER_CONTEXT
  files: *contexts
  given: {$DOCKER_CONTEXT: [lab], $DOCKER_HOST: ["tcp://other"]}
  facts:
    pins: [DOCKER_CONTEXT=default]
    target: [context=default, "engine=tcp://other"]
    target of -c lab ps: [context=lab, "engine=unix:///lab.sock"]

- name: a context that is gone
  given: {$DOCKER_CONTEXT: [gone]}
  facts:
    target: [context=gone]
    target-faults: [there is no context gone]

- name: a command's own --host and --config choose nothing
  files: *contexts
  facts:
    target of service create --host db:10.0.0.1 --config app nginx: [context=prod, "engine=ssh://prod"]
    target of -DH tcp://other service create --host db:10.0.0.1 nginx: ["engine=tcp://other"]
    target of --host= rm web: [context=default]

- name: another config folder has its own contexts, and the name stays pinned
  files:
    ~/.docker/config.json: '{"currentContext": "lab"}'
    ~/.docker/contexts/meta/a51146d38077ff992eba84cf1d5e9b249073503eb74868699016153b031a38f7/meta.json: '{"Endpoints": {"docker": {"Host": "unix:///lab.sock"}}}'
    other/config.json: '{"currentContext": "prod"}'
    other/contexts/meta/a51146d38077ff992eba84cf1d5e9b249073503eb74868699016153b031a38f7/meta.json: '{"Endpoints": {"docker": {"Host": "ssh://far"}}}'
  facts:
    target of --config other rm web: [context=lab, "engine=ssh://far"]
  lines:
    --config other restart web: confirm changes-local changes-remote redirects fence

- name: files that do not parse
  files:
    ~/.docker/config.json: "{"
    ~/.docker/buildx/current: "{"
    ~/.docker/contexts/meta/a51146d38077ff992eba84cf1d5e9b249073503eb74868699016153b031a38f7/meta.json: "{"
  facts:
    target: [context=default]
    target of -c lab rm web: [(error)]
    target of buildx prune: [context=default, builder=unknown]
  lines:
    -c lab restart web: confirm changes-local changes-remote fence

- name: podman cannot start in the sandbox
  given: &on-path {$PATH: ["{root}/home/bin"]}
  files: &program {~/bin/docker: "", ~/bin/docker.exe: ""}
  replies: {--help: "Manage pods, containers and images"}
  facts:
    no-sandbox: ["podman mounts its storage or starts the setuid newuidmap, even for a read"]

- name: docker can
  given: *on-path
  files: *program
  replies: {--help: "Usage:  docker [OPTIONS] COMMAND"}
  facts:
    no-sandbox: []
