include: [tools/shared/tool.yaml, tools/shared/recoding.yaml]
grammar: words

facts:
  sources: go:tools.sources

# It takes no clusters: -ps is -p, and -rp is -r.
table: |
  .: %stop -a,-autoskip -b,-bits -C -d -e -E -h -i,-include -p,-ps,-plain,-postscript -r,-rp,-revert -u -v
    -c,-cols= -g= -l,-len= -n,-name= -o= -s,-seek= -R=

rules:
  - paths: $1
    matches: [/etc/hosts]
    misses: [-l16 logo.png]

  - when: $2 !/-|\/dev\/(?:null|stdout)/
    effect: writes-file
    why: writes the file that its second operand names
    matches: [-r dump.hex logo.png, -ps logo.png dump.hex, logo.png -p]
    misses: [-s 16 -len 4 logo.png, -r -p]
