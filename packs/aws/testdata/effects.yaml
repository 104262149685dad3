- name: changes that are named like reads, or only start something
  lines:
    kms get-parameters-for-import --key-id k: confirm changes-remote
    iam generate-credential-report: confirm changes-remote
    cloudformation detect-stack-drift --stack-name app: confirm changes-remote
    iam get-delegation-request --delegation-permission-check: confirm changes-remote
    iam get-delegation-request: read-only
    appconfig validate-configuration: confirm ask
    timestream-query query --query-string "UNLOAD (SELECT 1) TO 's3://b'": confirm changes-remote fence
    timestream-query query --query-string "SELECT 1": read-only

- name: what changes this machine
  lines:
    configure set region eu-west-1: confirm changes-local
    configure agent-toolkit: confirm changes-local
    sso logout: confirm changes-local
    eks update-kubeconfig --name prod: confirm changes-local
    codeartifact login --tool npm: confirm changes-local runs-code

- name: what starts another program
  lines:
    ecs execute-command --command ls: confirm changes-remote runs-code fence
    ssm start-session --target i-1 --document-name Forward: confirm changes-remote runs-code fence
    emr get --cluster-id j-1 --src a: confirm runs-code writes-file
    emr ssh --cluster-id j-1: confirm changes-remote runs-code fence

- name: what needs a person
  lines:
    sso login: confirm changes-local ask terminal
    iam wizard new-role: confirm changes-remote ask fence terminal
    s3 ls --cli-auto-prompt: confirm ask terminal
    logs start-live-tail --mode interactive: confirm ask terminal
    ssm start-session --target i-1: confirm changes-remote runs-code ask fence terminal
    ec2-instance-connect ssh --instance-id i-1: confirm changes-remote runs-code ask fence terminal
    s3 cp - s3://b/k: confirm changes-remote sends-file fence input

- name: files that are read or written
  files: {stack.yaml: "", task.json: "", app/main.py: "", ../other/note.txt: ""}
  lines:
    s3api put-object --bucket b --key k --body ../other/note.txt: confirm changes-remote reads-outside fence
    cloudformation package --template-file stack.yaml: confirm changes-remote sends-file fence
    cloudformation package --template-file stack.yaml --output-template-file out.yaml: confirm changes-remote sends-file writes-file fence
    cloudtrail verify-query-results --local-export-path ../other: confirm reads-outside
    deploy push --source app: confirm changes-remote sends-file fence
    ecs deploy --task-definition task.json: confirm changes-remote sends-file fence
    gamelift upload-build --build-root ../other: confirm changes-remote sends-file reads-outside fence
    iam create-virtual-mfa-device --outfile seed.png: confirm changes-remote writes-file fence
    # These still touch their files when they only print a skeleton.
    ec2 get-password-data --priv-launch-key ../other/note.txt --generate-cli-skeleton: confirm reads-outside
    iot create-certificate-from-csr --certificate-pem-outfile c.pem --generate-cli-skeleton=output: confirm writes-file

- name: copies to and from S3
  files: {site/index.html: ""}
  lines:
    s3 sync s3://b site: confirm changes-local writes-file
    s3 sync s3://b site --dryrun: read-only
    s3 cp s3://b new --recursive --dryrun: confirm writes-file
    s3 cp site/index.html s3://b: confirm changes-remote sends-file fence

- name: values that become part of the server's address
  files: {stream.json: '{"StreamId": "example.net/a"}'}
  lines:
    kinesis describe-stream --cli-input-json file://stream.json: confirm redirects sends-file
    "kinesis describe-stream --cli-input-yaml 'StreamId: abc-def'": read-only

- name: version 1 downloads a value that is a URL
  replies: {--version: aws-cli/1.44.63 Python/3.12}
  files: {~/.aws/config: "[profile careful]\ncli_follow_urlparam = false"}
  lines:
    dynamodb describe-table --table-name http://other/name: confirm redirects
    dynamodb describe-table --table-name=https://other/name: confirm redirects
    dynamodb describe-table --table-name http://other/name --profile careful: read-only
    s3 ls http://other/name: confirm redirects
    logs filter-log-events --filter-pattern 'GET http://other': read-only
    sqs get-queue-attributes --queue-url https://queues/1/jobs: read-only
    sqs get-queue-attributes --queue-url https://queues/1/jobs --attribute-names https://queues/1/jobs: confirm redirects
    cloudformation validate-template --template-url https://bucket/stack.yaml: read-only
    sns subscribe --notification-endpoint https://hook: confirm changes-remote fence
    iam create-open-id-connect-provider --url https://issuer: confirm changes-remote fence
    configure set endpoint_url http://other: confirm changes-local
  facts:
    fetched of s3 ls --endpoint-url http://other: []

- name: version 2 does not
  replies: {--version: aws-cli/2.36.47 Python/3.12}
  lines:
    dynamodb describe-table --table-name http://other/name: read-only

- name: a version that cannot be told may
  replies: {--version: ""}
  lines:
    dynamodb describe-table --table-name http://other/name: confirm redirects
