include: [tools/shared/operands.yaml]

table: |
  .: --all,-a --boot,-b --dead,-d --heading,-H --login,-l -m --process,-p --count,-q --runlevel,-r --short,-s --time,-t --mesg,-T,-w --users,-u
