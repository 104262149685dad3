include: [tools/shared/tool.yaml]

facts:
  sources: go:tools.sources

table: |
  .: --output,-o= --temporary-directory,-T= --compress-program= --files0-from= --random-source=
    --ignore-leading-blanks,-b --dictionary-order,-d --ignore-case,-f --general-numeric-sort,-g --ignore-nonprinting,-i --month-sort,-M
    --human-numeric-sort,-h --numeric-sort,-n --random-sort,-R --reverse,-r --sort= --version-sort,-V --key,-k= --field-separator,-t=
    -c -C --check[=] --merge,-m --stable,-s --unique,-u --zero-terminated,-z --buffer-size,-S= --batch-size= --parallel= --debug
    --heapsort --mergesort --qsort --radixsort --mmap  # BSD

rules:
  - paths: [$*, --files0-from, --random-source !/\/dev\/(?:u?random|zero)/]
    matches: [/etc/passwd]
    misses: [-t / -k 2 paths.txt]

  - when: --output !/\/dev\/(?:null|stdout)/ or --temporary-directory
    effect: writes-file
    matches: [-uo names.txt names.txt, names.txt --out=sorted.txt]
    misses: [-to names.txt]

  - when: --compress-program
    effect: runs-code
    matches: [--compress-program=./pack names.txt]

  - when: --files0-from
    effect: reads-outside
    why: reads whichever files a list names
    matches: [--files0-from=-]
