- name: an input of reads
  stdin: "SELECT 2\nmulti\n  get \"a b\"\n\n3 TTL 'it\\'s'\r\nexec\nget a\x00 flushall\nquit\n"
  lines:
    "": read-only input
    --scan: read-only
    get a: read-only
    -h cache.example.net: confirm redirects input
  facts:
    target of -n 1: ["server=127.0.0.1:6379", "db=1,2"]

- name: a change among reads
  stdin: "get a\nset a 1\n2 \"FLUSH\\x44B\"\n"
  lines:
    "": confirm changes-remote fence irreversible input
    -h '' -h localhost: confirm changes-remote fence irreversible input
    -h '' -h localhost -d -h: confirm changes-remote fence irreversible input
    -x: confirm changes-remote fence irreversible input
    --pattern --scan: confirm changes-remote fence irreversible input
    -h: read-only
    --stat: read-only

- name: a password among reads
  stdin: "ping\ncon\"fig\" get 'require'\nconfig get require\"pass\"\n"
  lines: {"": never prints-secret input}

- name: quotes that do not match
  stdin: "get \"a\nget 'a'b\n"
  lines: {"": confirm ask fence input}

- name: a line that begins like an option
  stdin: "--help flushall\n"
  lines: {"": confirm ask fence input}

- name: another server and identity
  stdin: "connect 10.0.0.1 7000\nauth app open-sesame\nget a\n"
  lines: {"": confirm redirects input}
  facts:
    target of -e: ["server=127.0.0.1:6379,10.0.0.1:7000", db=0]
    typed-secrets of -e: [open-sesame]

- name: no input
  lines:
    "": confirm ask fence input
    -x get: read-only input
    -x config get: never prints-secret input
    -x acl log: confirm changes-remote fence input
    -X get get a: confirm ask fence input

- name: an input as one argument
  stdin: flushall
  lines:
    -x get: read-only input
    -X get get: confirm changes-remote fence irreversible input
    -X key get key: read-only input
    -x config: confirm ask fence input
    --quoted-input -X get '"get"': confirm changes-remote fence irreversible input
    --quoted-input get 'a b': confirm ask fence

- name: the protocol
  stdin: "*2\r\n$3\r\nGET\r\n$4\r\na\r\nb\r\nping\r\n*2\r\n$3\r\nDEL\r\n$1\r\na\r\n"
  lines: {--pipe: confirm changes-remote fence irreversible input}
  facts:
    commands of --pipe: ['["GET","a\r\nb"]', '["ping"]', '["DEL","a"]']

- name: the protocol, cut short
  stdin: "*2\r\n$3\r\nGET\r\n$9\r\na\r\n"
  facts: {commands of --pipe: [(error)]}
