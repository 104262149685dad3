version: 1
grammar: cobra
include: [kubectl/cluster.yaml, kubectl/cluster-rules.yaml]

reads:
  - "{list,status,history,template,lint,verify,env,version,help}"
  - "{get,show,search,completion} *"
  - "{dependency,repo,plugin} list"
  - plugin verify

cosmetic: [output, quiet]

env: {NO_COLOR: "1"}
prefixes:
  harmless: [HELM_NAMESPACE, HELM_KUBECONTEXT, HELM_EXPERIMENTAL_OCI, HELM_NO_PLUGINS=1, HELM_BURST_LIMIT, HELM_QPS]
  redirects: [HELM_KUBE*, HELM_DRIVER*, HELM_CONFIG_HOME, HELM_REGISTRY_CONFIG, HELM_REPOSITORY_CONFIG, DOCKER_CONFIG]

writable:
  - ${KUBECACHEDIR:-~/.kube/cache/}
  - ${HELM_CACHE_HOME}
  - ${HELM_CONTENT_CACHE}
  - ${HELM_REPOSITORY_CACHE}
  - ${XDG_CACHE_HOME:-~/.cache}/helm/

variables:
  [HELM_*, HELM_KUBECONTEXT, HELM_NAMESPACE, HELM_KUBEAPISERVER, HELM_KUBEASUSER,
   HELM_CONFIG_HOME, HELM_REPOSITORY_CONFIG, HELM_REGISTRY_CONFIG, XDG_CONFIG_HOME, APPDATA, DOCKER_CONFIG]

credential-files:
  - ~/.config/helm/repositories.yaml
  - ~/.config/helm/registry/config.json
  - ~/Library/Preferences/helm/repositories.yaml
  - ~/Library/Preferences/helm/registry/config.json
  - ${APPDATA:+${APPDATA}/helm/repositories.yaml}
  - ${APPDATA:+${APPDATA}/helm/registry/config.json}
  - ${HELM_REPOSITORY_CONFIG}
  - ${HELM_REGISTRY_CONFIG}

facts:
  chosen: go:helm.chosen

  credentials: fact("cluster-credentials"), $ENV.HELM_KUBETOKEN, fact("repository-credentials")
  repository-credentials: go:helm.repository-credentials
  # The files of --values and --set-file that hold one.
  credential-files: go:helm.credential-files

  sources: go:helm.sources
  # Has a value if the release's stored values hold what it keeps in its Secrets.
  secret-values: go:helm.secret-values
  typed-secrets: select(option("--password-stdin")) | "-" | read | rtrimstr("\n")
  # Has a value if the call gives values of its own.
  new-values: go:helm.new-values

  # The files that helm loads for the call's chart, and none that .helmignore leaves out.
  chart-files: go:helm.chart-files
  # What the chart's schemas would make helm load. A chart from a repository is fetched to see.
  schema-links: go:helm.schema-links

  # A grant for a release alone covers any chart or revision.
  spellings: select(command == ["upgrade"] or command == ["rollback"]) | operands[:1] | tojson
