include: [tools/shared/content.yaml]

table: |
  .: -# -0,-1,-2,-3,-4,-5,-6,-7,-8,-9 --bytes,-c= --lines,-n= --quiet,--silent,-q --verbose,-v --zero-terminated,-z
  .: %form %stop -c  # -5c is five bytes
