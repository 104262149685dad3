- name: what is more than a plain change
  lines:
    eval_ro 'return 1' 0: confirm runs-code
    fcall f 0: confirm changes-remote runs-code fence
    module load /m.so: confirm changes-remote runs-code fence
    --eval ../a.lua get: confirm changes-remote runs-code sends-file reads-outside fence
    expire a -1: confirm changes-remote fence irreversible
    expire a 5: confirm changes-remote fence
    restore a 0 x replace: confirm changes-remote fence irreversible
    replicaof no one: confirm changes-remote fence
    --replica: confirm changes-remote
    monitor: confirm changes-remote
    --rdb -: confirm ask
    -d , xrange a - +: confirm ask
    config get '[q-s]equirepass': never prints-secret
    config get 'r\equirepass': never prints-secret
    config get 'max[m]emory': read-only
    config: read-only

- name: names
  facts:
    secret-names of mget user:1:token tokens:github session:9f cart:1 token:count api_key:a1id auth:user:1: ["user:1:token", "tokens:github", "api_key:a1id"]

- name: a hash's secrets are looked up
  replies: {-n 2 --csv: "\"name\",\"password\",\"Password\",\"a,\\\"b\\xc3\\xa9\"\n"}
  facts:
    secrets of -n 2 --json hvals user:1: ['a,"bé']
    secrets of -n 2 hgetall secrets:app: [password, 'a,"bé']
    secrets of -n 2 get name: []

- name: each reply belongs to its lookup
  stdin: "get name\nselect 1\nmget name api:token\nhscan user:1 0\nhmget list password\n"
  replies: {--csv: "\"OK\"\n-> Redirected to slot [1] located at a:1\n\"first\",NULL\n\"0\",\"token\",\"second\"\nERROR,\"WRONGTYPE\"\n"}
  facts: {secrets of -e: [first, second]}

- name: a lookup without its reply
  stdin: "get api:token\nget db:password\n"
  replies: {--csv: "\"first\"\n"}
  facts: {secrets of -e: [(error)]}

- name: secrets
  given: {$REDISCLI_AUTH: [open-sesame]}
  facts:
    credentials: [open-sesame]
    typed-secrets of -u redis://app:first@a config set maxmemory 1 requirepass second: [first, second]
    typed-secrets of acl setuser app on '>first' '~*': [first]
    typed-secrets of hset user:1 name Ada password first: [first]
    typed-secrets of setex api:token 60 first: [first]
    typed-secrets of migrate a 1 k 0 5 AUTH first: [first]
    typed-secrets of set name Ada: []
