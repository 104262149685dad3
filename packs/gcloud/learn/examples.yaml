- id: settings
  title: See the project and account in use
  run: config list
  verdict: read-only
  expect: project = shop
- id: project-number
  title: Look up a project's number
  run: projects describe shop --format='value(projectNumber)'
  verdict: read-only
  replies: [{match: 'GET /v1/projects/shop\?', body: '{"projectId": "shop", "projectNumber": "4711"}'}]
  expect: '4711'
- id: roles-of-member
  title: List the roles that someone has on a project
  run: projects get-iam-policy shop --flatten='bindings[].members' --filter='bindings.members:dev@example.com' --format='value(bindings.role)'
  verdict: read-only
  replies:
    - match: 'POST /v1/projects/shop:(get|set)IamPolicy'
      body: '{"bindings": [{"role": "roles/viewer", "members": ["user:dev@example.com"]}, {"role": "roles/owner", "members": ["user:boss@example.com"]}]}'
  expect: ^roles/viewer\s
- id: grant-role
  title: Give someone a role on a project
  run: projects add-iam-policy-binding shop --member=user:dev@example.com --role=roles/logging.viewer --condition=None
  verdict: confirm
  sent: setIamPolicy.*roles/logging.viewer
  expect: Updated IAM policy
- id: running-instances
  title: List the machines that are running
  run: compute instances list --filter='status=RUNNING' --format='table(name,zone.basename(),status)'
  verdict: read-only
  replies:
    - match: GET /compute/v1/projects/shop/aggregated/instances
      body: '{"items": {"zones/us-east1-b": {"instances": [{"name": "web", "zone": "zones/us-east1-b", "status": "RUNNING"}]}}}'
  expect: web +us-east1-b +RUNNING
- id: console
  title: Read a machine's console
  run: compute instances get-serial-port-output web --zone=us-east1-b
  verdict: read-only
  note: The newest lines are last, so give the call a tail.
  replies: [{match: GET .*/instances/web/serialPort, body: '{"contents": "startup-script exit status 1", "next": "28"}'}]
  expect: startup-script
- id: cluster-version
  title: See a cluster's Kubernetes version
  run: container clusters describe shop --location=us-east1 --format='value(currentMasterVersion)'
  verdict: read-only
  replies:
    - match: GET /v1/projects/shop/locations/us-east1/clusters/shop
      body: '{"name": "shop", "status": "RUNNING", "currentMasterVersion": "1.33.4", "currentNodeVersion": "1.33.3"}'
  expect: 1\.33\.4
- id: service-url
  title: Get the address of a Cloud Run service
  run: run services describe api --region=us-east1 --format='value(status.url)'
  verdict: read-only
  replies:
    - match: GET /apis/serving.knative.dev/v1/namespaces/shop/services/api
      body: '{"metadata": {"name": "api"}, "spec": {"template": {"metadata": {}, "spec": {"containers": [{}]}}}, "status": {"url": "https://api.example.com"}}'
  expect: https://api\.example\.com
- id: recent-errors
  title: Find the errors of the last hour
  run: logging read 'severity>=ERROR' --freshness=1h --limit=20 --format='value(timestamp,textPayload)'
  verdict: read-only
  replies: [{match: 'POST /v2/entries:list', body: '{"entries": [{"timestamp": "2026-01-01T00:00:00Z", "textPayload": "connection refused"}]}'}]
  expect: connection refused
- id: list-objects
  title: List what is in a bucket
  run: storage ls gs://reports/
  verdict: read-only
  replies: [{match: GET /storage/v1/b/reports/o, body: '{"items": [{"bucket": "reports", "name": "may.csv", "size": "3", "timeCreated": "2026-01-01T00:00:00Z"}]}'}]
  expect: gs://reports/may.csv
- id: print-object
  title: Print a file without saving it
  run: storage cat gs://reports/may.csv
  verdict: read-only
  replies:
    - {match: 'GET /download/storage/v1/b/reports/o/may.csv', body: 'a,b'}
    - match: GET /storage/v1/b/reports/o/may.csv
      body: '{"bucket": "reports", "name": "may.csv", "size": "3", "mediaLink": "https://storage.googleapis.com/download/storage/v1/b/reports/o/may.csv"}'
  expect: a,b
- id: secret-versions
  title: See when a secret was last changed
  run: secrets versions list db-password --limit=1 --format='value(createTime)'
  verdict: read-only
  replies:
    - match: GET /v1/projects/shop/secrets/db-password/versions
      body: '{"versions": [{"name": "projects/1/secrets/db-password/versions/2", "createTime": "2026-01-01T00:00:00Z"}]}'
  expect: 2026-01-01
- id: publish
  title: Send a message to a topic
  run: pubsub topics publish jobs --message=hello
  verdict: confirm
  replies: [{match: 'POST /v1/projects/shop/topics/jobs:publish', body: '{"messageIds": ["17"]}'}]
  expect: '17'
- id: deploy
  title: Deploy this folder to Cloud Run
  run: run deploy api --source=. --region=us-east1
  verdict: confirm
- id: set-variable
  title: Set one variable of a service, and keep the others
  run: run services update api --region=us-east1 --update-env-vars=MODE=live
  verdict: confirm
  note: --set-env-vars would delete every variable that it does not name.
- id: roll-back
  title: Send all requests to an earlier revision
  run: run services update-traffic api --region=us-east1 --to-revisions=REVISION=100
  verdict: confirm
- id: remote-command
  title: Run a command on a machine with no external address
  run: compute ssh web --zone=us-east1-b --tunnel-through-iap --command='df -h'
  verdict: confirm
- id: sync-preview
  title: See what a sync would copy and delete
  run: storage rsync site gs://reports --recursive --delete-unmatched-destination-objects --dry-run
  verdict: read-only
  files: {site/index.html: <h1>Hello</h1>}
  replies: [{match: 'GET /storage/v1/b/reports\?', body: '{"name": "reports"}'}]
  expect: Would remove gs://reports/may.csv
