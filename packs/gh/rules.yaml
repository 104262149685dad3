# ---- Help

- commands: ["**"]
  except: [copilot, extension exec, help] # the program that they start gets the option
  when: [--help]
  help: true
  matches: [pr create --help, repo delete -h]
  misses: [pr close 1 --help=false, pr create --title --help, extension exec dash --help]

- commands: [help]
  when: [$* in @extensions]
  effect: runs-code
  why: starts the extension to get its help
  files: {~/.local/share/gh/extensions/gh-dash/gh-dash: ""}
  matches: [help dash, "help '' dash", help --help dash]
  misses: [help pr]

# ---- Credentials

- commands: ["auth {token,git-credential}"]
  effect: prints-secret
  instead: "{cli} sends the token by itself. Use `{cli} api` for a request, or `{cli} auth status` to check the login."

- commands: [auth status]
  when: [--show-token]
  effect: prints-secret
  instead: Leave out --show-token.
  matches: [auth status -at]
  misses: [auth status -h github.com]

- commands: [config get]
  when: ['$1 /(?i).*token.*/']
  effect: prints-secret
  instead: Check the login with `{cli} auth status`.
  matches: [config get -h github.com oauth_token]
  misses: [config get editor]

# --template needs no such rule: none of its functions sees the environment or a file.
- commands: ["**"]
  when: [--jq jq-env]
  effect: prints-secret
  why: the jq program can read the environment, which holds tokens
  instead: Write the value into the jq program in place of env or $ENV.
  matches: [api user --jq env.GH_TOKEN, pr list --json title -q $ENV]
  misses: [api user --jq .env, "run list --json name -q '.[] | select(.name == \"env\")'"]

- commands: ["auth {login,refresh}"]
  effect: changes-local

- commands: ["auth {login,refresh}"]
  unless: [--with-token]
  terminal: true
  instead: Ask the user to run it in a terminal. The next call uses the new login.
  matches: [auth login]
  misses: [auth login --with-token]

# ---- Other servers. gh would send them an enterprise token, if one is set.

- commands: ["**"]
  except: ["auth {login,logout,switch,setup-git}"]
  when: ['--hostname !in @hosts']
  effect: redirects
  matches: [api user --hostname ghe.example.net]
  misses: [api user --hostname GitHub.com]

# A repository is OWNER/REPO, HOST/OWNER/REPO, a URL or git@HOST:OWNER/REPO.
- commands: ["**"]
  except: [search *] # there it is a list of search terms
  when:
    - >-
      --repo /([^/]*)/[^/]+/[^/]+/ !in @hosts or
      --repo /[\w+]+://(?:git@)?([^/?#]*).*/ !in @hosts or
      --repo /git@([^:]*).*/ !in @hosts
  effect: redirects
  matches: [pr list -R ghe.example.net/a/b, run list -R https://github.com@example.net/a/b, issue list -R git@example.net:a/b]
  misses: [pr list -R a/b, pr list -R github.com/a/b, pr list -R git@github.com:a/b.git, "search code x -R a/b,c/d"]

- commands: ["**"]
  when: ["@foreign-repo"]
  effect: redirects
  why: GH_REPO may name another server
  prefix: GH_REPO=ghe.example.net/a/b
  matches: [pr list]

- commands: ["repo {archive,clone,create,delete,edit,fork,set-default,sync,unarchive,view}", "skill {install,preview}", label clone, extension install]
  when: ['$1 /([^/]*)/[^/]+/[^/]+/ !in @hosts or $1 /git@([^:]*).*/ !in @hosts']
  effect: redirects
  matches: [repo view ghe.example.net/a/b]
  misses: [repo view a/b, repo view github.com/a/b]

- commands: ["**"]
  except: ["{alias,attestation,config,search,secret,variable} *", "{extension,skill} search"] # their operands are text
  when: ['$* /[\w+]+://(?:git@)?([^/?#]*).*/ !in @hosts']
  effect: redirects
  matches: [pr view https://ghe.example.net/a/b/pull/1, api https://api.github.com.example.net/user]
  misses: [pr view https://github.com/a/b/pull/1, api https://api.github.com/user, search issues https://example.net]

# ---- api

# Any method but GET and HEAD writes, and a field or a body turns the default into POST.
# GraphQL and markdown use POST to read.
- commands: [api]
  when: ['--method last !/(?i)GET|HEAD|POST/ or --header /(?i)[^:]*method[^:]*:.*/']
  effect: changes-remote
  fence: true
  instead: &get Read with --method GET or a GraphQL query, and leave the change to the user.
  matches: [api -X put user/starred/a/b, "api user -H 'X-HTTP-Method-Override: DELETE'"]
  misses: [api user, api -X DELETE -X GET user]

- commands: [api]
  when: [--method or --field or --raw-field or --input]
  unless: ['--method last !/(?i)POST/', '$1 /(?:https://[^/]+/(?:api/)?|/)?graphql|/?markdown(?:/raw)?/']
  effect: changes-remote
  why: sends a POST request
  fence: true
  instead: *get
  matches: [api repos/a/b/issues -f title=x, api -X POST repos/a/b/forks]
  misses: [api -X GET search/issues -f q=x, "api graphql -f 'query={viewer{login}}'"]

- commands: [api]
  when: ['$1 /(?:https://[^/]+/(?:api/)?|/)?graphql/']
  unless: ['--raw-field /query=.*/ or --field /query=.*/ or --input', '--method last /(?i)GET|HEAD/']
  effect: ask
  why: has no query that can be checked
  matches: ["api graphql -f 'query[]=x'"]
  misses: ["api graphql -f 'query={viewer{login}}'"]

# gh drops a bracket that is never closed, and the rest of the name with it.
- commands: [api]
  when: ['$1 /.*graphql/', '--raw-field /query\[.*/ or --field /query\[.*/']
  effect: changes-remote
  why: another field can take the query's place
  fence: true
  instead: Give the query once, with -f query=...
  matches: ["api graphql -f 'query={a}' -f 'query[=mutation{x}'"]

- commands: [api]
  when: ['$1 /.*markdown(?:/raw)?/', --field or --raw-field]
  unless: ['--method last /(?i)GET/']
  effect: ask
  why: posts text to be rendered
  matches: [api markdown -f text=hi]

- commands: [api]
  when: ['$1 /.*graphql/', '--raw-field /query=(.*)/ graphql-write or --field /query=(.*)/ graphql-write or --input']
  effect: changes-remote
  why: the GraphQL document is not plainly a query
  fence: true
  instead: Give a query inline with -f query=..., and leave mutations to the user.
  matches: ["api graphql -f 'query=mutation { x }'", api /graphql -F query=@q.graphql, api graphql --input q.json]
  misses: ["api graphql -f 'query={ search(query: \"mutation\") { issueCount } }'"]

- commands: [api]
  when: ['--field /query=.*(?:\{branch\}|:branch\b).*/ or --field /query=(?:.*[^"/:])?\{(?:owner|repo)\}.*/']
  effect: ask
  why: the name of the branch or repository becomes part of the query
  fence: true
  instead: Pass it as a variable of the query, such as -F owner={owner}.
  matches: ["api graphql -F 'query={branch}'", "api graphql -F 'query={owner}{x}'"]
  misses: ["api graphql -F 'ref={branch}' -f 'query={viewer{login}}'", "api graphql -F 'query={user(login: \"{owner}\") {id}}'"]

# The workspace decides what a placeholder stands for, so it passes only where any name is harmless.
- commands: [api]
  when: ['$1 /[^?]*(?:\{(?:owner|repo|branch)\}|:(?:owner|repo|branch)\b).*/']
  unless:
    - >-
      $1 /(?:https://[\w.-]+(?:/api/v3)?)?/?(?:(?:repos|networks|user/starred)/(?:[\w-]+|\{owner\}|:owner)/(?:[\w.-]+|\{repo\}|:repo)|(?:orgs|users)/(?:[\w-]+|\{owner\}|:owner))([/?].*|)/
      /(?:/[^{:?]*|/(?:branches|collaborators|commits|compare|contents|environments|git|packages|releases|rules|tarball|teams|zipball)/[^?]*)?(?:\?.*)?/
  for: reads
  effect: ask
  why: the name of the branch or repository chooses the endpoint
  matches: ["api {branch}", "api repos/a/b/{owner}/{repo}"]
  misses: ["api repos/{owner}/{repo}/branches/{branch}/protection", "api repos/:owner/:repo/pulls?head={owner}:{branch}"]

- commands: [api]
  when: ['args /.*[{:](?:owner|repo)\b.*/', "@odd-names"]
  effect: ask
  why: a remote's address has characters that would change the request
  fence: true
  instead: Write out the owner and the name of the repository.
  given: {$GH_REPO: ["a%7B/b"]}
  matches: ["api repos/{owner}/{repo}"]
  misses: [api repos/a/b]

- commands: [api]
  when: ['--field /[^=]*=@.*/ or --input']
  effect: sends-file
  paths: ['--field /[^=]*=@(.*)/', --input]
  matches: [api -X GET user -F a=@notes.txt, api markdown --input README.md]
  misses: [api -X GET search/issues -f q=@me, api -X GET search/issues -F q=author:@me]

- commands: [api]
  when: ['--header /(?i)\s*(?:(?:proxy-)?authorization|cookie|host)\s*:.*/ or $1 /[^/]*://.*/ !/(?i)https://.*/']
  effect: redirects
  why: uses another identity or host, or sends the token unencrypted
  matches: ["api user -H 'Authorization: token x'", api http://api.github.com/user, "api {branch}://example.net/a"]
  misses: ["api user -H 'Accept: application/json'"]

- commands: [api]
  when: ['--method last /(?i)DELETE/']
  # These only undo a link that another call makes again.
  unless: ['$1 /(?:.*/)?(?:user/(?:starred|following|blocks)|(?:issues|pulls)/\d+/(?:labels|assignees|lock|requested_reviewers)|reactions|subscription|collaborators|caches)\b.*/']
  irreversible: true
  matches: [api -X DELETE repos/a/b]
  misses: [api -X DELETE user/starred/a/b, api -X DELETE repos/a/b/issues/1/labels/bug]

- commands: [api]
  for: changes
  when: ['--field /force=true/ or --raw-field /query=.*\bmutation\b.*\bdelete[A-Z]\w*\s*\(.*/']
  irreversible: true
  matches: [api -X PATCH repos/a/b/git/refs/heads/main -F force=true, "api graphql -f 'query=mutation { deleteIssue(input: {}) { x } }'"]
  misses: [api -X PATCH repos/a/b/git/refs/heads/main -f sha=abc]

# Like `secret set`.
- commands: [api]
  when: ['--method last /(?i)PUT/', '$1 /[^?]*/secrets/\w+/']
  irreversible: true
  matches: [api -X PUT repos/a/b/actions/secrets/KEY]
  misses: [api -X PUT orgs/a/actions/secrets/KEY/repositories]

# Endpoints that mint or hand back a credential. Revoking one is an ordinary change.
- commands: [api]
  when:
    - >-
      $1 /[^?]*/runners/+(?:registration-token|remove-token|generate-jitconfig)\b.*/ or
      $1 /[^?]*/installations/+[^/]+/+access_tokens\b.*/ or
      $1 /(?:https?://[^/]+)?(?:/api/v3)?/*(.*)/ /(?:applications/[^/]+/token|app-manifests/|(?:admin/users/[^/]+/)?authorizations|copilot_internal/.*token|login/(?:oauth|device)/).*/ or
      $1 /[^?]*codespaces/[^?]*\?.*internal=.*/
  unless: ['--method last /(?i)DELETE/']
  effect: prints-secret
  why: the reply is a new or existing credential
  instead: Ask the user to create the credential and to put it where it is needed.
  matches:
    - api -X POST orgs/a/actions/runners/registration-token
    - api -X POST /app/installations/1/access_tokens
    - api -X PATCH applications/abc/token
    - api copilot_internal/v2/token
  misses: [api repos/a/b/actions/runners, api -X DELETE applications/abc/token, api repos/a/b/contents/authorizations]

- commands: [api]
  when:
    - >-
      --* /query=.*(?:tempCloneToken|[rR]ecoveryCodes|regenerateVerifiableDomainToken).*/ or
      --jq /.*temp_(?:clone|download)_token.*/ or
      --template /.*temp_(?:clone|download)_token.*/
  effect: prints-secret
  instead: Leave that field out.
  matches: [api repos/a/b -q .temp_clone_token, "api graphql -f 'query={ node(id: 1) { tempCloneToken } }'"]
  misses: [api repos/a/b -q .clone_url]

- commands: [api]
  when: ['$1 /[^?]*secret-scanning/+alerts(?:/+\d+)?/*(?:[?#].*)?/']
  mask: [alerts]
  matches: [api repos/a/b/secret-scanning/alerts]
  misses: [api repos/a/b/secret-scanning/alerts/1/locations]

- commands: [api]
  when: ['$1 /[^?]*secret-scanning/+alerts(?:/+\d+)?/*(?:[?#].*)?/', --jq or --template]
  unless: ['$1 /[^?#]*\?(?:(?:state|per_page)=\w+&)*hide_secret=true(?:&(?:state|per_page)=\w+)*/']
  effect: prints-secret
  why: an alert holds the leaked secret, and a query could reshape it past the mask
  instead: End the path with ?hide_secret=true, or use the `filter` of `run` in place of --jq.
  matches: ["api repos/a/b/secret-scanning/alerts -q '.[].secret'"]
  misses: ["api 'repos/a/b/secret-scanning/alerts?state=open&hide_secret=true' -q '.[].number'"]

- commands: [api]
  when: ['$1 /(?i)[^?]*(?:%(?:[46][1-9a-f]|[57][0-9a]|2d|5f)|/\.\.?/).*/']
  unless: ['$1 /(?:https://[^/]+)?/?repos/[^/]+/[^/]+/contents/(?:[^.]|\.[^.])*/']
  effect: forbidden
  why: escaped letters or dot segments hide which endpoint this is
  instead: Write the path plainly.
  matches: [api -X POST orgs/a/actions/runners/registration%2Dtoken, api repos/a/b/secret-scanning/./alerts]
  misses: [api repos/a/b/branches/fix%2Fx, api repos/a/b/compare/a...b, api repos/a/b/contents/./README.md]

# A query or a template takes values away from their names. Other commands have no such fields, and their texts keep any label.
- commands: [api]
  when: [--jq or --template]
  for: reads
  plain: [--jq=, --template=]
  matches: ["api repos/a/b/actions/variables -q .variables[].value"]
  misses: [api repos/a/b/actions/variables]

- commands: [variable list]
  when: [--json]
  plain: ["--json=name,value", --jq=., --template=]
  matches: [variable list --json value]

- commands: [api, "variable {get,list}"]
  when:
    - >-
      --jq /.*(?:\b(?:ascii_\w+|explode|splits?|g?sub|scan|match|capture|[lr]trimstr|reverse)\b|@base32|\[\s*-?\d*\s*:|\s\/\s*").*/
      or --template /.*\b(?:slice|truncate|replace)\b.*/
      or --template /.*\bprintf\b.*%[-+# \d]*[^-+# \dsvqdt%].*/
  cuts: true
  matches: ["api user -q '.name | ascii_upcase'", "api user -q '.name[1:]'"]
  misses: ["api user -q '.[] | {name: .login}'"]

# ---- The standard input. As a path, it is found by the rules with `paths`.

- commands: ["{secret,variable} set"]
  unless: [--body last /.+/ or --env-file last /.+/]
  input: true
  why: is given no --body, so it reads the value from its standard input
  matches: [secret set KEY, "variable set KEY --body ''"]
  misses: [secret set KEY -b x, secret set -f .env]

- commands: [gist create, "{gpg-key,ssh-key} add", alias import]
  unless: [$1]
  input: true
  why: is given no file, so it reads its standard input
  matches: [gist create, ssh-key add]
  misses: [gist create notes.md]

- commands: [auth login, workflow run]
  when: [--with-token or --json]
  input: true
  matches: [auth login --with-token, workflow run ci.yml --json]

- commands: [alias set]
  when: [$2 /-/]
  input: true
  matches: [alias set bugs -]

- commands: [api]
  when: ['$1 /.*graphql/', '@stdin /.*(?:tempCloneToken|[rR]ecoveryCodes|regenerateVerifiableDomainToken).*/']
  effect: prints-secret
  instead: Leave that field out.
  stdin: "{ node(id: 1) { tempCloneToken } }"
  matches: [api graphql -F query=@-]

- commands: [api]
  for: changes
  when: ['@stdin /.*"force"\s*:\s*true.*|.*\bmutation\b.*(?:\b|\\[nt])delete[A-Z]\w*\s*\(.*/']
  irreversible: true
  stdin: '{"sha": "abc", "force": true}'
  matches: [api -X PATCH repos/a/b/git/refs/heads/main --input -]

# ---- Changes on GitHub

- commands: ["pr {close,comment,create,edit,lock,merge,ready,reopen,revert,review,unlock,update-branch}"] # create may push even with --dry-run
  effect: changes-remote
  fence: true
  instead: Read with `{cli} pr view` or `{cli} pr diff`, and give the user the text and the command to run.

- commands:
    - issue {close,comment,create,delete,edit,lock,pin,reopen,transfer,unlock,unpin}
    - discussion {comment,create,edit}
    - label {clone,create,delete,edit}
    - project {close,copy,create,delete,edit,field-create,field-delete,link,mark-template,unlink}
    - project item-{add,archive,create,delete,edit}
    - gist {create,delete,edit,rename}
    - agent-task create
  effect: changes-remote
  fence: true
  instead: Read with `list` or `view`, and give the user the text and the command to run.

- commands: ["release {create,delete,delete-asset,edit,upload}"]
  effect: changes-remote
  fence: true
  instead: &publish Prepare the files and notes in the workspace, and leave publishing to the user.

- commands: [skill publish]
  unless: [--fix]
  effect: changes-remote
  fence: true
  instead: *publish
  matches: [skill publish --tag v1]
  misses: [skill publish --fix]

- commands: [skill publish]
  when: [--fix]
  effect: changes-local
  matches: [skill publish --fix]

- commands: ["workflow {disable,enable,run}", "run {cancel,delete,rerun}", cache delete]
  effect: changes-remote
  fence: true
  instead: Read runs with `{cli} run view --log-failed`, and leave starting or stopping them to the user.

- commands:
    - repo {archive,create,delete,edit,fork,rename,unarchive}
    - repo autolink {create,delete}
    - repo deploy-key {add,delete}
    - "{gpg-key,ssh-key} {add,delete}"
    - "{secret,variable} delete"
    - variable set
    - codespace {cp,create,delete,edit,rebuild,ssh,stop}
    - codespace ports visibility
  effect: changes-remote
  fence: true
  instead: &settings Read the present state with `list` or `view`, and leave the change to the user.

- commands: [secret set]
  unless: [--no-store]
  effect: changes-remote
  fence: true
  irreversible: true # an earlier value cannot be read back
  instead: *settings
  matches: [secret set KEY -b x]
  misses: [secret set KEY -b x --no-store]

- commands: [secret set]
  effect: ask

- commands: [issue develop]
  unless: [--list]
  effect: changes-remote
  why: creates a branch on the server
  fence: true
  instead: Make a local branch with git.
  matches: [issue develop 7]
  misses: [issue develop 7 --list]

- commands: [repo sync]
  when: [$1]
  effect: changes-remote
  fence: true
  instead: Leave out the operand to update only the local clone.
  matches: [repo sync me/fork]
  misses: [repo sync]

- commands: ["codespace {code,jupyter,logs,ports}", codespace ports forward]
  effect: changes-remote
  why: connects to the codespace, and starts it if it is stopped

# The prompt says what the number or the name stands for.
- commands: ["pr {merge,close,review}", "issue {close,delete,transfer}", release delete, "repo {delete,archive}", "run {cancel,delete,rerun}"]
  for: changes
  tracker: go:gh.subject

# ---- Changes on this machine

- commands:
    - alias {delete,import,set}
    - auth {logout,setup-git,switch}
    - config {clear-cache,set}
    - extension {create,install,remove,upgrade}
    - skill {install,update}
    - "{gist,repo} clone"
    - repo sync
    - pr checkout
    - codespace select
  effect: changes-local

- commands: [repo set-default]
  when: [not --view or --unset or $1]
  effect: changes-local
  pins: renew
  matches: [repo set-default a/b]
  misses: [repo set-default --view]

- commands: [repo rename]
  pins: renew

# The pin belongs to the start folder's repository.
- commands: ["**"]
  when: ["@unpinned"]
  env: {GH_REPO: ""}
  given: {unpinned: ["true"]} # an example starts in the start folder
  matches: [pr list]

# gh will not fill in the branch while GH_REPO is set. Unless the folder has moved, it names the pinned repository anyway.
- commands: [api]
  when: ['args /.*(?:\{branch\}|:branch\b).*/', 'not @moved']
  pins: skip
  matches: ["api repos/{owner}/{repo}/branches/{branch}"]
  misses: ["api repos/{owner}/{repo}/branches/main"]

- commands: ["repo {set-default,view}"]
  for: reads
  when: [not $1, '@moved']
  hint: This is the folder's default repository. Other commands use the one that was pinned at start, unless given --repo.
  given: {moved: [github.com/a/b]} # it takes git, which need not be installed
  matches: [repo view]
  misses: [repo view a/b]

- commands: [extension upgrade, "skill {publish,update}"]
  when: [--dry-run]
  unless: [--fix]
  dry-run: true
  matches: [extension upgrade --all --dry-run]
  misses: [skill publish --dry-run --fix]

- commands: ["{attestation,run} download"]
  effect: writes-file

- commands: [release download]
  unless: ['--output last /-/']
  effect: writes-file
  matches: [release download v1 -p a.txt]
  misses: [release download v1 -p a.txt -O -]

- commands: [repo read-file]
  when: [--output]
  effect: writes-file
  matches: [repo read-file go.mod -o go.mod]
  misses: [repo read-file go.mod]

# ---- What cannot be undone

- commands:
    - "{codespace,gist,issue,label,project,release,repo,run,secret,variable} delete"
    - project {field-delete,item-delete}
    - release delete-asset
    - codespace rebuild
  irreversible: true

- commands: ["{issue,pr,discussion} comment", "release {download,upload}", "repo {read-file,sync}", "pr {checkout,close}", "skill {install,update}", gist edit]
  for: changes
  when: [--delete-last or --delete or --clobber or --force or --delete-branch]
  irreversible: true
  matches: [pr comment 1 --delete-last, release upload v1 a.zip --clobber, repo sync --force, pr close 1 -d]
  misses: [release upload v1 a.zip, pr checkout 1]

# The approval stands in for gh's own question. `codespace delete --force` is left out: it skips a check for unpushed work.
- commands: ["{gist,gpg-key,issue,label,release,repo,ssh-key} delete", release delete-asset, "repo {archive,rename,unarchive}", repo autolink delete]
  for: changes
  add: [--yes]

- commands: ["{issue,pr,discussion} comment"]
  for: changes
  when: [--delete-last or --delete]
  add: [--yes]
  matches: [issue comment 1 --delete-last]
  misses: [issue comment 1 -b hi]

# ---- Other programs

- commands: ["**"]
  when: [--web]
  effect: runs-code
  why: opens a browser
  matches: [pr view 1 -w]
  misses: [run list -w ci.yml]

- commands: [browse]
  unless: [--no-browser]
  effect: runs-code
  why: opens a browser
  matches: [browse]
  misses: [browse -n]

- commands: [copilot, extension exec]
  effect: runs-code
  why: starts a program that holds the user's login and cannot be seen into
  fence: true
  instead: Use a built-in command or `{cli} api`.

- commands: ["extension {install,create}", "codespace {code,jupyter,ssh}"]
  effect: runs-code

- commands: [extension browse, preview prompter]
  terminal: true
  instead: Use `{cli} extension search`, or ask the user to run it in a terminal.

- commands: ["{issue,pr} {comment,create}"]
  when: [--editor]
  terminal: true
  instead: Give the text with --body or --body-file.
  matches: [issue create -e]
  misses: [issue create -t a -b b]

# ---- Local files

- commands: ["{discussion,issue,pr,release} *", agent-task create, "{secret,variable} set", gist edit]
  when: [--body-file or --notes-file or --from-file or --env-file or --attach or --recover or --add]
  effect: sends-file
  paths: [--body-file, --notes-file, --from-file, --env-file, --attach, '--attach /(.*)#.*/', --recover, --add]
  matches: [pr create -F body.md, secret set -f .env]
  misses: [pr create -b text]

- commands: ["release {create,upload}", gist edit]
  when: [$2]
  effect: sends-file
  paths: [$2+, '$2+ /([^#]*)#.*/'] # FILE#LABEL
  matches: [release upload v1 a.zip]
  misses: [release create v1]

- commands: [gist create, "{gpg-key,ssh-key} add", repo deploy-key add]
  effect: sends-file
  paths: [$*]
  matches: [gist create notes.md]

- commands: [workflow run]
  when: ['--field /[^=]*=@.*/']
  effect: sends-file
  paths: ['--field /[^=]*=@(.*)/']
  matches: [workflow run ci.yml -F notes=@notes.md]
  misses: [workflow run ci.yml -f who=@me]

- commands: [attestation verify, release verify-asset, alias import, skill publish]
  paths: [$*, --bundle, --custom-trusted-root]
  matches: [attestation verify ../app.zip -o a, attestation verify oci://registry.example.net/app -o a]
  misses: [release verify-asset v1 dist/app.zip]

- commands: ["skill {list,update}", attestation trusted-root]
  paths: [--dir, --tuf-root, --tuf-url]
  matches: [skill list --dir /srv/skills, attestation trusted-root --tuf-url https://example.net]
  misses: [skill list --dir skills]

- commands: [attestation trusted-root]
  when: [--tuf-url]
  effect: redirects
  matches: [attestation trusted-root --tuf-url example.net]

# The words that describe something new. In an edit they are the change itself.
- commands: ["{discussion,issue,pr} {create,comment}", "pr {merge,revert,review}", release create]
  unless: [--edit-last or --edit]
  for: changes
  harmless: [--title, --body]
  matches: [pr create --title a --body b]
  misses: [pr comment 1 --edit-last --body b]

- {commands: [pr create], for: changes, harmless: [--draft, --fill, --fill-first, --fill-verbose]}

- commands: ["* {archive,unarchive,delete*,rename}"]
  for: changes
  harmless: [--yes]
