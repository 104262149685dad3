include: [tools/shared/tool.yaml, tools/shared/folders.yaml]

facts:
  files: go:tools.diff-files
  # It leaves out what --exclude does.
  links: go:tools.diff-links
  sources: go:tools.search-sources

table: |
  .: --from-file= --to-file= --exclude-from,-X= --exclude,-x= --recursive,-r --no-dereference --new-file,-N --unidirectional-new-file,-P --starting-file,-S=
    --normal --brief,-q --report-identical-files,-s -c -C= --context[=] -u -U= --unified[=] -# -0,-1,-2,-3,-4,-5,-6,-7,-8,-9 --ed,-e --forward-ed,-f --rcs,-n
    --side-by-side,-y --width,-W= --left-column --suppress-common-lines --show-c-function,-p --show-function-line,-F= --label,-L= --ifdef,-D=
    --expand-tabs,-t --initial-tab,-T --tabsize= --suppress-blank-empty --paginate,-l --color[=] --palette= --version,-v
    --ignore-file-name-case --no-ignore-file-name-case --ignore-case,-i --ignore-tab-expansion,-E --ignore-trailing-space,-Z --ignore-space-change,-b
    --ignore-all-space,-w --ignore-blank-lines,-B --ignore-matching-lines,-I= --text,-a --strip-trailing-cr --minimal,-d --horizon-lines= --speed-large-files
    --line-format= --old-line-format= --new-line-format= --unchanged-line-format=
    --old-group-format= --new-group-format= --changed-group-format= --unchanged-group-format=
    --algorithm,-A=  # BSD

rules:
  - paths: ["@files", --exclude-from]
    matches: [hosts /etc/hosts, --from-file=/etc/hosts hosts]
    misses: [-u -I /api/ a b]

  # Even without -r, it opens the files at the top of a folder.
  - when: "@below credential-file"
    effect: prints-secret
    why: compares a folder that holds credentials
    instead: Name the folders to compare, and leave out those that hold credentials.
    matches: [-rN .. empty]
    misses: [-r . empty]

  - unless: --no-dereference
    paths: "@links"
    files: {old/hosts: -> /etc/hosts}
    matches: [old new]
    misses: [-r --no-dereference old new, -r -x hosts old new]
