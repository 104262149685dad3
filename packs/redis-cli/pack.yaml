version: 1
grammar: relay

reads:
  - . # with a mode such as --scan. The commands of an input are judged one by one.

  # What the server flags as readonly, but for the commands that run a script.
  - "{dbsize,digest,dump,exists,expiretime,keys,lolwut,pexpiretime,pttl,randomkey,scan,sort_ro,touch,ttl,type}"
  - "{bitcount,bitfield_ro,bitpos,get,getbit,getrange,lcs,mget,pfcount,strlen,substr}"
  - h{exists,expiretime,get,getall,keys,len,mget,pexpiretime,pttl,randfield,scan,strlen,ttl,vals}
  - l{index,len,pos,range}
  - s{card,diff,inter,intercard,ismember,members,mismember,randmember,scan,union}
  - z{card,count,diff,inter,intercard,lexcount,mscore,randmember,rank,revrank,scan,score,union}
  - z{range,revrange}{,bylex,byscore}
  - x{len,pending,range,read,revrange}
  - geo{dist,hash,pos,radius_ro,radiusbymember_ro,search}
  - ar{count,get,getrange,grep,info,lastitems,len,mget,next,op,scan}
  - v{card,dim,emb,getattr,info,ismember,links,randmember,range,sim}
  - "{object,xinfo} *"
  - json.{arrindex,arrlen,get,mget,objkeys,objlen,resp,strlen,type}
  - ft.{_list,aggregate,explain,explaincli,info,profile,search,spellcheck,sugget,suglen,tagvals}
  - ts.{get,info,mget,mrange,mrevrange,queryindex,range,revrange}
  - "{bf,cf}.{card,count,exists,info,mexists}"

  # What has neither that flag nor `write`, and only reports.
  - "{echo,info,lastsave,ping,role,time}"
  - "{acl,client,cluster,config,function,hotkeys,latency,memory,module,script,sentinel,slowlog,xgroup} help"
  - acl {cat,dryrun,log,users,whoami}
  - client {getname,getredir,id,info,list,trackinginfo}
  - cluster {count-failure-reports,countkeysinslot,getkeysinslot,info,keyslot,links,myid,myshardid,nodes,replicas,shards,slaves,slot-stats,slots}
  - "{command,pubsub} **"
  - "{config,hotkeys} get"
  - function {dump,list,stats}
  - latency {doctor,graph,histogram,history,latest}
  - memory {doctor,malloc-stats,stats,usage}
  - module list
  - script exists
  - sentinel {ckquorum,get-master-addr-by-name,info-cache,master,masters,myid,pending-scripts,replicas,sentinels,slaves}
  - sentinel config get
  - slowlog {get,len}

  # What lasts no longer than the call's own connection.
  - "{asking,clear,discard,exec,exit,hello,help,multi,quit,readonly,readwrite,select,unwatch,wait,waitaof,watch}"
  - "{,p,s}{,un}subscribe"
  - client {no-touch,setinfo,setname}

# redis-cli has no config. These name the user's own server, beside the default one.
variables: [REDIS_URL, REDIS_HOST, REDIS_PORT, REDISCLI_AUTH, VALKEYCLI_AUTH]
unset: [FAKETTY, FAKETTY_WITH_PROMPT] # they make it act as on a terminal, and keep a history
cosmetic: [raw, no-raw, csv, json, quoted-json, verbose, no-auth-warning, e, t]
prefixes:
  redirects: [REDISCLI_AUTH, VALKEYCLI_AUTH]

credential-files: [~/.rediscli_history, ~/.valkeycli_history, /etc/redis/*.acl, /etc/valkey/*.acl]

facts:
  credentials: '$ENV.REDISCLI_AUTH, $ENV.VALKEYCLI_AUTH'

  # The commands that go to the server, if they are not simply the call's words.
  commands: go:redis-cli.commands
  reads-input: go:redis-cli.reads-input
  cluster-action: first(option("--cluster"))

  # server and db.
  target: go:redis-cli.target
  other-server: go:redis-cli.other-server
  key-counts: go:redis-cli.key-counts

  # Before 6.2 there is no -e.
  can-fail: run(["--version"]) | select(test("^\\S+ (6\\.[2-9]|[7-9]|\\d\\d)")) | true

  secret-names: go:redis-cli.secret-names
  password-settings: go:redis-cli.password-settings
  secrets: go:redis-cli.secrets
  typed-secrets: go:redis-cli.typed-secrets

masks:
  reply:
    - line: '^(?P<value>.+)'

  # A field and then its value: on the next line or after a space, and then in quotes, as --csv, --json and --no-raw have them.
  pairs:
    - line: '(?m)^(?P<name>[\w.:/-]*(?i:pass|pw|secret|token|key|auth|cred)[\w.:/-]*)[\n ](?P<value>.+)'
    - line: '(?m)"(?P<name>[\w.:/-]*(?i:pass|pw|secret|token|key|auth|cred)[\w.:/-]*)"(?:[,:]| => |\n *\d+\) )"(?P<value>(?:[^"\\]|\\.)+)"'
