include: [tools/shared/content.yaml, tools/shared/recoding.yaml]

table: |
  .: --address-radix,-A= --skip-bytes,-j= --read-bytes,-N= --format,-t= -S= --strings[=] --width,-w[=] --endian= --output-duplicates,-v --traditional
    -a -b -B -c -d -D -e -f -F -h -H -i -I -l -L -o -O -s -x -X
