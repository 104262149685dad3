include: [tools/shared/tool.yaml, tools/shared/folders.yaml]
unset: [TAR_OPTIONS, TAPE]

# Many options that are not here run programs or write files, so none may be abbreviated.
table: |
  .: %bundled %exact --list,-t --extract,--get,-x --to-stdout,-O --create,-c --append,-r --update,-u --delete --file,-f= --directory,-C=
    --gzip,-z --bzip2,-j --xz,-J --zstd --auto-compress,-a --verbose,-v --preserve-permissions,-p --keep-old-files,-k
    --exclude= --wildcards --no-wildcards --strip-components= --occurrence[=] --ignore-zeros,-i --full-time --numeric-owner --utc
  .: %form %stop  # BSD

rules:
  - paths: --file
    matches: [-tf /tmp/app.tar, tzf ../app.tgz]
    misses: [tzvf app.tgz /etc]

  - when: --file /[^\/]+:.*/
    effect: redirects
    why: GNU tar takes that for a file on another host
    matches: ["-tf backup:app.tar"]
    misses: ["-tf ./12:00.tar"]

  - when: --extract
    unless: --to-stdout
    effect: writes-file
    why: unpacks files
    matches: [xzf app.tgz, -xf app.tgz Chart.yaml -O]
    misses: [-xOf app.tgz Chart.yaml]

  - when: --create or --append or --update or --delete
    effect: writes-file
    why: makes or changes an archive
    paths: $*
    matches: [czf app.tgz src]

  - when: --create or --append or --update
    chdir: --directory
    matches: [-cf app.tar -C /etc hosts]
    misses: [-cf app.tar -C src .]

  - when: [--create or --append or --update, "@below credential-file"]
    effect: prints-secret
    why: packs a folder that holds credentials
    instead: Name the folders to pack, and leave out those that hold credentials.
    matches: [-cf - ..]
    misses: [-cf - .]
