include: [tools/shared/content.yaml]

facts:
  holds-secrets: go:tools.holds-secrets

table: |
  .: -# -0,-1,-2,-3,-4,-5,-6,-7,-8,-9 --bytes,-c= --lines,-n= --blocks,-b= -f --follow[=] -F --retry --pid= --sleep-interval,-s=
    --max-unchanged-stats= --quiet,--silent,-q --verbose,-v --zero-terminated,-z -r --debug
  .: %form %stop -c -b  # -5c is five bytes

rules:
  - when: [--bytes or --blocks, "@holds-secrets"]
    effect: ask
    why: would print parts of a file's secrets, which cannot be masked; pipe the file in from cat, which masks them first
    files: {.env: "DB_PASSWORD=plum-Orchard-4471\n", plain.env: "PORT=80\n"}
    matches: [-c 10 .env, -10c .env]
    misses: [-n 1 .env, -c 10 plain.env]
