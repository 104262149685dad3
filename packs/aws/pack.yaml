version: 1
grammar: argparse
include: [aws/variables.yaml]
aliases-shadow: true # ~/.aws/cli/alias can replace any service or operation

# A verb is only a first guess: rules.yaml and rules/ name the commands here that write a file,
# change something or return a credential.
reads:
  - "* {get,list,describe,search,lookup,head,check,validate,simulate,estimate,query,scan,select,count,is,calculate}-*"
  - "* {batch-get,batch-describe,batch-check,batch-is,admin-get,admin-list}-*"
  - "* {search,query,scan,select,suggest}"
  - "* wait *"
  - "{comprehend*,rekognition,textract,translate} {detect,batch-detect,infer,analyze,recognize,translate}-*"
  - "{amplifyuibuilder,athena,backup,bedrock,elementalinference,schemas,wellarchitected} export-*"
  - "{b2bi,events,logs,macie2,route53} test-*"
  - "{appsync,codecommit,connect,datapipeline} evaluate-*"
  - "geo-{places,routes} *"
  - s3 {ls,cp}
  - configure {get,list,list-profiles}
  - logs {filter-log-events,tail,start-live-tail,start-query}
  - "{bedrock-agent-runtime,kendra,qconnect} retrieve"
  - bedrock-agentcore retrieve-memory-records
  - cloudfront {test-function,test-connection-function,verify-dns-configuration}
  - comprehend {classify-document,contains-pii-entities}
  - "{cleanrooms preview-privacy-impact,customer-profiles detect-profile-object-type,greengrassv2 resolve-component-candidates}"
  - "{kendra-ranking rescore,location verify-device-position,mediaconvert probe,observabilityadmin test-telemetry-pipeline}"
  - "{pinpoint phone-number-validate,pinpoint-sms-voice-v2 carrier-lookup,qconnect render-message-template,sagemaker render-ui-template}"
  - clouddirectory batch-read
  - cloudtrail verify-*
  - codecatalyst verify-session
  - dynamodb {execute-statement,transact-get-items}
  - ec2 export-client-vpn-*
  - ecs monitor-*
  - elasticbeanstalk retrieve-*
  - gamelift resolve-alias
  - history list
  - inspector preview-agents
  - iot test-authorization
  - iot{sitewise,twinmaker} execute-query
  - kms verify*
  - location forecast-*
  - rds download-*
  - rekognition compare-faces
  - route53domains view-billing
  - sdb domain-metadata
  - servicediscovery discover-*
  - ses* test-render-*
  - sts decode-*

helpers: [eks get-token, "codecommit credential-helper *", configure export-credentials]

cosmetic: [output, query, no-cli-pager]

env:
  AWS_PAGER: ""
  MANPAGER: "sed s/.\b//g" # help makes bold with backspaces
  AWS_CLI_AUTO_PROMPT: "off"
  AWS_CLI_SESSION_ID_DISABLED: "true"
  AWS_DEFAULT_OUTPUT: json # masks need keys, whatever output the profile prefers
  CLIGATE_USER_KUBECONFIG: ${CLIGATE_USER_KUBECONFIG:-${KUBECONFIG:-~/.kube/config}} # before kubectl's pin is put ahead of it

prefixes:
  harmless: [AWS_PROFILE, AWS_DEFAULT_PROFILE, AWS_REGION, AWS_DEFAULT_REGION, AWS_PAGER=, AWS_PAGER=cat, AWS_DEFAULT_OUTPUT=json,
    AWS_CLI_AUTO_PROMPT=off, AWS_MAX_ATTEMPTS, AWS_RETRY_MODE, AWS_EC2_METADATA_DISABLED=true]
  redirects: [AWS_ENDPOINT_URL*, AWS_IGNORE_CONFIGURED_ENDPOINT_URLS, AWS_USE_*_ENDPOINT, AWS_CA_BUNDLE, AWS_CONFIG_FILE, AWS_SHARED_CREDENTIALS_FILE,
    AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN, AWS_SECURITY_TOKEN, AWS_ROLE_*, AWS_WEB_IDENTITY_TOKEN_FILE, AWS_CONTAINER_*,
    AWS_EC2_METADATA_SERVICE_*, HTTPS_PROXY, HTTP_PROXY, NO_PROXY, https_proxy, http_proxy, no_proxy]

# Role and SSO logins refresh these. Never ~/.aws/cli itself: it holds the alias file.
writable: [~/.aws/cli/cache/, ~/.aws/cli/history, ~/.aws/sso/cache, "${AWS_LOGIN_CACHE_DIRECTORY:-~/.aws/login/cache}"]

credential-files:
  - ~/.aws/credentials
  - ~/.aws/cli/cache/*
  - ~/.aws/sso/cache/*
  - ~/.aws/login/cache/*
  - ${AWS_SHARED_CREDENTIALS_FILE}
  - ${AWS_WEB_IDENTITY_TOKEN_FILE}
  - ${AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE}

facts:
  credentials: go:aws.credentials
  aliases: go:aws.aliases
  # One JSON object: each profile's region, sso_account_id, role_arn and endpoint_url.
  profiles: go:aws.profiles
  pins: go:aws.pins
  pinned-region: go:aws.pinned-region
  target: go:aws.target
  target-faults: go:aws.target-faults

  # The document of --cli-input-json or --cli-input-yaml, inline or from its file. It can set any parameter.
  input: go:aws.input
  # The values of all options, with the text of each file:// in its place.
  loaded: go:aws.loaded
  # The values that version 1 would download.
  fetched: go:aws.fetched

  typed-secrets: go:aws.typed-secrets
  printed: go:aws.printed
  sources: go:aws.sources

  # Previews.
  instances: go:aws.instances
  contents: go:aws.contents
  destroyed: go:aws.destroyed
  dropped: go:aws.dropped

masks:
  # Secrets that their names do not give away.
  fields:
    - mask: [AppKey, AppSKey, FNwkSIntKey, GenAppKey, NwkKey, NwkSEncKey, NwkSKey, SNwkSIntKey, DeviceSpecificKey, StaticKeyValue, Salt,
        AuthenticationMaterial, Base32StringSeed, Credential, CustomerGatewayConfiguration, PersonalPIN, QRCodePNG, SecurityDbEncryption,
        StreamUrl, UploadPolicySignature,
        activationCode, activationKey, authKey, authorizationCode, basicAuthCredentials, customerRouterConfig, inviteCode, solutionKey, vsanKey]
  # A setting that has a default beside its value, and one whose value stands under its type.
  settings:
    - {named: name, mask: [defaultValue]}
    - {named: Name, mask: [DefaultValue]}
    - scan: [parameters, jobParameters, contextMap]
  # A presigned link lets in whoever holds it.
  links:
    - line: 'X-Amz-Signature=(?P<value>\w+)'
  api-keys:
    - mask: [value]
