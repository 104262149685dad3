include: [tools/shared/content.yaml]

table: |
  .: -1= -2= -a= -e= -j= -o= -t= -v= --ignore-case,-i --check-order --nocheck-order --header --zero-terminated,-z
  .: %form %stop -a[=]  # BSD
