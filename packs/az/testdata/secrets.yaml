- name: logins
  given: {$AZURE_STORAGE_CONNECTION_STRING: [AccountName=a;AccountKey=of-the-variable]}
  files:
    ~/.azure/msal_token_cache.json: '{"RefreshToken": {"a": {"secret": "renews"}}, "AccessToken": {"a": {"secret": "lets-in"}}, "Account": {"a": {"username": "dev"}}}'
    ~/.azure/service_principal_entries.json: '[{"client_id": "ci", "client_secret": "of-the-client"}]'
    ~/.azure/config: "[storage]\nkey = of-the-config"
  facts:
    credentials: [lets-in, renews, of-the-client, of-the-config, of-the-variable]
  lines:
    storage blob upload -f {root}/home/.azure/msal_token_cache.json: never changes-remote prints-secret
    group list --tag a=@{root}/home/.azure/service_principal_entries.json: never prints-secret

- name: what a call types
  facts:
    typed-secrets of webapp config appsettings set --settings MODE=live DB_PASSWORD=correct-horse: [correct-horse]
    typed-secrets of containerapp secret set --secrets db=correct-horse: [correct-horse]
    typed-secrets of keyvault secret set -n db --value correct-horse: [correct-horse]
    typed-secrets of login --service-principal -u ci -p correct-horse: [correct-horse]
