# The clients take their statements in different ways, so the packs' cases and scenes test these rules.

- when: ["@reads-input"]
  input: true

- paths: ["@files"]

- for: changes
  preview: summary

# ---- What cannot be undone

- commands: [drop **, truncate]
  irreversible: true

# A DELETE or an UPDATE of every row, or an ALTER that drops a column.
- when: ['@findings /loses/']
  irreversible: true

# ---- What a statement's name does not say

- when: ['@findings /unmasks/']
  effect: ask
  why: moves a value to where the masks for secret columns cannot follow it

- when: ['@findings /unguarded/']
  for: reads
  effect: ask
  why: has a statement or a setting that does not go with a read-only transaction

- when: ['@findings /redirects/']
  effect: redirects

- when: ['@findings /writes-file/']
  effect: writes-file

- when: ['@findings /program/']
  effect: runs-code
  why: runs a program

- commands: [insert, update, merge, replace, copy from, load]
  if-masked: Leave the masked column out. INSERT ... SELECT and UPDATE ... SET a = b copy a value without showing it.
