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
