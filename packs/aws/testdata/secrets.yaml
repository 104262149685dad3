- name: commands whose purpose is a secret
  lines:
    s3 ls --debug: never prints-secret
    ecr get-login: never prints-secret ask
    cloudfront sign --url x: never prints-secret changes-remote
    datazone get-connection --with-secret: never prints-secret
    deploy register --instance-name web: never prints-secret changes-remote
    history show: never prints-secret
    ssm resume-session: never prints-secret changes-remote
    iam create-virtual-mfa-device --outfile /dev/stdout: never prints-secret changes-remote writes-file
    ecs execute-command --command 'printenv DB_PASSWORD': never prints-secret changes-remote runs-code
    logs start-query --query-string 'fields unmask(@message)': never prints-secret
    cloudformation describe-stacks --query "Stacks[0].Outputs[?OutputKey=='DbPassword'].OutputValue": never prints-secret

- name: a parameter that comes in a document
  files:
    on.json: '{"WithDecryption": true}'
    off.yaml: "WithDecryption: false"
    broken.json: "{"
    folder/on.json: ""
    ../other/off.json: "{}"
    ../other/deep/file: ""
    link: -> ../other/deep
    off.json: "{}"
  lines:
    ssm get-parameter --cli-input-json '{"WithDecryption":true}': never prints-secret
    ssm get-parameter --cli-input-json '{"WithDecryption":true}' --no-with-decryption: read-only
    ssm get-parameter --cli-input-json '{"Name":"a"}': read-only
    ssm get-parameter --cli-input-json fileb://on.json: never prints-secret sends-file
    ssm get-parameter --cli-input-yaml file://off.yaml: confirm sends-file
    ssm get-parameter --cli-input-yaml file://missing.yaml: confirm sends-file
    logs start-query --cli-input-json '{"queryString":"fields unmask(a)"}': never prints-secret
    # What cannot be seen into could ask for the value.
    ssm get-parameter --cli-input-json file://broken.json: never prints-secret sends-file
    ssm get-parameter --cli-input-json file://folder: never prints-secret sends-file
    ssm get-parameter --cli-input-json file://$PWD/on.json: never prints-secret sends-file
    ssm get-parameter --cli-input-json file://../other/off.json: never prints-secret sends-file reads-outside
    ssm get-parameter --cli-input-json file://link/../off.json: never prints-secret sends-file reads-outside

- name: keys and tokens in files
  given: {$AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE: ["{root}/home/container"]}
  files:
    ~/.aws/config: |
      [profile ci]
      web_identity_token_file = ~/web
      AWS_Session_Token: in-the-config
    ~/.aws/credentials: |
      aws_secret_access_key = before-any-section
      [ci]
      aws_access_key_id = not-secret
      aws_secret_access_key = a-secret-key
      aws_security_token = an-old-token
    ~/container: "a-container-token\n"
    ~/web: "a-web-token\n"
    ~/.aws/cli/cache/role.json: '{"Credentials": {"SecretAccessKey": "a-role-key", "SessionToken": "a-role-token"}}'
    ~/.aws/sso/cache/half.json: '{"accessToken": '
    ~/.aws/sso/cache/sso.json: '{"accessToken": "an-sso-token", "clientSecret": "a-client-secret", "region": "eu-west-1"}'
    ~/.aws/login/cache/login.json: '{"accessToken": {"secretAccessKey": "a-login-key"}, "refreshToken": "a-refresh-token"}'
  facts:
    credentials: [in-the-config, before-any-section, a-secret-key, an-old-token, a-container-token, a-web-token,
      a-role-key, a-role-token, an-sso-token, a-client-secret, a-refresh-token, a-login-key]

- name: variables move those files
  given: {$AWS_SHARED_CREDENTIALS_FILE: [$HOME/keys], $AWS_LOGIN_CACHE_DIRECTORY: ["{root}/home/logins"]}
  files:
    ~/keys: "[default]\naws_secret_access_key = moved"
    ~/.aws/credentials: "[default]\naws_secret_access_key = unused"
    ~/logins/a.json: '{"idToken": "an-id-token"}'
  facts:
    credentials: [moved, an-id-token]

- name: secrets that the agent types
  facts:
    typed-secrets of ssm put-parameter --name a --value swordfish: [swordfish]
    typed-secrets of cloudformation create-stack --parameters ParameterKey=DbPassword,ParameterValue=made-up-1 ParameterKey=Size,ParameterValue=made-up-2: [made-up-1]
    typed-secrets of elasticbeanstalk update-environment --option-settings Value=made-up-1,Namespace=env,OptionName=API_TOKEN: [made-up-1]
    typed-secrets of lambda create-function --environment 'Variables={MODE=made-up-1,DB_PASSWORD="made,up-2"}': ["made,up-2"]
    typed-secrets of ecs run-task --overrides '{"containerOverrides":[{"environment":[{"name":"API_KEY","value":"made-up-1"}]}]}': [made-up-1]

- name: a function may log its settings
  replies: {lambda get-function-configuration --function-name=web( --profile=dev)? --output=json: its settings}
  facts:
    sources of logs tail /aws/lambda/web --profile dev: [its settings]
    sources of logs filter-log-events --log-group-name /aws/lambda/web: [its settings]
    sources of logs tail /aws/lambda/web --endpoint-url http://other: []
    sources of logs tail web: []
    sources of s3 ls /aws/lambda/web: []
