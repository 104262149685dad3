- name: on this machine
  lines:
    extension add -n a: confirm changes-local
    webapp log download: confirm writes-file
    webapp browse: confirm runs-code
    keyvault key decrypt --id https://example.com/keys/a: confirm ask redirects
    webapp ssh: confirm ask changes-remote fence terminal
    login: confirm ask changes-local terminal
    login --identity: confirm changes-local
    bicep lint -f ../main.bicep: confirm reads-outside
    appconfig kv export -d file: confirm writes-file
    storage copy -s https://shop.blob.core.windows.net/web/a -d .: confirm writes-file

- name: named like reads
  lines:
    acr check-health: confirm runs-code
    webapp connection validate: confirm ask
    eventgrid event-subscription show --include-full-endpoint-url: never prints-secret
    config get storage.key: never prints-secret
    resource show --ids /subscriptions/1/connections/office/sharedkey: never prints-secret
    network vpn-connection show --query sharedKey: never prints-secret

- name: changes that print a secret
  lines:
    batch account login --show: never changes-local prints-secret
    acr token create: never changes-remote prints-secret
    acr token create --no-passwords: confirm changes-remote fence
    resource invoke-action --action listKeys: never changes-remote prints-secret
    vm run-command invoke --scripts 'printenv DB_PASSWORD': never changes-remote prints-secret

- name: commands that the table lacks
  lines:
    redisenterprise database list-keys: never ask prints-secret
    keyvault secret SHOW: never ask forbidden

- name: changes
  lines:
    acr build -r shop ..: confirm changes-remote fence reads-outside
    acr run --cmd 'acr purge --ago 30d' /dev/null: confirm changes-remote fence irreversible
    appconfig kv export -d appservice: confirm changes-remote fence
    appconfig kv import --path ../a.json: confirm changes-remote fence reads-outside
    deployment group create -c: confirm ask changes-remote fence terminal
    stack group create --action-on-unmanage deleteAll: confirm changes-remote fence irreversible
    storage copy -s a.txt -d https://shop.blob.core.windows.net/web: confirm changes-remote fence
    storage blob upload-batch -s ../site -d web: confirm changes-remote fence reads-outside
    storage blob sync -s site -c web: confirm changes-remote fence irreversible

- name: raw requests
  lines:
    rest -m post -u /providers/Microsoft.ResourceGraph/resources: read-only
    rest -m put -u /providers/Microsoft.ResourceGraph/resources: confirm changes-remote fence
    rest -u /subscriptions --headers X-HTTP-Method-Override=DELETE: confirm ask
    rest -u https://shop.vault.azure.net/%73ecrets/db: confirm ask
