include: [tools/shared/tool.yaml]

table: |
  .: --kill,-K --diag,-D= --filter,-F= --all,-a --listening,-l --numeric,-n --resolve,-r --options,-o --extended,-e --memory,-m --processes,-p
    --threads,-T --info,-i --summary,-s --events,-E --context,-Z --contexts,-z --no-header,-H --oneline,-O --tos --cgroup --bpf,-b --inet-sockopt
    --ipv4,-4 --ipv6,-6 --packet,-0 --tcp,-t --udp,-u --mptcp,-M --sctp,-S --dccp,-d --raw,-w --unix,-x --vsock --family,-f= --query,--socket,-A=
    --help,-h --version,-V

rules:
  - when: --kill
    effect: changes-local
    why: closes the sockets that it finds
    matches: [-tK dport = 5432]
    misses: [-tlnp]

  - when: --diag !/-/
    effect: writes-file
    matches: [-D dump.bin]

  - paths: --filter
    matches: [-F /etc/hosts]
