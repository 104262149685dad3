include: [tools/shared/content.yaml]

table: |
  .: -# -0,-1,-2,-3,-4,-5,-6,-7,-8,-9 --bytes,-c= --lines,-n= --blocks,-b= -f --follow[=] -F --retry --pid= --sleep-interval,-s=
    --max-unchanged-stats= --quiet,--silent,-q --verbose,-v --zero-terminated,-z -r --debug
  .: %form %stop -c -b  # -5c is five bytes
