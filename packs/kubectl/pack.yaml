version: 1
grammar: cobra
underscores: true
include: [kubectl/cluster.yaml, kubectl/cluster-rules.yaml]

reads:
  - "{get,describe,diff,logs,events,explain,wait,kustomize}"
  - "{api-resources,api-versions,version,completion,help,options}"
  - auth {can-i,whoami}
  - apply view-last-applied
  - cluster-info **
  - config {view,current-context,get-*}
  - plugin list
  - rollout {status,history}
  - top {node,pod}

cosmetic: [output, quiet, request-timeout]

env:
  KUBERC: "off" # its aliases and default options would change a command after it was judged
  KUBE_EDITOR: "false"
unset: [KUBECTL_EXTERNAL_DIFF]

facts:
  credentials: fact("cluster-credentials")

  chosen: go:kubectl.chosen

  subjects: go:kubectl.subjects
  spellings: go:kubectl.spellings
  open-terms: select(command == ["scale"]) | "--replicas"

  stdin: '"-" | read'

  typed-secrets: |
    (select(command[:2] == ["create", "secret"]) | (option("--from-literal") | sub("^[^=]*="; "")), (fact("stdin") | rtrimstr("\n"))),
    (select(operands[0] // "" | test("^secrets?\\b"; "i")) | option("--patch"))

  # The files that --filename, --from-file and a kustomization lead to, and none that kubectl passes over. A remote one is a URL.
  manifests: go:kubectl.manifests
  from-files: go:kubectl.from-files
  kustomized: go:kubectl.kustomized
  # The names of the kinds that hold no data.
  stateless: go:kubectl.stateless

  sources: go:kubectl.sources
  printed: go:kubectl.printed
  # Has a value if the call's template names nothing but an object's name, labels, age or type.
  only-names: go:kubectl.only-names

masks:
  # In a list of variables, any other line goes on with a value.
  continued:
    - line: '^(?P<value>.+)'
      keep: '^(?:# |[\w.-]+=(?:[^=]|$)|[Ee]rror\b|Warning: |See |[IWE]\d{4} )'
  described-secret:
    - line: '^token:\s+(?P<value>.+)'
    - line: '^(?:Annotations:| {12})  [^\s:=]+: (?P<value>.+)'
      keep: '^(?:Annotations:| {12})  (?:(?:meta\.)?helm\.sh/|cert-manager\.io/|kubernetes\.io/service-account\.|argocd\.argoproj\.io/(?:tracking-id|sync-|hook))'
    - line: '^ {16}(?P<value>.+)'
  diffed:
    - {diff: '.', named: name, mask: [value]}
    - diff: 'v1\.Secret\.'
      mask: [data.*, stringData.*, metadata.annotations.*]
