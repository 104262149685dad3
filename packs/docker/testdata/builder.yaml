- name: the builder that buildx use has chosen
  files: &builders
    ~/.docker/buildx/current: '{"Key": "tcp://near:2375", "Name": "ci"}'
    ~/.docker/buildx/defaults/a51146d38077ff992eba: pair
    ~/.docker/buildx/instances/ci: '{"Nodes": [{"Endpoint": "tcp://ci:1234"}]}'
    ~/.docker/buildx/instances/pair: '{"Nodes": [{"Endpoint": "lab"}, {"Endpoint": "ssh://arm"}]}'
    ~/.docker/contexts/meta/a51146d38077ff992eba84cf1d5e9b249073503eb74868699016153b031a38f7/meta.json: '{"Endpoints": {"docker": {"Host": "ssh://lab"}}}'
  given: {$DOCKER_HOST: [near]}
  facts:
    target of buildx build .: &ci [context=default, engine=near, builder=ci, "builder-endpoint=tcp://ci:1234"]
    target of buildx history rm --all: *ci
    target of compose up -d: *ci
    target of build --builder= .: *ci
    target of build .: &engine [context=default, engine=near]
    target of builder prune: *engine
    target of buildx prune --builder default: *engine
    target of buildx rm --all-inactive: *engine
    target of compose up -d --no-build: *engine
    target of rm web: *engine
    target of buildx --builder pair prune: &pair [context=default, engine=near, builder=pair, "builder-endpoint=ssh://lab,ssh://arm"]
    target of buildx --builder ci prune --builder pair: *pair
    target of buildx stop pair: *pair
    target of buildx inspect lab: [context=default, engine=near, builder=lab, "builder-endpoint=ssh://lab"]
    target of -H tcp://near buildx du: ["engine=tcp://near", builder=ci, "builder-endpoint=tcp://ci:1234"]
    target of -H tcp://far buildx du: ["engine=tcp://far"]
    target of -c lab buildx du: [context=lab, "engine=ssh://lab", builder=pair, "builder-endpoint=ssh://lab,ssh://arm"]

- name: BUILDX_BUILDER
  files: *builders
  given: {$DOCKER_HOST: [near], $BUILDX_BUILDER: [pair]}
  facts:
    target of build .: *pair
    target of compose build: *pair
    target of compose build --builder ci: *ci

- name: the legacy builder
  files: *builders
  given: {$DOCKER_HOST: [near], $BUILDX_BUILDER: [pair], $DOCKER_BUILDKIT: ["0"]}
  facts:
    target of build .: *engine
    target of buildx build .: *pair

- name: buildx install, and a builder for the usual socket
  files:
    ~/.docker/config.json: '{"aliases": {"builder": "buildx"}}'
    ~/elsewhere/current: '{"Key": "unix:///var/run/docker.sock", "Name": "ci"}'
    ~/elsewhere/instances/ci: '{"Nodes": [{"Endpoint": "tcp://ci:1234"}]}'
  given: {$BUILDX_CONFIG: ["{root}/home/elsewhere"]}
  facts:
    target of -H unix:// build .: ["engine=unix://", builder=ci, "builder-endpoint=tcp://ci:1234"]
    target of --tls build .: [context=default]

- name: a builder for every engine
  files:
    ~/.docker/buildx/current: '{"Key": "lab", "Name": "ci", "Global": true}'
    ~/.docker/buildx/instances/ci: '{"Nodes": [{"Endpoint": "tcp://ci:1234"}]}'
  given: {$DOCKER_HOST: [near]}
  facts:
    target of buildx build .: *ci

- name: a current builder that is gone
  files: {~/.docker/buildx/current: '{"Key": "tcp://near:2375", "Name": "ci"}'}
  given: {$DOCKER_HOST: [near]}
  facts:
    target of buildx build .: *engine
