- commands: [run **]
  when: ["--kubeconfig or --context or --cluster or --platform !/managed/"]
  effect: redirects
  matches: [run services list --platform=kubernetes --kubeconfig other]
  misses: [run services list --platform=managed]
- commands: [run * replace]
  paths: [$1]
  matches: [run services replace ../service.yaml]
# With --source, deploy builds an image first.
- commands: ["run services {replace,delete}"]
  when: [--dry-run]
  dry-run: true
  matches: [run services replace service.yaml --dry-run]
  misses: [run deploy web --source . --dry-run]
