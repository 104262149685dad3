include: [tools/shared/operands.yaml]

table: |
  .: --compile,-C --magic-file,-m= --files-from,-f= --uncompress,-z --uncompress-noreport,-Z --dereference,-L --no-dereference,-h
    --brief,-b --mime,-i,-I --mime-type --mime-encoding --apple --extension --keep-going,-k --exclude,-e= --exclude-quiet= --separator,-F=
    --no-buffer,-n --no-pad,-N --print0,-0 --raw,-r --special-files,-s --parameter,-P= --list,-l -E --version,-v

rules:
  - when: --compile
    effect: writes-file
    matches: [-C -m magic]

  - when: --files-from or --magic-file
    effect: reads-outside
    why: reads whichever files a list names
    paths: [--files-from, --magic-file]
    matches: [-f list.txt, "-m magic:/etc/hosts a"]
