# The standard input, and the variables that a line sets. The outcomes are model-labelled.

- name: what reads the input, and what only has a dash
  lines:
    ssm put-parameter --name a --value file:///dev/stdin: confirm changes-remote sends-file fence input
    ec2 create-tags --resources i-1 --tags Key=a,Value@=file:///dev/stdin: confirm changes-remote sends-file fence input
    ec2 create-tags --resources i-1 --tags Value@=file:///dev/stdin,Key=a: confirm changes-remote sends-file fence input
    ssm put-parameter --name a --value file://-: never forbidden changes-remote sends-file input
    ssm put-parameter --name a --value -: confirm changes-remote fence
    ddb put users -: confirm changes-remote fence input
    s3 cp s3://b/k -: read-only

- name: a document in the input sets any parameter
  stdin: '{"Name": "a", "WithDecryption": true}'
  lines:
    ssm get-parameter --cli-input-json file:///dev/stdin: never prints-secret sends-file input

- name: a document in the input that asks for no secret
  stdin: '{"Name": "a"}'
  lines:
    ssm get-parameter --cli-input-json file:///dev/stdin: confirm sends-file input
    rds-data execute-statement --sql file:///dev/stdin: confirm changes-remote sends-file fence input

- name: a statement in the input that deletes
  stdin: DROP TABLE users
  lines:
    rds-data execute-statement --sql file:///dev/stdin: confirm changes-remote sends-file fence irreversible input

- name: the pinned region does not follow a line's profile
  files: &config {~/.aws/config: "[default]\nregion = eu-west-1\n[profile dev]\nregion = us-east-2"}
  prefix: AWS_PROFILE=dev
  lines: {s3 ls: read-only}
  facts:
    pinned-region of s3 ls: []
    target of s3 rb s3://b: [profile=dev, region=us-east-2]

- name: a line chooses the region
  files: *config
  prefix: AWS_DEFAULT_REGION=ap-south-1
  facts:
    target of s3 rb s3://b: [profile=default, region=ap-south-1]

- name: another server
  prefix: AWS_ENDPOINT_URL_S3=http://other
  lines: {s3 ls: confirm redirects}

- name: the masks need the keys that JSON has
  prefix: AWS_DEFAULT_OUTPUT=text
  lines: {s3 ls: confirm ask fence}
