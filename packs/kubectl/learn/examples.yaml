- id: current-context
  title: See which cluster commands go to
  run: config current-context
  verdict: read-only
  expect: lab

- id: contexts
  title: List the contexts
  run: config get-contexts
  verdict: read-only
  expect: '\*\s+lab'

- id: connection
  title: See the current context's server and user
  run: config view --minify
  verdict: read-only
  expect: 'server: https://'

- id: version
  title: Show the cluster's version
  run: version
  verdict: read-only
  expect: 'Server Version: v1'

- id: cluster-address
  title: Check that the cluster answers
  run: cluster-info
  verdict: read-only
  expect: is running at

- id: whoami
  title: See who you are
  run: auth whoami
  verdict: read-only
  expect: Username\s+admin

- id: can-i
  title: Ask whether you may delete pods
  run: auth can-i delete pods -n default
  verdict: read-only
  note: The answer no comes with exit code 1.
  expect: 'yes'

- id: kinds
  title: List the kinds of one API group
  run: api-resources --api-group=apps
  verdict: read-only
  expect: statefulsets\s+sts

- id: explain-field
  title: Read what a field means
  run: explain deployment.spec.strategy
  verdict: read-only
  expect: rollingUpdate

- id: validate
  title: Check a manifest without applying it
  run: apply -f web.yaml --dry-run=client
  verdict: read-only
  expect: web created \(dry run\)
  files:
    web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web, labels: {app: web}}
      spec:
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers: [{name: web, image: "nginx:1.27"}]

- id: validate-on-server
  title: Have the server check a manifest's fields and values
  run: apply -f web.yaml --dry-run=server
  verdict: read-only
  expect: web created \(server dry run\)

- id: diff
  title: Preview what a manifest changes
  run: diff -f web.yaml
  verdict: read-only
  note: Exit code 1 means that there are differences.
  expect: '\+\s+- image: nginx:1.27'
  exit: 1

- id: apply
  title: Apply a manifest
  run: apply -f web.yaml
  verdict: confirm
  expect: deployment.apps/web created

- id: kustomize
  title: Render a kustomization
  run: kustomize .
  verdict: read-only
  expect: 'name: staging-web'
  files:
    kustomization.yaml: |
      namePrefix: staging-
      resources: [web.yaml]

- id: starter-manifest
  title: Generate a manifest to start from
  run: create deployment api --image=nginx:1.27 --dry-run=client -o yaml
  verdict: read-only
  expect: 'kind: Deployment'

- id: run-pod
  title: Start a single pod
  run: run probe --image=busybox --restart=Never -- sleep 3600
  verdict: confirm
  expect: pod/probe created

- id: pods
  title: List pods with their nodes and addresses
  run: get pods -o wide
  verdict: read-only
  expect: probe\s+0/1

- id: unhealthy-pods
  title: Find pods that are not running, in every namespace
  run: get pods -A --field-selector status.phase!=Running,status.phase!=Succeeded
  verdict: read-only
  note: A pod in a crash loop still has the phase Running.
  expect: default\s+probe

- id: images
  title: See which image each deployment runs
  run: get deployments -o 'custom-columns=NAME:.metadata.name,IMAGE:.spec.template.spec.containers[*].image'
  verdict: read-only
  expect: web\s+nginx:1.27

- id: live-yaml
  title: Print a live object as YAML
  run: get deployment web -o yaml
  verdict: read-only
  expect: progressDeadlineSeconds
  save: {WEB_UID: 'uid: (\S+)'}

- id: describe-pod
  title: See a pod's state and events
  run: describe pod probe
  verdict: read-only
  expect: Status:\s+Pending

- id: warnings
  title: List recent warnings
  run: events --types=Warning
  verdict: read-only
  expect: FailedScheduling\s+Pod/probe
  setup:
    - >-
      sh -c 'echo "$0" | kubectl create -f -' '{"apiVersion": "v1", "kind": "Event", "metadata": {"name": "probe.1"}, "type": "Warning",
      "reason": "FailedScheduling", "involvedObject": {"kind": "Pod", "name": "probe", "namespace": "default"}}'

- id: logs
  title: Read a deployment's recent output
  run: logs deployment/web --since=1h --tail=100
  verdict: read-only

- id: crash-logs
  title: Read the output from before a crash
  run: logs probe --previous
  verdict: read-only

- id: exec
  title: Run a command in a pod
  run: exec probe -- ls /tmp
  verdict: confirm
  note: There is no terminal, so leave out -it.

- id: copy-out
  title: Copy a file out of a pod
  run: cp probe:/etc/hosts hosts.txt
  verdict: confirm
  note: The image must have tar.

- id: port-forward
  title: Reach a service on a local port
  run: port-forward service/web 8080:80
  verdict: confirm
  note: The tunnel ends when the call does.

- id: top-pods
  title: Find the pods that use most memory
  run: top pod -A --sort-by=memory
  verdict: read-only
  note: The cluster must run a metrics server.

- id: top-nodes
  title: See the load on each node
  run: top node
  verdict: read-only

- id: debug
  title: Add a container with tools to a pod
  run: debug probe --image=busybox --container=tools --profile=general -- sleep 600
  verdict: confirm

- id: scale
  title: Run three replicas
  run: scale deployment/web --replicas=3
  verdict: confirm
  expect: web scaled

- id: wait
  title: Wait until a field has a value
  run: wait deployment/web '--for=jsonpath={.spec.replicas}=3' --timeout=60s
  verdict: read-only
  note: For readiness, give --for=condition=Available.
  expect: condition met

- id: autoscale
  title: Scale with CPU load
  run: autoscale deployment web --min=2 --max=5 --cpu=70%
  verdict: confirm
  expect: web autoscaled

- id: expose
  title: Put a Service in front of a deployment
  run: expose deployment web --port=80 --target-port=8080
  verdict: confirm
  expect: service/web exposed

- id: ingress
  title: Route a host name to a service
  run: create ingress web '--rule=shop.example.com/*=web:80'
  verdict: confirm
  expect: web created

- id: set-image
  title: Deploy another image tag
  run: set image deployment/web web=nginx:1.28
  verdict: confirm
  expect: image updated

- id: rollout-status
  title: See how far a rollout is, without waiting
  run: rollout status deployment/web --watch=false
  verdict: read-only
  expect: Waiting for deployment

- id: rollout-history
  title: List a deployment's revisions
  run: rollout history deployment/web
  verdict: read-only
  expect: REVISION\s+CHANGE-CAUSE\s+1
  setup: # the test cluster has no controller to make the ReplicaSets
    - >-
      sh -c 'kubectl patch --local -f web.yaml --type=merge -o json -p "$0" | kubectl create -f -'
      '{"kind": "ReplicaSet", "metadata": {"name": "web-1", "annotations": {"deployment.kubernetes.io/revision": "1"},
      "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", "uid": "WEB_UID", "controller": true}]}}'
    - >-
      sh -c 'kubectl patch --local -f web.yaml --type=merge -o json -p "$0" | kubectl create -f -'
      '{"kind": "ReplicaSet", "metadata": {"name": "web-2", "annotations": {"deployment.kubernetes.io/revision": "2"},
      "ownerReferences": [{"apiVersion": "apps/v1", "kind": "Deployment", "name": "web", "uid": "WEB_UID", "controller": true}]}}'

- id: rollout-undo
  title: Roll back to the previous revision
  run: rollout undo deployment/web
  verdict: confirm
  expect: rolled back

- id: restart
  title: Restart a deployment's pods
  run: rollout restart deployment/web
  verdict: confirm
  expect: web restarted

- id: set-env
  title: Set an environment variable
  run: set env deployment/web LOG_LEVEL=debug
  verdict: confirm
  expect: env updated

- id: set-resources
  title: Raise a memory limit
  run: set resources deployment/web --limits=memory=512Mi
  verdict: confirm
  expect: resource requirements updated

- id: label
  title: Label a pod
  run: label pod probe team=shop
  verdict: confirm
  expect: probe labeled

- id: annotate
  title: Record why a deployment changed
  run: annotate deployment web kubernetes.io/change-cause='more memory'
  verdict: confirm
  expect: web annotated

- id: namespace
  title: Create a namespace
  run: create namespace staging
  verdict: confirm
  expect: staging created

- id: configmap
  title: Store a setting
  run: create configmap settings --from-literal=mode=fast
  verdict: confirm
  expect: settings created

- id: secret-keys
  title: See a Secret's keys without its values
  run: describe secret db
  verdict: read-only
  expect: password:\s+\d+ bytes
  setup:
    - kubectl create secret generic db --from-literal=password=made-up-value

- id: create-secret
  title: Store a file as a Secret
  run: create secret generic api --from-file=key=api-key.txt
  verdict: confirm
  expect: secret/api created
  files: {api-key.txt: made-up-key}

- id: cronjob
  title: Run a task every night
  run: create cronjob report --image=busybox '--schedule=0 3 * * *' -- date
  verdict: confirm
  expect: report created

- id: trigger-cronjob
  title: Run a CronJob now
  run: create job report-now --from=cronjob/report
  verdict: confirm
  expect: report-now created

- id: suspend-cronjob
  title: Suspend a CronJob
  run: patch cronjob report -p '{"spec":{"suspend":true}}'
  verdict: confirm
  expect: report patched

- id: grant-view
  title: Let a user read one namespace
  run: create rolebinding viewers --clusterrole=view --user=dev -n staging
  verdict: confirm
  expect: viewers created

- id: service-account
  title: Create an identity for a pipeline
  run: create serviceaccount ci -n staging
  verdict: confirm
  expect: ci created

- id: role
  title: Define the right to read pods and their logs
  run: create role pod-reader --verb=get,list --resource=pods,pods/log -n staging
  verdict: confirm
  expect: pod-reader created

- id: cordon
  title: Keep new pods off a node
  run: cordon worker-1
  verdict: confirm
  expect: worker-1 cordoned
  setup:
    - >-
      sh -c 'echo "$0" | kubectl create -f -' '{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "worker-1"}}'

- id: drain
  title: Empty a node
  run: drain worker-1 --ignore-daemonsets --timeout=4m
  verdict: confirm
  expect: worker-1 drained

- id: uncordon
  title: Open a node again
  run: uncordon worker-1
  verdict: confirm
  expect: worker-1 uncordoned

- id: taint
  title: Reserve a node
  run: taint node worker-1 dedicated=gpu:NoSchedule
  verdict: confirm
  expect: worker-1 tainted

- id: delete-pod
  title: Delete a pod
  run: delete pod probe
  verdict: confirm
  expect: '"probe" deleted'

- id: delete-manifest
  title: Delete what a manifest made
  run: delete -f web.yaml
  verdict: confirm
  expect: '"web" deleted'

- id: use-context
  title: Switch to another context
  run: config use-context lab
  verdict: confirm
  note: For one command, --context needs no approval.
  expect: Switched to context

- id: default-namespace
  title: Change the default namespace
  run: config set-context --current --namespace=staging
  verdict: confirm
  note: For one command, -n needs no approval.
  expect: '"lab" modified'
