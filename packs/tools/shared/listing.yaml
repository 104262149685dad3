# A tool that looks at names and sizes but not at content, so that even a credential file only asks.
include: [tools/shared/tool.yaml]

facts:
  # The operands, but for symlinks in the workspace.
  unfollowed: go:tools.unfollowed

rules:
  - when: "@unfollowed outside or $* url"
    effect: reads-outside
    files: {link: -> /etc}
    matches: [/etc/hosts, ../other, link/hosts]
    misses: [README.md, link]
