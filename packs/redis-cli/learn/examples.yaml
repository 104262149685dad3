- {id: ping, title: Check that the server answers, run: ping, verdict: read-only, expect: PONG}
- {id: store, title: Store a value for an hour, run: set greeting hello EX 3600, verdict: confirm, expect: OK}
- {id: read, title: Read a value, run: get greeting, verdict: read-only, expect: hello}
- id: expiry
  title: See when a key expires
  run: ttl greeting
  verdict: read-only
  note: -1 means never, and -2 that there is no such key.
  expect: '^3\d\d\d'
- {id: store-fields, title: Set fields of a hash, run: "hset user:1 name Ada password hunter2-example", verdict: confirm, expect: "2"}
- id: read-hash
  title: Read a hash as JSON
  run: --json hgetall user:1
  verdict: read-only
  note: Options go before the command. Values under secret-looking names are masked.
  expect: '"name": ?"Ada",\s*"password": ?"<redacted>"'
- {id: find-keys, title: List the keys with a prefix, run: "--scan --pattern 'user:*'", verdict: read-only, expect: "user:1"}
- {id: other-database, title: Count the keys of another database, run: -n 2 dbsize, verdict: read-only, expect: "^0"}
- {id: enqueue, title: Add jobs to a queue, run: "rpush queue:mail a b c", verdict: confirm, expect: "3"}
- {id: peek, title: Look at a queue without taking from it, run: "lrange queue:mail 0 9", verdict: read-only, expect: 'a\nb\nc'}
- {id: score, title: Put members in a sorted set, run: zadd board 10 ada 20 bob, verdict: confirm, expect: "2"}
- {id: top, title: List the ten highest scores, run: zrange board 0 9 REV WITHSCORES, verdict: read-only, expect: 'bob\n20'}
- {id: event, title: Add an entry to a stream, run: "xadd events '*' kind signup", verdict: confirm, expect: '\d+-0'}
- {id: latest, title: List the latest entries of a stream, run: xrevrange events + - COUNT 5, verdict: read-only, expect: signup}
- {id: biggest, title: Find the keys that take the most memory, run: --memkeys, verdict: read-only, expect: Biggest}
- {id: setting, title: Read the memory limit and the eviction policy, run: "config get 'maxmemory*'", verdict: read-only, expect: noeviction}
- {id: hit-rate, title: See hits and misses, run: info stats, verdict: read-only, expect: keyspace_hits}
- {id: connections, title: List the connections, run: client list, verdict: read-only, expect: 'cmd=client'}
- {id: keep-a-copy, title: Copy a key before changing it, run: "copy user:1 user:1:before", verdict: confirm, expect: "1"}
- {id: delete, title: Delete a key without holding up the server, run: "unlink user:1:before", verdict: confirm, expect: "1"}
- {id: snapshot, title: Download a snapshot, run: --rdb backup.rdb, verdict: confirm, expect: Transfer finished}
