# ---- Help

- commands: ["**"]
  when: [--help or --version]
  help: true
  matches: [--help flushall]
  misses: [flushall --help]

# Without -e, the server's error would pass for a success.
- when: ["@can-fail"]
  add: [-e]
  given: {can-fail: ["true"]}
  matches: [get a]

# ---- Which server, and as whom

- when: ["@other-server"]
  effect: redirects
  why: uses a server other than the default one, or that of $REDIS_URL or $REDIS_HOST
  matches: [-h cache.example.net get a, -p 6380 get a, --cluster check 10.0.0.1:7000]
  misses: [-h localhost -p 6379 -n 2 get a, -u redis://127.0.0.1/1 get a]

- when: ['--pass or --user or --askpass or -u /.*@.*/ or --cert or --key or --cacert or --cacertdir or --sni or --insecure']
  effect: redirects
  why: logs in with another identity, or trusts another certificate
  matches: [-a pw get a, -u redis://app:pw@localhost get a]
  misses: [--tls get a]

- commands: [auth, connect, reset]
  effect: redirects

- commands: [hello]
  when: ['$* /(?i)auth/']
  effect: redirects
  matches: [hello 3 AUTH app pw]
  misses: [hello 3]

- when: [--askpass or --cluster-from-askpass or --ldb or --ldb-sync-mode]
  terminal: true
  instead: Ask the user to run it in a terminal. A password can also come from $REDISCLI_AUTH in the server's environment.
  matches: [--askpass ping]

# ---- Credentials

- commands: [config get, sentinel config get]
  when: ["@password-settings"]
  effect: prints-secret
  why: prints the server's passwords
  instead: Name the settings that you need, or narrow the pattern, as in `{cli} config get 'maxmemory*'`.
  matches: [config get requirepass, "config get '*'", "CONFIG GET save 'MASTER?UTH'"]
  misses: ["config get 'maxmemory*'", config get masteruser]

- commands: ["acl {getuser,list}"]
  effect: prints-secret
  why: prints the hashes of passwords
  instead: Use `{cli} acl users` for the names, and `{cli} acl dryrun USER COMMAND` for what one may do.

- commands: [acl genpass]
  effect: prints-secret
  why: mints a password
  instead: Ask the user to choose the password and to set it in their own terminal.

# ---- Secrets in the data. The fact `secrets` looks up those that a reply has without their names.

- commands: &labelled ["h{getall,randfield,scan}", "x{autoclaim,claim,range,read,readgroup,revrange}", xinfo stream, "ft.{aggregate,profile,search}", json.resp, slowlog get]
  mask: [pairs]

- commands: *labelled
  when: [-d or --quoted-json]
  effect: ask
  why: in this format the masks cannot tell where a field's value begins and ends
  matches: ["-d , xrange events - +", "--quoted-json hgetall user:1"]

# With several commands, this would mask the replies of the others too.
- commands: [get, getdel, getex, getset, hget]
  when: ['$1 in @secret-names or $2 in @secret-names']
  unless: ["@commands rest"]
  mask: [reply]
  matches: [get api:token, hget user:1 password]
  misses: [get user:1:name, hget user:1 email]

- commands:
    - "{bitfield,bitfield_ro,digest,dump,getbit,getrange,hrandfield,lcs,sort,sort_ro,substr}"
    - "{lindex,lrange,lpop,rpop,rpoplpush,lmove,lmpop,blpop,brpop,brpoplpush,blmove,blmpop}"
    - s{diff,inter,members,pop,randmember,scan,union}
    - z{diff,inter,mpop,popmax,popmin,randmember,scan,union}
    - z{range,revrange}{,bylex,byscore}
    - bz{mpop,popmax,popmin}
    - x{autoclaim,claim,range,read,readgroup,revrange}
    - xinfo stream
    - ar{get,getrange,grep,lastitems,mget,scan}
    - json.{arrpop,get,mget,resp}
  when: ["@secret-names"]
  mask: [reply]
  matches: [smembers api_keys, "sort_ro users get 'user:*->password'", "json.get user:1 $.password"]
  misses: [lrange queue:mail 0 -1]

- commands: [set]
  when: [$1 in @secret-names, '$3+ /(?i)get/']
  mask: [reply]
  matches: [set api:token new GET]
  misses: [set api:token new]

- commands: [monitor, sync, psync]
  effect: changes-remote
  why: &stream makes the server copy out all that it is sent, secrets included, which slows it down

- when: [--replica]
  effect: changes-remote
  why: *stream
  matches: [--replica]

# ---- Changes

- commands: ["* **"]
  except: [$reads, auth, reset, connect, monitor, sync, psync, "acl {genpass,getuser,list}", "{eval,evalsha,fcall}_ro", sentinel config,
    "{acl,client,cluster,config,function,hotkeys,latency,memory,module,script,sentinel,slowlog,xgroup}"]
  unless: [$unknown]
  effect: changes-remote
  fence: true
  instead: &leave Look with reads such as `{cli} type KEY` and `{cli} --scan`, and leave the change to the user.
  matches: [set a 1, config rewrite]
  misses: [json.nothing a]

- commands: [acl log]
  when: ['$1 !/\d+/']
  effect: changes-remote
  fence: true
  instead: *leave
  matches: [acl log RESET]
  misses: [acl log 5]

- commands: [sort, bitfield, georadius, georadiusbymember]
  hint: The same command with _RO at the end of its name only reads, and runs at once.

- commands: [keys]
  hint: KEYS holds up the server while it runs. On a large one, use `{cli} --scan --pattern PATTERN`.

- commands: ["{append,getset,hmset,hset,hsetex,lset,mset,msetex,psetex,restore,set,setex}", "json.{merge,mset,set}"]
  if-masked: Leave the masked key or field as it is. HSET and JSON.SET with a path change one part, and COPY copies a value without showing it.

# ---- Scripts

- commands: ["{eval,evalsha,fcall}"]
  effect: runs-code
  why: runs a script on the server

- commands: ["{eval,evalsha,fcall}_ro"]
  effect: runs-code
  why: runs a script, which can hold up the server and get a value past the masks

- commands: ["module {load,loadex}"]
  effect: runs-code

- when: [--eval]
  effect: sends-file
  paths: [--eval]
  matches: [--eval count.lua]

# ---- What cannot be undone

- commands:
    - "{del,delex,getdel,unlink,flushall,flushdb,migrate,rename,trimslots}"
    - "{hdel,hgetdel,lrem,ltrim,srem,vrem,ardel,ardelrange}"
    - "{lpop,rpop,lmpop,blpop,brpop,blmpop,spop,zmpop,zpopmax,zpopmin,bzmpop,bzpopmax,bzpopmin}"
    - zrem*
    - x{ackdel,del,delex,trim}
    - xgroup {delconsumer,destroy}
    - "{json,ts,cf}.del"
    - json.{arrpop,arrtrim,clear,forget}
    - ft.dropindex
    - acl deluser
    - cluster reset
    - function {delete,flush}
  irreversible: true

# A time that has passed deletes the key, a replica drops its data for its master's, and REPLACE overwrites.
- commands: ["{,h}{,p}expire"]
  when: ['$2 /0|-\d+/']
  irreversible: true
  matches: [expire a 0]
  misses: [expire a 60]

- commands: [replicaof, slaveof]
  unless: ['$2 /(?i)one/']
  irreversible: true
  matches: [replicaof 10.0.0.1 6379]
  misses: [replicaof no one]

- commands: [copy, restore, shutdown, debug, function restore]
  when: ['$* /(?i)replace|nosave|flush|flushall|segfault|panic/']
  irreversible: true
  matches: [copy a b REPLACE, shutdown nosave]
  misses: [copy a b]

- commands: [flushall, flushdb]
  for: changes
  preview: key-counts

# ---- The client's own modes

- when: ["@reads-input"]
  input: true
  matches: [-x set a, --pipe]
  misses: [--scan, get a]

- when: [--pipe or --lru-test]
  effect: changes-remote
  fence: true
  instead: *leave
  matches: [--lru-test 1000]

- when: [--rdb !/-/ or --functions-rdb !/-/]
  effect: writes-file
  matches: [--rdb dump.rdb]

- when: [--rdb /-/ or --functions-rdb /-/]
  effect: ask
  why: prints the whole database, where no mask finds its secrets
  matches: [--rdb -]

- commands: [.]
  when: ['@cluster-action !/help|info|check|call|backup/']
  effect: changes-remote
  fence: true
  instead: Look with `{cli} --cluster check HOST:PORT`, and leave the change to the user.
  matches: [--cluster fix localhost:6379]
  misses: [--cluster check localhost:6379]

- commands: [.]
  when: ['@cluster-action /rebalance/', --cluster-simulate]
  dry-run: true
  matches: [--cluster rebalance localhost:6379 --cluster-simulate]
  misses: [--cluster reshard localhost:6379 --cluster-simulate]

- when: ['@cluster-action /del-node/ or --cluster-replace']
  irreversible: true
  matches: [--cluster del-node localhost:6379 ID]

- when: ['@cluster-action /backup/']
  effect: writes-file
  matches: [--cluster backup localhost:6379 backups]

- when: ['@cluster-action /call/']
  effect: ask
  why: runs on every node, where the masks do not look up secrets
  matches: [--cluster call localhost:6379 dbsize]
