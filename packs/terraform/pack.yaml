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

facts:
  # A module's source and inputs are worked out as the configuration loads, and an error there quotes the value.
  # These are the files that their functions open.
  opened-for-inputs: go:tofu.opened-for-inputs
  # The folders and files that the tests' mock providers take their data from.
  mock-sources: go:tofu.mock-sources
