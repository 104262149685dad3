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

- name: what goes with a stack, a table or a database
  replies:
    cloudformation list-stack-resources --stack-name=app .*: '{"StackResourceSummaries": [{"LogicalResourceId": "Data", "ResourceType": "AWS::S3::Bucket"}]}'
    dynamodb describe-table --table-name=orders .*: '{"Table": {"ItemCount": 1200}}'
    dynamodb describe-table --table-name=\w+://.*: '{"Table": {"ItemCount": 1}}'
    rds describe-db-instances --db-instance-identifier=db .*: '{"DBInstances": [{"Engine": "postgres", "AllocatedStorage": 50, "DBInstanceStatus": "available"}]}'
  facts:
    contents of cloudformation delete-stack --stack-name app: ["DELETES, unless its policy retains it, Data (S3::Bucket)"]
    contents of dynamodb delete-table --table-name orders: ["DELETES about 1200 items, as counted up to six hours ago"]
    contents of rds delete-db-instance --db-instance-identifier db: [DELETES a postgres database of 50 GiB (available)]
    contents of dynamodb delete-table --table-name gone: [(error)]
    contents of dynamodb delete-table --table-name orders --endpoint-url http://other: [(error)]
    contents of dynamodb delete-table --table-name file://name: [(error)] # aws would load it

- name: a preview looks in the pinned region
  files: {~/.aws/config: "[default]\nregion = eu-west-1"}
  replies: {dynamodb describe-table .* --region=eu-west-1 --output=json: '{"Table": {"ItemCount": 0}}'}
  facts:
    contents of dynamodb delete-table --table-name t: ["DELETES about 0 items, as counted up to six hours ago"]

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
