- name: instances that would be stopped
  replies:
    ec2 describe-instances --instance-ids i-1 i-2 --region=eu-west-1 --output=json: |
      {"Reservations": [{"Instances": [
        {"InstanceId": "i-1", "State": {"Name": "running"}, "Tags": [{"Key": "team", "Value": "a"}, {"Key": "Name", "Value": "web"}]},
        {"InstanceId": "i-2", "State": {"Name": "stopped"}}]}]}
  facts:
    instances of ec2 stop-instances --instance-ids i-1 i-2 --region eu-west-1: ["web (running), i-2 (stopped)"]
    instances of ec2 stop-instances --instance-ids i-1 i-2 --region eu-west-1 --endpoint-url http://other: []
    instances of ec2 stop-instances --instance-ids file://ids.json: []

- name: objects that would be deleted
  replies:
    s3api list-objects-v2 --bucket=b --prefix= .*: '{"Contents": [{}, {}], "IsTruncated": true}'
    s3api list-objects-v2 --bucket=b --prefix=logs/ .*: '{"Contents": [{}], "IsTruncated": false}'
    s3api list-objects-v2 --bucket=empty .*: ""
    s3api list-objects-v2 --bucket=b --prefix=\w+://.*: "{}"
  facts:
    objects of s3 rb s3://b --force: ["Objects under this path: 2 or more"]
    objects of s3 rm s3://b/logs --recursive: ["Objects under this path: 1"]
    objects of s3 rm s3://b/logs/ --recursive: ["Objects under this path: 1"]
    objects of s3 rm s3://empty --recursive: ["Objects under this path: 0"]
    objects of s3 rm s3://gone --recursive: []
    # aws would load these prefixes.
    objects of s3 rm s3://b/file://name --recursive: []
    objects of s3 rm s3://b/http://other/x --recursive: []

- name: a preview looks in the pinned region
  files: {~/.aws/config: "[default]\nregion = eu-west-1"}
  replies: {s3api list-objects-v2 .* --region=eu-west-1 --output=json: "{}"}
  facts:
    objects of s3 rb s3://b --force: ["Objects under this path: 0"]

- name: secrets that a function would lose
  files:
    all.json: '{"Variables": {"MODE": "b", "DB_PASSWORD": "new", "DATABASE": "new"}}'
    input.yaml: "{FunctionName: web, Environment: {Variables: {DB_PASSWORD: new}}}"
  replies:
    lambda get-function-configuration --function-name=web --output=json: |
      {"Environment": {"Variables": {"MODE": "a", "DB_PASSWORD": "made-up-1", "DATABASE": "postgres://me:made-up-2@db", "API_TOKEN": ""}}}
    lambda get-function-configuration --function-name=bare --output=json: "{}"
    lambda get-function-configuration --function-name=locked --output=json: '{"Environment": {"Error": {"ErrorCode": "AccessDenied"}}}'
  facts:
    dropped of lambda update-function-configuration --function-name web --environment Variables={MODE=b}: &both
      - DROPS DATABASE, DB_PASSWORD, which --environment leaves out.
    dropped of lambda update-function-configuration --function-name web --environment {}: *both
    dropped of lambda update-function-configuration --function-name web --environment Variables={DB_PASSWORD=,MODE=b}: *both
    dropped of lambda update-function-configuration --cli-input-yaml file://input.yaml: ["DROPS DATABASE, which --environment leaves out."]
    dropped of lambda update-function-configuration --function-name web --environment file://all.json: []
    dropped of lambda update-function-configuration --function-name web --timeout 9: []
    dropped of lambda update-function-configuration --function-name bare --environment Variables={MODE=b}: []
    dropped of lambda update-function-configuration --function-name locked --environment Variables={MODE=b}: &unknown
      - "--environment replaces the whole: any secret that it leaves out is dropped."
    dropped of lambda update-function-configuration --function-name gone --environment Variables={MODE=b}: *unknown
    dropped of lambda update-function-configuration --function-name web --environment file://../other.json: *unknown
    dropped of secretsmanager put-secret-value --secret-string {}: ["--secret-string replaces the whole: any secret that it leaves out is dropped."]

- name: secrets that a stack or a task would lose
  replies:
    cloudformation describe-stacks --stack-name=app --output=json: |
      {"Stacks": [{"Parameters": [{"ParameterKey": "Word", "ParameterValue": "****"}, {"ParameterKey": "Size", "ParameterValue": "1"}]}]}
    ecs describe-task-definition --task-definition=web --output=json: |
      {"taskDefinition": {"containerDefinitions": [
        {"name": "a", "environment": [{"name": "API_KEY", "value": "made-up-1"}]}, {"name": "b", "environment": [{"name": "API_KEY", "value": "made-up-1"}]}]}}
  facts:
    dropped of cloudformation update-stack --stack-name app: &word ["DROPS Word, which --parameters leaves out."]
    dropped of cloudformation update-stack --stack-name app --parameters ParameterKey=Word,ParameterValue=****: *word
    dropped of cloudformation update-stack --stack-name app --parameters ParameterKey=Size,ParameterValue=2 ParameterKey=Word,UsePreviousValue=true: []
    dropped of ecs register-task-definition --family web --container-definitions name=a,environment=[{name=API_KEY,value=new}] name=b:
      - DROPS API_KEY, which --container-definitions leaves out.
