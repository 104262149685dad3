include: [tools/shared/tool.yaml, tools/shared/folders.yaml]
grammar: words

table: |
  .: -delete -exec=* -execdir=* -ok=* -okdir=* -fprint= -fprint0= -fls= -fprintf=2 -files0-from=
    -H -L -P -follow -D= -O= -help -version
    -a,-and -o,-or -not -true -false -prune -quit -print -print0 -printf= -ls
    -depth,-d -maxdepth= -mindepth= -mount,-xdev -noleaf -daystart -regextype= -warn -nowarn -ignore_readdir_race -noignore_readdir_race
    -name= -iname= -path= -ipath= -wholename= -iwholename= -regex= -iregex= -lname= -ilname= -type= -xtype= -fstype= -context=
    -empty -size= -links= -inum= -perm= -readable -writable -executable -user= -uid= -group= -gid= -nouser -nogroup
    -amin= -atime= -cmin= -ctime= -mmin= -mtime= -used= -newermt,-newerat,-newerct,-newerBt=
    -newer,-anewer,-cnewer,-mnewer,-Bnewer,-samefile,-neweraa,-newerac,-neweram,-newerca,-newercc,-newercm,-newerma,-newermc,-newermm=
    -f= -E -X -s -x -Bmin= -Btime= -acl -flags= -sparse -xattr -xattrname=  # BSD

rules:
  - when: -delete
    effect: changes-local
    why: deletes what it finds
    irreversible: true
    matches: [. -name '*.log' -delete]
    misses: [. -name -delete]

  - when: -exec or -execdir or -ok or -okdir
    effect: runs-code
    why: runs a command on what it finds
    matches: [". -exec rm {} +"]

  - when: -fprint or -fprint0 or -fls or -fprintf
    effect: writes-file
    matches: [. -fprint found.txt, . -fprintf found.txt %p]
    misses: [. -printf %p]

  - when: -files0-from
    effect: reads-outside
    why: goes through whichever folders a list names
    paths: -files0-from
    matches: [-files0-from list]

  - when: $* outside or $* url or -f outside or -newer outside or @dotfiles outside
    effect: reads-outside
    matches: [/etc -name hosts, -f /etc, . -newer /etc/hosts]
    misses: [. -path /etc -o -name ..]

  # BSD's -f would name further folders to look under.
  - when: [-L or -follow, "@links outside or -f"]
    effect: reads-outside
    why: follows a symlink out of the workspace
    files: {src/etc: -> /etc}
    matches: [-L . -name hosts, -follow, -L ( -name hosts )]
    misses: [. -name hosts, -L docs]
