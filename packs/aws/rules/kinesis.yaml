# aws puts this value into the host's name unchecked, so a slash in it ends the name early.
- commands: ["kinesis * **"]
  when: ['--stream-id !/[\w-]*/ or @input jq{.StreamId} !/[\w-]*/']
  effect: redirects
  why: the value becomes part of the server's address
  matches: ["kinesis describe-stream --stream-id example.net/aaaaaaaa-abc"]
  misses: ["kinesis describe-stream --stream-id abcdefghij0123456789-abc"]
