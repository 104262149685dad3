- name: what needs a terminal
  lines:
    login ghcr.io: confirm ask changes-local terminal
    login -u bob -p made-up: confirm changes-local
    swarm unlock: confirm changes-remote fence input
    trust key generate bob: confirm ask changes-local terminal
    exec -it web sh: confirm ask changes-local runs-code terminal
    run -dit alpine: confirm changes-local runs-code

- name: the options of ps
  lines:
    top web aux: read-only
    top web -auxe: confirm ask

- name: an engine on this machine
  given: {$DOCKER_HOST: ["tcp://127.0.0.1:2375"]}
  lines:
    restart web: confirm changes-local
    compose wait web --down-project: confirm changes-local
    buildx history ls: confirm changes-local
    buildx inspect --bootstrap: confirm changes-local
    pull nginx: confirm changes-local

- name: an engine on another machine
  given: {$DOCKER_HOST: ["ssh://prod"]}
  lines:
    ps: read-only
    restart web: confirm changes-local changes-remote fence
    compose wait web: read-only
    compose wait web --down-project: confirm changes-local changes-remote fence

- name: what runs code
  lines:
    build .: confirm changes-local runs-code
    compose build: confirm changes-local runs-code
    compose build --dry-run: read-only
    compose up -d: confirm changes-local runs-code
    compose down --dry-run: confirm runs-code
    bake app: confirm changes-local runs-code

- name: what cannot be undone
  lines:
    volume rm db: confirm changes-local irreversible
    compose down: confirm changes-local
    compose down -v: confirm changes-local irreversible
    compose create --yes: confirm changes-local irreversible
    swarm leave: confirm changes-remote fence
    swarm leave --force: confirm changes-remote fence irreversible

- name: local files
  lines:
    save -o app.tar app: confirm writes-file
    secret create key key.txt: confirm changes-remote sends-file fence
    secret create key ../key.txt: confirm changes-remote sends-file reads-outside fence
    cp a.txt web:/a: confirm changes-local writes-file
    cp ../a.txt web:/a: confirm changes-local writes-file reads-outside
    import https://example.net/a.tar: confirm changes-local redirects
    load -i ../a.tar: confirm changes-local reads-outside
    run -v ./src:/src alpine: confirm changes-local runs-code
    run -v ../src:/src alpine: confirm changes-local runs-code reads-outside
    build ..: confirm changes-local runs-code reads-outside
    checkpoint ls --checkpoint-dir .. web: confirm reads-outside

- name: what a change is about
  replies:
    ps --all --format=\S+ --filter=volume=db: "web\njob\n"
    --context=lab ps .*: ""
  facts:
    subjects of stop web db: [web, db]
    subjects of volume rm db: []
    volume-users of volume rm db: ["used by web, job"]
    volume-users of --context lab volume rm db: [used by no container]
    volume-users of --host ssh://prod volume rm db: []
