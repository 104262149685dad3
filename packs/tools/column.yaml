include: [tools/shared/content.yaml]

table: |
  .: --table,-t --separator,-s= --output-separator,-o= --output-width,-c= --fillrows,-x --json,-J --keep-empty-lines,-L --table-name,-n=
    --table-order,-O= --table-columns,-N= --table-columns-limit,-l= --table-noextreme,-E= --table-noheadings,-d --table-header-repeat,-e
    --table-hide,-H= --table-right,-R= --table-truncate,-T= --table-wrap,-W= --tree,-r= --tree-id,-i= --tree-parent,-p= --help,-h --version,-V
  .: %form -n  # Debian's BSD
