- name: files of settings
  files: {a.env: "A=1\n"}
  facts:
    sources of a.env: ["A=1\n"]
