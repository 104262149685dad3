- commands: ["stack * create"]
  when: ["--action-on-unmanage last /(?i)delete.*/"]
  irreversible: true
  matches: [stack group create --action-on-unmanage deleteAll]
  misses: [stack group create --action-on-unmanage detachAll]
