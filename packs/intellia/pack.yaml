# The intellia CLI is not public. This pack holds what its MCP page states, and all else asks.
version: 1
grammar: pflag
fence-unknown: false # its fence is a closed list

reads:
  - "{ask,explain,guide,help,inventory,next,schema}"
  - examples show
  - "{agents,app,app-sites,conditions,examples,forms,kbs,modules,schedules,tables,webhooks,workflow} {get,list}"
  - kbs files {get,list}
  - tables rows {get,list}
  - secret list

cosmetic: [output]

env:
  INTELLIA_AGENT_INVOCATION: "1"
  NO_COLOR: "1"
fence-env:
  INTELLIA_BUILD_FENCE: "1"

writable: [~/.intellia] # a read may refresh the login

variables: [INTELLIA_API_KEY, INTELLIA_TOKEN]

prefixes:
  redirects: [INTELLIA_API_KEY, INTELLIA_TOKEN]

credential-files: [~/.intellia/credentials]

facts:
  credentials: go:intellia.credentials

  # Whether the command's own help lists --yes.
  lists-yes: go:intellia.lists-yes
