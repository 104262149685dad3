- id: subscription
  title: See the subscription and user in use
  run: account show --query '{subscription:name,user:user.name}'
  verdict: read-only
  expect: '"subscription":"shop"'
- id: resources-of-group
  title: List what is in a resource group
  run: resource list --resource-group shop --query '[].[name,type]' --output tsv
  verdict: read-only
  replies: [{match: 'GET \S*/(resources|resourcegroups/shop)\?', body: '{"value": [{"name": "web", "type": "Microsoft.Web/sites"}]}'}]
  expect: ^web\tMicrosoft.Web/sites
- id: create-group
  title: Create a resource group
  run: group create --name trial --location westeurope --tags owner=dev
  verdict: confirm
  replies: [{match: 'PUT \S*/resourcegroups/trial', body: '{"name": "trial", "location": "westeurope"}'}]
  sent: '"owner": "dev"'
  expect: '"name":"trial"'
- id: raw-request
  title: Read what no command shows
  run: rest --url '/subscriptions/{subscriptionId}/providers/Microsoft.ResourceHealth/availabilityStatuses?api-version=2022-10-01' --query 'value[].properties.availabilityState'
  verdict: read-only
  replies: [{match: 'GET \S*/availabilityStatuses', body: '{"value": [{"properties": {"availabilityState": "Available"}}]}'}]
  expect: Available
- id: running-machines
  title: List machines with their state and address
  run: vm list --show-details --query '[].{name:name,state:powerState,ip:publicIps}' --output table
  verdict: read-only
- id: setting-names
  title: See which settings a web app has
  run: webapp config appsettings list --resource-group shop --name web --query '[].name'
  verdict: read-only
- id: preview-template
  title: See what a template would change
  run: deployment group what-if --resource-group shop --template-file main.bicep
  verdict: read-only
- id: list-blobs
  title: List the blobs under a prefix
  run: storage blob list --account-name shop --auth-mode login --container-name web --prefix img/ --query '[].name'
  verdict: read-only
- id: who-changed
  title: Find who changed a resource group today
  run: monitor activity-log list --resource-group shop --offset 1d --query '[].[eventTimestamp,caller,operationName.value]' --output tsv
  verdict: read-only
- id: swap-slot
  title: Put the staging slot into production
  run: webapp deployment slot swap --resource-group shop --name web --slot staging
  verdict: confirm
