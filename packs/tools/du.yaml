include: [tools/shared/listing.yaml, tools/shared/folders.yaml]

table: |
  .: --dereference,-L --dereference-args,-D,-H --no-dereference,-P --files0-from= --exclude-from,-X= --exclude= --one-file-system,-x
    --all,-a --summarize,-s --max-depth,-d= --total,-c --separate-dirs,-S --threshold,-t= --count-links,-l --inodes --time[=] --time-style= --null,-0
    --apparent-size,-A --block-size,-B= --bytes,-b --human-readable,-h --si -k -m
    -g -I= -n -r  # BSD
  .: %form %stop  # BSD

rules:
  - when: "@dotfiles outside"
    effect: reads-outside
    matches: [-a ..]
    misses: [-sh]

  - when: [--dereference or --dereference-args, $* outside or @links outside]
    effect: reads-outside
    why: follows a symlink out of the workspace
    files: {src/etc: -> /etc}
    matches: [-L, -H src/etc]
    misses: [src]

  - paths: [--exclude-from, --files0-from]
    matches: [-X /etc/hosts]

  - when: --files0-from
    effect: reads-outside
    why: goes through whichever folders a list names
    matches: [--files0-from=-]
