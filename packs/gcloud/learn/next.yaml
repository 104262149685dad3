- when: fact("target-faults")
  run: config configurations list
  why: 'gcloud cannot work: {}.'

- when: '[fact("target") | select(test("^(account|credentials)="))] == []'
  run: auth list
  why: No account is chosen. Unless this machine has a service account of its own, the user must run `gcloud auth login` in their terminal.

- when: '[fact("target") | select(startswith("project="))] == []'
  run: projects list
  why: No project is set, so most commands need --project.

- when: '"cloudbuild.yaml", "cloudbuild.yml", "cloudbuild.json" | files | exists | ltrimstr($workspace + "/")'
  run: builds list --limit=5
  why: '{} defines a build. These are the latest.'

- when: '"service.yaml" | files | read | fromyaml | select(.apiVersion == "serving.knative.dev/v1") | .metadata.name | strings | select(test("^[a-z][a-z0-9-]*$"))'
  run: run services list --filter=metadata.name={}
  why: service.yaml defines the Cloud Run service {}.

- when: '"app.yaml" | files | read | test("(?m)^runtime:")'
  run: app versions list
  why: app.yaml defines an App Engine service.

- run: config list
  why: See which project and account commands go to.
