- when: '$ENV.REDIS_HOST | strings'
  run: -h {} ping
  why: $REDIS_HOST names {}, which redis-cli uses only when it is told to.

- when: '$ENV.REDIS_URL | strings | select(test("^rediss?://[^@?]*$"))'
  run: -u {} ping
  why: $REDIS_URL names a server, which redis-cli uses only when it is told to.

- when: '"dump.rdb" | files | exists | true'
  run: config get dir
  why: There is a snapshot in this folder. See whether the server keeps its data here.

- run: info keyspace
  why: See which databases have keys, and how many.

- run: --scan --count 1000
  why: List the keys without holding up the server.

- run: info memory
  why: See how near the server is to its memory limit.
