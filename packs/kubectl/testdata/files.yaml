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
