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
