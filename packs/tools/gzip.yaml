include: [tools/zcat.yaml, tools/shared/recoding.yaml]

table: |
  .: --keep,-k --no-name,-n --name,-N --rsyncable --fast,--best,-1,-2,-3,-4,-5,-6,-7,-8,-9

rules:
  - when: $* !/-/
    unless: --stdout or --list or --test
    effect: writes-file
    why: replaces the files that it is given
    matches: [app.log, -dk app.log.gz]
    misses: [-dc app.log.gz, -l app.log.gz, -9]
