- name: the active configuration
  files: &configured
    ~/.config/gcloud/active_config: work
    ~/.config/gcloud/configurations/config_work: |
      [core]
      Project = shop
      account = dev@example.com
      [compute]
      zone = us-east1-b
      region = us-east1
      [run]
      region = europe-west1
      [api_endpoint_overrides]
      secretmanager = http://other/
    ~/.config/gcloud/configurations/config_ci: |
      [core]
      project = builds
      [auth]
      credential_file_override = key.json
  facts:
    pins: [CLIGATE_CLOUDSDK_ACTIVE_CONFIG_NAME=work, CLIGATE_CLOUDSDK_CORE_PROJECT=shop, CLIGATE_CLOUDSDK_CORE_ACCOUNT=dev@example.com]
    pinned of projects list: [CLOUDSDK_ACTIVE_CONFIG_NAME, CLOUDSDK_CORE_ACCOUNT, CLOUDSDK_CORE_PROJECT]
    pinned of projects list --configuration ci: []
    pinned of config configurations activate ci: []
    target-faults: []
    target: &usual [project=shop, account=dev@example.com, configuration=work]
    target of compute firewall-rules delete ssh: *usual
    target of compute instances list: *usual
    target of compute addresses delete web --global: *usual
    target of storage buckets create gs://new: *usual
    target of compute instances stop web: [project=shop, zone=us-east1-b, account=dev@example.com, configuration=work]
    target of container clusters delete web --region asia-east1: [project=shop, region=asia-east1, account=dev@example.com, configuration=work]
    target of container clusters delete web: [project=shop, zone=us-east1-b, account=dev@example.com, configuration=work]
    target of beta run deploy api: [project=shop, region=europe-west1, account=dev@example.com, configuration=work]
    target of secrets delete db: [project=shop, account=dev@example.com, configuration=work, "endpoint=http://other/"]
    target of topic formats --configuration ci: [project=builds, credentials=key-file, configuration=ci]
    target of --project first asset feeds delete f --project last --account ops@example.com: [project=last, account=ops@example.com, configuration=work]
    target of pubsub topics delete t --impersonate-service-account a@x,b@x: [project=shop, account=b@x, configuration=work]
    target of pubsub topics delete t --access-token-file t --universe-domain apis.example: [project=shop, credentials=token-file, configuration=work, endpoint=apis.example]
  lines:
    projects list --account dev@example.com: read-only
    projects list --account ops@example.com: confirm redirects

- name: an operand says whose resource it is
  files: *configured
  facts:
    target of projects delete prod --project shop: &prod [project=prod, account=dev@example.com, configuration=work]
    target of iam service-accounts delete ci@prod.iam.gserviceaccount.com: *prod
    target of iam service-accounts keys delete k --iam-account ci@prod.iam.gserviceaccount.com: *prod
    target of pubsub topics delete projects/prod/topics/jobs: *prod
    target of pubsub topics delete projects/prod/topics/jobs local: [project=(several), account=dev@example.com, configuration=work]
    target of compute disks delete https://www.googleapis.com/compute/v1/projects/prod/zones/a/disks/d: [project=prod, zone=a, account=dev@example.com, configuration=work]
    target of storage cp gs://b/projects/x gs://a/: ["bucket=a,b", account=dev@example.com, configuration=work]
    target of organizations add-iam-policy-binding 12: [organization=12, account=dev@example.com, configuration=work]
    target of resource-manager folders delete 34: &folder [folder=34, account=dev@example.com, configuration=work]
    target of logging sinks delete s --folder 34: *folder
    target of projects move prod --folder 34: *prod

- name: variables win over the configuration
  given: {$CLOUDSDK_CORE_PROJECT: [chosen], $CLOUDSDK_AUTH_ACCESS_TOKEN: [made-up], $CLOUDSDK_ACTIVE_CONFIG_NAME: [ci]}
  files: *configured
  facts:
    target: [project=chosen, credentials=environment, configuration=ci]
    pinned of projects list: [CLOUDSDK_ACTIVE_CONFIG_NAME]

- name: a line's own configuration is not pinned
  prefix: [CLOUDSDK_ACTIVE_CONFIG_NAME=ci]
  files: *configured
  facts:
    target of pubsub topics delete t: [project=builds, credentials=key-file, configuration=ci]

- name: a configuration that does not exist, with no login
  given: {$CLOUDSDK_ACTIVE_CONFIG_NAME: [gone], $CLOUDSDK_AUTH_DISABLE_CREDENTIALS: ["True"]}
  facts:
    target: [credentials=none, configuration=gone]
    target-faults: [the configuration gone does not exist]
