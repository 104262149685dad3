include: [tools/shared/tool.yaml, tools/shared/folders.yaml]

table: |
  .: %exact -o= -R -l --fromfile --fromtabfile --gitfile= --infofile= --hintro= --houtro=
    -a -d -f -x -L= -P= -I= --gitignore --ignore-case --matchdirs --metafirst --prune --info --noreport --charset= --filelimit= --condense
    -q -N -Q -p -u -g -s -h --si --du -D --timefmt= -F --inodes --device -v -t -c -U -r --dirsfirst --filesfirst --sort=
    -i -A -S -n -C -X -J -H= -T= --nolinks

rules:
  - when: -o or -R
    effect: writes-file
    matches: [-o tree.txt, -R -L 1 -H .]

  # In -Io a b, each letter takes the next word.
  - when: args /-[a-zA-Z]*(?:[HIPT].|L\d*\D).*/
    effect: ask
    why: has an option with a value in the middle of a cluster
    matches: [-Io dist tree.txt, -I1 -P -o tree.txt]
    misses: [-aL 2 -I dist, -L2]

  - paths: [--gitfile, --infofile, --hintro, --houtro]
    matches: [-H . --hintro /etc/hosts]

  - when: --fromfile or --fromtabfile
    paths: $*
    matches: [--fromfile /etc/hosts]
    misses: [--fromfile paths.txt]

  - when: $* outside or $* url or @dotfiles outside
    effect: reads-outside
    matches: [/etc]
    misses: [-P /etc]

  - when: [-l, "@links outside"]
    effect: reads-outside
    why: follows a symlink out of the workspace
    files: {src/etc: -> /etc}
    matches: [-l]
    misses: [-a]
