version: 1
grammar: cobra
include: [git/quiet-rules.yaml] # gh starts git to learn the remotes and the branch

reads:
  - .
  - "{accessibility,actions,completion,environment,exit-codes,formatting,help,licenses,mintty,reference,status,telemetry,version}"
  - "{alias,cache,extension,gpg-key,label,org,secret,skill,ssh-key} list"
  - "{agent-task,codespace,discussion,gist,issue,pr,project,release,repo,ruleset,run,workflow} {list,view}"
  - "{config,variable} {get,list}"
  - attestation {trusted-root,verify}
  - auth status
  - extension search
  - issue status
  - pr {checks,diff,status}
  - project {field-list,item-list}
  - release {verify,verify-asset}
  - repo {autolink,gitignore,license} {list,view}
  - repo deploy-key list
  - repo {read-dir,read-file}
  - ruleset check
  - run watch
  - search {code,commits,issues,prs,repos}
  - skill {preview,search}
  # Reads only in the forms that rules.yaml leaves alone.
  - api
  - browse
  - issue develop
  - release download
  - repo set-default

variables:
  - GH_TOKEN
  - GITHUB_TOKEN
  - GH_ENTERPRISE_TOKEN
  - GITHUB_ENTERPRISE_TOKEN
  - DBUS_SESSION_BUS_ADDRESS
  - SSH_AUTH_SOCK
  - GH_HOST
  - GH_REPO
  - GH_CONFIG_DIR
  - XDG_CONFIG_HOME
  - XDG_DATA_HOME
  - APPDATA
  - LOCALAPPDATA
  - GIT_CONFIG_GLOBAL
cosmetic: [jq, silent, verbose]

env:
  GH_NO_EXTENSION_UPDATE_NOTIFIER: "1"
  GH_NO_UPDATE_NOTIFIER: "1"
  GH_PAGER: cat
  GH_PROMPT_DISABLED: "1"
  GH_SPINNER_DISABLED: "1"
  GH_TELEMETRY: "0"
  GIT_TERMINAL_PROMPT: "0"
  NO_COLOR: "1"
prefixes:
  harmless: [GH_REPO, GH_PAGER=, GH_PAGER=cat, GIT_PAGER=cat, GH_PROMPT_DISABLED=1, GH_PROMPT_DISABLED=true, GH_NO_UPDATE_NOTIFIER=1,
    GH_TELEMETRY=0, GIT_TERMINAL_PROMPT=0]
  redirects: [GH_HOST, GH_TOKEN, GITHUB_TOKEN, GH_ENTERPRISE_TOKEN, GITHUB_ENTERPRISE_TOKEN, GH_CONFIG_DIR, GIT_DIR, GIT_WORK_TREE]
unset: [CLICOLOR_FORCE, DEBUG, GH_DEBUG, GH_FORCE_TTY]
writable: ["${XDG_CACHE_HOME:-~/.cache}/gh/"] # run logs are unpacked from here
helpers: [auth git-credential, auth token]
credential-files: [~/.config/gh/hosts.yml, "${GH_CONFIG_DIR:+${GH_CONFIG_DIR}/hosts.yml}", "${XDG_CONFIG_HOME:+${XDG_CONFIG_HOME}/gh/hosts.yml}",
  "${APPDATA:+${APPDATA}/GitHub CLI/hosts.yml}"]

facts:
  config-dir: go:gh.config-dir

  # A token that is not in hosts.yml is in the keyring. A login rewrites that file either way.
  credentials: |
    fact("config-dir") + "/hosts.yml" | read | fromyaml | objects | to_entries[] | .key as $host | .value | objects
    | (.oauth_token, .users[]?.oauth_token?) // (expires(900), run(["auth", "token", "--hostname=" + $host])? | rtrimstr("\n"))

  aliases: |
    [fact("config-dir") + "/config.yml" | read | fromyaml | objects][0] // {aliases: {co: "pr checkout"}}
    | .aliases | objects | to_entries[] | "\(.key)=\(.value)"

  extensions: go:gh.extensions

  logins: 'fact("config-dir") + "/hosts.yml" | read | fromyaml | objects | keys[]'

  # HOST=OTHER, where gh sends a host's requests to another.
  api-hosts: |
    fact("config-dir") + "/hosts.yml" | read | fromyaml | objects | to_entries[]
    | "\(.key | ascii_downcase)=\(.value.api_host? | strings | select(. != ""))"

  # The servers that the user already works with, under each name that gh uses for them.
  hosts: |
    "github.com", $ENV.GH_HOST // empty, fact("logins") | ascii_downcase
    | ., (select(. == "github.com" or endswith(".ghe.com")) | ("api.", "gist.", "uploads.", "www.") + .)

  # HOST/OWNER/REPO of the default that was set, or else of each remote, in the order that gh prefers them.
  remotes: go:gh.remotes
  pins: go:gh.pins
  # The call starts in another repository than the one that was pinned.
  unpinned: go:gh.unpinned
  # The line's own GH_REPO, if that may be on a server that the user does not work with.
  foreign-repo: go:gh.foreign-repo
  # The folder's repository, if GH_REPO names another.
  moved: go:gh.moved
  # What {owner}/{repo} may stand for, if that would change a request.
  odd-names: go:gh.odd-names
  target: go:gh.target

  # The target as an option, for a probe. No rule takes the pin away from one.
  repo-option: fact("target") | select(startswith("repo=")) | "--" + .

  stdin: '"-" | read'
  typed-secrets: select(command == ["secret", "set"] or command == ["auth", "login"]) | option("--body"), (fact("stdin") | rtrimstr("\n"))

  # `variable get` prints a value without its name.
  sources: |
    select(command == ["variable", "get"]) | operands[0] | strings as $name
    | run(["variable", "get", "--json=name,value", fact("repo-option"), (("--org", "--env") as $option | "\($option)=\(option($option))"), "--", $name])

masks:
  # A secret that was found in the repository may look like anything.
  alerts:
    - mask: [secret]
