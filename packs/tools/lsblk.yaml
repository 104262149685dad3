include: [tools/shared/tool.yaml]

table: |
  .: --all,-a --bytes,-b --nodeps,-d --discard,-D --exclude,-e= --include,-I= --fs,-f --ascii,-i --json,-J --list,-l --perms,-m --noheadings,-n
    --output,-o= --output-all,-O --paths,-p --pairs,-P --raw,-r --scsi,-S --inverse,-s --topology,-t --sort,-x= --help,-h --version,-V
