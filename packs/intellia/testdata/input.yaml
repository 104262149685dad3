# The standard input, and the variables that a line sets. The outcomes are model-labelled.

- name: a dash in place of a file
  lines:
    tables rows import orders -: confirm changes-remote fence input
    ask -: read-only

- name: another login
  prefix: INTELLIA_API_KEY=made-up
  lines: {webhooks list: confirm redirects}

- name: a line cannot lift the CLI's own fence
  prefix: INTELLIA_BUILD_FENCE=0
  lines: {webhooks list: confirm ask fence}
