include: [tools/shared/tool.yaml, tools/shared/folders.yaml]
variables: [PATH]
unset: [GREP_OPTIONS]

facts:
  # The operands after the pattern, or the folder that -r searches without any.
  files: go:tools.grep-files
  # It leaves out what --include and --exclude-dir do.
  links: go:tools.grep-links
  busybox: go:tools.busybox
  sources: go:tools.search-sources

table: |
  .: --regexp,-e= --file,-f= --extended-regexp,-E --fixed-strings,-F --basic-regexp,-G --perl-regexp,-P --ignore-case,-i,-y --no-ignore-case
    --word-regexp,-w --line-regexp,-x --invert-match,-v --null-data,-z --no-messages,-s --max-count,-m= --version,-V
    --byte-offset,-b --line-number,-n --line-buffered --with-filename,-H --no-filename,-h --label= --only-matching,-o --quiet,--silent,-q
    --files-without-match,-L --files-with-matches,-l --count,-c --initial-tab,-T --null,-Z --color,--colour[=]
    -# -0,-1,-2,-3,-4,-5,-6,-7,-8,-9 --before-context,-B= --after-context,-A= -C,--context= --group-separator= --no-group-separator
    --recursive,-r --dereference-recursive,-R --directories,-d= --devices,-D= --include= --exclude= --exclude-from= --exclude-dir=
    --binary-files= --text,-a -I --binary,-U
    -O -p -S -u -J -M --include-dir= --mmap  # BSD
  .: %form --context[=]  # BSD

rules:
  - paths: ["@files", --file, --exclude-from]
    matches: [root /etc/passwd, -e root /etc/passwd, /etc/passwd -e root, -f /etc/passwd README.md]
    misses: [/api/users README.md, -e /api/users README.md]

  - when: [--recursive or --dereference-recursive or --directories, "@below credential-file"]
    effect: prints-secret
    why: searches a folder that holds credentials
    instead: Name the folders to search, and leave out those that hold credentials.
    matches: [-r token ..]
    misses: [-r token, token ..]

  - when: [--recursive or --dereference-recursive or --directories, --dereference-recursive or -S or @busybox]
    paths: "@links"
    files: {src/hosts: -> /etc/hosts}
    matches: [-R localhost, -rS localhost src]
    misses: [-R localhost docs, -R --exclude-dir=src localhost]
