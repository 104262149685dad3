- name: logins to repositories and registries
  given: {$HELM_KUBETOKEN: [a-made-up-token]}
  files:
    ~/.config/helm/repositories.yaml: "repositories: [{name: a, password: a-repository-password}, {name: b}]"
    ~/.config/helm/registry/config.json: '{"auths": {"a.example": {"auth": "bWU6cGFzczp3b3Jk"}}}'
    ~/.docker/config.json: '{"auths": {"a.example": {"identitytoken": "an-identity"}, "b.example": {"password": "short"}}}'
    ~/notes.txt: short
    token.txt: "token: a-made-up-token"
  facts:
    repository-credentials: [a-repository-password, bWU6cGFzczp3b3Jk, "pass:word", an-identity, short]
  lines:
    template chart -f ../home/.config/helm/repositories.yaml: never prints-secret
    template chart --set-file a=../home/notes.txt,b=token.txt: never prints-secret reads-outside
    template chart --set-file a=../home/notes.txt: confirm reads-outside

- name: variables move those files
  given: {$HELM_CONFIG_HOME: ["{root}/home/helm"], $HELM_REPOSITORY_CONFIG: ["{root}/home/repos.yaml"], $DOCKER_CONFIG: ["{root}/home/docker"]}
  files:
    ~/repos.yaml: "repositories: [{password: moved}]"
    ~/helm/repositories.yaml: "repositories: [{password: unused}]"
    ~/helm/registry/config.json: '{"auths": {"a.example": {"password": "at-home"}}}'
    ~/docker/config.json: "{"
  facts:
    repository-credentials: [moved, at-home]

- name: a release's secrets
  replies:
    get all --template=.* -- (web|plain|coded|part): |
      kind: Secret
      stringData: {password: a-long-password, port: 5432, user: web}
      --- # Source: a list
      kind: List
      items: [{kind: Secret, data: {key: YS1zZWNyZXQta2V5, bad: "%"}}, {kind: ConfigMap, data: {a: Yg==}}]
      ---
      kind: Secret: {
    get values --output=json -- web: '{"db": {"urls": ["postgres://me:a-long-password@db"]}}'
    get values --output=json -- coded: '{"key": "YS1zZWNyZXQta2V5"}'
    get values --output=json -- part: '{"word": "long-password"}'
    get values --output=json -- plain: '{"port": 5432, "image": "example.net/web"}'
  files: {chart/Chart.yaml: "", some.yaml: "a: b", empty.yaml: "# nothing\n", template.yaml: "a: '{{ .Values }}'"}
  facts:
    secret-values of upgrade web chart --kube-token made-up: []
  lines:
    upgrade web chart --dry-run: never prints-secret
    upgrade coded chart --dry-run: never prints-secret
    upgrade part chart --dry-run: never prints-secret
    upgrade web chart --dry-run -f empty.yaml: never prints-secret
    upgrade web chart --dry-run --set =b: never prints-secret
    upgrade web chart --dry-run --reuse-values --set a=b: never prints-secret
    upgrade web stable/web --dry-run --reuse-values -f template.yaml: never prints-secret
    upgrade web chart --dry-run --set a=b: read-only
    upgrade web chart --dry-run -f empty.yaml,some.yaml: read-only
    upgrade web chart --dry-run --reset-values: read-only
    upgrade web stable/web --dry-run: read-only
    upgrade plain chart --dry-run: read-only
    upgrade gone chart --dry-run: read-only

- name: templates that could look up a Secret
  files: {spy/templates/a.yaml: '{{ lookup "v1" "Secret" "a" "db" }}', plain/templates/a.yaml: "{{ .Values.a }}"}
  lines:
    template spy --dry-run=server: never prints-secret runs-code
    template plain --dry-run=server: confirm runs-code
    template spy: read-only

- name: where a release's values come from
  replies: {get values --all --output=json -- web: stored values, get all --template=.* -- web: manifests}
  files: {chart/Chart.yaml: "", chart/values.yaml: defaults, mine.yaml: given, pw.txt: swordfish}
  facts:
    sources of get notes web: [stored values, manifests]
    sources of template chart -f mine.yaml --set a=b,c=d --set-file password=pw.txt: [given, defaults, "a=b,c=d", "a=b\nc=d", password=swordfish]
    sources of list: []
