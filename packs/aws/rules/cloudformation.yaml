- commands: ["cloudformation {deploy,package}"]
  effect: sends-file
  paths: [--template-file]
  matches: [cloudformation deploy --template-file stack.yaml --stack-name web]
- commands: [cloudformation package]
  when: [--output-template-file]
  effect: writes-file
  matches: [cloudformation package --output-template-file out.yaml]

- commands: ["cloudformation describe-{stacks,change-set,stack-set,stack-instance}"]
  when: ['--query last /.*Key ?== ?[''`"]+(\w+)[''`"]+\]\.(?:Parameter|Output|Resolved)Value.*/ secret-name']
  effect: prints-secret
  instead: Query Parameters or Outputs whole. Values with secret-looking names are masked.
  matches:
    - cloudformation describe-stacks --query "Stacks[0].Outputs[?OutputKey=='DbPassword'].OutputValue"
  misses:
    - cloudformation describe-stacks --query "Stacks[0].Outputs[?OutputKey=='SecretArn'].OutputValue"
