include: [tools/shared/tool.yaml]

facts:
  # What the program sees, and as file=PATH each file that the call reads. A program in a workspace file is read too.
  uses: go:tools.jq
  sources: go:tools.sources

table: |
  .: %exact --from-file,-f --library-path,-L= --arg=2 --argjson=2 --slurpfile=2 --rawfile=2 --argfile=2 --args --jsonargs
    --null-input,-n --raw-input,-R --slurp,-s --compact-output,-c --raw-output,-r --raw-output0 --join-output,-j --ascii-output,-a --sort-keys,-S
    --color-output,-C --monochrome-output,-M --tab --indent= --unbuffered --stream --stream-errors --seq --exit-status,-e --binary,-b
    --help,-h --version,-V --build-configuration

rules:
  - paths: ["@uses /file=(.*)/", --slurpfile, --rawfile, --argfile]
    matches: [. /etc/docker/daemon.json, -n --rawfile hosts /etc/hosts $hosts]
    misses: [.. package.json, --arg dir /etc . package.json, -n $ARGS --args /etc]

  - when: "@uses /any-file/"
    effect: reads-outside
    why: its program loads a module or data, from any folder
    matches: ["'import \"a\" as $a; $a'"]
    misses: [.include]

  - when: "@uses /unclear/"
    effect: ask
    why: its program is not understood
    matches: ["'env('", -f missing.jq]

  - when: "@uses /environment/"
    effect: ask
    why: reads the environment
    matches: [-n env, -n $ENV.HOME]
    misses: [".spec.env", "'{env}'"]

  - when: "@uses /variable=(.*)/ secret-name"
    effect: prints-secret
    why: reads a variable that holds a secret
    instead: Leave that variable out. Each CLI finds its own credentials.
    matches: [-n env.GITHUB_TOKEN]
    misses: [-n env.HOME]
