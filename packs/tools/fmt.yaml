include: [tools/shared/content.yaml]

table: |
  .: -# --crown-margin,-c --prefix,-p= --split-only,-s --tagged-paragraph,-t --uniform-spacing,-u --width,-w= --goal,-g= -d= -l= -m -n
  .: %form %stop -p -t=  # BSD
