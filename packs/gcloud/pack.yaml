# alpha, beta and preview lead back to the root of the table, so all that is said here holds on every release track.
version: 1
grammar: argparse-nested

# A verb is only a first guess: rules.yaml and rules/ name the commands here that write a file,
# change something or return a credential.
reads:
  - "** {list,describe,get,search,lookup,show,read,tail,wait,status,version,test-iam-permissions,stream-logs}"
  - "** {list,describe,get,search,lookup,show,fetch,find,query,check,wait}-*"
  - "{cheat-sheet,help,info,topic **}"
  - storage {ls,cat,du,hash,cp}
  - asset {analyze-iam-policy,analyze-move,analyze-org-*,query}
  - "{compute,authz-toolkit,certificate-manager,dataproc,deploy,edge-cache,network-security,network-services,pam} ** export"
  - compute {advice *,instances tail-serial-port-output,url-maps validate}
  - container {binauthz policy export*,bare-metal clusters export,vmware clusters export}
  - "{policy-troubleshoot iam,policy-intelligence troubleshoot-policy *,iam policies lint-condition}"
  - "{app firewall-rules test-ip,artifacts print-settings *,builds log,essential-contacts compute,service-directory services resolve}"
  - "{pubsub schemas validate-*,scc * group,spanner databases execute-sql,transfer * monitor,healthcare * metrics}"

helpers: [config config-helper, auth docker-helper, auth git-helper]

cosmetic: [format, quiet, verbosity]

env:
  CLIGATE_USER_KUBECONFIG: ${CLIGATE_USER_KUBECONFIG:-${KUBECONFIG:-~/.kube/config}} # before kubectl's pin is put ahead of it

prefixes:
  harmless: [CLOUDSDK_ACTIVE_CONFIG_NAME, CLOUDSDK_CORE_PROJECT, CLOUDSDK_*_REGION, CLOUDSDK_*_ZONE, CLOUDSDK_*_LOCATION, CLOUDSDK_BILLING_QUOTA_PROJECT,
    CLOUDSDK_CORE_DISABLE_PROMPTS, CLOUDSDK_CORE_DISABLE_USAGE_REPORTING, CLOUDSDK_CORE_VERBOSITY, CLOUDSDK_PAGER=, CLOUDSDK_PAGER=cat,
    GOOGLE_CLOUD_PROJECT, PYTHONUNBUFFERED, PYTHONWARNINGS=ignore]
  redirects: [CLOUDSDK_CONFIG, CLOUDSDK_API_ENDPOINT_OVERRIDES_*, CLOUDSDK_AUTH_*, CLOUDSDK_PROXY_*, CLOUDSDK_CORE_ACCOUNT, CLOUDSDK_CORE_UNIVERSE_DOMAIN,
    CLOUDSDK_CORE_CUSTOM_CA_CERTS_FILE, GOOGLE_APPLICATION_CREDENTIALS, GCE_METADATA_*, HTTPS_PROXY, HTTP_PROXY, NO_PROXY, https_proxy, http_proxy, no_proxy]

# Every property has a variable.
variables: [CLOUDSDK_*, CLOUDSDK_CONFIG, CLOUDSDK_ACTIVE_CONFIG_NAME, CLOUDSDK_PYTHON, CLOUDSDK_CORE_PROJECT, CLOUDSDK_CORE_ACCOUNT,
  CLOUDSDK_COMPUTE_REGION, CLOUDSDK_COMPUTE_ZONE, CLOUDSDK_RUN_REGION, CLOUDSDK_AUTH_ACCESS_TOKEN, CLOUDSDK_AUTH_ACCESS_TOKEN_FILE,
  CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE, CLOUDSDK_AUTH_IMPERSONATE_SERVICE_ACCOUNT, GOOGLE_APPLICATION_CREDENTIALS, APPDATA, PATH]

# Its logs, and the databases in which it renews a token, lie side by side.
writable: ["${CLOUDSDK_CONFIG:-~/.config/gcloud}/"]

credential-files:
  - ~/.config/gcloud/application_default_credentials.json
  - ~/.config/gcloud/*.db
  - ~/.config/gcloud/legacy_credentials/*/*
  - ${CLOUDSDK_CONFIG:+${CLOUDSDK_CONFIG}/application_default_credentials.json}
  - ${CLOUDSDK_CONFIG:+${CLOUDSDK_CONFIG}/*.db}
  - ${CLOUDSDK_CONFIG:+${CLOUDSDK_CONFIG}/legacy_credentials/*/*}
  - ${APPDATA:+${APPDATA}/gcloud/application_default_credentials.json}
  - ${APPDATA:+${APPDATA}/gcloud/*.db}
  - ${APPDATA:+${APPDATA}/gcloud/legacy_credentials/*/*}
  - ${GOOGLE_APPLICATION_CREDENTIALS}
  - ${CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE}
  - ${CLOUDSDK_AUTH_ACCESS_TOKEN_FILE}
  - ~/.ssh/google_compute_engine

facts:
  credentials: go:gcloud.credentials
  pins: go:gcloud.pins
  # The variables through which the pins reach this call.
  pinned: go:gcloud.pinned
  target: go:gcloud.target
  target-faults: go:gcloud.target-faults
  other-account: go:gcloud.other-account
  # What --format and --flatten can do to a secret: unlabels, cuts, asks-for.
  format: go:gcloud.format
  typed-secrets: go:gcloud.typed-secrets
  printed: go:gcloud.printed
  # Of the operands of a storage command.
  destination: operands | last
  origins: 'if command | last | IN("cat", "hash") then operands[] else operands[:-1][] end'

masks:
  # Secrets that their names do not give away.
  fields:
    - mask: [activationKey, authString, b64MacKey, cak, clientKey, encodedKey, keyString, rawKey, rsaEncryptedKey, verificationCode]
  # A signed link lets in whoever holds it.
  links:
    - line: '(?i)[?&](?:X-Goog-)?Signature=(?P<value>[\w%+/=-]+)'
