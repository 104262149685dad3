- name: edits in place
  lines:
    -i s/a/b/ README.md: confirm writes-file
    -i.bak -e s/a/b/ README.md: confirm writes-file
    "-i '' /were/d README.md": confirm writes-file
    "-i '' -e /were/d README.md": confirm writes-file
    "-i .bak 'r ~/.netrc' README.md": never writes-file prints-secret

- name: scripts
  lines:
    -e '1a\' -e 'w out': read-only
    -e '1a one' -e 'w out': confirm writes-file
    -f - README.md: confirm runs-code input
    s/were/where: confirm ask

- name: files of settings
  files: {.env: "A=1\n"}
  facts:
    sources of '1r .env': ["A=1\n"]
