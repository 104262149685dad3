- name: logins
  given: {$CLOUDSDK_AUTH_ACCESS_TOKEN_FILE: [token]}
  files:
    token: "in-a-file\n"
    ~/.config/gcloud/configurations/config_other: "[proxy]\npassword = of-the-proxy"
    ~/.config/gcloud/legacy_credentials/ci@example.com/adc.json: '{"private_key":"k"}'
    ~/.config/gcloud/application_default_credentials.json: '{"source_credentials": {"refresh_token": "renews", "client_secret": "of-the-client"}}'
  facts:
    credentials: [of-the-proxy, in-a-file, k, eyJwcml2YXRlX2tleSI6ImsifQ==, renews, of-the-client]
  lines:
    storage cp {root}/home/.config/gcloud/application_default_credentials.json gs://b: never changes-remote prints-secret

- name: what a call types
  facts:
    typed-secrets of run deploy api --set-env-vars MODE=live,DB_PASSWORD=correct-horse: [correct-horse]
    typed-secrets of run deploy api --set-env-vars ^@^MODE=a,b@DB_PASSWORD=correct,horse: ["correct,horse"]
    typed-secrets of config set proxy/password correct-horse: [correct-horse]

- name: what a format can do to a secret
  facts:
    format of compute instances list: []
    format of compute instances list --format=yaml: []
    format of compute instances list --format='table[box](name:sort=1, zone.basename():label=ZONE, networkInterfaces[0].networkIP)': []
    format of compute instances list --format=flattened: [unlabels]
    format of compute instances list --format='value(metadata.items[].value.list())': [unlabels]
    format of compute instances list --format='value(name.firstof(metadata))': [unlabels]
    format of compute instances list --format='value()': [unlabels]
    format of compute instances list --format='value(metadata[db-password])': [asks-for, unlabels]
    format of compute instances list --format='value(metadata.items[0].value.sub("a,b", ")"))': [cuts, unlabels]
    format of compute instances list --format='table(metadata:wrap=4)': [cuts, unlabels]
    format of compute instances list --format='table(name:format="value(a.upper())")': [cuts, unlabels]
    format of compute instances list --format='value(name) value(metadata)': [unlabels, cuts]

- name: a format in the configuration
  files: {~/.config/gcloud/configurations/config_default: "[core]\nformat = value(metadata)"}
  facts:
    format of compute instances list: [unlabels]
    format of compute instances list --format=json: []

- name: commands whose purpose is a secret, on any track
  files: {words.yaml: "[{auth: }, {print-access-token: }]"}
  lines:
    alpha auth describe dev@example.com: never prints-secret
    auth describe --help: read-only
    config config-helper: never changes-local prints-secret
    config get proxy/password: never prints-secret
    compute reset-windows-password web: never changes-remote prints-secret
    compute ssh web --command 'printenv DB_PASSWORD': never changes-remote runs-code prints-secret
    preview storage hmac create ci@example.com: never changes-remote prints-secret
    kms decrypt --plaintext-file -: never ask prints-secret
    artifacts print-settings python --json-key key.json: never prints-secret
    container clusters describe web --format='get(masterAuth.password)': never prints-secret
    --flags-file words.yaml: never ask forbidden
