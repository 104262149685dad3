- commands: [keyvault secret show]
  unless: ['--query last /id|name|contentType|(?:attributes|tags)(?:\.\w+)?/']
  effect: prints-secret
  instead: Add --query id or --query attributes, or see its versions with keyvault secret list-versions. An app can be given the secret by its id.
  matches: [keyvault secret show -n db, keyvault secret show -n db --query value]
  misses: [keyvault secret show -n db --query attributes.expires]
