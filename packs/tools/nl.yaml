include: [tools/shared/content.yaml]

table: |
  .: --body-numbering,-b= --section-delimiter,-d= --footer-numbering,-f= --header-numbering,-h= --line-increment,-i= --join-blank-lines,-l=
    --number-format,-n= --no-renumber,-p --number-separator,-s= --starting-line-number,-v= --number-width,-w=
