# --- Another server or identity; files that any command can write

- except: ["config set-*"]
  when:
    - --server or --cluster or --tls-server-name or --certificate-authority or --insecure-skip-tls-verify or --kuberc
      or --token or --username or --password or --client-certificate or --client-key or --as or --as-group or --as-uid
  effect: redirects
  matches: [get pods -s https://other, get pods --as admin]
  misses: [get pods --context staging -n prod]

# In these commands --user is the subject of a binding.
- except: ["config set-*", "create *rolebinding", set subject]
  when: [--user]
  effect: redirects
  matches: [get pods --user admin]
  misses: [create rolebinding r --role=view --user=jane]

# The --profile of debug is a security profile.
- except: [debug]
  when: ["--cache-dir or --profile-output or --profile !/none/"]
  effect: writes-file
  matches: [version --profile heap, get pods --cache_dir=here]

# --- Files that a command reads

- commands: ["**"]
  when: [--filename]
  paths: ["@manifests"]
  files: {k8s/app.yaml: "", k8s/deep/a.yaml: "-> {root}/home", k8s/log: "-> {root}/home"}
  matches: ["apply -f app.yaml,../app.yaml", get -f https://other/app.yaml, apply -R -f k8s, "apply -f 'k8s/l*'"]
  misses: [apply -f app.yaml, apply -f k8s, logs -f web]

- commands: ["**"]
  when: [--from-file]
  paths: ["@from-files"]
  matches: [create configmap c --from-file=k=/etc/hosts]

- commands: ["**"]
  paths: [--from-env-file split, "--output /[^=]*file=(.*)/", --patch-file, --cert, --key, --custom]
  matches: [get pods -o go-template-file=/etc/hosts]

- commands: ["**"]
  when: ["--output /[^=]*file=?/"]
  paths: [--template]
  matches: [get pods -o go-template-file --template /etc/hosts]

- commands: ["**"]
  when: [--kustomize]
  paths: [--kustomize outside, "@kustomized"]
  matches: [apply -k ../other]

- commands: [kustomize]
  paths: [$1 outside, "@kustomized"]
  matches: [kustomize ../other]

- commands: ["create configmap", "create secret generic"]
  when: ['--from-env-file split content /(?m).*^\x{feff}?[ \t]*[\w.-]+\s*$.*/']
  effect: reads-outside
  why: a name with no value in the file takes its value from the environment
  files: {bare.env: "A=1\nHOME\n", full.env: "# note\nA=1\n"}
  matches: [create configmap c --from-env-file bare.env]
  misses: [create configmap c --from-env-file full.env]

# --- The standard input. As a path, it is found by the rules above.

- commands: [set env]
  when: [$* /-/ or --env /-/]
  input: true
  why: reads the variables from its standard input
  matches: [set env deploy/web -, set env deploy/web -e A=b -e -]
  misses: [set env deploy/web A-, set env deploy/web A=-]

- commands: ["**"]
  when:
    - --from-file split /(?:[^=]*=)?-/ or --from-env-file split /-/ or --patch-file /-/ or --cert /-/ or --key /-/ or --custom /-/
      or --output /[^=]*file=-/ or --template /-/
  effect: forbidden
  why: takes - for the name of a file here
  instead: Write /dev/stdin for the input, or ./- for a file of that name.
  matches: [create secret generic s --from-file=pw=-, patch deploy web --patch-file -]
  misses: [create configmap c --from-literal=a=-, apply -f -]

# A pipe hands these a manifest with its secrets, so they must neither print it nor send it elsewhere.
- commands: [apply, create, replace, diff]
  when: ['--filename split /-|\/dev\/stdin/']
  unless: [--output !/name/ or --template or --raw or --edit or @logs-bodies, --kubeconfig or --server or --cluster]
  stores: true
  matches: [apply -f -, apply -f - --dry-run=server -o name]
  misses: [apply -f app.yaml, apply -f - -o yaml, create --raw /api/v1/namespaces/a/services/web/proxy -f -]

# --- Reads that some options turn into more

- commands: [kustomize]
  when: [--output]
  effect: writes-file
  matches: [kustomize . -o out.yaml]

- commands: [kustomize]
  when: [--enable-alpha-plugins or --enable-helm or --helm-command or --mount or --network]
  effect: runs-code
  matches: [kustomize . --enable-helm]

- commands: [kustomize]
  when: ["--load-restrictor !/LoadRestrictionsRootOnly/"]
  effect: reads-outside
  why: lets the kustomization read any file
  matches: [kustomize . --load-restrictor LoadRestrictionsNone]

- commands: [cluster-info dump]
  when: ["--output-directory !/-?/"]
  effect: writes-file
  matches: [cluster-info dump --output-directory=dump]
  misses: [cluster-info dump --output-directory=-]

# The API server hands these requests on to a pod, service or node, where a GET can do anything.
# A %, a // or a .. in the path could spell any of them.
- commands: [get]
  when:
    - --raw /[^?]*\/(?:pods|services|nodes)\/[^\/?]+\/(?:proxy|exec|attach|portforward).*/
      or --raw /[^?]*(?:%|\/\.{0,2}\/).*/
      or --subresource /.*(?:proxy|exec|attach|portforward).*/
  unless: ['--raw last /\/api\/v1\/nodes\/[\w.-]+\/proxy\/(?:metrics(?:\/\w+)?|stats\/summary|healthz|configz|logs\/\?query=[\w&=.-]+)/']
  effect: redirects
  why: sends a request through the API server to a workload or node
  fence: true
  instead: Look with `{cli} logs` or `{cli} describe`, or leave the request to the user.
  matches: [get --raw /api/v1/namespaces/a/services/web/proxy/reset]
  misses: [get --raw /readyz, get --raw /api/v1/nodes/n1/proxy/stats/summary]

# --- Changes to the cluster

- commands:
    - "{annotate,apply,autoscale,cordon,delete,drain,expose,label,patch,replace,run,scale,taint,uncordon}"
    - "{create,set} **"
    - apply set-last-applied
    - auth reconcile
    - rollout undo
  except: [set, create secret, create service]
  effect: changes-remote
  fence: true
  instead: Preview it with --dry-run=server, and leave the change to the user.

- commands: [apply, apply set-last-applied, replace]
  if-masked: >-
    Change only the fields that you mean to, with `{cli} patch` or `{cli} set`.
    Do not take the masked fields out of the manifest: applying it would then delete them.

- commands: [patch]
  if-masked: >-
    Patch only the fields that change. A --type=merge patch replaces a whole list,
    so for an item of one use the default type, --type=json or `{cli} set env`.

- commands: ["rollout {pause,restart,resume}", "certificate {approve,deny}", debug]
  effect: changes-remote
  fence: true
  instead: Look with `{cli} get` or `{cli} describe`, and leave the change to the user.

- commands: [edit, apply edit-last-applied]
  effect: [runs-code, changes-remote]
  why: opens an editor and saves the result
  fence: true
  terminal: true
  instead: Use `{cli} patch`, or write a manifest for `{cli} apply -f`.

- commands: [create]
  when: [--edit]
  effect: runs-code
  why: opens an editor
  terminal: true
  instead: Edit the file first, and leave out --edit.
  matches: [create -f app.yaml --edit]

- commands: [delete]
  when: [--interactive]
  terminal: true
  instead: Leave out --interactive. The user is asked before the command runs.
  matches: [delete pod web -i]

- commands: [exec]
  effect: runs-code
  why: runs a program in a live container
  fence: true
  instead: Look with `{cli} logs` or `{cli} describe`, or leave the command to the user.

- commands: [attach]
  effect: ask
  why: connects to a live container's process

- commands: [attach]
  when: [--stdin]
  fence: true
  instead: Read the container's output with `{cli} logs`.
  matches: [attach web -it]

# An operand with a colon is in a pod.
- commands: [cp]
  effect: runs-code
  why: runs tar in a live container
  paths: ["$1 !/.+:.*/ tree"]
  matches: [cp web:/tmp/a a]

- commands: [cp]
  when: ["$2 !/.+:.*/"]
  effect: writes-file
  matches: [cp web:/tmp/a a]

- commands: [cp]
  when: ["$2 /.+:.*/"]
  effect: [sends-file, changes-remote]
  fence: true
  instead: Put the file in the image or a ConfigMap, or leave the copy to the user.
  matches: [cp a web:/tmp/a]

- commands: [port-forward, proxy]
  effect: changes-local
  why: opens a local port into the cluster

# --- What cannot be undone. A kind that is not known to be stateless may hold data.

- commands: [delete]
  when:
    - $1 !/.*\/.*/ split /([^.]*).*/ !in @stateless
      or $* /([^.\/]*)[^\/]*\/.*/ !in @stateless
      or @manifests content /.*kind.*/ jq{recurse(.items[]?).kind} !/.*List/ !in @stateless
      or --raw !/.*\/namespaces\/[\w-]+\/(?:pods|deployments|services)\/[\w.-]+/
      or --kustomize
  irreversible: true
  files: {pod.yaml: "kind: Pod", claim.yaml: "kind: PersistentVolumeClaim"}
  matches: [delete namespace prod, "delete pod,pvc -l app=db", delete pod/web secret/db, delete -f claim.yaml]
  misses: [delete pod web, delete deploy.apps/web, delete -f pod.yaml]

# Each of these deletes objects or their scratch data.
- commands: [apply, replace]
  when: [--prune or --force]
  irreversible: true
  matches: [apply -f app.yaml --prune --all, replace --force -f app.yaml]

- commands: [drain]
  when: [--delete-emptydir-data or --delete-local-data or --force]
  irreversible: true
  matches: [drain n1 --delete-emptydir-data]

# The prompt shows the objects and fields that change, or says why it cannot. The ledger keeps the way back.
- commands:
    - "{annotate,apply,autoscale,cordon,debug,delete,drain,expose,label,patch,replace,run,scale,taint,uncordon}"
    - "{create,set,certificate} **"
    - "rollout {pause,restart,resume,undo}"
    - apply set-last-applied
    - auth reconcile
  for: changes
  tracker: go:kubectl.objects

# Stopped halfway, these leave half a rollout, half a file, a node half emptied, or an object deleted and not made again.
# delete is not among them: what takes long there is the wait for finalizers, which is safe to stop and may never end.
- commands: [apply, create, cp, drain, replace]
  for: changes
  default-timeout: 1h

- commands: [apply, delete, drain, replace, run, scale]
  for: changes
  harmless: [--timeout, --wait]

- commands: [annotate, delete, label, scale]
  for: changes
  harmless: [--current-replicas, --resource-version, --ignore-not-found]

# --- Dry runs

# --raw sends the request as it is, and ignores --dry-run.
- commands: ["**"]
  when: [--dry-run last /|client|server|true/]
  unless: [--raw]
  dry-run: true
  matches: [delete pod web --dry-run=client, scale deploy/web --replicas=1 --dry-run]
  misses: [delete pod web --dry-run=none, delete --raw /api/v1/namespaces/a --dry-run=client]

# Both print the result and send nothing.
- commands: [annotate, label, patch, "set *"]
  when: [--local or --list]
  dry-run: true
  matches: [set env deploy/web --list, label -f app.yaml a=b --local -o yaml]

# The user's own cluster stores nothing of a dry run. Another server may do anything with it.
- commands: [apply, apply set-last-applied, replace, patch, "create **"]
  when:
    - --dry-run last /server/
    - --filename or --kustomize or --patch-file or --from-file or --from-env-file or --cert or --key
    - &elsewhere --server or --cluster or --kubeconfig
  effect: sends-file
  matches: [apply -f app.yaml --dry-run=server -s https://other]
  misses: [apply -f app.yaml --dry-run=server, create namespace a --dry-run=server -s https://other]

- commands: [diff]
  when: [*elsewhere]
  effect: sends-file
  matches: [diff -f app.yaml --kubeconfig other]
  misses: [diff -f app.yaml]

# --- The kubeconfig

- commands: ["config {set,set-*,unset,use-context,rename-context,delete-*}"]
  effect: changes-local
  why: rewrites the kubeconfig

- commands: [config delete-user]
  irreversible: true

- commands: [config unset]
  when: [$1 /users.*/]
  irreversible: true
  matches: [config unset users.admin]
  misses: [config unset current-context]

# With the pin in place these would write to it, and not to the user's file.
- commands: ["config {set-cluster,set-credentials,delete-cluster,delete-user}"]
  pins: skip

- commands: [config use-context]
  pins: renew

- commands: ["config {set,unset,set-context,rename-context,delete-context}"]
  unless: ["@switched"]
  pins: renew
  matches: [config set-context --current --namespace prod]

# After a switch in another terminal, a new pin would move the agent too, and --current would mean the other context.
- commands: ["config {set,unset,set-context,rename-context,delete-context}"]
  when: ["@switched"]
  terminal: true
  why: the user has switched to another context since the server started
  instead: The user has switched context in another terminal. Choose with --context and --namespace on each command, or run `{cli} config use-context NAME` first.
  given: {switched: [prod]} # no fixed set of files shows a switch
  matches: [config set-context --current --namespace prod]

# --- Credentials

- commands: [create token]
  effect: prints-secret
  why: mints a service account's token
  instead: Test the account's rights with `{cli} auth can-i --as`, or have the user mint the token in a terminal.

- commands: [create]
  when: ['--raw /[^?]*(?:%|\/token\b).*/']
  effect: prints-secret
  why: may mint a service account's token
  instead: Have the user mint the token in a terminal.
  matches: [create --raw /api/v1/namespaces/a/serviceaccounts/default/token -f request.json]

- commands: [config view]
  when: [--raw or --flatten]
  effect: prints-secret
  instead: Run `{cli} config view` without --raw and --flatten.
  matches: [config view --minify --flatten]

# A Go template can cut up a credential so that it is not recognised.
- commands: [config view]
  when: [&go-template "--template or --output /(?i)(?:go-)?template.*/", "@unhidden-credentials"]
  effect: prints-secret
  instead: Use -o json with `filter`, or -o jsonpath.
  files: {~/.kube/config: "users: [{user: {exec: {args: [--token, made-up]}}}]"}
  matches: ["config view -o go-template={{.users}}"]

- commands: ["**"]
  when:
    - *go-template
    - "@from-files outside or --from-env-file or --patch-file outside"
  effect: prints-secret
  why: a template over a file from elsewhere, or the environment, can print a credential in any form
  instead: Use -o json with `filter`.
  matches: ["create configmap c --from-file=/home/me/.kube/config --dry-run=client -o go-template={{.data}}"]

# --- Secrets

# A template takes values away from their names. A change is run again as a dry run.
- commands: [get, wait]
  when: ["--template or --output last !/(?i)|json|k?yaml|name|wide/ or --label-columns"]
  plain: [--output=json]
  matches: ["get pods -o jsonpath={..value}", get pods -L api-token]
  misses: [get pods -o wide]

- commands: ["{annotate,apply,autoscale,debug,expose,label,patch,replace,run,scale,taint}", "{create,set} **", "rollout {pause,restart,resume,undo}"]
  when: [&template "--template or --output last !/(?i)|json|k?yaml|name|wide/"]
  plain: [--output=json, --dry-run=client]
  matches: ["label pod web a=b -o jsonpath={..value}"]

# A template in a file may do anything.
- commands: ["**"]
  when:
    - >-
      --output /(?i)(?:go-)?template-?file.*/
      or --* /.*\{\{.*\bslice\b.*/
      or --* /.*\{\{.*\bprintf\b.*%[-+# \d]*[^-+# \dsvqdt%].*/
  cuts: true
  matches: ["get pods -o go-template='{{slice .a 1}}'", "get pods --template '{{printf \"%.3s\" .a}}'"]
  misses: ["get pods --template '{{printf \"%-9s\" .a}}'"]

- commands: [exec, run, debug]
  when: ["@printed /file=(.*)/ credential-file or @printed /variable=(.*)/ secret-name"]
  effect: prints-secret
  why: prints a secret from inside the container
  instead: Check that it is there without printing it, as with `test -s FILE`. `{cli} describe pod` shows where each variable comes from.
  matches: [exec web -- cat /var/run/secrets/kubernetes.io/serviceaccount/token, exec web -c app -- sh -c 'echo $DB_PASSWORD']
  misses: [exec web -- cat /var/run/secrets/kubernetes.io/serviceaccount/namespace, exec web -- env]

- commands: [cp]
  when: ['$1 /[^:]+:(.*)/ credential-file']
  effect: prints-secret
  why: copies a credential file out of the container
  instead: Check that it is there with `{cli} exec POD -- ls -l FILE`.
  matches: ["cp web:/var/run/secrets/kubernetes.io/serviceaccount/token token"]
  misses: ["cp web:/etc/hosts hosts"]

- commands: [set env]
  when: [--list]
  mask: continued
  matches: [set env deploy/web --list]

- commands: [diff]
  mask: diffed

- commands: [describe]
  when:
    # The call is about a Secret: as secret, cm,secrets, Secret.v1./db, in a manifest, or in a kustomization.
    # Only a manifest with the word, an escape, a tag or UTF-16 in it is parsed. A kustomization can also compute a kind.
    - &secret >-
      $1 split /(?i)secrets?(?:\.[^.]*\.?)?/
      or $* split /(?i)secrets?(?:\.[^.]*\.?)?\/.*/
      or @manifests content /(?i).*(?:secret|[\\!\x00]).*/ jq{recurse(.items[]?).kind} /(?i)secret(?:list)?/
      or @kustomized content /(?i).*(?:\bsecret(?:list|generator)?\b|replacements|transformers|vars:|!!|\\[xu\r\n]|\x00).*/
  mask: described-secret
  matches: [describe secret db]
  misses: [describe pod secret]

- commands: ["**"]
  except: [explain, kustomize, "config **", logs]
  when: [*secret]
  mask: objects
  matches: [get secret db -o yaml]
  misses: [get pods -o yaml]

- commands: ["**"]
  when: [--raw or --prune]
  mask: objects
  matches: [get --raw /api/v1/secrets]

- commands: ["create secret *"]
  mask: objects

# Over a Secret, only a path to its name, labels, age or type is harmless.
- commands: ["**"]
  except: [explain, kustomize, "config **", "create * **", run]
  when: [*template, *secret]
  unless: ["@only-names"]
  effect: prints-secret
  why: a template over a Secret can print its values
  instead: &masked Use -o json with `filter`. It shows names, keys and metadata, and masks the values.
  files:
    db.yaml: "kind: List\nitems: [{kind: \"Sec\\x72et\"}]"
    pod.yaml: "kind: Pod\nspec: {volumes: [{secret: {}}]}"
    merged.yaml: "kind: Pod\n<<: {kind: Secret}"
    tagged.yaml: "! <<: {kind: Secret}"
    joined.yaml: "kind: Secret\n---#: a\nkind: Pod"
  matches:
    - get secret db -o jsonpath={.data}
    - get cm,Secrets.v1. -o custom-columns=D:.data
    - label secret/db a=b --dry-run=client --template={{.data}}
    - get -f merged.yaml -o jsonpath={.data}
    - get -f tagged.yaml -o jsonpath={.data}
    - get -f joined.yaml -o jsonpath={.data}
    - get -f db.yaml -o jsonpath={.data}
  misses: [get secret db -o yaml, get secret db -o kyaml, "get pod secret -o jsonpath={.spec}", "get -f pod.yaml -o jsonpath={.spec}",
    "get secrets -o 'jsonpath={range .items[*]}{.metadata.name} {.type}{end}'", "get secrets -o custom-columns=N:.metadata.name,T:.type"]

- commands: ["create secret *"]
  when: [*template]
  effect: prints-secret
  why: a template over a Secret can print its values
  instead: *masked
  matches: ["create secret generic s --from-env-file=.env --dry-run=client -o jsonpath={.data}"]

- commands: [apply]
  when: [--prune, *template]
  effect: prints-secret
  why: the template is also run over each pruned Secret
  instead: *masked
  matches: ["apply -f app.yaml --prune --all --dry-run=client -o jsonpath={.data}"]

# An order or a comparison gives a value away, guess by guess. Waiting for a key to appear does not.
- commands: [get, wait]
  when:
    - --sort-by !/\{?\.?(?:type|metadata\.(?:name|namespace|creationTimestamp|resourceVersion|uid))\}?/
      or --for /(?i)jsonpath.*/ !/jsonpath=\{?[\w.\\-]+\}?/
    - *secret
  effect: prints-secret
  why: compares a Secret's values
  instead: Sort by name or age, or wait with --for=create.
  matches: [get secrets --sort-by=.data.password, "wait secret/db --for=jsonpath={.data.password}=YQ=="]
  misses: [get secrets --sort-by=.metadata.name, "wait secret/db --for=jsonpath={.data.token}"]

- commands: [annotate]
  when: [--list, *secret]
  effect: prints-secret
  why: a Secret's annotations can hold a copy of its values
  instead: *masked
  matches: [annotate secret db --list]

# A patch could copy a value to where it is not masked, test it, or give the object another kind.
- commands: [patch]
  when:
    - >-
      --patch jq{.. | objects | .op // empty, keys[]} /(?i)copy|move|test|kind|\$.*/
      or --patch jq{arrays[].path} !/\/(?:data|stringData|metadata|type|immutable)\b.*/
      or --patch-file content jq{.. | objects | .op // empty, keys[]} /(?i)copy|move|test|kind|\$.*/
      or --patch-file content jq{arrays[].path} !/\/(?:data|stringData|metadata|type|immutable)\b.*/
    - *secret
  effect: prints-secret
  why: the patch can expose a Secret's values
  instead: Only add, replace or remove entries under data, stringData or metadata.
  matches:
    - patch secret db --dry-run=client -o yaml -p '{"kind":"ConfigMap"}'
    - patch secret db --type=json -p '[{"op":"copy","from":"/data/a","path":"/metadata/labels/a"}]'
  misses: ['patch secret db -p ''{"stringData":{"a":"b"}}''']

- commands: [set env]
  when: [--resolve]
  effect: prints-secret
  why: prints the Secret values that the variables refer to
  instead: Leave out --resolve to see which Secret and key each variable comes from.
  matches: [set env deploy/web --list --resolve]

- commands: ["**"]
  when: ["@logs-bodies", *secret]
  effect: prints-secret
  why: logs the Secret as the server sends it
  instead: &quieter Use -v=7, which shows requests and headers without their bodies.
  matches: [get secret db -o name -v=8, get secret db -L a-v=9, get secret db -L -v 9]
  misses: [get secret db -v=6, get pods -v=8, get secrets -l app-v=2]

- commands: ["**"]
  when: ["@logs-bodies", "--raw /.*(?:secret|%).*/ or --from /(?i)secret.*/ or --prune"]
  effect: prints-secret
  why: logs Secrets as the server sends them
  instead: *quieter
  matches: [get --raw /api/v1/secrets -v=9]
