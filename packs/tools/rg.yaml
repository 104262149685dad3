include: [tools/shared/tool.yaml, tools/shared/folders.yaml]
grammar: pflag

# That file holds more options, such as --pre.
unset: [RIPGREP_CONFIG_PATH]
prefixes:
  harmless: [RIPGREP_CONFIG_PATH=]
  redirects: [RIPGREP_CONFIG_PATH]

facts:
  # The operands after the pattern, or the folder that is searched without any.
  files: go:tools.rg-files
  sources: go:tools.search-sources

table: |
  .: --regexp,-e= --file,-f= --pre= --pre-glob= --search-zip,-z --hostname-bin= --files --follow,-L --hidden,-. --unrestricted,-u --ignore-file=
    --case-sensitive,-s --ignore-case,-i --smart-case,-S --fixed-strings,-F --invert-match,-v --line-regexp,-x --word-regexp,-w --pcre2,-P
    --multiline,-U --multiline-dotall --crlf --null-data --text,-a --binary --encoding,-E= --engine= --max-count,-m= --stop-on-nonmatch
    --dfa-size-limit= --regex-size-limit= --threads,-j= --mmap --auto-hybrid-regex --pcre2-unicode --unicode
    --glob,-g= --iglob= --glob-case-insensitive --type,-t= --type-not,-T= --type-add= --type-clear= --max-depth,--maxdepth,-d= --max-filesize=
    --one-file-system --ignore-file-case-insensitive --require-git
    --ignore --ignore-dot --ignore-exclude --ignore-files --ignore-global --ignore-messages --ignore-parent --ignore-vcs
    --after-context,-A= --before-context,-B= --context,-C= --context-separator= --field-context-separator= --field-match-separator=
    --block-buffered --line-buffered --byte-offset,-b --color= --colors= --column --heading --hyperlink-format= --include-zero
    --line-number,-n --no-line-number,-N --max-columns,-M= --max-columns-preview --null,-0 --only-matching,-o --path-separator=
    --passthru,--passthrough --pretty,-p --quiet,-q --replace,-r= --sort= --sortr= --sort-files --trim --vimgrep --with-filename,-H --no-filename,-I
    --count,-c --count-matches --files-with-matches,-l --files-without-match --json --stats --debug --trace --messages
    --help,-h --version,-V --pcre2-version --type-list --generate=
    --no-auto-hybrid-regex --no-binary --no-block-buffered --no-byte-offset --no-column --no-config --no-context-separator --no-crlf --no-encoding
    --no-fixed-strings --no-follow --no-glob-case-insensitive --no-heading --no-hidden --no-ignore --no-ignore-dot --no-ignore-exclude
    --no-ignore-file-case-insensitive --no-ignore-files --no-ignore-global --no-ignore-messages --no-ignore-parent --no-ignore-vcs --no-include-zero
    --no-invert-match --no-json --no-line-buffered --no-max-columns-preview --no-messages --no-mmap --no-multiline --no-multiline-dotall
    --no-one-file-system --no-pcre2 --no-pcre2-unicode --no-pre --no-require-git --no-search-zip --no-sort-files --no-stats --no-text --no-trim --no-unicode

rules:
  - when: --pre or --hostname-bin or --search-zip
    effect: runs-code
    why: runs another program
    matches: [--pre ./unpack token, -iz token]
    misses: [--pre-glob '*.pdf' token]

  - paths: [--file, --ignore-file]
    matches: [-f=/etc/passwd]
    misses: [-f patterns.txt]

  # Beside --files, one of the other modes may win.
  - when: not --files or --files-with-matches or --files-without-match or --count or --count-matches or --json
    paths: "@files"
    matches: [root /etc/passwd, -e root /etc, --files -l root /etc]
    misses: [/api/users src]

  - when: [--files, "@files outside or @files url"]
    effect: reads-outside
    matches: [--files ../other]
    misses: [--files]

  # It passes over what is hidden, unless an option or a file of patterns takes it in.
  - when: "@dotfiles outside"
    effect: reads-outside
    matches: [token ..]
    misses: [token]

  - when:
      - "@below credential-file"
      - not @dotfiles or --hidden or --glob or --iglob or args /-\w*u\w*u\w*/ or args /-\w*u\w*|--unrestricted/ rest
    unless: --files
    effect: prints-secret
    why: searches a folder that holds credentials
    instead: Name the folders to search, and leave out those that hold credentials.
    matches: [--hidden token .., -uu token .., -u -u token ..]
    misses: [token .., --hidden token, --files --hidden ..]

  - when: [--follow, not --files or --files-with-matches or --files-without-match or --count or --count-matches or --json]
    paths: "@links"
    files: {src/hosts: -> /etc/hosts}
    matches: [-L localhost]
    misses: [localhost, -L localhost docs]

  - when: [--follow, --files, "@links outside"]
    effect: reads-outside
    why: follows a symlink out of the workspace
    files: {src/etc: -> /etc}
    matches: [--files -L]
    misses: [--files]
