- when: '[fact("target")] == []'
  run: config get-contexts
  why: No context is chosen. If none is listed, the user must set up a kubeconfig.

- when: 'fact("switched")'
  run: config get-contexts
  why: The user has switched to the context {}, and commands here still go to the earlier one.

- when: '("", "*/", "overlays/*/", "*/overlays/*/") + "kustomization.y*ml" | files | exists | ltrimstr($dir + "/") | "./" + sub("/?[^/]*$"; "")'
  run: diff -k {}
  why: There is a kustomization in {}. See how it differs from the cluster.

- when: |
    limit(200; ("", "k8s/", "kubernetes/", "manifests/", "deploy/") + "*.y*ml" | files)
    | select(read | test("(?m)^apiVersion:") and test("(?m)^kind: *(?:[A-JL-Z]|K[^u])") and (contains("{{") | not))
    | "./" + ltrimstr($dir + "/")
  run: diff -f {}
  why: '{} is a manifest. See how it differs from the cluster.'

- when: 'fact("target") | select(startswith("namespace=")) | ltrimstr("namespace=")'
  run: get deployments,statefulsets,pods
  why: See what runs in the namespace {}.

- when: '[fact("target")] != []'
  run: events --types=Warning
  why: See what has gone wrong lately.
