- id: version
  title: Show Helm's version
  run: version --short
  verdict: read-only
  expect: v\d+\.\d+

- id: create
  title: Start a new chart
  run: create shop
  verdict: confirm
  expect: Creating shop

- id: lint
  title: Check a chart
  run: lint ./shop --strict
  verdict: read-only
  expect: '0 chart\(s\) failed'

- id: default-values
  title: See what a chart can be given
  run: show values ./shop
  verdict: read-only
  expect: 'replicaCount: 1'

- id: chart-details
  title: See a chart's name and versions
  run: show chart ./shop
  verdict: read-only
  expect: 'name: shop'

- id: readme
  title: Read a chart's README
  run: show readme ./shop
  verdict: read-only
  expect: A web shop
  files: {shop/README.md: A web shop}

- id: render
  title: Render one template with your values
  run: template web ./shop -f prod.yaml --show-only templates/deployment.yaml
  verdict: read-only
  expect: 'replicas: 2'
  files: {prod.yaml: "replicaCount: 2\n"}

- id: try-install
  title: Rehearse an install
  run: install web ./shop --dry-run=client
  verdict: read-only
  note: With --dry-run=server the templates can read the cluster, so it asks.
  expect: 'STATUS: pending-install'

- id: install
  title: Install a chart with a values file
  run: install web ./shop -f prod.yaml
  verdict: confirm
  expect: 'STATUS: deployed'

- id: releases
  title: List the releases in every namespace
  run: list -A
  verdict: read-only
  expect: web\s+default\s+1

- id: status
  title: See a release's state
  run: status web
  verdict: read-only
  expect: 'STATUS: deployed'

- id: release-values
  title: See the values that a release was given
  run: get values web
  verdict: read-only
  expect: 'replicaCount: 2'

- id: manifest
  title: See the objects that a release applied
  run: get manifest web
  verdict: read-only
  expect: 'kind: Deployment'

- id: notes
  title: Read a release's notes again
  run: get notes web
  verdict: read-only
  expect: application URL

- id: metadata
  title: See which chart a release came from
  run: get metadata web
  verdict: read-only
  expect: 'CHART: shop'

- id: change-value
  title: Change one value and keep the others
  run: upgrade web ./shop --reset-then-reuse-values --set image.tag=1.28
  verdict: confirm
  expect: 'REVISION: 2'

- id: install-or-upgrade
  title: Install a release, or upgrade it if it exists
  run: upgrade --install api ./shop -n staging --create-namespace --reset-then-reuse-values -f prod.yaml
  verdict: confirm
  expect: 'NAMESPACE: staging'

- id: history
  title: List a release's revisions
  run: history web
  verdict: read-only
  expect: '1\s.*superseded'

- id: rollback
  title: Go back to revision 1
  run: rollback web 1
  verdict: confirm
  expect: Rollback was a success

- id: test
  title: Run a release's tests
  run: test web --logs
  verdict: confirm

- id: uninstall
  title: Remove a release and keep its history
  run: uninstall web --keep-history
  verdict: confirm
  expect: '"web" uninstalled'

- id: package
  title: Pack a chart
  run: package ./shop --destination dist
  verdict: confirm
  expect: shop-0.1.0.tgz

- id: update-dependencies
  title: Fetch a chart's subcharts
  run: dependency update ./site
  verdict: confirm
  expect: Saving 1 charts
  files:
    site/Chart.yaml: |
      apiVersion: v2
      name: site
      version: 1.0.0
      dependencies: [{name: shop, version: 0.1.0, repository: "file://../shop"}]

- id: locked-dependencies
  title: Fetch the subcharts that the lock file names
  run: dependency build ./site
  verdict: confirm
  expect: Saving 1 charts

- id: dependencies
  title: See whether the subcharts are present
  run: dependency list ./site
  verdict: read-only
  expect: shop\s+0.1.0.*ok

- id: repositories
  title: List the chart repositories
  run: repo list
  verdict: read-only
  expect: acme\s+https://charts.example.com
  setup: # what repo add would leave
    - >-
      sh -c 'mkdir -p ~/.config/helm ~/.cache/helm/repository && helm repo index dist &&
      cp dist/index.yaml ~/.cache/helm/repository/acme-index.yaml &&
      echo "repositories: [{name: acme, url: https://charts.example.com}]" > ~/.config/helm/repositories.yaml'

- id: chart-versions
  title: List a chart's versions
  run: search repo acme/shop --versions
  verdict: read-only
  expect: acme/shop\s+0.1.0

- id: remove-repository
  title: Forget a repository
  run: repo remove acme
  verdict: confirm
  expect: has been removed

- id: add-repository
  title: Add a chart repository
  run: repo add acme https://charts.example.com
  verdict: confirm

- id: update-repositories
  title: Refresh the repositories' indexes
  run: repo update
  verdict: confirm

- id: search-hub
  title: Look for a public chart
  run: search hub redis
  verdict: read-only

- id: pull
  title: Download and unpack a chart
  run: pull acme/shop --version 0.1.0 --untar
  verdict: confirm

- id: push
  title: Upload a chart to a registry
  run: push dist/shop-0.1.0.tgz oci://registry.example.com/charts
  verdict: confirm
