- name: a user's aliases
  files:
    ~/.aws/cli/alias: |
      [DEFAULT]
      Everywhere = help
      [toplevel]
      whoami = sts get-caller-identity
      # a comment
      wipe =
        s3 rm
          --recursive
      script = !echo hello
      [command  ec2]
      vpcs = describe-vpcs
      describe-instances = !echo replaced
      [other]
      unused = s3 ls
  lines:
    whoami: read-only
    wipe s3://b: confirm changes-remote fence irreversible
    script: confirm ask fence
    ec2 vpcs: read-only
    ec2 everywhere: read-only
    ec2 describe-instances: confirm ask fence
    unused: confirm ask fence
