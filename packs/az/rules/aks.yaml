# It writes the first file in KUBECONFIG, which beside kubectl or helm is their temporary pin.
- commands: [aks get-credentials]
  effect: changes-local
  why: writes a kubeconfig, and switches its context
  env: {KUBECONFIG: "${CLIGATE_USER_KUBECONFIG}"}
  hint: Here kubectl and helm keep the context that they had. Name the new one on each command, or run kubectl config use-context.
- commands: [aks get-credentials]
  when: ['--file /-|@.*|\/dev\/.*|\/proc\/.*/']
  effect: prints-secret
  instead: Leave out --file, and use kubectl.
  matches: [aks get-credentials -f -]
  misses: [aks get-credentials -f kubeconfig]
