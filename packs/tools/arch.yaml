include: [tools/shared/tool.yaml]
grammar: words

table: |
  .: %stop -arm64 -arm64e -x86_64 -i386 -arch=

rules:
  - when: $1
    effect: runs-code
    why: on macOS it runs the program that it is given
    matches: [-x86_64 make]
