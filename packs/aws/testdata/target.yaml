- name: nothing is set up
  facts:
    target: [profile=default]
    pins: []
    profiles: ["{}"]

- name: profiles
  files: &profiles
    ~/.aws/config: |
      [default]
      region = ap-south-1
      [profile default]
      REGION = eu-west-1
      [profile "my role"]
      role_arn = arn:aws:iam::111111111111:role/a
      source_profile = default
      [profile sso]
      sso_account_id = 222222222222
      region = us-west-2
      [ignored]
      region = us-west-2
    ~/.aws/credentials: "[sso]\nregion = us-east-2"
  facts:
    pins: [CLIGATE_AWS_REGION=eu-west-1]
    pinned-region: [eu-west-1]
    target: [profile=default, region=eu-west-1]
    target of s3 ls --profile 'my role': [profile=my role, account=111111111111]
    target of s3 ls --profile sso: [profile=sso, account=222222222222, region=us-east-2]
    target of s3 ls --profile ignored --region sa-east-1 --endpoint-url http://other: [profile=ignored, region=sa-east-1, "endpoint=http://other"]
    profiles:
      - '{"default":{"region":"eu-west-1"},"my role":{"role_arn":"arn:aws:iam::111111111111:role/a"},"sso":{"region":"us-east-2","sso_account_id":"222222222222"}}'

- name: keys in the environment win over all but --profile
  given: {$AWS_ACCESS_KEY_ID: [made-up], $AWS_PROFILE: [sso], $AWS_DEFAULT_REGION: [ca-central-1]}
  files: *profiles
  facts:
    pins: []
    target: [keys=environment, region=ca-central-1]
    target of s3 ls --profile sso: [profile=sso, account=222222222222, region=ca-central-1]
    target-faults: []

- name: a profile that does not exist
  given: {$AWS_DEFAULT_PROFILE: [ignored]}
  files: *profiles
  facts:
    target-faults: [the profile ignored is not in the config or credentials file]

- name: a web identity in the environment
  given: {$AWS_ROLE_ARN: ["arn:aws:iam::333333333333:role/ci"], $AWS_WEB_IDENTITY_TOKEN_FILE: [token], $AWS_PROFILE: [sso]}
  files: *profiles
  facts:
    target: [keys=web-identity, account=333333333333, region=us-east-2]
    target of s3 ls --profile sso: [profile=sso, account=222222222222, region=us-east-2]
    target of s3 ls --no-sign-request: [keys=none, region=us-east-2]

- name: a profile's role wins over a web identity in the environment
  given: {$AWS_ROLE_ARN: ["arn:aws:iam::333333333333:role/ci"], $AWS_WEB_IDENTITY_TOKEN_FILE: [token], $AWS_PROFILE: [my role]}
  files: *profiles
  facts:
    target: [profile=my role, account=111111111111]

- name: a profile with several kinds of credentials
  given: {$AWS_CONTAINER_CREDENTIALS_RELATIVE_URI: [/made-up]}
  files:
    ~/.aws/config: |
      [profile role]
      sso_account_id = 222222222222
      role_arn = arn:aws:iam::111111111111:role/a
      [profile web]
      sso_account_id = 222222222222
      role_arn = arn:aws:iam::333333333333:role/a
      web_identity_token_file = token
      [profile login]
      login_session = arn:aws:iam::444444444444:user/me
      aws_access_key_id = made-up
      [profile keys]
      login_session = arn:aws:iam::444444444444:user/me
      [profile process]
      credential_process = helper
    ~/.aws/credentials: "[keys]\naws_access_key_id = made-up"
  facts:
    target: [keys=container]
    target of s3 ls --profile role: [profile=role, account=111111111111]
    target of s3 ls --profile web: [profile=web, account=333333333333]
    target of s3 ls --profile login: [profile=login, account=444444444444]
    target of s3 ls --profile keys: [profile=keys]
    target of s3 ls --profile process: [profile=process]

- name: version 2's choice of variables
  given: &both {$AWS_PROFILE: [sso], $AWS_DEFAULT_PROFILE: [default], $AWS_REGION: [sa-east-1]}
  files: *profiles
  replies: {--version: aws-cli/2.36.47 Python/3.12}
  facts:
    target: [profile=sso, account=222222222222, region=sa-east-1]

- name: version 1's
  given: *both
  files: *profiles
  replies: {--version: aws-cli/1.44.63 Python/3.12}
  facts:
    pins: [CLIGATE_AWS_REGION=eu-west-1]
    target: [profile=default, region=eu-west-1]

- name: a version that cannot be told
  given: *both
  files: *profiles
  replies: {--version: something else}
  facts:
    target: [(error)]
    target of s3 ls --profile sso --region us-east-1: [profile=sso, account=222222222222, region=us-east-1]

- name: endpoints in profiles
  files: &endpoints
    ~/.aws/config: |
      [default]
      endpoint_url = http://profile
      services = local
      [profile ignoring]
      endpoint_url = http://profile
      ignore_configured_endpoint_urls = True
      [services local]
      s3 =
        endpoint_url = http://s3
      cloudwatch_logs =
        endpoint_url = http://logs
  facts:
    target: [profile=default, "endpoint=http://profile"]
    target of s3api list-buckets: [profile=default, "endpoint=http://s3"]
    target of logs tail web: [profile=default, "endpoint=http://logs"]
    target of s3 ls --profile ignoring: [profile=ignoring]
    target of cloudformation package --endpoint-url http://option: [profile=default, "endpoint=http://s3"]
    target of cloudformation deploy: [profile=default, "endpoint=http://profile"]
    target of cloudformation deploy --s3-bucket b: [profile=default, "endpoint=http://profile", "s3-endpoint=http://s3"]
    target of ecs deploy: [profile=default, "endpoint=http://profile"]
    target of ecs deploy --profile ignoring --endpoint-url http://option: [profile=ignoring, "endpoint=http://option", codedeploy-endpoint=aws]
    target of deploy deregister --endpoint-url http://option: [profile=default, "endpoint=http://option", "iam-endpoint=http://profile"]

- name: endpoints in variables
  given: {$AWS_ENDPOINT_URL: ["http://all"], $AWS_ENDPOINT_URL_SECRETS_MANAGER: ["http://one"], $AWS_IGNORE_CONFIGURED_ENDPOINT_URLS: ["no"]}
  files: *endpoints
  facts:
    target of s3 ls --profile ignoring: [profile=ignoring, "endpoint=http://all"]
    target of s3 ls: [profile=default, "endpoint=http://all"]
    target of secretsmanager list-secrets: [profile=default, "endpoint=http://one"]

- name: an early version 2 takes no endpoint from settings
  files: *endpoints
  replies: {--version: aws-cli/2.9.19 Python/3.11}
  facts:
    target of s3 ls: [profile=default]

- name: nor does an early version 1
  files: *endpoints
  replies: {--version: aws-cli/1.22.34 Python/3.10}
  facts:
    target of s3 ls: [profile=default]

- name: a later version 1 does, but not for every service
  files: *endpoints
  replies: {--version: aws-cli/1.29.0 Python/3.10}
  facts:
    target of s3 ls: [profile=default, "endpoint=http://s3"]
    target of sqs purge-queue: [profile=default, endpoint=unknown]
    target of sqs purge-queue --endpoint-url http://option: [profile=default, "endpoint=http://option"]
    target of sqs purge-queue --profile ignoring: [profile=ignoring]
    target of rds stop-db-instance --region us-east-1: [profile=default, region=us-east-1, endpoint=unknown]
    target of rds stop-db-instance --region eu-west-1: [profile=default, region=eu-west-1, "endpoint=http://profile"]
