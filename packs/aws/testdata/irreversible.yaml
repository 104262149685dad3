- name: updates of a stack
  files: {input.yaml: "{ChangeSetName: adds, StackName: app}"}
  replies:
    cloudformation describe-change-set --change-set-name=adds --stack-name=app --output=json: |
      {"Status": "CREATE_COMPLETE", "Changes": [
        {"ResourceChange": {"Action": "Add", "LogicalResourceId": "Queue"}},
        {"ResourceChange": {"Action": "Modify", "LogicalResourceId": "Role", "Replacement": "False"}}]}
    cloudformation describe-change-set --change-set-name=drops --output=json: |
      {"Status": "CREATE_COMPLETE", "Changes": [
        {"ResourceChange": {"Action": "Remove", "LogicalResourceId": "Bucket"}},
        {"ResourceChange": {"Action": "Modify", "LogicalResourceId": "Database", "Replacement": "Conditional"}},
        {"ResourceChange": {"Action": "Modify", "LogicalResourceId": "Inner", "Replacement": "False", "ResourceType": "AWS::CloudFormation::Stack"}}]}
    cloudformation describe-change-set --change-set-name=early --output=json: '{"Status": "CREATE_PENDING", "Changes": []}'
  facts:
    destroyed of cloudformation execute-change-set --change-set-name drops: ["May remove or replace Bucket, Database, Inner"]
  lines:
    cloudformation deploy --stack-name app: confirm changes-remote sends-file fence irreversible
    cloudformation deploy --stack-name app --no-execute-changeset: confirm changes-remote sends-file fence
    cloudformation update-stack --stack-name app: confirm changes-remote fence irreversible
    cloudformation create-stack --stack-name app: confirm changes-remote fence
    cloudformation execute-change-set --change-set-name adds --stack-name app: confirm changes-remote fence
    cloudformation execute-change-set --cli-input-yaml file://input.yaml: confirm changes-remote sends-file fence
    cloudformation execute-change-set --change-set-name drops: confirm changes-remote fence irreversible
    cloudformation execute-change-set --change-set-name early: confirm changes-remote fence irreversible
    cloudformation execute-change-set --change-set-name unreadable: confirm changes-remote fence irreversible
    cloudformation execute-change-set --change-set-name adds --stack-name app --endpoint-url http://other: confirm changes-remote redirects fence irreversible

- name: deletions in files and documents
  files:
    drop.sql: "-- tidy up\nDROP TABLE users"
    insert.sql: "INSERT INTO users VALUES (1)"
    drop.yaml: "Sql: DROP TABLE users"
    delete.json: '{"users": [{"DeleteRequest": {}}]}'
    put.json: '{"users": [{"PutRequest": {}}]}'
    expire.json: '{"Rules": [{"Status": "Enabled", "Expiration": {"Days": 1}}]}'
    archive.json: '{"Rules": [{"Status": "Enabled", "Transitions": []}]}'
  lines:
    rds-data execute-statement --sql file://drop.sql: confirm changes-remote sends-file fence irreversible
    rds-data execute-statement --sql file://insert.sql: confirm changes-remote sends-file fence
    rds-data execute-statement --sql file://../other.sql: confirm changes-remote sends-file reads-outside fence irreversible
    rds-data execute-statement --sql 'CALL tidy()': confirm changes-remote fence irreversible
    redshift-data execute-statement --cli-input-yaml file://drop.yaml: confirm changes-remote sends-file fence irreversible
    dynamodb batch-execute-statement --statements Statement@=file://drop.sql: confirm changes-remote sends-file fence irreversible
    dynamodb batch-write-item --request-items file://delete.json: confirm changes-remote sends-file fence irreversible
    dynamodb batch-write-item --request-items file://put.json: confirm changes-remote sends-file fence
    s3api put-bucket-lifecycle-configuration --lifecycle-configuration file://expire.json: confirm changes-remote sends-file fence irreversible
    s3api put-bucket-lifecycle-configuration --lifecycle-configuration file://archive.json: confirm changes-remote sends-file fence
    ec2 cancel-spot-fleet-requests --cli-input-json '{"TerminateInstances":true}': confirm changes-remote fence irreversible
    secretsmanager delete-secret --cli-input-json '{"ForceDeleteWithoutRecovery":true}': confirm changes-remote fence irreversible
    secretsmanager delete-secret --cli-input-json '{"SecretId":"db"}': confirm changes-remote fence

- name: what deletes later, or out of sight
  lines:
    logs put-retention-policy --retention-in-days 1: confirm changes-remote fence irreversible
    ssm start-automation-execution --document-name AWS-TerminateEC2Instance: confirm changes-remote fence irreversible
