# aws puts this value into the host's name unchecked, so a slash in it ends the name early.
- commands: ["neptune-graph * **"]
  when: ['--graph-identifier !/[\w-]*/ or @input jq{.graphIdentifier} !/[\w-]*/']
  effect: redirects
  why: the value becomes part of the server's address
  matches: ["neptune-graph list-queries --graph-identifier example.net/"]
  misses: ["neptune-graph list-queries --graph-identifier g-0123456789"]
