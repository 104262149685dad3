- name: an ending that it adds
  files: {log.gz: "-> {root}/home/log.gz", ~/log.gz: ""}
  lines:
    log: confirm reads-outside
