- name: lists
  files:
    near.sum: "00  dist/app.tgz\n00 *dist/app.zip\r\n\nSHA256 (dist/a b) = 00\n"
    tagged.sum: "SHA256 (../a) = 00\n"
    key.sum: "00 *{root}/home/.ssh/id_rsa\n"
    escaped.sum: "\\00  a\\nb\n"
  lines:
    -c near.sum: read-only
    -c missing.sum: read-only
    -c tagged.sum: confirm reads-outside
    -c key.sum: never prints-secret
    -c escaped.sum: confirm reads-outside
    -c ../far.sum: confirm reads-outside
    -c: confirm reads-outside

- name: a list in the input
  stdin: "00  dist/app.tgz\n"
  lines:
    -c: read-only
    --check -: read-only input
