# What the packs of the SQL clients share. This folder is no pack.
#
# Each of them reads its client's options, files and input in Go, and has these facts:
#   commands        the statements and the client's own commands, by their names in the table
#   findings        what those names do not say; packs/internal/sql/step.go lists them
#   files           that it runs or loads
#   reads-input     whether its statements come from the standard input
#   summary         for a prompt: the changes in its files, and the functions that are not known
reads:
  - . # with no statement, as for --help
  - "{select,explain}"
  - "{begin,commit,rollback,savepoint}"
