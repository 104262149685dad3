version: 1
grammar: argparse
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

variables:
  [AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_SESSION_TOKEN, AWS_ROLE_ARN, AWS_ROLE_SESSION_NAME, AWS_CA_BUNDLE, AWS_EC2_METADATA_DISABLED,
   AWS_CONTAINER_CREDENTIALS_RELATIVE_URI, AWS_CONTAINER_CREDENTIALS_FULL_URI, AWS_CONTAINER_AUTHORIZATION_TOKEN]
env:
  AWS_PAGER: ""
  MANPAGER: "sed s/.\b//g" # help makes bold with backspaces
  AWS_CLI_AUTO_PROMPT: "off"
  AWS_CLI_SESSION_ID_DISABLED: "true"
  AWS_DEFAULT_OUTPUT: json # masks need keys, whatever output the profile prefers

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
  credentials: |
    ("${AWS_SHARED_CREDENTIALS_FILE:-~/.aws/credentials}", "${AWS_CONFIG_FILE:-~/.aws/config}" | files | read | fromini
      | .[] | with_entries(.key |= ascii_downcase)
      | .aws_secret_access_key, .aws_session_token, .aws_security_token,
        (.web_identity_token_file // empty | files | read | rtrimstr("\n"))),
    ("~/.aws/cli/cache/*.json", "~/.aws/sso/cache/*.json", "${AWS_LOGIN_CACHE_DIRECTORY:-~/.aws/login/cache}/*.json"
      | files | read | fromjson? | .. | objects
      | .SecretAccessKey, .SessionToken, .secretAccessKey, .sessionToken, .accessToken, .refreshToken, .idToken, .clientSecret
      | strings),
    ("${AWS_WEB_IDENTITY_TOKEN_FILE}", "${AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE}" | files | read | rtrimstr("\n"))

  # [toplevel] or [command ec2]. Both also get what stands under [DEFAULT].
  aliases: |
    "~/.aws/cli/alias" | files | read | fromini | .DEFAULT as $all | to_entries[]
    | (.key | if . == "toplevel" then "" else capture("^command\\s+(?<w>.+)").w | gsub("\\s+"; " ") + " " end) as $under
    | $all + .value | to_entries[]
    | "\($under)\(.key | ascii_downcase)=\(if .value | startswith("!") then "" else $under end)\(.value)"

  # The profile can only come from the environment, but its region can be edited elsewhere. It is
  # pinned under a name of its own, so that it does not override the profile of another program.
  pins: |
    select($ENV.AWS_REGION // $ENV.AWS_DEFAULT_REGION | not)
    | fact("profiles") | fromjson | .[$ENV.AWS_PROFILE // $ENV.AWS_DEFAULT_PROFILE // "default"].region // empty
    | "CLIGATE_AWS_REGION=\(.)"
  pinned-region: $ENV.CLIGATE_AWS_REGION
  profiles: |
    reduce ("${AWS_CONFIG_FILE:-~/.aws/config}", "${AWS_SHARED_CREDENTIALS_FILE:-~/.aws/credentials}" | files | read | fromini
      | with_entries(.key |= ltrimstr("profile ") | .value |= with_entries(select(.key | IN("region", "sso_account_id", "role_arn", "endpoint_url")))))
      as $file ({}; . * $file)
  target: |
    ([option("--profile")] | last) as $named
    | ($named // $ENV.AWS_PROFILE // $ENV.AWS_DEFAULT_PROFILE // "default") as $name
    | (fact("profiles") | fromjson | .[$name]) as $profile
    | if $ENV.AWS_ACCESS_KEY_ID and $named == null then "keys=environment"
      else "profile=\($name)", "account=\($profile | .sso_account_id // (.role_arn // "" | split(":")[4]) // empty)" end,
      "region=\(([option("--region")] | last) // $ENV.AWS_REGION // $ENV.AWS_DEFAULT_REGION
        // (select($named == null) | $ENV.CLIGATE_AWS_REGION) // $profile.region // empty)",
      "endpoint=\(([option("--endpoint-url")] | last) // $ENV.AWS_ENDPOINT_URL // $profile.endpoint_url // empty)"

  target-faults: |
    $ENV.AWS_PROFILE // $ENV.AWS_DEFAULT_PROFILE // empty
    | select(IN(fact("profiles") | fromjson | keys[] | gsub("^\\s*[\"']|[\"']$"; "")) | not) | "the profile \(.) is not in the config or credentials file"

  typed-secrets: |
    (select(command == ["ssm", "put-parameter"]) | option("--value")),
    (option("--parameters", "--container-definitions", "--overrides", "--container-overrides", "--option-settings", "--cli-input-json")
      | (fromjson? | .. | objects | [.ParameterKey // .OptionName // .name, .ParameterValue // .Value // .value]),
        scan("(?:Key|[Nn]ame)=([^,]+),\\s*\\w*[Vv]alue=([^,}]+)")
      | .[0] as $name | .[1] | secret($name))

  printed: go:aws.printed

  # A function logs its own settings.
  sources: |
    select(command[0] == "logs" and isempty(option("--endpoint-url")))
    | first(operands[0], option("--log-group-name") | strings | capture("^/aws/lambda/(?<name>[\\w-]+)$").name) as $name
    | run(["lambda", "get-function-configuration", fact("scope"), "--function-name=\($name)", "--output=json"])

  # Previews pass on only the profile, the region and values that cannot name a file.
  scope: '("--profile", "--region") as $name | option($name) | "\($name)=\(.)"'
  instances: |
    [option("--instance-ids") | select(test("^i-[0-9a-f]+$"))] | select(length > 0)
    | run(["ec2", "describe-instances", fact("scope"), "--instance-ids", .[]]) | fromjson
    | [.Reservations[].Instances[] | "\(first(.Tags[]? | select(.Key == "Name").Value) // .InstanceId) (\(.State.Name))"] | join(", ")
  objects: |
    operands[0] // "" | capture("^s3://(?<bucket>[\\w.-]+)/?(?<key>[^@]*?)/?$")
    | (.key | if . == "" then . else . + "/" end) as $prefix
    | run(["s3api", "list-objects-v2", fact("scope"), "--bucket=\(.bucket)", "--prefix=\($prefix | select(test("^fileb?:") | not))", "--no-paginate"])
    | fromjson | "Objects under this path: \(.Contents | length)\(if .IsTruncated then " or more" else "" end)"

masks:
  # Secrets that their names do not give away.
  fields:
    - mask: [AppKey, AppSKey, FNwkSIntKey, GenAppKey, NwkKey, NwkSEncKey, NwkSKey, SNwkSIntKey, DeviceSpecificKey, StaticKeyValue, Salt,
        AuthenticationMaterial, Base32StringSeed, Credential, CustomerGatewayConfiguration, StreamUrl,
        activationCode, activationKey, authKey, authorizationCode, basicAuthCredentials, customerRouterConfig]
  api-keys:
    - mask: [value]
