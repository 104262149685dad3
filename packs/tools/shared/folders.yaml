# A tool that goes through the folders among its fact `files`.
facts:
  files: go:tools.operands-or-here
  # The symlinks under them.
  links: go:tools.links
  # ~/.ssh, if one takes in the home folder. It stands for all that is hidden there.
  dotfiles: go:tools.dotfiles
  # That, or the top of a folder outside the workspace: where a search may meet credentials.
  below: go:tools.below
