version: 1
grammar: argparse-nested

# A verb is only a first guess: rules.yaml and rules/ name the commands here that write a file,
# change something or return a credential.
reads:
  - "** {list,show,get,exists,wait,status,stats,usage,check,name-exists,what-if,validate,logs,log,tail}"
  - "** {list,show,get,check,wait,validate,query}-*"
  - "{version,find,rest,graph query,compute-recommender *,bicep {version,lint},connection preview-configuration *}"
  - "{group,deployment **,stack *,container,network {dns,private-dns} zone} export"
  - "{aks command result,batch account outbound-endpoints,batch pool autoscale evaluate,cosmosdb * retrieve-latest-backup-time}"
  - "{dls fs {preview,test},eventhubs cluster available-region,iot hub route test,keyvault key verify,netappfiles snapshot policy volumes}"
  - monitor {log-analytics query,log-analytics query-pack query search,app-insights query}
  - network watcher {test-ip-flow,connection-monitor query}
  - "{policy state summarize,security secure-score-controls list_by_score,staticwebapp environment functions}"
  - storage {account file-service-usage,blob {download,query},entity query,message peek,* url}

helpers: [account get-access-token]

cosmetic: [output, query, only-show-errors, verbose]

env:
  AZURE_CORE_OUTPUT: json # masks need keys, whatever output the config prefers
  AZURE_CORE_NO_COLOR: "true"
  AZURE_CORE_SURVEY_MESSAGE: "false"
  AZURE_EXTENSION_USE_DYNAMIC_INSTALL: "no" # a mistyped command would install the extension that has it
  CLIGATE_USER_KUBECONFIG: ${CLIGATE_USER_KUBECONFIG:-${KUBECONFIG:-~/.kube/config}} # before kubectl's pin is put ahead of it

prefixes:
  harmless: [AZURE_DEFAULTS_GROUP, AZURE_DEFAULTS_LOCATION, AZURE_CORE_OUTPUT=json, AZURE_CORE_ONLY_SHOW_ERRORS, AZURE_CORE_NO_COLOR, AZURE_CORE_COLLECT_TELEMETRY,
    AZURE_STORAGE_AUTH_MODE, AZURE_EXTENSION_USE_DYNAMIC_INSTALL=no, MSYS_NO_PATHCONV, PYTHONUNBUFFERED, PYTHONWARNINGS=ignore]
  redirects: [AZURE_CONFIG_DIR, AZURE_CLOUD_NAME, ARM_CLOUD_METADATA_URL, AZURE_STORAGE_ACCOUNT*, AZURE_STORAGE_KEY, AZURE_STORAGE_CONNECTION_STRING,
    AZURE_STORAGE_SAS_TOKEN, AZURE_BATCH_*, AZURE_APPCONFIG_*, AZURE_CLI_DISABLE_CONNECTION_VERIFICATION, REQUESTS_CA_BUNDLE, MSI_*, IDENTITY_*,
    HTTPS_PROXY, HTTP_PROXY, NO_PROXY, https_proxy, http_proxy, no_proxy]

# Every setting has a variable.
variables: [AZURE_*, AZURE_CONFIG_DIR, AZURE_CLOUD_NAME, AZURE_DEFAULTS_GROUP, AZURE_STORAGE_ACCOUNT, AZURE_STORAGE_KEY, AZURE_STORAGE_CONNECTION_STRING,
  AZURE_STORAGE_SAS_TOKEN, REQUESTS_CA_BUNDLE, MSI_ENDPOINT, MSI_SECRET, IDENTITY_ENDPOINT, IDENTITY_HEADER]

# Its logs, its index and the cache in which it renews a token lie side by side.
writable: ["${AZURE_CONFIG_DIR:-~/.azure}/"]

credential-files:
  - ~/.azure/msal_token_cache.*
  - ~/.azure/service_principal_entries.*
  - ~/.azure/accessTokens.json
  - ${AZURE_CONFIG_DIR:+${AZURE_CONFIG_DIR}/msal_token_cache.*}
  - ${AZURE_CONFIG_DIR:+${AZURE_CONFIG_DIR}/service_principal_entries.*}
  - ${AZURE_CONFIG_DIR:+${AZURE_CONFIG_DIR}/accessTokens.json}
  - ${AZURE_FEDERATED_TOKEN_FILE}
  - ${AZURE_CLIENT_CERTIFICATE_PATH}

facts:
  credentials: go:az.credentials
  pins: go:az.pins
  target: go:az.target
  target-faults: go:az.target-faults
  # The default subscription is no longer the pinned one, and the call names none.
  moved: go:az.moved
  # An address that is not Azure's, or a name for a host that holds more than a name.
  odd-host: go:az.odd-host
  # A word @FILE whose text could be a command or an option, or decide the verdict.
  hidden: go:az.hidden
  # A tsv whose columns stand in the order of the query, which its JSON would not keep.
  ordered: '([option("--output")] | last // "" | ascii_downcase) == "tsv" and any(option("--query"); contains("{"))'
  # The words before the first option, as one text. They name a command that the table lacks, too.
  words: go:az.words
  takes-yes: go:az.takes-yes
  typed-secrets: go:az.typed-secrets
  printed: go:az.printed
  # The files that compiling the call's Bicep reads, and whether it does more than read those.
  bicep-files: go:az.bicep-files
  bicep-reaches: go:az.bicep-reaches
  bicep-missing: go:az.bicep-missing

masks:
  # Secrets that their names do not give away.
  fields:
    - mask: [primaryKey, secondaryKey, primaryKey256, secondaryKey256, key1, key2, authKey1, authKey2, authorizationKey, serviceKey, secretText, secureValue, securedValue,
        accessSas, accessSAS, sasToken, storageAccountKey, workspaceKey, customData, protectedSettings, pfxBlob]
    - {when: {permissions: FULL}, mask: [value]}
    - {named: name, mask: [value]}
    - scan: [parameters, outputs]
    # A signed link lets in whoever holds it.
    - line: '(?i)(?:[?&](?:sig|code)=|\b(?:AccountKey|SharedAccessKey|Secret)=)(?P<value>[\w%+/=-]{8,})'
  values:
    - mask: [value]
  keyed:
    - {named: key, mask: [value]}
