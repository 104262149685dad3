- commands: [asset query]
  when: [--bigquery-table or --bigquery-dataset]
  effect: changes-remote
  why: writes the result to a table
  fence: true
  instead: Leave out the --bigquery options, and the result is printed.
  matches: [asset query --bigquery-table t]
