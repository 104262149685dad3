- name: one kubeconfig
  files:
    ~/.kube/config: &lab |
      current-context: lab
      contexts:
        - {name: lab, context: {cluster: lab, user: me, namespace: shop}}
        - {name: prod, context: {cluster: prod, user: me}}
        - {name: lost, context: {cluster: gone}}
      clusters:
        - {name: lab, cluster: {server: "https://lab.example"}}
        - {name: prod, cluster: {server: "https://prod.example"}}
    other$HOME: "{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: 'https://a.example'}}]}"
  facts:
    switched: []
    target: [context=lab, namespace=shop, server=https://lab.example]
    target-faults: []
    target of get pods --context prod: [context=prod, namespace=default, server=https://prod.example]
    target of get pods --context prod --context=: [context=lab, namespace=shop, server=https://lab.example]
    target of get pods --cluster prod -n db: [context=lab, namespace=db, server=https://prod.example]
    target of get pods --cluster prod -s https://b.example --as jane: [context=lab, namespace=shop, server=https://b.example, user=jane]
    target of get pods --kubeconfig 'other$HOME': [context=a, namespace=default, server=https://a.example]
    target of get pods --user admin: [context=lab, namespace=shop, server=https://lab.example, user=admin]
    target of create rolebinding r --user jane: [context=lab, namespace=shop, server=https://lab.example]
    target of get pods --context lost: [context=lost, namespace=default, server=http://localhost:8080]
    target of get pods --context gone: [context=gone, namespace=default]
    target of get pods --cluster gone: [context=lab, namespace=shop]
    target-faults of get pods --context gone: [the context gone is not in the kubeconfig]
    target-faults of get pods --context lost: [the context lost names a cluster that is not in the kubeconfig]

- name: of several kubeconfigs the first wins, entry by entry
  given: {$KUBECONFIG: ["{root}/home/missing", "{root}/home/first", "{root}/home/second", "{root}/home/lab"]}
  files:
    ~/first: "contexts: [{name: lab, context: {cluster: prod}}]"
    ~/second: '{"current-context": "lab", "clusters": [{"name": "prod", "cluster": {"server": "https://second.example"}}]}'
    ~/lab: *lab
  facts:
    target: [context=lab, namespace=default, server=https://second.example]
    switched: []

- name: no kubeconfig
  facts:
    pins: ["CLIGATE_KUBECONFIG_FOLDERS={root}/home/.kube"]
    target: []
    target of delete pod web: [namespace=default, server=http://localhost:8080]
    credentials: []

- name: no kubeconfig, and a server in a variable
  given: {$KUBERNETES_MASTER: ["http://a.example"]}
  facts:
    target: [namespace=default, server=http://a.example]
    target of delete pod web -s http://b.example: [namespace=default, server=http://b.example]

- name: a kubeconfig that does not parse
  files: {~/.kube/config: "users: [{user: {token: made-up"}
  facts: {target: [], credentials: []}

- name: a kubeconfig that cannot be read
  files: {~/.kube/config: "-> config"}
  facts: {target: [(error)], credentials: [(error)], switched: [(error)]}

- name: logins
  files:
    ~/.kube/config: |
      users:
        - user: {token: a-token, password: a-password, client-key-data: a-key, client-certificate-data: a-certificate}
        - user: {tokenFile: token.txt, client-key: "{root}/home/key.pem"}
        - user: {tokenFile: missing.txt, exec: not-an-object, token: 12345678}
        - user:
            auth-provider:
              name: oidc
              config: {client-id: app, client-secret: a-secret, id-token: an-id, token-key: "{.token}", token-url: "https://a.example"}
        - user:
            exec:
              command: kubelogin
              env: [{name: API_KEY, value: from-env}, {name: AWS_PROFILE, value: dev}, {name: TOKEN_FILE, value: a.txt}]
              args: [get-token, cached, --client-secret=attached, --password, apart, --token-cache-dir, cache, --use-token, --login, spn, --token]
      ---
      users: [{user: {token: in-a-later-document}}]
    ~/.kube/token.txt: "from-a-file\n"
    ~/key.pem: "a-key-file\n"
  facts:
    credentials: [a-token, a-password, a-key, from-a-file, a-key-file, "12345678", a-secret, an-id, from-env, attached, apart, in-a-later-document]
    unhidden-credentials: [a-secret, an-id, from-env, attached, apart]
    login-plugins: [kubelogin]
    login-providers: [oidc]
  lines:
    config view -o go-template={{.users}}: never prints-secret
    config view -o json: read-only

- name: a template over a kubeconfig whose credentials are all hidden
  files: {~/.kube/config: "users: [{user: {token: a-token}}]"}
  lines:
    config view -o go-template={{.users}}: read-only

- name: changes to the kubeconfig
  lines:
    config use-context prod: confirm changes-local
    config set-context --current --namespace prod: confirm changes-local
    config delete-user admin: confirm changes-local irreversible
    config unset users.admin: confirm changes-local irreversible

- name: after a switch in another terminal
  given: {switched: [prod]}
  lines:
    config set-context --current --namespace prod: confirm changes-local ask terminal
    config use-context prod: confirm changes-local
