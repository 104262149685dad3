# What belongs to one product is in rules/PRODUCT.yaml.

# Every command changes a live resource, but for the reads of pack.yaml and those that work on this machine.
- commands: ["**"]
  except:
    - $reads
    - $groups
    - &local "{login,logout,configure,upgrade,account {set,clear},{cloud,config,extension,cache,demo} **,{acr,batch account} login,** install-cli,bicep {*install,upgrade}}"
    - &downloads "{** {download,download-batch},{apim api,synapse *,ts} export,keyvault * backup,bot prepare-*,lab formula export-artifacts}"
    - &compiles "bicep {build*,decompile*,format,generate-params,restore}"
    - &browsers "{** browse,feedback,survey,self-test}"
    - &works "{keyvault key {encrypt,decrypt,sign,random},network watcher {test-connectivity,run-configuration-diagnostic},vm secret format}"
    - "{interactive,storage copy,appconfig kv export}"
  effect: changes-remote
  fence: true
  instead: &leave Read the resource with its show or list command, and give the user the command to run.
- commands: [*local]
  except: [$reads, $groups]
  effect: changes-local
- commands: [*downloads, *compiles]
  except: [$reads]
  effect: writes-file
- commands: [*browsers]
  effect: runs-code
  why: starts a browser or another program
- commands: ["{pipelines,repos} **"]
  when: [--open]
  effect: runs-code
  why: starts a browser
  matches: [repos pr show --id 1 --open]
- commands: [*works]
  effect: ask
  why: puts a key or a machine to work
- commands: [interactive, survey, feedback, webapp ssh, container attach]
  terminal: true
  instead: Use the commands that take options, or ask the user to run this in a terminal.

# Named like reads, and not.
- commands: [storage message get, aks check-acr, keyvault security-domain download, network virtual-appliance get-boot-diagnostic-log, sql vm validate-azure-ad-auth]
  effect: changes-remote
  why: changes or starts something, despite its name
  fence: true
  instead: *leave
- commands: [acr check-health]
  effect: runs-code
  why: has docker pull and run an image
- commands: ["** connection validate"]
  effect: ask
  why: has the app open a connection to its database or service
# Without the option these sign the subscription up for the service.
- commands: ["account management-group {list,show}"]
  add: [--no-register]

# Their purpose is a credential, a key, a secret's value, or a link that signs its holder in.
- commands:
    - "** {generate-sas,grant-access,list-keys,list-read-only-keys,list-connection-strings,list-credentials,get-shared-keys,show-secret,show-cd-url}"
    - "** {regenerate-key,regenerate-keys,regenerate-password,regenerate-auth-key,renew-key,reset-api-key}"
    - "** {keys {list,renew,regenerate},list-publishing-*,connection list-configuration}"
    - "{account get-access-token,connection generate-configuration,demo {byo-access-token,secret-store load}}"
    - acr {credential *,token credential generate,webhook get-config,connected-registry install renew-credentials}
    - ad {sp create-for-rbac,* credential reset}
    - ams {account sp *,asset get-encryption-key,asset get-sas-urls,streaming-locator list-content-keys}
    - "{appconfig credential *,aro get-admin-kubeconfig,eventgrid ** key *,signalr key *,search admin-key *,search query-key {list,create}}"
    - containerapp ** secret show
    - iot {hub show-connection-string,* policy {list,show}}
    - keyvault secret download
    - network {vpn-connection {shared-key show,shared-key reset,show-device-config-script},vnet-gateway vpn-client {generate,show-url}}
    - "{staticwebapp secrets list,storage account show-connection-string,vm boot-diagnostics get-boot-log-uris}"
    - synapse integration-runtime {list-auth-key,get-connection-info}
  effect: prints-secret
  instead: &themselves The user can run it in a terminal. A show or list of the resource gives its settings, and az signs its own requests.
- commands: ["**"]
  when: ["--show-secrets or --show-values or --with-secrets !/(?i)false/ or --resolve-keyvault !/(?i)false/ or --expose-token or --generate-password"]
  effect: prints-secret
  instead: Run it without that option, which shows the names of the secrets.
  matches: [containerapp secret list --show-values, appconfig kv list --resolve-keyvault, acr login -n shop -t]
  misses: [containerapp secret list, appconfig kv list --resolve-keyvault false]
- commands: ["eventgrid ** show"]
  when: ["--include-full-endpoint-url or --include-static-delivery-attribute-secret"]
  effect: prints-secret
  instead: Run it without that option, which shows the address without its keys.
  matches: [eventgrid event-subscription show --include-full-endpoint-url]
- commands: [batch account login]
  when: [--show]
  effect: prints-secret
  instead: Run it without --show.
  matches: [batch account login --show]
- commands: [acr token create]
  unless: [--no-passwords]
  effect: prints-secret
  instead: Add --no-passwords, and let the user generate the passwords in a terminal.
  matches: [acr token create -n ci]
  misses: [acr token create -n ci --no-passwords]
# Azure itself keeps these from those who may only read.
- commands: ["** {appsettings,connection-string} list"]
  unless: ['--query last /\[\*?\]\.(?:name|slotSetting|type)|\[\*?\]\.\{\s*(?:\w+\s*:\s*(?:name|slotSetting|type)\s*,?\s*)+\}|length\(@\)/']
  effect: prints-secret
  why: prints the app's keys and connection strings
  instead: Add --query '[].name' to see which settings there are.
  matches: [webapp config appsettings list, "webapp config appsettings list --query [].{n:name,v:value}"]
  misses: ["webapp config appsettings list --query [].name", "webapp config connection-string list --query '[].{n: name, t: type}'"]
# Extensions and newer versions keep to the same names.
- when: [$unknown, '$* /list-keys?|list-credentials|list-secrets|list-connection-strings|get-access-token|generate-sas|(?:regenerate|renew)-keys?/']
  effect: prints-secret
  instead: *themselves
  matches: [redisenterprise database list-keys]
  misses: [redisenterprise database list]
- when: [$unknown, '@words /.* (?:(?:connection-string|keys) (?:show|list|renew|regenerate)|(?:api-key|token) create|show-connection-string|get-keys|generate-sas-token)/']
  unless: [--help]
  effect: prints-secret
  instead: *themselves
  matches: [iot hub connection-string show -n hub, monitor app-insights api-key create]
  misses: [iot hub device-identity show -d keys, monitor app-insights api-key show]
- when: [$unknown, '@words /.* (?:(?:list|regenerate)-auth-keys?|get-shared-keys|show-secret|[\w-]*endpoint get-credentials|test-endpoint list)/ or @words /webpubsub key .*/']
  unless: [--help]
  effect: prints-secret
  instead: *themselves
  matches: [datafactory integration-runtime list-auth-key, ml online-endpoint get-credentials -n shop]
  misses: [fleet get-credentials -n shop]
- when: ['$unknown /.*[A-Z].*/']
  effect: forbidden
  why: az takes a command in any letter case, and only lower case is judged
  instead: Write the command's words in lower case.
  matches: [keyvault secret SHOW]
  misses: [keyvault secret newer]

- commands: ["{vm,vmss} run-command invoke", "{container,containerapp} exec", aks command invoke]
  when: ["@printed /file=(.*)/ credential-file or @printed /variable=(.*)/ secret-name"]
  effect: prints-secret
  why: prints a secret from inside the machine
  instead: Check that it is there without printing it, as with `test -s FILE`.
  matches: [vm run-command invoke --scripts 'printenv DB_PASSWORD']
  misses: [vm run-command invoke --scripts 'printenv MODE']

# What holds data or history. Settings and links between resources can be made again.
- commands: ["** {delete,purge,delete-batch,delete-instances,delete-machines,reimage,generalize,flush,revert,restore-files}"]
  except:
    - "** {rule,*-rule,rules,policy,route,peering,subnet,probe,lock,assignment,alert,hostname,*settings,extension,label,link} delete"
    - "{cache *,config **,{afd,cdn} endpoint purge,keyvault {secret,key,certificate} delete,keyvault delete,tag delete}"
  irreversible: true

# Without a terminal az would refuse to ask again.
- commands: ["** {delete,purge}"]
  when: ["@takes-yes"]
  for: changes
  add: [--yes]
  matches: [group delete -n old]
  misses: [role assignment list, network nsg delete -n old]

# az waits for most changes to finish. Stopped halfway, it leaves the later steps undone.
- commands: ["**"]
  except: ["** {create-remote-connection,browse}"] # these never end
  for: changes
  default-timeout: 1h
- commands: ["** wait"]
  default-timeout: 1h

- when: [--help]
  help: true
  matches: [group delete -n old --help, vm create -h]
  misses: [storage copy -- --help]
- when: [$unknown, --help]
  help: true
  matches: [vm newer --help]

- commands: ["{account set,account clear,login,logout,cloud set}"]
  pins: renew
- commands: [login]
  unless: [--service-principal or --identity or --password]
  terminal: true
  instead: Ask the user to run az login in a terminal. If that changes the subscription, choose it with account set.
  matches: [login, login --use-device-code]
  misses: [login --identity]
- commands: [config get]
  when: ['$1 /(?i).*(?:key|token|connection_string|password)/']
  effect: prints-secret
  instead: config get with no name shows what is set, with secrets masked.
  matches: [config get storage.key]
  misses: [config get defaults.group]

# ---- Files. az puts a file's text in the place of any word @FILE or NAME=@FILE, before it reads the options.

- paths: ['args /(?:[^=]*=)?@(.+)/']
  matches: [tag update --tags note=@../notes, rest --body @../body.json]
  misses: [rest --body @body.json, "vm list --query @"]
- when: ["@hidden"]
  effect: forbidden
  why: the text of a file would be read as a command, an option, an address or a query
  instead: Put that text on the command line.
  files: {word: --debug, tags.json: "{}"}
  matches: [vm show --ids a @word, vm list --query @word]
  misses: [vm show --ids @word, webapp config appsettings set --settings a=1 @tags.json]
- commands: ["**"]
  except: [$reads, *downloads, "** {get-credentials,get-admin-kubeconfig}"]
  paths: [--file, --src, --src-path, --yaml, --json-file, --certificate-file, --cert-file, --pem-file, --byok-file, --custom-data, --user-data, --specification-path,
    --package-file, --compose-file-path, --role-definition, --rules, --params, --sql-file, --ssh-key-values, --ssh-key-value]
  matches: [keyvault secret set --file ../password, webapp deploy --src-path ../app.zip]
  misses: [keyvault secret set --file password]
- commands: ["{deployment,stack,group deployment,ts} **"]
  except: [$groups]
  paths: [--template-file, --template-uri, '--parameters !/@.*|[^\/]*[={].*/', "@bicep-files"]
  matches: [deployment group what-if -f ../main.json, deployment group what-if -f main.json -p ../prod.json]
  misses: [deployment group what-if -f main.json -p size=../3 prod.json]
- commands: ["{deployment,stack,group deployment,bicep,ts} **"]
  except: [$groups]
  when: ["@bicep-reaches"]
  effect: runs-code
  why: compiles Bicep that loads files, variables or modules from elsewhere
  files: {main.bicep: "var key = loadTextContent(name)", plain.bicep: "param name string"}
  matches: [deployment group what-if -f main.bicep]
  misses: [deployment group what-if -f plain.bicep]
- commands: [bicep lint]
  paths: ["@bicep-files"]
  matches: [bicep lint -f ../main.bicep]
- commands: ["{container,network * zone} export", storage blob download, storage blob query, rest]
  when: [--file or --file-name or --result-file or --output-file]
  effect: writes-file
  matches: [network dns zone export -f zone.txt, storage blob download -f copy.txt, rest -u /subscriptions --output-file a.json]
  misses: [network dns zone export]

# A read installs nothing.
- for: reads
  except: [config get]
  env: {AZURE_AUTO-UPGRADE_ENABLE: "false", AZURE_BICEP_CHECK_VERSION: "false"}
- commands: ["{deployment,stack,group deployment,bicep} **"]
  when: ["@bicep-missing"]
  for: reads
  env: {AZURE_BICEP_USE_BINARY_FROM_PATH: "true"}
  matches: [deployment group what-if -f main.bicep]

# ---- Where a call goes, and as whom.

- when: [--debug]
  effect: prints-secret
  why: logs requests and replies as they are sent, secrets included
  instead: Run it without --debug.
  matches: [vm list --debug]
- commands: ["**"]
  when: ["@moved"]
  effect: redirects
  why: the default subscription was switched outside this session
  hint: Name the subscription with --subscription, or choose one with account set.
  given: {moved: ["true"]}
  matches: [vm list]
- commands: ["{acr,appconfig,batch,cosmosdb,storage} **"]
  when: [--connection-string or --account-key or --sas-token or --password or --suffix or --url-connection]
  effect: redirects
  matches: [storage container list --connection-string x, acr repository list -n shop -u a -p b]
  misses: [storage container list --account-name shop --auth-mode login]
# az sends the login's token to whatever host a name or an address leads to.
- commands: ["{acr,appconfig,batch,dls,keyvault,storage,synapse} **"]
  when: ["@odd-host"]
  effect: redirects
  matches: ["keyvault key show --id https://example.com/keys/a", "storage blob list --blob-endpoint https://example.com", "acr repository list -n example.com/#"]
  misses: ["keyvault key show --id https://shop.vault.azure.net/keys/a", acr repository list -n shop.azurecr.io]

# Older versions of the DevOps extension send the token to any address, which they also take from a git remote.
- commands: ["{pipelines,repos} **"]
  except: [$groups]
  when: ['not --organization or --organization !/https:\/\/(?:dev\.azure\.com\/[\w-]+|[\w-]+\.visualstudio\.com)\/?/']
  effect: redirects
  why: may send the login's token to a host other than Azure DevOps
  hint: With --org https://dev.azure.com/NAME a read runs at once.
  matches: [pipelines list, "repos list --org https://dev.azure.com.example.com/shop"]
  misses: ["pipelines list --org https://dev.azure.com/shop", "repos list --org https://shop.visualstudio.com/"]

# ---- A query, tsv and tables take values away from their names, by which masks find them.

- when: ['--query last /(?:.*[.|])?\s*"?(\w+)"?\s*/ !/.*[cC]redentials|secrets/ secret-name or --query last /(?:.*[.|])?\s*(?:primary|secondary|authorization|service)Key\s*/']
  effect: prints-secret
  why: the query asks for a secret itself
  instead: Query the object around it, in which secrets are masked, or only the other fields.
  matches: [network vpn-connection show --query sharedKey, network express-route show --query serviceKey]
  misses: [ad app show --query passwordCredentials, containerapp show --query properties.configuration.secrets]

# One call fetches the whole reply beside the query's result, and cligate writes the tsv.
- commands: ["**"]
  except: &own-output
    - $groups
    - "{** {logs,tail,exec,ssh,attach},storage {copy,blob sync,blob download,blob query}}"
    - "{** {appsettings,connection-string} list,keyvault secret show}" # these run only with a query that leaves the secrets out
  when: [--query or --output last /(?i)tsv/]
  unless: [&drawn "--output last /(?i)table|yamlc?|none/ or @ordered"]
  reshape: go:az.reply
  matches: [vm list -o tsv, "vm list --query [].name"]
  misses: [vm list, "vm list --query [].{n:name,i:id} -o tsv"]
- commands: ["**"]
  except: *own-output
  when: [&unlabelled "--output last /(?i)table/ or @ordered"]
  for: reads
  plain: [--output=json, --query=@]
  matches: [vm list -o table, "vm list --query [].{n:name,i:id} -o tsv"]
  misses: [vm list -o yaml, "webapp config appsettings list --query [].name -o table"]
- commands: ["**"]
  except: *own-output
  when: ["--output last /(?i)yamlc?/", --query]
  for: reads
  plain: [--output=json, --query=@]
  matches: ["vm list --query [].tags -o yaml"]
- commands: ["**"]
  except: *own-output
  when: [*drawn, "--query or --output last /(?i)table/", "not --output last /(?i)none/"]
  for: changes
  reshape: go:az.json
  hint: A change runs only once, so its reply is JSON, in which secrets can be masked.
  matches: [vm update -o table]
  misses: [vm update -o yaml]
- when: ['--query /.*\b(?:reverse\s*\(\s*[\w.@\[\]]+\s*\)|to_number\b).*/']
  cuts: true
  matches: ["vm list --query [].reverse(tags.note)"]
  misses: ["vm list --query 'reverse(sort_by(@,&name))'"]

- commands: ["**"]
  mask: [fields]
- commands: ["{keyvault secret,lab secret,containerapp ** secret} *", "** {connection-string,keys} {set,delete}"]
  mask: [values]
- commands: [appconfig **]
  mask: [keyed]
