- code: unreachable
  match: Could not connect to (Redis|Valkey)
  means: No server answers at this address. With no -h, -p or -u it is 127.0.0.1:6379.
  fix: Look in the project's settings for the address, or ask the user to start the server.
  guide: connect
  samples: ['Could not connect to Redis at 127.0.0.1:6379: Connection refused']

- code: needs-tls
  match: 'Error: (Connection reset by peer|Server closed the connection)|SSL_connect failed|Protocol error, got'
  means: The server hung up or spoke another protocol. It may want TLS, or be no Redis.
  fix: Check the port, and try with or without --tls.
  guide: connect
  samples: ['Error: Server closed the connection']

- code: needs-login
  match: NOAUTH|WRONGPASS|DENIED Redis is running in protected mode
  means: The server wants a password, or has refused this one.
  fix: Ask the user to set REDISCLI_AUTH in the server's environment. Do not look for the password in files.
  guide: connect
  samples: [NOAUTH Authentication required., 'AUTH failed: WRONGPASS invalid username-password pair or user is disabled.']

- code: not-permitted
  match: NOPERM
  means: This user may not run the command, or not on this key.
  fix: See who you are with `redis-cli acl whoami`, and tell the user what was refused.
  samples: ["NOPERM User app has no permissions to run the 'keys' command"]

- code: wrong-type
  match: WRONGTYPE
  means: The key holds another kind of value than this command works on.
  fix: Ask with `redis-cli type KEY`, and use that kind's command.
  guide: explore
  samples: [WRONGTYPE Operation against a key holding the wrong kind of value]

- code: moved
  match: '\b(MOVED|ASK) \d+ \S*:\d+'
  means: This is a cluster, and another node holds the key.
  fix: Add -c before the command, so that redis-cli follows.
  guide: replication
  samples: ['MOVED 15495 10.0.0.3:6379']

- code: cross-slot
  match: CROSSSLOT
  means: In a cluster, the keys of one command must share a slot.
  fix: Send one command for each key.
  samples: ["CROSSSLOT Keys in request don't hash to the same slot"]

- code: cluster-down
  match: CLUSTERDOWN
  means: Some slots have no working master.
  fix: Find the node with `redis-cli cluster nodes`, and tell the user.
  guide: replication
  samples: [CLUSTERDOWN Hash slot not served]

- code: replica
  match: READONLY You can't write|MASTERDOWN
  means: This server is a replica.
  fix: '`redis-cli role` names its master. Do not promote the replica to get a write through.'
  guide: replication
  samples: [READONLY You can't write against a read only replica.]

- code: out-of-memory
  match: OOM command not allowed
  means: The server is at its memory limit, and may evict nothing.
  fix: Find what takes the room with `redis-cli --memkeys`. An eviction policy deletes keys, so leave that choice to the user.
  guide: memory
  samples: ["OOM command not allowed when used memory > 'maxmemory'."]

- code: cannot-save
  match: MISCONF
  means: The server cannot write to its disk, and refuses changes so that none is lost.
  fix: Look at `redis-cli info persistence`, and tell the user. A restart now loses all since the last snapshot.
  samples: ["MISCONF Redis is configured to save RDB snapshots, but it's currently unable to persist to disk."]

- code: busy
  match: BUSY Redis is busy
  means: A script is running, and nothing else can.
  fix: Wait, or stop it with `redis-cli script kill`, which works only if it has written nothing.
  guide: slow
  samples: [BUSY Redis is busy running a script. You can only call SCRIPT KILL or SHUTDOWN NOSAVE.]

- code: loading
  match: LOADING Redis is loading
  means: The server is still reading its data.
  fix: Wait. `redis-cli info persistence` says how long.
  samples: [LOADING Redis is loading the dataset in memory]

- code: too-many-clients
  match: max number of clients reached
  means: The server takes no more connections.
  fix: Try again, and then see who holds them with `redis-cli client list`.
  guide: slow
  samples: [ERR max number of clients reached]

- code: no-group
  match: NOGROUP
  means: There is no such stream, or it has no such consumer group.
  fix: List the groups with `redis-cli xinfo groups KEY`.
  guide: queues
  samples: ["NOGROUP No such key 'events' or consumer group 'mail'"]

- code: no-database
  match: DB index is out of range|SELECT is not allowed in cluster mode
  means: There is no such database, and redis-cli goes on in database 0.
  fix: See those in use with `redis-cli info keyspace`.
  samples: [ERR DB index is out of range]

- code: unknown-command
  match: ERR unknown (sub)?command
  means: The server is too old for the command, lacks its module, or has had it turned off. A whole command in one argument fails so too.
  fix: Give each word as an argument of its own. `redis-cli info server` and `redis-cli module list` say what the server has.
  samples: ["ERR unknown command 'get a', with args beginning with: "]

- code: wrong-arguments
  match: ERR wrong number of arguments|ERR syntax error
  means: The command does not take these arguments. Options of redis-cli count only before the command.
  fix: Put the options first. get_schema has the command's arguments, as arguments:NAME.
  samples: [ERR wrong number of arguments for 'get' command]
