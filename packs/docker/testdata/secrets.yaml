- name: secrets inside a container
  lines:
    exec web printenv DB_PASSWORD: never prints-secret changes-local runs-code
    exec web printenv MODE: confirm changes-local runs-code
    compose exec web sh -c 'cat /run/secrets/db': never prints-secret changes-local runs-code
    cp web:/run/secrets/db .: never prints-secret changes-local writes-file
    cp web:/etc/hosts .: confirm changes-local writes-file

- name: settings that a container may repeat
  files: {.env: beside, app/.env: by-the-file, other.env: named}
  replies:
    container inspect -- web: its settings
    --context=lab service inspect -- web: the service's
    compose --file=app/compose.yaml config: the project
  facts:
    sources of logs web: [its settings]
    sources of --context lab service logs web: [the service's]
    sources of compose -f app/compose.yaml logs: [beside, by-the-file, the project]
    sources of run --env-file other.env web: [beside, named]
    sources of ps: []
