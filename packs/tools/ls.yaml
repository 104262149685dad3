include: [tools/shared/tool.yaml, tools/shared/folders.yaml]

facts:
  # The operands, but for symlinks in the workspace.
  unfollowed: go:tools.unfollowed

table: |
  .: --recursive,-R --dereference,-L --dereference-command-line,--dereference-command-line-symlink-to-dir,-H --directory,-d
    -l -C -x -m -1 --format= --zero -g -o --numeric-uid-gid,-n --full-time --author --no-group,-G --inode,-i --size,-s --context,-Z --dired,-D
    --all,-a --almost-all,-A --ignore-backups,-B --hide= --ignore,-I= -f -c -u -t -S -U -v -X --reverse,-r --sort= --group-directories-first
    --human-readable,-h --si --kibibytes,-k --block-size= --time= --time-style= --tabsize,-T= --width,-w= --color[=] --hyperlink[=]
    -F --classify[=] --file-type -p --indicator-style= --escape,-b --literal,-N --hide-control-chars,-q --show-control-chars --quote-name,-Q --quoting-style=
    -@ -% -e -O -P -W -y  # BSD
  .: %form %stop -I -T -w  # BSD

rules:
  - when: "@unfollowed outside or $* url"
    effect: reads-outside
    matches: [/etc, -l ../other, -I /etc]
    misses: [-la, src]

  # With -l, a symlink is shown and not followed, unless a later option takes that back.
  - when: [not -l or -L or -H or -C or -x or -m or -1 or -f or --format or --zero, $* outside]
    effect: reads-outside
    files: {etc: -> /etc}
    matches: [etc, -lL etc]
    misses: [-l etc]

  - when: [--recursive, "@dotfiles outside"]
    effect: reads-outside
    matches: [-Ra ..]
    misses: [-Ra]

  - when: [--recursive, --dereference, "@links outside"]
    effect: reads-outside
    why: follows a symlink out of the workspace
    files: {src/etc: -> /etc}
    matches: [-RL]
    misses: [-R]
