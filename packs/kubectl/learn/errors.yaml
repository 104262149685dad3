- code: quota-exceeded
  match: exceeded quota|failed quota
  means: The namespace's quota has no room for this, or demands requests and limits that are missing.
  fix: Compare used and hard in `kubectl describe quota`.
  samples:
    - 'pods "web" is forbidden: exceeded quota: team, requested: pods=1, used: pods=4, limited: pods=4'

- code: admission-denied
  match: admission webhook .* denied|violates PodSecurity|ValidatingAdmissionPolicy .* denied
  means: A policy of the cluster rejects the object. More rights would not help.
  fix: Change what the message names, and check with `kubectl apply -f FILE --dry-run=server`.
  samples:
    - 'pods "web" is forbidden: violates PodSecurity "restricted:latest": privileged'

- code: webhook-down
  match: failed calling webhook
  means: An admission webhook must see this change, and does not answer.
  fix: Find its service with `kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations -o yaml`, and check its pods.
  samples:
    - 'Internal error occurred: failed calling webhook "check.example.com": connect: connection refused'

- code: namespace-terminating
  match: because it is being terminated
  means: The namespace is being deleted, and takes nothing new.
  fix: See what holds it with `kubectl describe namespace NAME`.
  guide: stuck-deletion
  samples:
    - unable to create new content in namespace old because it is being terminated

- code: forbidden
  match: 'is forbidden: User .* cannot|\(Forbidden\)'
  means: The identity in use has no right to do this.
  fix: See what it may do with `kubectl auth can-i --list`, and check the namespace.
  guide: access
  samples:
    - 'Error from server (Forbidden): pods is forbidden: User "dev" cannot list resource "pods" in API group "" in the namespace "default"'

- code: unauthorized
  match: 'must be logged in to the server|provide credentials|getting credentials: exec'
  means: The login is missing or has expired, or its plugin failed.
  fix: Ask the user to log in to the cluster again. The new login is used at once.
  guide: contexts
  samples:
    - 'error: You must be logged in to the server (Unauthorized)'

- code: no-context
  match: context was not found|context .* does not exist|no context exists|current-context is not set|localhost:8080
  means: The kubeconfig has no such context, or none is chosen.
  fix: List them with `kubectl config get-contexts`, and give one as --context.
  guide: contexts
  samples:
    - 'Error in configuration: context was not found for specified context: nope'
    - The connection to the server localhost:8080 was refused - did you specify the right host or port?

- code: bad-certificate
  match: 'x509:'
  means: The server's certificate has expired, or is not the one that the kubeconfig trusts.
  fix: Ask the user for a fresh kubeconfig. Do not turn the check off.
  samples:
    - 'Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority'

- code: unreachable
  match: Unable to connect to the server|connection to the server .* was refused
  means: The API server does not answer. It may be stopped, or behind a VPN.
  fix: Check its address with `kubectl config view --minify`.
  guide: contexts
  samples:
    - The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?

- code: unknown-kind
  match: doesn't have a resource type|no matches for kind
  means: The cluster does not serve this kind in this version. It is misspelt or retired, or its CRD is missing.
  fix: Look for it in `kubectl api-resources`. Apply a CRD before its objects.
  samples:
    - 'error: the server doesn''t have a resource type "widgets"'
    - 'error: resource mapping not found for name: "a" namespace: "" from "w.yaml": no matches for kind "W" in version "x.io/v1"'

- code: unknown-field
  match: unknown field|strict decoding error|cannot unmarshal .* into Go
  means: A field is misspelt, at the wrong depth, or of the wrong type.
  fix: Compare it with get_schema for the kind, or with `kubectl explain KIND.FIELD`.
  samples:
    - 'ConfigMap in version "v1" cannot be handled as a ConfigMap: strict decoding error: unknown field "dta"'

- code: bad-yaml
  match: error converting YAML to JSON|(apiVersion|kind) not set
  means: The file is not valid YAML, or not a manifest.
  fix: Check the indentation near that line, which counts from the start of its document.
  samples:
    - 'error: error parsing b.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context'

- code: immutable-field
  match: field is immutable|pod updates may not change|updates to statefulset spec|spec is immutable
  means: This field is fixed when the object is created.
  fix: Keep the old value, or create the object under a new name. Deleting it first means downtime, and can lose data.
  samples:
    - '* spec.selector: Invalid value: {"matchLabels":{"a":"b","app":"e1"}}: field is immutable'

- code: stale-object
  match: the object has been modified
  means: The object changed after it was read.
  fix: Change only your fields, with `kubectl patch`. A whole copy would undo the other change, and drop any masked value that was taken out of it.
  samples:
    - 'Operation cannot be fulfilled on deployments.apps "e1": the object has been modified; please apply your changes to the latest version and try again'

- code: field-conflict
  match: Apply failed with \d+ conflict
  means: Another tool or controller owns these fields.
  fix: Leave them out of the manifest. --force-conflicts takes them over.
  samples:
    - 'error: Apply failed with 1 conflict: conflict with "kubectl" with subresource "scale" using apps/v1: .spec.replicas'

- code: already-exists
  match: AlreadyExists|" already exists
  means: An object of this kind already has the name.
  fix: Change it with `kubectl patch`, or choose another name. `kubectl apply -f FILE` removes what an earlier apply set and the file lacks, a Secret's keys too.
  samples:
    - 'error: failed to create deployment: deployments.apps "e1" already exists'

- code: needs-overwrite
  match: '--overwrite is false'
  means: The label or annotation already has a value.
  fix: Add --overwrite to replace it.
  samples:
    - 'error: ''run'' already has a value (p1), and --overwrite is false'

- code: invalid-object
  match: '" is invalid:'
  means: A value breaks a rule of its kind.
  fix: Correct the field that the message names. get_schema describes it.
  samples:
    - 'ConfigMap "Bad_" is invalid: metadata.name: Invalid value: "Bad_"'

- code: no-metrics
  match: Metrics API not available|metrics not available yet
  means: The cluster has no metrics server, or it has no reading yet.
  fix: '`kubectl describe node NODE` shows what is requested, though not what is used.'
  samples:
    - 'error: Metrics API not available'

- code: which-container
  match: container .* is not valid for pod|a container name must be specified|unable to find container named
  means: The pod has other containers than the one meant.
  fix: Find their names with `kubectl describe pod POD`, and give one as -c, or as NAME=IMAGE to set image.
  samples:
    - 'error: container no is not valid for pod p1'
    - 'error: unable to find container named "z"'

- code: no-previous-run
  match: previous terminated container .* not found
  means: This container has not restarted.
  fix: Leave out --previous.
  guide: failing-pod
  samples:
    - 'Error from server (BadRequest): previous terminated container "web" in pod "web" not found'

- code: image-pull
  match: ImagePullBackOff|ErrImagePull|failing to pull image|image can't be pulled
  means: The node cannot fetch the image. Its name is wrong, or the registry wants a login.
  fix: Read the registry's answer in `kubectl describe pod POD`.
  guide: failing-pod
  samples:
    - 'container "web" in pod "web" is waiting to start: trying and failing to pull image'

- code: crash-loop
  match: CrashLoopBackOff|Back-off restarting
  means: The container keeps exiting, and is restarted after longer and longer waits.
  fix: Read `kubectl logs POD --previous`.
  guide: failing-pod
  samples:
    - CrashLoopBackOff

- code: out-of-memory
  match: OOMKilled
  means: The container was killed for the memory that it used.
  fix: Find the leak, or raise the limit with `kubectl set resources`.
  guide: failing-pod
  samples:
    - OOMKilled

- code: missing-config
  match: CreateContainerConfigError
  means: The pod names a ConfigMap, Secret or key that is missing, or breaks its own security settings.
  fix: '`kubectl describe pod POD` says which.'
  guide: failing-pod
  samples:
    - CreateContainerConfigError

- code: unschedulable
  match: FailedScheduling|\d+/\d+ nodes are available
  means: No node fits the pod.
  fix: The event in `kubectl describe pod POD` gives each reason.
  guide: failing-pod
  samples:
    - '0/3 nodes are available: 3 Insufficient cpu.'

- code: pod-not-running
  match: does not have a host assigned|pod is not running|is waiting to start|completed pod|container not found
  means: This needs a running container, and the pod has none.
  fix: See why with `kubectl describe pod POD`.
  guide: failing-pod
  samples:
    - 'Error from server (BadRequest): pod p1 does not have a host assigned'
    - 'error: unable to forward port because pod is not running. Current status=Pending'

- code: no-such-program
  match: executable file not found
  means: The image lacks this program.
  fix: Try sh in place of bash, or bring tools with `kubectl debug`.
  samples:
    - 'exec: "bash": executable file not found in $PATH'

- code: missing-dashes
  match: exec \[POD\] \[COMMAND\]
  means: The container's command must follow two dashes.
  fix: Write `kubectl exec POD -- COMMAND`.
  samples:
    - 'error: exec [POD] [COMMAND] is not supported anymore. Use exec [POD] -- [COMMAND] instead'

- code: no-editor
  match: problem with the editor
  means: No editor can open here.
  fix: Use `kubectl patch`, or change the manifest and apply it.
  samples:
    - 'error: there was a problem with the editor "false"'

- code: drain-blocked
  match: cannot delete (DaemonSet|Pods)|violate the pod's disruption budget
  means: Some pods on the node cannot be evicted safely.
  fix: '--ignore-daemonsets is harmless. The other options that the message names lose data or pods.'
  guide: node-maintenance
  samples:
    - Cannot evict pod as it would violate the pod's disruption budget.

- code: no-revision
  match: no rollout history found|unable to find (the )?specified revision
  means: That revision is not kept.
  fix: See `kubectl rollout history deployment/NAME`, or set the earlier image with `kubectl set image`.
  guide: roll-back
  samples:
    - 'error: no rollout history found for deployment "e1"'

- code: not-ready-in-time
  match: timed out waiting for the condition|exceeded its progress deadline
  means: The wait ended first. Nothing was undone.
  fix: Look for the cause with `kubectl events --types=Warning`.
  guide: failing-pod
  samples:
    - 'error: timed out waiting for the condition on pods/p1'

- code: no-such-file
  match: the path ".*" does not exist
  means: The file is not there. Paths start at the call's folder; a shared server has no files, so give it as `stdin` there.
  fix: Check the path.
  samples:
    - 'error: the path "no.yaml" does not exist'

- code: not-found
  match: '\(NotFound\)|namespaces ".*" not found'
  means: Nothing has this name in this namespace and cluster. Pods get new names when they are replaced.
  fix: Look for it with `kubectl get KIND -A`.
  guide: contexts
  samples:
    - 'Error from server (NotFound): pods "nope" not found'

- code: wrong-namespace
  match: namespace from the provided object .* does not match
  means: The manifest names another namespace than -n does.
  fix: Leave out -n, or change metadata.namespace.
  samples:
    - 'error: the namespace from the provided object "default" does not match the namespace "other".'

- code: no-kustomization
  match: unable to find one of 'kustomization
  means: The folder has no kustomization.
  fix: Name the folder that holds kustomization.yaml, or give plain manifests as -f.
  samples:
    - 'error: unable to find one of ''kustomization.yaml'', ''kustomization.yml'' or ''Kustomization'' in directory ''web'''

- code: nothing-matches
  match: No resources found|no matching resources found|no objects passed to
  means: Nothing here has this name or label, or the file is empty.
  fix: Look in every namespace with `kubectl get KIND -A --show-labels`.
  guide: contexts
  samples:
    - No resources found in default namespace.
    - 'error: no matching resources found'
    - 'error: no objects passed to apply'

- code: bad-selector
  match: field label not supported|Unable to find .* that match label selector|unable to parse requirement
  means: The selector does not parse, or the server cannot select by this field.
  fix: Write KEY=VALUE, with commas between several. For other fields, use -o json with `filter`.
  guide: output
  samples:
    - 'Error from server (BadRequest): Unable to find "/v1, Resource=pods" that match label selector "", field selector "a=b": field label not supported: a'

- code: bad-output
  match: error (parsing|executing) (jsonpath|template)|unable to match a printer
  means: The format or template given to -o is not valid for this object.
  fix: Use -o json with `filter`.
  guide: output
  samples:
    - 'error: error parsing jsonpath {.a, unclosed action'

- code: bad-patch
  match: '\(BadRequest\): invalid character|server rejected our request due to an error in our request|strategic merge patch is not supported'
  means: The patch is not JSON, names a path that is missing, or is of the wrong type.
  fix: Compare it with `kubectl get KIND NAME -o json`. A custom resource needs --type=merge, and a list of operations --type=json.
  samples:
    - 'Error from server (BadRequest): invalid character ''x'' looking for beginning of object key string'
    - 'The request is invalid: the server rejected our request due to an error in our request'

- code: paused
  match: paused deployment
  means: The Deployment's rollout is on hold.
  fix: Run `kubectl rollout resume deployment/NAME` first.
  samples:
    - 'error: deployments.apps "web" can''t restart paused deployment (run rollout resume first)'

- code: no-rollout
  match: restarting is not supported|no (status viewer|history viewer|rollbacker) has been implemented
  means: Only a Deployment, StatefulSet or DaemonSet has a rollout.
  fix: Name the workload that `kubectl describe pod POD` shows under Controlled By.
  samples:
    - 'error: pods "p" restarting is not supported'

- code: needs-namespace
  match: cannot be retrieved by name across all namespaces
  means: A name cannot be given with -A.
  fix: Give -n, or find the namespace with `kubectl get KIND -A --field-selector metadata.name=NAME`.
  samples:
    - 'error: a resource cannot be retrieved by name across all namespaces'

- code: usage
  match: unknown (shorthand )?flag|unknown command .* for "kubectl|required flag\(s\)|must specify (one of|the type)|no name was specified|no need to specify a resource type
  means: The command line is wrong or incomplete.
  fix: See its options with get_schema and the kind command:WORDS, or find an example with search.
  samples:
    - 'error: unknown flag: --bogus'
    - 'error: must specify one of -f and -k'
    - 'error: resource(s) were provided, but no name was specified'
