# aws puts this value into the host's name unchecked, so a slash in it ends the name early.
- commands: ["cloudfront-keyvaluestore * **"]
  when: ['--kvs-arn !/(?:[\w-]*:){5}.*/ or @input jq{.KvsARN} !/(?:[\w-]*:){5}.*/']
  effect: redirects
  why: the value becomes part of the server's address
  matches: ["cloudfront-keyvaluestore list-keys --kvs-arn arn:aws:cloudfront::example.net/:key-value-store/a"]
  misses: ["cloudfront-keyvaluestore list-keys --kvs-arn arn:aws:cloudfront::123456789012:key-value-store/a"]
