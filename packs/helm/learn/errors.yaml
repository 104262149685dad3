- code: operation-in-progress
  match: another operation .* is in progress
  means: The last revision is still pending. It is being deployed, or was interrupted.
  fix: Read `helm history RELEASE`. If nothing is at work on it, roll back.
  guide: roll-back
  samples:
    - 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'

- code: name-in-use
  match: cannot re-?use a name
  means: The namespace already has a release of this name, perhaps a failed one.
  fix: Look at `helm status RELEASE`, then use `helm upgrade RELEASE CHART --reset-then-reuse-values`, which keeps its stored values and passwords.
  guide: upgrade
  samples:
    - 'Error: INSTALLATION FAILED: release name check failed: cannot reuse a name that is still in use'

- code: no-deployed-release
  match: has no deployed releases
  means: There is nothing to upgrade in this namespace.
  fix: Find the release with `helm list -A`, or add --install.
  guide: upgrade
  samples:
    - 'Error: UPGRADE FAILED: "web" has no deployed releases'

- code: release-not-found
  match: 'release: not found'
  means: This namespace has no such release.
  fix: Find it with `helm list -A`, and give its namespace as -n.
  samples:
    - 'Error: release: not found'

- code: no-revision
  match: release has no \d+ version
  means: That revision never existed, or is no longer kept.
  fix: Choose one from `helm history RELEASE`.
  guide: roll-back
  samples:
    - 'Error: release has no 9 version'

- code: bad-release-name
  match: invalid release name|must either provide a name
  means: A release needs a name of up to 53 lower-case letters, digits, dots and hyphens.
  fix: Write `helm install RELEASE CHART`.
  guide: install
  samples:
    - 'Error: INSTALLATION FAILED: must either provide a name or specify --generate-name'

- code: owned-elsewhere
  match: invalid ownership metadata|cannot be imported into the current release
  means: The chart makes an object that exists and belongs to something else.
  fix: Give yours another name. --take-ownership adopts it, and a later uninstall then deletes it.
  samples:
    - 'ServiceAccount "r1-c1" in namespace "default" exists and cannot be imported into the current release: invalid ownership metadata'

- code: no-namespace
  match: namespaces ".*" not found
  means: The namespace does not exist.
  fix: Check its name, or add --create-namespace.
  guide: install
  samples:
    - 'Error: INSTALLATION FAILED: create: failed to create: namespaces "shop" not found'

- code: unknown-repository
  match: repo \S+ not found|no repositories (found|configured)|no repo named|no repository definition
  means: No repository was added under this name.
  fix: See `helm repo list`, and add it with `helm repo add NAME URL`. Write a local chart as ./FOLDER.
  guide: install
  samples:
    - 'Error: INSTALLATION FAILED: repo acme not found'
    - 'Error: no repositories found. You must add one before updating'

- code: chart-not-found
  match: not found in \S+ (index|repository)|no chart (name|version) found|no cached repo
  means: The cached index lacks this chart or version.
  fix: Run `helm repo update`, then `helm search repo CHART --versions`.
  guide: install
  samples:
    - 'Error: chart "shop" matching 9.0.0 not found in acme index. (try ''helm repo update''): no chart version found for shop-9.0.0'

- code: not-a-chart
  match: path ".*" not found|Chart.yaml file is missing|non-absolute URLs
  means: There is no chart at this path.
  fix: Name the folder that holds Chart.yaml, an archive, or REPO/CHART.
  samples:
    - 'Error: INSTALLATION FAILED: path "./nochart" not found'

- code: missing-dependency
  match: missing in charts/ directory
  means: The chart's subcharts have not been fetched.
  fix: Run `helm dependency build CHART`.
  guide: publish
  samples:
    - 'found in Chart.yaml, but missing in charts/ directory: a'

- code: stale-lock
  match: lock file .* is out of sync
  means: Chart.yaml has changed since Chart.lock was written.
  fix: Run `helm dependency update CHART`.
  guide: publish
  samples:
    - 'Error: the lock file (Chart.lock) is out of sync with the dependencies file (Chart.yaml)'

- code: missing-value
  match: nil pointer evaluating|execution error at|can't evaluate field|wrong type for value
  means: A template needs a value that is not set, or that has another shape.
  fix: Compare your values with `helm show values CHART`.
  guide: debug-chart
  samples:
    - nil pointer evaluating interface {}.repository
    - 'executing "web/templates/a.yaml" at <.Values.image.tag.a.b>: can''t evaluate field a in type interface {}'

- code: values-break-schema
  match: values don't meet the specifications
  means: The chart's schema rejects a value.
  fix: Correct the path that is named. --set-string keeps a number as text.
  guide: values
  samples:
    - 'Error: values don''t meet the specifications of the schema(s) in the following chart(s):'

- code: bad-template
  match: YAML parse error on|parse error at
  means: A template does not parse, or what it renders is not YAML.
  fix: See the output with `helm template CHART --debug`, and check its indentation.
  guide: debug-chart
  samples:
    - 'Error: YAML parse error on c1/templates/b.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context'

- code: bad-values
  match: failed to parse .*yaml|failed parsing --set
  means: A values file or a --set does not parse.
  fix: Check the line that is named. In --set, a comma in a value needs a backslash.
  guide: values
  samples:
    - 'Error: failed to parse b.yaml: cannot unmarshal yaml document: error converting YAML to JSON'

- code: unknown-kind
  match: no matches for kind
  means: The cluster does not serve a kind that the chart uses.
  fix: Install its CRDs first, or use a chart version that fits the cluster.
  samples:
    - no matches for kind "ServiceMonitor" in version "monitoring.coreos.com/v1"

- code: immutable-field
  match: field is immutable|updates to statefulset spec
  means: The upgrade changes a field that is fixed at creation, often a selector.
  fix: Keep the old value, or follow the upgrade notes in `helm show readme CHART`.
  guide: upgrade
  samples:
    - 'spec.selector: Invalid value: {"matchLabels":{"a":"b"}}: field is immutable'

- code: field-conflict
  match: Apply failed with \d+ conflict
  means: Something other than Helm has changed these fields.
  fix: Put the live value in your values, or overwrite it with --force-conflicts.
  guide: upgrade
  samples:
    - 'Apply failed with 1 conflict: conflict with "kubectl" using apps/v1: .spec.replicas'

- code: forbidden
  match: 'is forbidden: User'
  means: The identity in use lacks a right. Even a listing needs to read Secrets, where releases are kept.
  fix: Give a namespace that it may use as -n, or ask for the right.
  samples:
    - 'Error: list: failed to list: secrets is forbidden: User "dev" cannot list resource "secrets" in API group "" in the namespace "default"'

- code: unreachable
  match: cluster unreachable
  means: The context is missing, the login has expired, or the server does not answer.
  fix: Check --kube-context, or ask the user to log in. `helm template` needs no cluster.
  samples:
    - 'Error: kubernetes cluster unreachable: context "no" does not exist'

- code: not-ready-in-time
  match: not ready\. status|context deadline exceeded|timed out waiting for the condition
  means: The objects were applied, but a workload or hook was not ready in time.
  fix: Read `helm status RELEASE`, and the events of its pods.
  guide: roll-back
  samples:
    - 'Error: INSTALLATION FAILED: resource Deployment/default/r4-c1 not ready. status: InProgress, message: Replicas: 0/1'

- code: bad-repository
  match: is not a valid chart repository
  means: No index.yaml could be fetched from this URL.
  fix: 'Check the URL and any login. An oci:// registry is not added: give its address as the chart.'
  guide: install
  samples:
    - 'Error: looks like "https://charts.example.com/a" is not a valid chart repository or cannot be reached'

- code: registry-denied
  match: '401:? Unauthorized|status code 40[13]|basic credential not found'
  means: The registry or repository wants a login, or hides a name that does not exist.
  fix: Check the name, then ask the user to run `helm registry login HOST`.
  guide: publish
  samples:
    - 'response status code 401: unauthorized: authentication required'

- code: template-failed
  match: executing ".*" at <
  means: A template failed at the file and line that are named.
  fix: Check the names that it includes and the types of its arguments, then render it with `helm template CHART --debug`.
  guide: debug-chart
  samples:
    - 'executing "web/templates/a.yaml" at <include "zz" .>: error calling include: template: no template "zz" associated with template "gotpl"'

- code: invalid-object
  match: 'failed to create typed patch object|unable to build kubernetes objects|" is invalid: '
  means: The chart renders an object that Kubernetes does not accept.
  fix: Find the field in `helm template CHART`. A number or a word such as yes may need quotes, or --set-string.
  guide: debug-chart
  samples:
    - 'failed to create typed patch object (default/z-web; apps/v1, Kind=Deployment): .spec.replicas: expected numeric (int or float), got string'

- code: no-such-template
  match: could not find template .* in chart
  means: The chart has no such template, or it renders nothing with these values.
  fix: Give --show-only a path from the chart's folder, and turn on the value that guards it.
  guide: debug-chart
  samples:
    - 'Error: could not find template templates/zz.yaml in chart'

- code: wrong-kubernetes
  match: chart requires kubeVersion
  means: The chart does not support this version of Kubernetes.
  fix: Choose another with `helm search repo CHART --versions`. To render it only, give `helm template` a --kube-version.
  samples:
    - 'Error: chart requires kubeVersion: <1.0 which is incompatible with Kubernetes v1.36.0'

- code: not-in-registry
  match: '"FetchReference" on source: .*not found'
  means: The registry has no such chart or version.
  fix: Check --version, and that the address ends in the chart's name.
  samples:
    - 'Error: failed to perform "FetchReference" on source: registry.example.com/a:1.0.0: not found'

- code: lint-failed
  match: linted, [1-9]\d* chart\(s\) failed
  means: The chart has errors, or warnings under --strict.
  fix: Correct each line of the output that begins with [ERROR] or [WARNING].
  guide: debug-chart
  samples:
    - 'Error: 1 chart(s) linted, 1 chart(s) failed'

- code: no-such-file
  match: 'Error: (\w+ FAILED: )?open .*: no such file'
  means: A file that was named is not there. Paths start at the call's folder; a shared server has no files, so give it as `stdin` there.
  fix: Check the path.
  samples:
    - 'Error: open zz.yaml: no such file or directory'

- code: no-plugin
  match: unknown command .* for "helm"
  means: This is no command of Helm. It may be a plugin that is not installed, such as diff.
  fix: See `helm plugin list`.
  samples:
    - 'Error: unknown command "diff" for "helm"'

- code: usage
  match: unknown (shorthand )?flag|"helm [a-z ]+" (requires|accepts)
  means: The command line is wrong or incomplete. Helm 4 has dropped some options, such as -a of list.
  fix: See its options with get_schema and the kind command:WORDS, or find an example with search.
  samples:
    - 'Error: unknown shorthand flag: ''a'' in -a'
    - 'Error: "helm install" requires at least 1 argument'
