# What belongs to one service is in rules/SERVICE.yaml.

# Every operation changes a live resource, but for the reads of pack.yaml and the exceptions after them.
- commands: ["* * **"]
  except:
    - $reads
    - "* wait"
    - "{agent-toolkit,cli-dev,configure,history,s3,sso} **"
    - "{apigatewayv2 export-api,s3api select-object-content,polly synthesize-speech,emr get}"
    - "{codeartifact login,eks update-kubeconfig,codecommit credential-helper **,deploy *install}"
    - "{bedrock-runtime {converse,invoke-*,apply-*},kms encrypt,kms re-encrypt,kms sign,kms generate-mac,kms generate-*-without-plaintext}"
    - "{iam generate-*,cloudformation detect-*,logs stop-query}"
  effect: changes-remote
  fence: true
  instead: &leave Read the resource with its describe, get or list operation, and give the user the command to run.

# Named like reads, and not.
- commands:
    - cognito-identity get-id
    - cognito-idp get-user-attribute-verification-code
    - devops-agent validate-aws-associations
    - importexport get-shipping-label
    - iot get-registration-code
    - license-manager check-in-license
    - socialmessaging get-whatsapp-{message-media,flow-preview}
    - stepfunctions get-activity-task
    - taxsettings get-tax-registration-document
    - tnb validate-*
    - xray get-sampling-targets
  effect: changes-remote
  why: creates, sends or takes something, despite its name
  fence: true
  instead: *leave
- commands:
    - "{auditmanager,mturk,security-ir,support} get-*-upload-{url,links}"
    - "{customer-profiles get-upload-job-path,groundstation get-agent-task-response-url}"
    - "{kms,payment-cryptography} get-parameters-for-*"
  effect: changes-remote
  why: opens a way to upload data or key material
- commands: [iam generate-*, cloudformation detect-*, logs stop-query, sagemaker get-scaling-configuration-recommendation]
  effect: changes-remote
  why: starts or stops a job
- commands: ["bedrock-runtime {converse,invoke-*,apply-*}", "kms {encrypt,re-encrypt,sign,generate-mac,generate-*-without-plaintext}", appconfig validate-configuration]
  effect: ask
  why: puts a model, a key or a function to work

# The reply goes to the file that the operand names, even if that is - or help.
- commands: &outfile
    - "{apigateway get-{export,sdk},apigatewayv2 export-api,appsync get-introspection-schema}"
    - appconfig* {get-configuration,get-latest-configuration,get-hosted-configuration-version,create-hosted-configuration-version}
    - "{bedrock-agentcore invoke-agent-runtime,bedrock-runtime invoke-model,lambda invoke,sagemaker-runtime invoke-endpoint}"
    - cloudfront get-{function,connection-function}
    - "{codeartifact get-package-version-asset,codeguruprofiler get-profile,datazone get-lineage-event,ebs get-snapshot-block}"
    - "{geo-maps get-*,location get-map-*,sagemaker-geospatial get-tile,iotwireless get-{position-estimate,resource-position}}"
    - "{glacier get-job-output,iot-data *-thing-shadow,lakeformation get-work-unit-results,schemas get-code-binding-source}"
    - kinesis-video-*media get-{clip,media*}
    - lex*-runtime {post-content,put-session,recognize-utterance}
    - "{medialive describe-input-device-thumbnail,mediastore-data get-object,medical-imaging get-image-{frame,set-metadata}}"
    - "{neptune-graph execute-query,neptunedata execute-*-{explain,profile}-query,omics get-{read-set,reference}}"
    - s3api {get-object,get-object-annotation,get-object-torrent,select-object-content}
    - "{polly synthesize-speech,sagemakerjobruntime sample*,workmailmessageflow get-raw-message-content}"
    - tnb get-*-package-{content,descriptor}
  effect: writes-file

# These options take a bare path.
- commands:
    - "{s3api,glacier,mediastore-data,omics,ebs} {put-object,put-object-annotation,put-snapshot-block,upload-*,write-*}"
    - "{cloudsearchdomain upload-*,codeartifact publish-*,lambda invoke-async,lex*-runtime {post-content,recognize-utterance}}"
  paths: [--body, --annotation-payload, --payload, --block-data, --documents, --asset-content, --invoke-args, --input-stream]
  matches: [s3api put-object --bucket b --key k --body ../other]

# Their purpose is a credential, a key, a secret's value, or a link that signs its holder in.
- commands:
    - "* get-{*-credentials,credentials,credentials-for-identity,cluster-credentials-with-iam,login-password,session-endpoint}"
    - "* get-{access,authorization,federation,*-auth,*-access}-token*"
    - "* {assume-*,generate-db-*token,*-embed-url*,*presigned-*url}"
    - sts get-*-token
    - acm export-certificate
    - amplifybackend {create,get}-token
    - amplifyuibuilder {exchange-code-for,refresh}-token
    - "{apigateway,appsync} create-api-key"
    - appsync {list-api-keys,update-api-key}
    - appstream create-*streaming-url
    - "{athena,emr-serverless,glue} get-{resource-dashboard,dashboard-*}"
    - bedrock-agentcore {get-resource-api-key,get-resource-*-token,process-payment}
    - "{codecatalyst,route53globalresolver} create-access-token"
    - codecommit credential-helper get
    - codepipeline {get-*job-details,poll-for-jobs}
    - cognito-identity get-open-id-token*
    - cognito-idp {*initiate-auth,*respond-to-auth-challenge,get-client-token,get-tokens-*,associate-software-token,add-user-pool-client-secret}
    - "{connect,devicefarm,qbusiness} create-{auth-code,test-grid-url,anonymous-*-url}"
    - "{datazone get-iam-portal-login-url,evs get-depot-url,m2 get-signed-*,marketplace-reporting get-buyer-dashboard}"
    - ec2 get-{password-data,vpn-connection-device-sample-configuration}
    - eks get-token
    - finspace* {get-kx-connection-string,get-*-access-details,reset-user-password}
    - gamelift {get-compute-access,get-instance-access,get-player-connection-details,request-upload-credentials}
    - grafana create-workspace-{api-key,service-account-token}
    - iam {create-access-key,{create,reset}-service-specific-credential}
    - iot create-{keys-and-certificate,provisioning-claim}
    - iotsecuretunneling {open-tunnel,rotate-*}
    - ivs* {*get-stream-key,create-stream-key,create-*-token}
    - kinesis-video-* get-{ice-server-config,*-streaming-session-url}
    - "{lambda-microvms,license-manager,mwaa} create-*token"
    - lightsail {*-access-details,*-master-user-password,create-key-pair,download-*,create-bucket-access-key,create-*-login}
    - location {create,describe}-key
    - payment-cryptography-data decrypt-data
    - pca-connector-scep {create-challenge,get-challenge-password}
    - quicksight get-identity-context
    - route53domains retrieve-domain-auth-code
    - "{s3 presign,s3api create-session,s3control get-data-access}"
    - secretsmanager {*get-secret-value,get-random-password}
    - "{signin create-*,sso-oidc *,snowball get-job-unlock-code,ssm create-activation,storagegateway describe-chap-credentials}"
  except: [qapps *, workmail get-*]
  effect: prints-secret
  instead: The user can run it in a terminal. A list or describe operation shows names and metadata, and --profile takes on a configured role.

# Version 1 prints a docker login with the password in it.
- commands: [ecr, ecr *]
  when: [$unknown /get-login/]
  effect: prints-secret
  instead: Ask the user to log in to the registry in a terminal.
  matches: [ecr get-login --no-include-email]

# What holds data or history. Settings and links between resources can be made again.
- commands:
    - "* {delete,batch-delete,admin-delete,terminate,purge}-*"
    - "{codeartifact dispose-*,kms schedule-key-deletion,organizations close-account,neptunedata execute-fast-reset}"
    - "{ec2 {deregister-image,release-address},lightsail release-static-ip,workspaces {rebuild,restore}-workspace*}"
  except:
    - "* *-{tag,tags,tagging,policy,policies,permission,permissions,boundary,acl,acl-entry,rule,rules,filter,alarm,alarms}"
    - "* *-{configuration,configurations,config,settings,association,attachment,mapping,subscription,alias,schedule,scheduled-action}"
    - "* *-{route,route-table,listener,target-group,security-group,subnet-group,parameter-group,invitations,connection,session}"
    - ec2 delete-{subnet,*internet-gateway,nat-gateway,network-interface,vpc-endpoints,dhcp-options,flow-logs,placement-group}
    - "{s3api delete-{bucket-*,public-access-block},lambda delete-function-concurrency,iam delete-{instance,login}-profile}"
    - secretsmanager delete-secret
  irreversible: true
- commands:
    - "{acm revoke-*,backup revoke-*,chime* redact-*,discovery start-batch-delete-*,medialive batch-delete,transfer start-remote-delete}"
    - "{elasticbeanstalk rebuild-*,sagemaker batch-replace-*,storagegateway evict-*,outposts start-outpost-decommission}"
    - "{kinesis decrease-*,personalize create-data-deletion-job,payment-cryptography remove-key-replication-regions}"
    - "{macie2 disable-macie,quicksight delete-account-subscription,glacier complete-vault-lock}"
  irreversible: true
- commands: ["ec2 {cancel-spot-fleet-requests,create-replace-root-volume-task}"]
  when: ["--terminate-instances or --delete-replaced-root-volume or @input jq{.TerminateInstances,.DeleteReplacedRootVolume}"]
  irreversible: true
  matches: [ec2 cancel-spot-fleet-requests --terminate-instances]
  misses: [ec2 cancel-spot-fleet-requests --no-terminate-instances]
# A statement that deletes, or that runs a stored one, at the start of a value, a string or a line. Not within a lone SELECT.
- commands: [athena start-query-execution, "{dynamodb,rds-data,redshift-data} {*execute-statement,execute-transaction}"]
  when: ['@loaded /(?i)(?:.*(?:[;"''=:(/\n]|\\n))?\s*(?:DELETE\s+FROM|DROP|TRUNCATE|INSERT\s+OVERWRITE|ALTER\s+TABLE\s+\S+\s+DROP|CALL|EXECUTE)\s.*/ !/(?i)\s*SELECT\s[^;]*/']
  irreversible: true
  matches: [rds-data execute-statement --sql 'BEGIN; drop table t', dynamodb execute-statement --statement 'DELETE FROM t WHERE id=1']
  misses: [athena start-query-execution --query-string "SELECT * FROM t WHERE a='drop it'"]
- commands: ["dynamodb {batch-write-item,transact-write-items}"]
  when: ['@loaded /.*\bDelete(?:Request)?"?\s*[:=].*/']
  irreversible: true
  matches: ['dynamodb transact-write-items --transact-items Delete={TableName=t}']
  misses: ['dynamodb transact-write-items --transact-items Put={TableName=t}']
# From then on the service deletes what is older.
- commands: ["{logs put-retention-policy,ecr put-lifecycle-policy}"]
  irreversible: true
- commands: [s3api put-bucket-lifecycle*, dynamodb update-time-to-live]
  when: ['@loaded /.*(?:Expiration|Enabled"?\s*[:=]\s*(?i:true)).*/']
  irreversible: true
  matches: ["dynamodb update-time-to-live --time-to-live-specification Enabled=true,AttributeName=ends"]
  misses: ["dynamodb update-time-to-live --time-to-live-specification Enabled=false,AttributeName=ends"]
# These carry out a template or a runbook, which may delete anything.
- commands: ["servicecatalog {update-provisioned-product,execute-provisioned-product-plan}", "ssm start-{automation,change-request}-execution"]
  irreversible: true

# These replace a whole set of settings, so a secret that is left out is gone. replacements.go has the option of each.
- commands:
    - "{amplify update-{app,branch},apprunner update-service,appsync put-graphql-api-environment-variables,batch register-job-definition}"
    - "{bedrock-agentcore-control update-agent-runtime,cloudfront update-distribution,codebuild update-project,codepipeline update-pipeline}"
    - "{cognito-idp update-identity-provider,ecs register-task-definition,glue update-{connection,job},kafkaconnect update-connector}"
    - "{lambda update-function-configuration,lightsail create-container-service-deployment,mwaa update-environment}"
    - "{secretsmanager {put-secret-value,update-secret},synthetics update-canary}"
  preview: dropped
  if-masked: >-
    Do not take the masked fields out: this replaces the whole set, so they would be deleted.
    Tell the user the one setting to change, in the console or in the template that deploys it.

- commands: ["{cloudformation delete-stack,dynamodb delete-table,rds delete-db-instance}"]
  for: changes
  preview: contents

- commands: [login, sso login]
  effect: changes-local
  terminal: true
  instead: Ask the user to log in with this command in a terminal. The next call uses the new login.
- commands: ["* wizard **", cli-dev *]
  terminal: true
  instead: Use the service's create operation, or ask the user to run the wizard in a terminal.
- commands: [logout, sso logout, update, deploy *install, "agent-toolkit {add,remove,update}-skill", "codecommit credential-helper {store,erase}"]
  effect: changes-local

# Stopped halfway, these leave half an upload or a deployment that nobody watches, or lose the reply to what was done.
- commands:
    - "{cloudformation {deploy,package},ecs {deploy,*-express-gateway-service},deploy push,gamelift upload-build}"
    - "{s3 {cp,mv,rm,rb,sync},s3api {put-object,copy-object,get-object,upload-*,complete-multipart-upload}}"
    - "{glacier {upload-*,get-job-output},ddb put,emr {get,put},lambda invoke}"
  for: changes
  default-timeout: 1h
# A waiter gives up by itself, and what follows it counts on its answer.
- commands: ["* wait *"]
  default-timeout: 1h

# Dry runs that the service documents as changing nothing.
- commands:
    - "{ec2,kms,cloud9,clouddirectory,imagebuilder,kinesis,lambda,launch-wizard,mgh,network-firewall,pinpoint-sms-voice-v2} *"
    - "{bcm-dashboards,elementalinference,license-manager,meteringmarketplace,migrationhub-config,tnb} *"
    - "{es,opensearch} {update,cancel}-*"
    - redshift* *-lakehouse-configuration
  when: [--dry-run]
  dry-run: true
  matches: [ec2 terminate-instances --instance-ids i-1 --dry-run, lambda update-function-code --function-name f --dry]
  misses: [ec2 terminate-instances --dry-run --no-dry-run, medialive update-channel --dry-run]

# Help is a bare word. Beside an option, a command that takes operands reads it as one of them.
- when: [$unknown /help/]
  help: true
  matches: [help, ec2 help, ec2 wait help]
- commands: ["* *-*", "* wait *"] # s3 cp, logs tail and the like have no dash
  except: *outfile
  when: [$1 /help/]
  unless: [$2]
  help: true
  matches: [sts assume-role help, rds delete-db-instance --db-instance-identifier db help]
  misses: [ec2 stop-instances --instance-ids i-1 help]
- commands: ["* **"]
  when: [$1 /help/]
  unless: [$2, "args /--.*/ !/--(?:profile|region|no-cli-pager)/"]
  help: true
  matches: [s3 rm help, lambda invoke help --no-cli-pager]
  misses: [s3 cp help s3://b/k, lambda invoke --function-name f help]
- when: [--version or --generate-cli-skeleton]
  help: true
  matches: [--version, iam create-access-key --generate-cli-skeleton]
- when: [args /--help|-h/]
  hint: "aws has no --help: end the command with the word help."
  matches: [s3 ls --help]

# Options of every command.
- when: [--endpoint-url or --no-verify-ssl or --ca-bundle]
  effect: redirects
  paths: [--ca-bundle]
  matches: [s3 ls --endpoint-url http://other, logs filter-log-events --end http://other]
  misses: [s3 ls --profile dev --region eu-west-1]
- when: [--debug]
  effect: prints-secret
  why: logs requests and replies as they are sent, credentials included
  instead: Run it without --debug.
  matches: [s3 ls --debug]
- when: [--cli-auto-prompt]
  terminal: true
  instead: Run it without --cli-auto-prompt.
  matches: [s3 ls --cli-auto-prompt]
- when: ['args /(?:--[^=]*=)?fileb?://.*|.*@\s*=.*fileb?://.*/']
  effect: sends-file
  paths: ['args /(?:--[^=]*=)?fileb?://(.*)/', 'args /.*@\s*=.*/ split /.*fileb?://([^]}"'']*).*/']
  matches: [iam get-role --role-name=file://name, "ec2 describe-vpcs --filters Name=a,Values@=fileb://b"]
  misses: [logs filter-log-events --filter-pattern 'opened file://x']
- when: ["args /(?:.*=)?fileb?://-/"]
  effect: forbidden
  why: takes - for the name of a file here
  instead: Write file:///dev/stdin for the input, or file://./- for a file of that name.
  matches: [iam get-role --role-name file://-]
- commands: [ddb put]
  when: [$2 /-/]
  input: true
  why: reads the items from its standard input
  matches: [ddb put users -]
- when: ["args /.*https?://.*/", "@fetched"]
  effect: redirects
  why: aws version 1 downloads a value that is a URL
  given: {fetched: ["http://other/name"]}
  matches: [dynamodb describe-table --table-name http://other/name]
  misses: [dynamodb describe-table --table-name name]
- when: ["@pinned-region"]
  env: {AWS_DEFAULT_REGION: "${CLIGATE_AWS_REGION}"}
  files: {~/.aws/config: "[default]\nregion = eu-west-1"}
  matches: [s3 ls]
  misses: [s3 ls --profile other]

# ---- A query, text and tables take values away from their names, by which masks find them.

- when: ['--query last /(?:.*[.|])?\s*"?(\w+)"?\s*/ !/.*(?:UserSecret|Credential)/ secret-name']
  effect: prints-secret
  why: the query asks for a secret itself
  instead: Query the object around it, in which secrets are masked, or only the other fields.
  matches: [lambda get-function --query Configuration.Environment.Variables.DB_PASSWORD]
  misses: [lambda get-function --query Configuration.Environment, ec2 describe-vpcs --query NextToken, "rds describe-db-instances --query DBInstances[].MasterUserSecret"]

# One call fetches the whole reply beside the query's result, and cligate writes the text.
- commands: ["* * **"]
  except: &own-output ["{s3,configure,history,ddb} **", "logs {tail,start-live-tail}"]
  when: [--query or --output last /text/]
  unless: [&drawn --output last /table|yaml.*/]
  reshape: go:aws.reply
  matches: [lambda list-functions --output text, "lambda list-functions --query Functions[].FunctionName"]
  misses: [lambda list-functions, s3 cp s3://b/k - --output text]

- commands: ["* * **"]
  except: *own-output
  when: [*drawn, &unlabelled --query or --output last /table/]
  for: reads
  plain: [--output=json, --query=@]
  matches: [lambda list-functions --output table]
  misses: [lambda list-functions --output yaml]

- commands: ["* * **"]
  except: *own-output
  when: [*drawn, *unlabelled]
  for: changes
  reshape: go:aws.reply
  hint: A change runs only once, so its reply is JSON, in which secrets can be masked.
  matches: [lambda publish-version --output table]

- when: ['--query /.*\b(?:reverse\s*\(\s*[\w.@\[\]]+\s*\)|to_number\b).*/']
  cuts: true
  matches: ["lambda list-functions --query Functions[].reverse(Description)"]
  misses: ["lambda list-functions --query 'reverse(sort_by(Functions,&LastModified))'"]

- commands:
    - "{amplify,chime,datazone,directconnect,dms,ec2,eks,evs,gameliftstreams,interconnect,iot-managed-integrations,iotwireless} *"
    - "{mediaconvert,medialive,pinpoint,wickr,workspaces-thin-client} *"
    - iam list-virtual-mfa-devices
  mask: [fields]
- commands: ["{amplifyuibuilder,ce,deadline,iot,verifiedpermissions} *", rds *-option-group*]
  mask: [settings]
- commands:
    - "{amplify,amplifyuibuilder,appsync,artifact,bedrock-agent-runtime,bedrock-agentcore-control,cognito-idp,connect,connectparticipant} *"
    - "{dataexchange,devicefarm,discovery,ec2,ecr,gamelift,greengrassv2,imagebuilder,inspector2,invoicing,iotdeviceadvisor,iotsitewise,lambda} *"
    - "{lex-models,lexv2-models,mailmanager,mediapackagev2,pricing,qbusiness,qconnect,quicksight,sagemaker,security-ir,securityagent,sesv2} *"
    - "{snowball,socialmessaging,ssm,support,timestream-influxdb,transcribe,translate,wisdom} *"
  mask: [links]
