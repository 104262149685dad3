- name: words from files
  files: {verb: show, option: --show-values, ids: /subscriptions/1/a, method: delete}
  lines:
    keyvault secret @verb: never ask forbidden
    vm show --ids @ids @ids: read-only
    vm show --ids @ids @option: never forbidden
    vm list --query @.name: read-only
    rest -u /subscriptions --method=@method: never changes-remote forbidden

- name: what Bicep reads
  files:
    main.bicep: "module net 'parts/net.bicep' = {}"
    parts/net.bicep: "module again '../main.bicep' = {}"
    far.bicep: "module net /* a comment */ '../far.json' = {}"
    ~/../far.json: "{}"
    fetches.bicep: "module net 'br:example.com/net:1' = {}"
    prod.bicepparam: "using 'main.bicep'\nparam key = readEnvironmentVariable('KEY')"
  lines:
    deployment group what-if -f main.bicep: read-only
    deployment group what-if -f far.bicep: confirm reads-outside
    deployment group what-if -f fetches.bicep: confirm runs-code
    deployment group what-if -p prod.bicepparam: confirm runs-code
  bound:
    deployment group create -f main.bicep: [main.bicep, parts/net.bicep]
