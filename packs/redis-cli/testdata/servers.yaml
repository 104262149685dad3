- name: later options override a URL's parts
  facts:
    target: ["server=127.0.0.1:6379", db=0]
    target of -p 7000 -u redis://a.example.net/3 get a: ["server=a.example.net:7000", db=3]
    target of -u rediss://app:pw@a:1/3 -h B -n 4 get a: ["server=b:1", db=4]
    target of -n 2 -u 'redis://[::2]:7/' get a: ["server=[::2]:7", db=2]
    target of -s r.sock -h a get a: ["server={root}/workspace/r.sock", db=0]
    target of -n 2 flushall: ["server=127.0.0.1:6379", db=(all)]
    target of -n 2 move a 5: ["server=127.0.0.1:6379", "db=2,5"]
    target of swapdb 3 4: ["server=127.0.0.1:6379", "db=3,4"]
    target of -h a --cluster fix b:1@2: ["server=b:1", db=0]
    target of --cluster check b 7000: ["server=b:7000", db=0]
    target of --cluster create a:1 b:2: ["server=a:1,b:2", db=0]
  lines:
    -u redis://localhost:6379@far/0 get a: confirm redirects
    -u redis://far -h ::1 get a: read-only
    -s /run/redis.sock get a: confirm redirects
    --cluster info localhost 6379: read-only
    --cluster info -c get a: confirm ask fence
    --cluster backup localhost:6379 here: confirm writes-file
    --cluster call localhost:6379 dbsize: confirm ask
    --cluster del-node localhost:6379 ID: confirm changes-remote fence irreversible
    --cluster rebalance localhost:6379 --cluster-simulate: read-only
    --askpass ping: confirm redirects ask terminal
    -a pw ping: confirm redirects
    hello 3 auth app pw: confirm redirects
    reset: confirm redirects

- name: the user's own server
  given: {$REDIS_URL: ["rediss://app:pw@cache.example.net:6380/1"], $REDIS_HOST: [queue.example.net]}
  lines:
    --tls -h cache.example.net -p 6380 get a: read-only
    -h queue.example.net get a: read-only
    -h cache.example.net get a: confirm redirects

- name: the user's own socket
  given: {$REDIS_URL: ["unix:///run/redis.sock?db=1"], $REDIS_PORT: ["6390"]}
  lines:
    -s /run/redis.sock get a: read-only
    -p 6390 get a: read-only

- name: a line cannot name its own server
  prefix: [REDIS_HOST=far]
  lines: {-h far get a: confirm ask redirects fence}

- name: what a flush would delete
  replies: {".*info keyspace": "# Keyspace\r\ndb0:keys=12,expires=1\r\ndb3:keys=4,expires=0\r\n"}
  facts:
    key-counts of flushall: ["keys now: 12 in db 0, 4 in db 3"]
    key-counts of -h far flushall: []
    key-counts of -a pw flushall: []

- name: a client that can fail
  replies: {--version: redis-cli 7.0.15}
  facts: {can-fail: ["true"]}

- name: a client that cannot
  replies: {--version: redis-cli 6.0.16}
  facts: {can-fail: []}
