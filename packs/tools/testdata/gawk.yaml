- name: options
  lines:
    -e 1 -e '{system($0)}' notes.txt: confirm runs-code
    -e 1 /etc/hosts: confirm reads-outside
    --debug 1: confirm runs-code
    --profile 1: confirm writes-file
