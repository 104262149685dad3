- id: by-label
  title: List the crates with a label
  run: list --label LABEL
  verdict: read-only
