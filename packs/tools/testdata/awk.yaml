- name: options and operands
  lines:
    -i inplace 1 notes.txt: confirm writes-file
    -i lib 1 notes.txt: confirm runs-code
    -W exec report: confirm ask
    -f report.awk /etc/hosts: confirm runs-code reads-outside
    1 ../a=b: confirm reads-outside
    1 dir=../a notes.txt: read-only
    "'{getline < $1}'": confirm reads-outside
    "'{print'": confirm ask

- name: files of settings
  files: {a.env: "A=1\n"}
  facts:
    sources of 1 a.env: ["A=1\n"]
