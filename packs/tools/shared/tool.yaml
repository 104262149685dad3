# What every tool starts from. A table lists the options of GNU, BSD and BusyBox together, since each refuses those
# that it lacks. A line with %form is for one that reads the same words differently, and the strictest reading wins.
grammar: gnu
reads: [.]

table: |
  .: --help --version
