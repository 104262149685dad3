- commands: ["cloudformation {deploy,package}"]
  effect: sends-file
  paths: [--template-file]
  matches: [cloudformation deploy --template-file stack.yaml --stack-name web]
- commands: [cloudformation package]
  when: [--output-template-file]
  effect: writes-file
  matches: [cloudformation package --output-template-file out.yaml]

# An update removes and replaces resources, and only a change set says which.
- commands: ["cloudformation {deploy,rollback-stack,update-stack,update-stack-set,update-stack-instances}"]
  unless: [--no-execute-changeset]
  irreversible: true
  matches: [cloudformation deploy --stack-name web]
  misses: [cloudformation deploy --stack-name web --no-execute-changeset]
- commands: [cloudformation execute-change-set]
  when: ["@destroyed"]
  irreversible: true
  preview: destroyed
  given: {destroyed: [May remove or replace Database]}
  matches: [cloudformation execute-change-set --change-set-name next]

# A parameter that is left out goes back to the template's default.
- commands: ["cloudformation {update-stack,update-stack-set,create-change-set}"]
  unless: [--change-set-type last /CREATE/]
  preview: dropped
  if-masked: Give each masked parameter as ParameterKey=NAME,UsePreviousValue=true. One that is left out goes back to its default.
  matches: [cloudformation create-change-set --stack-name web]
  misses: [cloudformation create-change-set --stack-name web --change-set-type CREATE]

- commands: ["cloudformation describe-{stacks,change-set,stack-set,stack-instance}"]
  when: ['--query last /.*Key ?== ?[''`"]+(\w+)[''`"]+\]\.(?:Parameter|Output|Resolved)Value.*/ secret-name']
  effect: prints-secret
  instead: Query Parameters or Outputs whole. Values with secret-looking names are masked.
  matches:
    - cloudformation describe-stacks --query "Stacks[0].Outputs[?OutputKey=='DbPassword'].OutputValue"
  misses:
    - cloudformation describe-stacks --query "Stacks[0].Outputs[?OutputKey=='SecretArn'].OutputValue"
