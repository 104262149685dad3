- name: the default subscription
  files: &configured
    ~/.azure/azureProfile.json: |
      {"subscriptions": [
        {"id": "1", "name": "shop", "isDefault": true, "tenantId": "t1", "environmentName": "AzureCloud", "user": {"name": "dev@example.com"}},
        {"id": "2", "name": "prod", "tenantId": "t2", "tenantDefaultDomain": "example.com", "environmentName": "AzureCloud", "user": {"name": "ops@example.com"}},
        {"id": "3", "name": "gov", "isDefault": true, "environmentName": "AzureUSGovernment", "user": {"name": "gov@example.com"}}]}
    ~/.azure/config: "[defaults]\r\nGroup = usual\r\n[storage]\r\naccount = assets\r\n"
  facts:
    pins: [AZURE_CLOUD_NAME=AzureCloud, CLIGATE_AZURE_SUBSCRIPTION=1]
    target-faults: []
    target: &bare [subscription=shop, account=dev@example.com]
    target of provider register -n A: *bare
    target of account set -s prod: []
    target of vm delete -n web: [subscription=shop, group=usual, account=dev@example.com]
    target of group delete -n old --subs PROD: [subscription=prod, group=old, account=ops@example.com]
    target of vm delete -g a --ids /subscriptions/2/resourcegroups/b/x /subscriptions/9/resourceGroups/c/x: ["subscription=9,prod", "group=b,c", account=dev@example.com]
    target of vm delete --ids @-: [subscription=(unknown), group=(unknown), account=dev@example.com]
    target of role assignment create --scope /subscriptions/2: [subscription=prod, account=dev@example.com]
    target of role assignment create --scope /: [tenant=t1, account=dev@example.com]
    target of rest -m delete -u /subscriptions/{subscriptionId}/resourceGroups/old?a=b: [subscription=shop, group=old, account=dev@example.com]
    target of ad user delete --id a: [tenant=t1, account=dev@example.com]
    target of keyvault secret delete --id https://safe.vault.azure.net/secrets/a: [vault=safe, account=dev@example.com]
    target of storage blob delete: [storage-account=assets, account=dev@example.com]
    target of storage blob delete --account-name a --connection-string AccountName=b: [storage-account=b, account=dev@example.com]
    target of storage blob delete --account-name a --connection-string AccountName=b --auth-mode login: [storage-account=a, account=dev@example.com]

- name: another cloud
  files: *configured
  given: {$AZURE_CLOUD_NAME: [AzureUSGovernment]}
  facts:
    target: [subscription=gov, account=gov@example.com, cloud=AzureUSGovernment]

- name: the workspace sets defaults
  files:
    <<: *configured
    .azure/config: "[defaults]\ngroup = nearby\nacr = example.com/#\n[cloud]\nname = AzureUSGovernment"
  facts:
    target of vm delete -n web: [subscription=shop, group=nearby, account=dev@example.com]
  lines:
    acr repository list: confirm redirects

- name: a profile that does not parse
  files: {~/.azure/azureProfile.json: "{"}
  facts:
    target: [(error)]

- name: hosts
  lines:
    storage blob list --account-name shop --blob-endpoint https://shop.blob.core.windows.net: read-only
    storage blob list --blob-endpoint https://shop.blob.core.windows.net.example.com: confirm redirects
    storage blob list --blob-endpoint http://shop.blob.core.windows.net: confirm redirects
    storage blob show --blob-url 'https://example.com#.blob.core.windows.net': confirm redirects
    keyvault secret list --vault-name 'example.com/?': confirm redirects
    appconfig kv list --endpoint https://shop.azconfig.io --auth-mode login: read-only
    rest -u https://management.azure.com@example.com/: confirm redirects

- name: the default was switched elsewhere
  files: *configured
  given: {$CLIGATE_AZURE_SUBSCRIPTION: ["2"]}
  lines:
    vm list: confirm redirects
    vm list --subscription prod: read-only
    vm show --ids /subscriptions/2/resourceGroups/a/x: read-only
    account list: read-only

- name: no default
  files: {~/.azure/azureProfile.json: '{"subscriptions": [{"id": "1", "environmentName": "AzureCloud"}]}'}
  facts:
    target-faults: [no subscription is chosen]
