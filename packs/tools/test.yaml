include: [tools/shared/report.yaml]

facts:
  # The words beside -f, -nt and the other operators on files.
  tested: go:tools.tested-files

rules:
  - when: "@tested outside or @tested url"
    effect: reads-outside
    matches: [-f /etc/hosts, a -nt ../b, "! -a /etc"]
    misses: [-d src, /etc = /usr, -n /etc, -n a -a /etc]

  - when: [args /-v|-R/, 'args /.*\[.*/']
    effect: runs-code
    why: a shell's own test runs what is in the brackets of a variable's name
    matches: ["-v 'a[$(date)]'"]
    misses: [-v name]
