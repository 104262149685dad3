# Keys
scan:
  about: Page through the keys without holding up the server. `--scan --pattern P` does the whole walk.
  use: daily
  asks: [list all keys, find keys that match a pattern, keys with a prefix, what is stored in the cache, browse the keyspace safely, iterate over keys in production,
    search keys by wildcard, list keys of one type, count keys with a prefix]
keys:
  about: List every key that matches a pattern, in one blocking step.
  use: often
  asks: [list keys matching a glob, show all key names, find keys by name]
type:
  about: Say whether a key is a string, hash, list, set, sorted set or stream.
  use: daily
  asks: [what kind of value does a key hold, data type of a key, WRONGTYPE error, which data structure is it]
exists:
  about: Say whether keys are there.
  use: daily
  asks: [is the key present, check whether something is cached, does the lock exist, was the key removed]
ttl:
  about: Give the seconds until a key expires.
  use: daily
  asks: [when does a key expire, time left to live, how long until the session times out, remaining lifetime, does it have an expiry]
pttl: {about: Give the milliseconds until a key expires.}
expiretime: {about: Give the time at which a key expires., asks: [absolute expiry timestamp]}
expire:
  about: Make a key expire after some seconds.
  use: daily
  asks: [set a timeout on a key, add a ttl, extend the lifetime of a session, make it go away automatically later, change the expiry, let it last longer]
expireat: {about: Make a key expire at a given time., asks: [expire at midnight or at a unix timestamp]}
persist:
  about: Take the expiry off a key.
  use: often
  asks: [remove the ttl, keep a key for ever, stop it from expiring, make a key permanent]
del:
  about: Delete keys.
  use: daily
  asks: [remove a key, invalidate a cache entry, release a stuck lock, get rid of a session, evict one entry, drop a whole list or hash]
unlink:
  about: Delete keys, and free their memory in the background.
  use: often
  asks: [delete a big key without blocking, remove keys asynchronously, delete keys that match a pattern]
rename: {about: Give a key another name. It overwrites a key of that name., use: often, asks: [change the name of a key]}
copy: {about: Copy a key., asks: [duplicate a key, clone a value, back up one key before changing it]}
move: {about: Move a key to another database of the server.}
migrate: {about: Move keys to another server., asks: [transfer a key to another instance]}
dump: {about: Give a key's value in the server's own binary form., asks: [serialize or export one key]}
restore: {about: Make a key from what DUMP gave., asks: [import a serialized key]}
randomkey: {about: Give the name of any one key., asks: [sample a random key]}
object encoding: {about: Say how a value is held in memory., asks: [listpack or hashtable, internal representation]}
object idletime: {about: Give the seconds since a key was used., asks: [when was the key last accessed, find unused or stale keys]}
object freq: {about: Say how often a key is used. `--hotkeys` finds the busiest., asks: [hot keys, most accessed keys]}
dbsize:
  about: Count the keys of the database.
  use: daily
  asks: [how many keys are there, total number of keys, is the database empty]
flushdb:
  about: Delete every key of one database.
  use: often
  asks: [clear the cache, empty the current database, wipe one db, start from scratch]
flushall:
  about: Delete every key of every database.
  use: often
  asks: [wipe the whole server, erase everything in all databases, reset all data]
select: {about: Change the database for the rest of an input. For one command use -n., asks: [switch to another database number]}
swapdb: {about: Exchange two databases.}

# Strings
get:
  about: Give the value of a string key.
  use: daily
  asks: [read a value, what is stored under this key, look up a cached entry, show a counter, check a feature flag, fetch a string]
mget: {about: Give the values of several keys., use: often, asks: [read many keys at once, fetch multiple values in one call]}
set:
  about: Store a string under a key.
  use: daily
  asks: [write a value, save something in the cache, create a key with an expiry, turn a feature flag on, take a lock, overwrite or update a value, only if it does not exist]
mset: {about: Store several strings., asks: [write many keys at once]}
setex: {about: Store a string that expires., asks: [cache a value for some seconds]}
incr: {about: Add one to a counter., use: often, asks: [increment or bump a number, count up, next id]}
incrby: {about: Add to a counter., asks: [increase by an amount]}
decr: {about: Take one from a counter., asks: [decrement, count down, decrease stock]}
append: {about: Add text to the end of a string.}
strlen: {about: Give the length of a string value., asks: [how many bytes long is the value]}
getrange: {about: Give a part of a string., asks: [substring, first bytes of a large value]}
getdel: {about: Give a string and delete it.}
bitcount: {about: Count the bits that are set., asks: [bitmap population, daily active users]}
pfcount: {about: Estimate how many different items a HyperLogLog has seen., asks: [unique visitors, approximate distinct count]}

# Hashes
hgetall:
  about: Give every field and value of a hash.
  use: daily
  asks: [show a whole hash, read an object or record, see a user's session or profile, inspect a job's data, all fields]
hget: {about: Give one field of a hash., use: daily, asks: [read a single attribute or property of a record]}
hmget: {about: Give several fields of a hash., use: often, asks: [read some attributes of a record]}
hkeys: {about: List the field names of a hash., use: often, asks: [which fields does it have]}
hvals: {about: List the values of a hash.}
hlen: {about: Count the fields of a hash., asks: [size of a hash]}
hexists: {about: Say whether a hash has a field.}
hscan: {about: Page through a large hash., asks: [find fields by pattern, iterate over a hash]}
hset: {about: Set fields of a hash., use: daily, asks: [update one attribute of a record, add a field, store an object]}
hdel: {about: Delete fields of a hash., use: often, asks: [remove an attribute from a record]}
hincrby: {about: Add to a number in a hash., asks: [increment a field]}
hexpire: {about: Make fields of a hash expire.}

# Lists
llen: {about: Give the length of a list., use: daily, asks: [queue depth, how many jobs are waiting, size of the backlog, count the pending tasks of sidekiq or celery]}
lrange: {about: Give some or all items of a list., use: daily, asks: [peek at a queue without consuming, show the waiting jobs, first or last ten elements, contents of a list]}
lindex: {about: Give the item at one place in a list., asks: [look at the head of a queue, nth element]}
lpos: {about: Find where an item is in a list., asks: [position of a job in the queue]}
lpush: {about: Put items at the front of a list., use: often, asks: [enqueue a job, prepend]}
rpush: {about: Put items at the end of a list., use: often, asks: [add a job to a queue, append to a list]}
lpop: {about: Take the first item off a list., use: often, asks: [dequeue or consume the next job]}
rpop: {about: Take the last item off a list.}
blpop: {about: Wait for an item and take it off a list., asks: [block until a job arrives]}
lmove: {about: Move an item from one list to another., asks: [requeue or retry a failed job from the dead letter queue]}
lrem: {about: Delete items of a list by value., asks: [remove one poison job from a queue]}
ltrim: {about: Keep only a part of a list., asks: [cap or truncate a list, keep the latest entries]}

# Sets and sorted sets
smembers: {about: List the members of a set., use: daily, asks: [what is in the set, show all tags, who is online]}
sismember: {about: Say whether a set has a member., use: often, asks: [is the user in the allowlist, membership test, does the set contain it]}
scard: {about: Count the members of a set., use: often, asks: [size of a set]}
sscan: {about: Page through a large set.}
sinter: {about: Give the members that sets have in common., asks: [intersection, overlap]}
sunion: {about: Give the members of any of several sets., asks: [union, combine]}
sdiff: {about: Give the members that are in one set and not in others., asks: [difference]}
sadd: {about: Add members to a set., use: often, asks: [put a user on the allowlist, add a tag]}
srem: {about: Delete members of a set., use: often, asks: [take a user off the blocklist, remove a tag]}
zrange:
  about: List a sorted set by rank or by score.
  use: daily
  asks: [top ten of the leaderboard, highest scores, scheduled or delayed jobs that are due, members between two scores, show a zset]
zrevrange: {about: List a sorted set from the highest score down., asks: [best players]}
zrangebyscore: {about: List the members within a range of scores.}
zscore: {about: Give a member's score., use: often, asks: [points of one player]}
zrank: {about: Give a member's place in a sorted set., asks: [position on the leaderboard, ranking]}
zcard: {about: Count the members of a sorted set., use: often, asks: [how many jobs are scheduled or in retry]}
zcount: {about: Count the members within a range of scores.}
zadd: {about: "Add members to a sorted set, or change their scores.", use: often, asks: [put a player on the leaderboard, schedule a job]}
zincrby: {about: Add to a member's score., asks: [award points]}
zrem: {about: Delete members of a sorted set., asks: [take a player off the leaderboard, cancel a scheduled job]}
zremrangebyscore: {about: Delete the members within a range of scores., asks: [prune old entries by timestamp]}
geosearch: {about: Find places near a point., asks: [locations within a radius, nearest]}
geodist: {about: Give the distance between two places.}

# Streams and channels
xrange: {about: List the entries of a stream., use: often, asks: [read events from a stream, messages between two ids or times, replay history]}
xrevrange: {about: List a stream's newest entries first., use: often, asks: [latest or most recent events, last message]}
xlen: {about: Count the entries of a stream., use: often, asks: [stream length]}
xread: {about: Wait for new entries of streams., asks: [follow or tail a stream]}
xinfo stream: {about: Describe a stream.}
xinfo groups: {about: List a stream's consumer groups., use: often, asks: [consumer lag, how far behind are the workers]}
xinfo consumers: {about: List the consumers of a group., asks: [idle or dead workers]}
xpending: {about: List the entries that were delivered and not acknowledged., use: often, asks: [stuck or unacked messages]}
xadd: {about: Add an entry to a stream., use: often, asks: [append or produce an event]}
xack: {about: Acknowledge entries., asks: [mark a message as processed]}
xautoclaim: {about: Give stuck entries to another consumer., asks: [take over messages of a crashed worker, reassign]}
xtrim: {about: Delete a stream's oldest entries., asks: [cap or shrink a stream that grows]}
xgroup create: {about: Make a consumer group.}
publish: {about: Send a message to a channel., use: often, asks: [broadcast, notify subscribers]}
subscribe: {about: Print what is sent to channels until the call times out., use: often, asks: [listen for messages on a channel, watch pub/sub, see what is published]}
psubscribe: {about: Listen to the channels that match a pattern., asks: [keyspace notifications]}
pubsub channels: {about: List the channels that have listeners., asks: [active topics]}
pubsub numsub: {about: Count a channel's subscribers., asks: [is anyone listening]}

# The server
ping: {about: Check that the server answers. `--latency` times it., use: daily, asks: [is redis up, test the connection, health check, alive or reachable]}
info:
  about: Report on the server, by section.
  use: daily
  asks: [server version, how much memory is used, cache hit rate, evicted keys, replication lag or status, uptime, number of connected clients,
    operations per second, which databases have keys, did the last save succeed, statistics]
role: {about: Say whether the server is a master or a replica., use: often, asks: [am I on the primary]}
memory usage: {about: Give the bytes that a key takes. `--bigkeys` and `--memkeys` find the largest., use: daily, asks: [how big is this key, find the biggest keys, what is eating memory]}
memory stats: {about: Break down the server's memory., asks: [overhead, fragmentation]}
memory doctor: {about: Advise on memory problems., asks: [diagnose high memory, out of memory]}
slowlog get: {about: List the commands that took long., use: daily, asks: [slow queries, why is redis slow, expensive commands]}
slowlog reset: {about: Empty the slow log.}
latency doctor: {about: Advise on latency problems., asks: [diagnose latency spikes, timeouts]}
latency latest: {about: List the latest latency events.}
monitor: {about: Print every command that the server is sent., use: often, asks: [watch live traffic, trace what the app is doing, see commands in real time]}
client list: {about: List the connections., use: daily, asks: [who is connected, connection leak, too many clients, blocked or idle connections]}
client kill: {about: Close connections., use: often, asks: [disconnect or kick a client, drop idle connections]}
client pause: {about: Hold up all clients for a time., asks: [freeze writes]}
config get: {about: Give settings of the server., use: daily, asks: [what is the eviction policy, maxmemory limit, show the configuration, is persistence or aof enabled, where is the data directory]}
config set: {about: Change a setting while the server runs., use: often, asks: [raise the memory limit, change the eviction policy, enable notifications or aof, change the password]}
config rewrite: {about: Save the running settings to the config file., asks: [make a config change survive a restart]}
config resetstat: {about: Set the statistics back to zero., asks: [reset counters]}
bgsave: {about: Write a snapshot in the background. `--rdb FILE` downloads one., use: often, asks: [take a backup, save to disk, make an rdb dump]}
lastsave: {about: Give the time of the last snapshot., asks: [when was the last backup]}
bgrewriteaof: {about: Compact the append-only file., asks: [aof is too large]}
shutdown: {about: Stop the server., asks: [turn redis off]}
replicaof: {about: "Follow another server, or with NO ONE become a master.", asks: [set up replication, promote a replica]}
failover: {about: Hand over to a replica., asks: [switch the primary]}
time: {about: Give the server's clock.}
module list: {about: List the loaded modules., asks: [is RedisJSON or search installed]}
command docs: {about: Describe a command and its arguments., asks: [syntax, documentation]}
acl whoami: {about: Give the user of this connection., use: often, asks: [who am I logged in as, the current user]}
acl users: {about: List the users., use: often, asks: [accounts]}
acl dryrun: {about: Say whether a user may run a command., use: often, asks: [test permissions, NOPERM, is a user allowed]}
acl log: {about: List refused commands and failed logins., asks: [security events, denied access]}
acl setuser: {about: Make or change a user., asks: [grant permissions, create a read-only account, rotate a password]}
acl deluser: {about: Delete a user., asks: [revoke an account]}
eval: {about: Run a Lua script on the server., use: often, asks: [execute a script atomically]}
script kill: {about: Stop a script that runs too long., asks: [BUSY error, hung lua]}
function list: {about: List the stored functions.}
multi: {about: Begin a transaction in an input., asks: [run several commands atomically]}
cluster info: {about: Report on the cluster's state., use: often, asks: [is the cluster healthy, CLUSTERDOWN]}
cluster nodes: {about: List the cluster's nodes., use: often, asks: [topology, which node has failed, masters and replicas]}
cluster shards: {about: Say which nodes hold which slots.}
cluster keyslot: {about: Give a key's hash slot., asks: [which shard holds this key]}
cluster failover: {about: Make this replica the master of its shard.}
sentinel get-master-addr-by-name: {about: Ask a sentinel where the master is., asks: [address of the current master]}
sentinel masters: {about: List what a sentinel watches.}
sentinel failover: {about: Make the sentinels choose a new master.}

# Modules
json.get: {about: Give a JSON document or a part of it., use: often, asks: [read a path]}
json.set: {about: Store a JSON document or a part of it., asks: [update a path]}
ft.search: {about: Search an index., use: often, asks: [full text or vector query]}
ft._list: {about: List the search indexes.}
ft.info: {about: Describe a search index.}
ts.range: {about: List the samples of a time series.}
vsim: {about: Find similar vectors in a vector set., asks: [nearest neighbours of an embedding]}
