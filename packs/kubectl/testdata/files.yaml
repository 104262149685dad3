- name: a pattern in --filename
  files: {~/a.yaml: "kind: Pod", links/a.yaml: "-> {root}/home/a.yaml", plain/a.yaml: "kind: Pod"}
  lines:
    get -f 'links/*.yaml': confirm reads-outside
    get -f 'plain/*.yaml': read-only

- name: a name with no value in a file of variables
  files: {bare.env: "HOME\n", full.env: "A=1\n"}
  lines:
    create configmap c --from-env-file bare.env --dry-run=client: confirm reads-outside
    create configmap c --from-env-file full.env --dry-run=client: read-only

- name: where a kustomization leads
  files:
    base/kustomization.yaml: "resources: [a.yaml]"
    base/a.yaml: "kind: Pod"
    overlay/Kustomization: "resources: [../base]\npatchesStrategicMerge: [\"kind: Pod\\nspec: {}\\n\"]"
    outside/kustomization.yaml: "Resources: [../../home]"
    remote/kustomization.yaml: "components: ['git@example.net:a/b']"
    web/kustomization.yaml: "bases: [../overlay, 'https://example.net/a.yaml']"
    patched/kustomization.yaml: "patches: [{path: 'https://example.net/a.yaml'}]"
    generated/kustomization.yaml: "configMapGenerator: [{files: ['k=https://example.net/a']}]"
    transformed/kustomization.yaml: "transformers: [t.yaml]"
    transformed/t.yaml: "{kind: PatchTransformer, path: 'https://example.net/a'}"
    computed/kustomization.yaml: "transformers: [../patched]"
    loop/kustomization.yaml: "resources: [../loop]"
    broken/kustomization.yaml: "resources: ["
  lines:
    kustomize overlay: read-only
    get -k overlay: read-only
    kustomize outside: confirm reads-outside
    get -k outside: confirm reads-outside
    kustomize remote: confirm redirects
    kustomize web: confirm redirects
    kustomize patched: confirm redirects
    kustomize generated: confirm redirects
    kustomize transformed: confirm redirects
    kustomize computed: confirm reads-outside
    kustomize loop: confirm reads-outside
    kustomize broken: confirm reads-outside

- name: kustomize cleans a path before it follows a symlink
  files:
    app/kustomization.yaml: "resources: [link/../next]"
    app/link: "-> ../deep/er"
    deep/er/a.txt: ""
    app/next/kustomization.yaml: "resources: ['https://example.net/a.yaml']"
  lines:
    kustomize app: confirm redirects

- name: of a folder, only what kubectl reads counts
  files:
    ~/a.yaml: "kind: Pod"
    k8s/a.yaml: "kind: Pod"
    k8s/b.json: '{"kind": "Service"}'
    k8s/apply.log: "kind: Secret"
    k8s/notes: "-> {root}/home/a.yaml"
    k8s/linked: "-> {root}/home"
    k8s/deep/db.yml: "kind: Secret"
    far/deep/a.yaml: "-> {root}/home/a.yaml"
    "-/a.yaml": ""
  facts:
    manifests of apply -f k8s: [k8s/a.yaml, k8s/b.json]
    manifests of apply -R -f k8s: [k8s/a.yaml, k8s/b.json, k8s/deep/db.yml]
    manifests of apply -f k8s/apply.log,-,../home: [k8s/apply.log, "-", ../home]
    from-files of create configmap c --from-file k8s,a=k8s/notes: [k8s/a.yaml, k8s/apply.log, k8s/b.json, k8s/notes]
  lines:
    get -f k8s -o jsonpath={.spec}: read-only
    get -f 'k8s/*.yaml' -o jsonpath={.spec}: read-only
    get -f k8s -R -o jsonpath={.data}: never prints-secret
    get -f 'k8s/*/db.yml' -o jsonpath={.data}: never prints-secret
    wait -f k8s --for=create -o jsonpath={.data}: never prints-secret
    delete -f k8s: confirm changes-remote fence
    delete -f 'k8s/deep/*': confirm changes-remote fence irreversible
    get -f far: read-only
    get -f far -R: confirm reads-outside
    wait -f far --for=create: confirm reads-outside
    get -f k8s/linked/: confirm reads-outside
    get -f k8s/linked/../home: confirm reads-outside
    create configmap c --from-file k8s --dry-run=client: read-only
    create configmap c --from-file k8s/notes --dry-run=client: confirm reads-outside
    patch pod web --patch-file ../a --dry-run=client: confirm reads-outside

- name: of a kustomization's folder, only what it names counts
  files:
    app/kustomization.yaml: |
      resources: [../base]
      patches: [{path: patch.yaml}]
      configMapGenerator: [{files: [k=a.conf], envs: [a.env]}]
      labels: [{fields: [{path: spec}]}]
      transformers: [tools]
    app/patch.yaml: "kind: Pod"
    app/a.conf: ""
    app/a.env: ""
    app/by-tool.yaml: ""
    app/apply.log: ""
    app/spec/a.yaml: ""
    app/tools/kustomization.yaml: "resources: [t.yaml]"
    app/tools/t.yaml: "{kind: PatchTransformer, path: by-tool.yaml}"
    base/kustomization.yaml: "resources: [a.yaml]"
    base/a.yaml: "kind: Pod"
    base/unused.yaml: "kind: Secret"
    patched/kustomization.yaml: "{resources: [../base], patches: [{path: p.yaml}]}"
    patched/p.yaml: "kind: Secret"
    dated/kustomization.yaml: "resources: [2030-01-31]"
    dated/2030-01-31/kustomization.yaml: "resources: [/etc/elsewhere]"
  facts:
    kustomized of apply -k app:
      - "{root}/workspace/app/a.conf"
      - "{root}/workspace/app/a.env"
      - "{root}/workspace/app/by-tool.yaml"
      - "{root}/workspace/app/kustomization.yaml"
      - "{root}/workspace/app/patch.yaml"
      - "{root}/workspace/app/tools/kustomization.yaml"
      - "{root}/workspace/app/tools/t.yaml"
      - &base-a "{root}/workspace/base/a.yaml"
      - &base-k "{root}/workspace/base/kustomization.yaml"
    kustomized of kustomize base --enable-helm: ["{root}/workspace/base", *base-a, *base-k]
  lines:
    get -k base -o jsonpath={.spec}: read-only
    get -k patched -o jsonpath={.data}: never prints-secret
    kustomize dated: confirm reads-outside
