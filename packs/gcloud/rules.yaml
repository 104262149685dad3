# What belongs to one product is in rules/PRODUCT.yaml.

# Every command changes a live resource, but for the reads of pack.yaml and those that work on this machine.
- commands: ["**"]
  except:
    - $reads
    - $groups
    - &local "{auth,code,components,config,emulators,functions local,ai-platform local} **"
    - &other-local "{app {gen-*,migrate-config *},dns record-sets transaction {abort,add,remove,start},source repos clone,compute config-ssh}"
    - &downloads "** {download,download-*,config export,export-rules,export-autoscaling,create-cred-config,create-login-config}"
    - &other-downloads "{dns record-sets,builds triggers,privateca certificates} export"
    - &browsers "{app browse,app * browse,app open-console,feedback,survey}"
    - &works "{ai,ai-platform} ** {explain,*predict}"
    - &other-works "kms {encrypt,raw-encrypt,*-sign,mac-verify,*decrypt}"
    - "{init,interactive,storage rsync}"
  effect: changes-remote
  fence: true
  instead: &leave Read the resource with its describe or list command, and give the user the command to run.
- commands: [*local, *other-local]
  except: [$reads, $groups]
  effect: changes-local
- commands: [*downloads, *other-downloads]
  effect: writes-file
- commands: [*browsers]
  effect: runs-code
  why: opens a browser
- commands: [*works, *other-works]
  effect: ask
  why: puts a model or a key to work
- commands: [init, interactive, survey, feedback, "** edit", compute connect-to-serial-port]
  terminal: true
  instead: Use the commands that take options, such as config set or update, or ask the user to run this in a terminal.

# Named like reads, and not.
- commands: [onboarding starter-tier get-project, healthcare consent-stores query-accessible-data, metastore services query-metadata, cloud-shell get-mount-command]
  effect: changes-remote
  why: creates or starts something, despite its name
  fence: true
  instead: *leave
- commands: ["meta **", "anthos {auth,packages} *", anthos ** get-config-connector-identity, "orchestration-pipelines **", composer environments list-packages]
  except: [$groups]
  effect: runs-code
  why: starts another program, or loads code or files of the workspace

# It writes the first file in KUBECONFIG, which beside kubectl or helm is their temporary pin.
- commands: ["** get-credentials"]
  effect: changes-local
  why: writes a kubeconfig, and switches its context
  env: {KUBECONFIG: "${CLIGATE_USER_KUBECONFIG}"}
  hint: Here kubectl and helm keep the context that they had. Name the new one on each command, or run kubectl config use-context.

# Their purpose is a credential, a key, a secret's value, or a link that signs its holder in.
- commands:
    - "** {print-*-token,sign-url,export-statefile}"
    - "{anthos auth token,artifacts go auth,bms instances auth-info,active-directory domains reset-admin-password}"
    - "{redis,memorystore} ** {get-auth-string,auth-tokens describe,auth-tokens list}"
    - "{services,edge-cloud} api-keys create"
    - "{iam,edge-cloud,zone-management} service-accounts keys create"
    - "{compute,network-connectivity} interconnects macsec* get-config"
    - agentic-applications ** issue-*
    - container backup-restore backups get-backup-index-download-url
    - developer-connect ** fetch-*-token
    - domains registrations authorization-code *
    - firestore user-creds {create,reset-password}
    - iam {service-accounts sign-jwt,oauth-clients credentials create,workforce-pools ** tokens create}
    - iap oauth-clients {create,reset-secret}
    - network-management ** generate-{provider-access-token,monitoring-point-config}
    - oracle-database autonomous-databases generate-wallet
    - parametermanager ** render
    - publicca external-account-keys create
    - secrets versions {access,config export}
    - services api-keys get-key-string
    - sql {generate-login-token,ssl client-certs create,ssl-certs create}
    - vmware private-clouds * credentials *
  effect: prints-secret
  instead: The user can run it in a terminal. A list command shows names and metadata, and gcloud signs its own requests.

# What holds data or history. Settings and links between resources can be made again.
- commands:
    - "** {delete,destroy,purge,expunge,bulk-delete,batch-delete,delete-instances,delete-now,delete-revision,delete-version}"
    - "** {recreate-instances,reimage,revert,restore-backup,set-iam-policy}"
  except:
    - "** {*rules,*policies,routes,*proxies,url-maps,*health-checks,backend-services,peerings,nats,routers,subnets,tags,triggers,sinks,*bindings} delete"
    - "{scheduler jobs,config configurations,functions local,iam roles,run domain-mappings} delete"
  irreversible: true

# These replace a whole set of settings, so a secret that is left out is gone.
- commands: ["run **", functions deploy, workflows deploy]
  if-masked: >-
    Do not take the masked fields out: replace, --set-env-vars and --env-vars-file replace the whole set, so they would be deleted.
    Change the one setting with --update-env-vars.

# gcloud waits for most changes to finish. Stopped halfway, it leaves the later steps undone, or a deployment that nobody watches.
- commands: ["**"]
  except: ["** {proxy,start-*-tunnel,subscribe,dev,sync}", "emulators * start"] # these never end
  for: changes
  default-timeout: 1h
- commands: ["** {wait,wait-*}"]
  default-timeout: 1h

# The service is told to check the request and do nothing. Elsewhere the option may come after an upload, or not be sent at all.
- commands: ["{beyondcorp,developer-connect,recommender} **", "iam access-policies *", monitoring dashboards create]
  when: [--validate-only]
  dry-run: true
  matches: [monitoring dashboards create --validate-only]
  misses: [dataplex datascans create data-profile scan --validate-only]

- when: [--help or -h]
  help: true
  matches: [compute instances delete web --help, beta run deploy -h]
  misses: [compute ssh web -- --help]
- when: [$unknown, --help or -h]
  help: true
  matches: [compute newer --help]

# Options of many commands.
- commands: ["**"]
  when: [--output-file or --out-file or --attestation-file or --rbac-output-file]
  effect: writes-file
  matches: [kms keys versions get-public-key 1 --output-file key.pem]
- commands: ["** export", compute instances get-screenshot]
  except: [composer **]
  when: [--destination]
  effect: writes-file
  matches: [compute url-maps export web --destination web.yaml]
  misses: [compute url-maps export web]
- commands: ["**"]
  except: ["auth **", composer **]
  paths: [--source !/\w+:\/\/.*/, --file, --config, --data-file, --env-vars-file, --policy-from-file, --config-from-file, --condition-from-file, --definition-file,
    --definition-descriptor-file, --message-transform-file, --vector-from-file, --key-file, '--metadata-from-file split /.*=(.*)/']
  matches: [secrets versions add db --data-file ../password, "compute instances add-metadata web --metadata-from-file a=b,c=../d"]
  misses: [secrets versions add db --data-file password]
- commands: ["** set-iam-policy"]
  paths: [$2]
  matches: [projects set-iam-policy shop ../policy.json]

# Options of every command.
- when: [--impersonate-service-account or --access-token-file or --credential-file-override or --authorization-token-file or --authority-selector or --universe-domain or @other-account]
  effect: redirects
  matches: [projects list --impersonate-service-account ci@shop.iam.gserviceaccount.com, projects list --account other@example.com]
  misses: [projects list --project shop --configuration staging]
- when: [--log-http]
  effect: prints-secret
  why: logs requests and replies as they are sent, secrets included
  instead: Run it without --log-http. --verbosity=debug shows each request's address and status.
  matches: [projects list --log-http]
- when: [--flags-file]
  effect: ask
  why: takes more options from a file
  fence: true
  instead: Put the options on the command line.
  paths: [--flags-file]
  matches: [projects list --flags-file flags.yaml]
# A key that is no option becomes a word of the command.
- when: ['--flags-file content jq{[.] | flatten[] | keys[]} /[^-].*|--(?:log-http|format|flatten|flags-file|json-key|plaintext-file)\b.*/']
  effect: forbidden
  why: the file of options could make it print a secret
  instead: Put the options on the command line.
  files: {log.yaml: "--log-http:", zone.yaml: "--zones: a"}
  matches: [projects list --flags-file log.yaml]
  misses: [compute instances list --flags-file zone.yaml]

# A read must not turn on an API or install a component, whatever answers gcloud's question. Those left out would show the settings.
- for: reads
  except: [config **, info, version, components list]
  env: &unattended
    CLOUDSDK_CORE_DISABLE_PROMPTS: "true"
    CLOUDSDK_CORE_SHOULD_PROMPT_TO_ENABLE_API: "false"
    CLOUDSDK_COMPONENT_MANAGER_SNAPSHOT_URL: file:///a-read-installs-nothing
    CLOUDSDK_COMPONENT_MANAGER_DISABLE_WARNING: "true"
    CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK: "true"
- for: reads
  when: [args /alpha|beta|preview/]
  env: *unattended
  matches: [beta config list]

- when: ["@pinned /CLOUDSDK_ACTIVE_CONFIG_NAME/"]
  env: {CLOUDSDK_ACTIVE_CONFIG_NAME: "${CLIGATE_CLOUDSDK_ACTIVE_CONFIG_NAME}"}
  matches: [projects list]
  misses: [projects list --configuration other]
- when: ["@pinned /CLOUDSDK_CORE_PROJECT/"]
  env: {CLOUDSDK_CORE_PROJECT: "${CLIGATE_CLOUDSDK_CORE_PROJECT}"}
  files: &configured {~/.config/gcloud/configurations/config_default: "[core]\nproject = shop\naccount = dev@example.com"}
  matches: [projects list]
  misses: [config set project other]
- when: ["@pinned /CLOUDSDK_CORE_ACCOUNT/"]
  env: {CLOUDSDK_CORE_ACCOUNT: "${CLIGATE_CLOUDSDK_CORE_ACCOUNT}"}
  files: *configured
  matches: [projects list]

# ---- A format takes values away from their names, by which masks find them.

- when: ["@format /asks-for/"]
  effect: prints-secret
  why: the format asks for a secret itself
  instead: Ask for the object around it, in which secrets are masked, or only for the other fields.
  matches: ["container clusters describe web --format=value(masterAuth.password)"]
  misses: ["container clusters describe web --format=value(masterAuth.username)"]
- when: ["@format /unlabels/"]
  for: reads
  plain: [--format=json, --flatten=]
  matches: ["run services describe web --format=value(spec)", compute instances describe web --flatten=metadata]
  misses: [run services describe web --format=json, "run services describe web --format=value(status.url)"]
- when: ["@format /unlabels/"]
  for: changes
  reshape: go:gcloud.json
  hint: A change runs only once, so its reply is JSON, in which secrets can be masked. A format of names, addresses or states is kept.
  matches: ["run deploy web --format=value(spec)"]
- when: ["@format /cuts/"]
  for: reads
  cuts: true
  matches: ["run services describe web --format=value(spec.encode(base64))"]
  misses: ["compute instances list --format=table(name,zone.basename())"]

- commands: ["**"]
  mask: [fields]
- commands: ["{ai,artifacts,builds,functions,infra-manager,storage,transfer} **"]
  mask: [links]
