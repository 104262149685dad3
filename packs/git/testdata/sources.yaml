- name: the whole of a file of settings that the output shows a part of
  files: {app.env: MODE=a, notes.md: prose}
  setup: [init -q, add app.env notes.md, -c user.name=a -c user.email=a@example.com commit -qm first, mv app.env moved.env]
  replies: {grep .*--files-with-matches.*: "moved.env\nnotes.md\n"}
  facts:
    sources of blame moved.env: [MODE=a]
    sources of blame HEAD -- app.env: [MODE=a]
    sources of grep -h MODE: [MODE=a]
    sources of blame notes.md: []
    sources of status: []
