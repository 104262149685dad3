include: [tools/shared/tool.yaml, tools/shared/folders.yaml]
grammar: pflag

facts:
  # The operands after the pattern, or the folder that is searched without any.
  files: go:tools.fd-files

table: |
  .: --exec,-x=* --exec-batch,-X=* --search-path= --ignore-file= --follow,-L --hidden,-H --no-ignore,-I --no-ignore-vcs --no-ignore-parent --unrestricted,-u
    --case-sensitive,-s --ignore-case,-i --glob,-g --regex --fixed-strings,-F --and= --full-path,-p --exclude,-E= --prune --type,-t= --extension,-e=
    --max-depth,-d= --min-depth= --exact-depth= --size,-S= --changed-within= --changed-before= --owner,-o= --one-file-system
    --absolute-path,-a --list-details,-l --print0,-0 --format= --color,-c= --strip-cwd-prefix[=] --max-results= -1 --quiet,-q --threads,-j=
    --show-errors --help,-h --version,-V

rules:
  - when: --exec or --exec-batch
    effect: runs-code
    why: runs a command on what it finds
    matches: [-e log -x rm]

  - paths: --ignore-file
    matches: [--ignore-file /etc/hosts]

  - when: "@files outside or @files url or @dotfiles outside"
    effect: reads-outside
    matches: [hosts /etc, --search-path /etc]
    misses: [-p /api/]

  - when: [--follow, "@links outside"]
    effect: reads-outside
    why: follows a symlink out of the workspace
    files: {src/etc: -> /etc}
    matches: [-L hosts]
    misses: [hosts]
