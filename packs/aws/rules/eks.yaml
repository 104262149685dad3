# It writes the first file in KUBECONFIG, which beside kubectl or helm is their temporary pin.
- commands: [eks update-kubeconfig]
  effect: changes-local
  env: {KUBECONFIG: "${CLIGATE_USER_KUBECONFIG}"}
  hint: Here kubectl and helm keep the context that they had. Name the new one on each command, or run kubectl config use-context.
- commands: [eks update-kubeconfig]
  when: [--dry-run]
  effect: prints-secret
  why: prints the whole kubeconfig, with the tokens and keys that are already in it
  instead: See the endpoint with eks describe-cluster, or run it without --dry-run.
  matches: [eks update-kubeconfig --name prod --dry-run]
