- when: '($ENV.AWS_PROFILE // $ENV.AWS_DEFAULT_PROFILE // empty) as $name | select(fact("profiles") | fromjson | has($name) | not) | $name'
  run: configure list-profiles
  why: The environment names the profile {}, which does not exist.

- when: |
    any(fact("target"); . == "profile=default") and (fact("profiles") | fromjson | length > 0 and (has("default") | not))
  run: configure list-profiles
  why: There is no default profile. Pass one of these as --profile.

- when: |
    fact("target") | select(startswith("profile=")) | ltrimstr("profile=") as $name
    | select((fact("profiles") | fromjson | .[$name].sso_account_id) and ["~/.aws/sso/cache/*.json" | files] == []) | $name
  run: sso login --profile={}
  why: The profile {} uses single sign-on, and nobody has signed in. The user must do that in a browser.

- when: |
    (fact("profiles") | fromjson) == {}
    and ($ENV | .AWS_ACCESS_KEY_ID // .AWS_ROLE_ARN // .AWS_CONTAINER_CREDENTIALS_RELATIVE_URI // .AWS_CONTAINER_CREDENTIALS_FULL_URI | not)
  run: configure list
  why: No keys or profiles are set up. Unless this machine has an instance role, the user must run `aws login` or `aws configure sso` in their terminal.

- when: '[fact("target") | select(startswith("region="))] == []'
  run: configure list
  why: No region is set, so most commands need --region.

- when: |
    limit(200; ("", "cloudformation/", "cfn/", "templates/", "infra/") + ("*.y*ml", "*.json", "*.template") | files)
    | select(read | contains("Resources") and test("Type\"?: *[\"']?AWS::")) | ltrimstr($dir + "/")
  run: cloudformation validate-template --template-body file://{}
  why: '{} is a CloudFormation template.'

- when: '["samconfig.toml" | files | read | scan("(?m)^\\s*stack_name\\s*=\\s*\"([A-Za-z][\\w-]*)\"")[0]] | unique[]'
  run: cloudformation describe-stacks --stack-name {}
  why: This project deploys the stack {}. See its status and outputs.

- when: 'first("cdk.json", "serverless.yml" | files | exists | ltrimstr($dir + "/"))'
  run: cloudformation describe-stacks --query Stacks[].[StackName,StackStatus]
  why: A project with a {} deploys through CloudFormation. See the state of its stacks.

- when: '("", ".aws/") + "*task*def*.json" | files | read | fromjson? | .family? | strings | select(test("^\\w[\\w-]*$"))'
  run: ecs describe-task-definition --task-definition {}
  why: A file here defines the task {}. Compare it with the registered revision.

- run: sts get-caller-identity
  why: Check that the login works, and which account it is in.

- run: cloudwatch describe-alarms --state-value ALARM
  why: See whether anything is alarming now.
