- when: fact("target-faults")
  run: account list
  why: 'az cannot work: {}.'

- when: '[fact("target") | select(startswith("account="))] == []'
  run: account list
  why: Nobody is logged in. The user must run `az login` in their terminal.

- when: 'fact("target") | select(startswith("account="))'
  run: group list --query [].name
  why: Most commands need one of these resource groups.

- when: '"main.bicep", "infra/main.bicep", "azuredeploy.json" | files | exists | ltrimstr($workspace + "/")'
  run: deployment sub list --query [].name
  why: '{} defines a deployment. Preview it with what-if.'

- when: '"host.json" | files | exists'
  run: functionapp list --query [].name
  why: host.json defines a function app.
