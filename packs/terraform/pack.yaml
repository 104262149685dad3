# Terraform. Most of this pack is in the three files that it shares with OpenTofu.
version: 1
grammar: goflag
include: [tofu/common.yaml, tofu/common.txt, tofu/common-rules.yaml]
reads:
  - fmt # only with -check or -write=false
  - metadata functions
  - modules
  - output
  - providers
  - state {identities,list,pull}
  - version
  - workspace {list,show}
