# OpenTofu. What it has in common with Terraform is in the three common files.
version: 1
grammar: goflag
include: [tofu/common.yaml, tofu/common.txt, tofu/common-rules.yaml]
reads:
  - fmt # only with -check or -write=false
  - metadata functions
  - output
  - providers
  - state {list,pull}
  - version
  - workspace {list,show}

# Some expressions are worked out as the configuration loads, and an error there quotes the value.
facts:
  # The files that functions open for the backend and encryption blocks.
  opened-for-state: go:tofu.opened-for-state
  # Those for a module's source or version, or a provider's for_each.
  opened-for-modules: go:tofu.opened-for-modules
