- commands: [apigateway get-api-key*]
  when: ["--include-value or --include-values or @input jq{.includeValue,.includeValues}"]
  unless: [--no-include-value or --no-include-values]
  effect: prints-secret
  instead: Leave the option out to see the keys without their values.
  matches: [apigateway get-api-key --api-key k --include-value, apigateway get-api-keys --include-value]
  misses: [apigateway get-api-keys]

# A usage plan's keys come with their values.
- commands: &keys ["apigateway {get-usage-plan-key*,create-usage-plan-key,update-api-key}"]
  mask: [api-keys]
- commands: *keys
  when: ['--query last /.*\bvalue/']
  effect: prints-secret
  instead: Leave out --query to see the keys without their values.
  matches: ["apigateway get-usage-plan-keys --query items[].value"]
