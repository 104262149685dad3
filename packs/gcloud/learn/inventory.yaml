# Each listing is a process of its own, so only the commonest products are here. A product whose API is off has nothing.
- name: accounts
  about: The accounts that are logged in
  run: auth list --format=json
  shape: '.[] | {name: .account, active: (.status == "ACTIVE")}'

- name: projects
  about: Projects that the account can see
  run: projects list --limit=200 --format=json
  shape: '.[] | {name: .projectId, number: .projectNumber}'

- name: instances
  about: Virtual machines, in every zone
  run: compute instances list --format=json(name,zone.basename(),machineType.basename(),status)
  shape: '.[] | {name, zone, type: .machineType, status}'
  empty: &off SERVICE_DISABLED|has not been used in project

- name: clusters
  about: Kubernetes clusters
  run: container clusters list --format=json(name,location,currentMasterVersion,status)
  shape: '.[] | {name, location, version: .currentMasterVersion, status}'
  empty: *off

- name: services
  about: Cloud Run services
  run: run services list --format=json(metadata.name,status.url)
  shape: '.[] | {name: .metadata.name, url: .status.url}'
  empty: *off

- name: functions
  about: Cloud Run functions
  run: functions list --format=json(name,state)
  shape: '.[] | (.name | split("/")) as $parts | {name: $parts[-1], region: $parts[3], state}'
  empty: *off

- name: databases
  about: Cloud SQL instances
  run: sql instances list --format=json(name,databaseVersion,region,state)
  shape: '.[] | {name, version: .databaseVersion, region, state}'
  empty: *off

- name: buckets
  about: Cloud Storage buckets
  run: storage buckets list --format=json(name,location)
  shape: '.[]'

- name: secrets
  about: The names of secrets
  run: secrets list --format=json(name)
  shape: '.[] | {name: (.name | split("/")[-1])}'
  empty: *off
