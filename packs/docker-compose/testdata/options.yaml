- name: docker's own options stand among compose's
  files:
    ~/.docker/contexts/meta/a51146d38077ff992eba84cf1d5e9b249073503eb74868699016153b031a38f7/meta.json: '{"Endpoints": {"docker": {"Host": "ssh://lab"}}}'
  facts:
    target of --context lab stop: [context=lab, "engine=ssh://lab"]
    target of --file=a.yaml -H tcp://far stop: ["engine=tcp://far"]
    target of --compatibility commit -c lab web: [context=default]
  lines:
    --context lab ps: read-only
    --context lab stop: confirm changes-local changes-remote fence
    -H tcp://far ps: confirm redirects
    --version: read-only
    compose ps: confirm ask fence
    # The program takes --debug out first, and then stops the project named ps.
    -p --debug ps down: confirm ask changes-local

- name: what a service may print is looked up with this program
  replies: {--project-name=shop config: settings}
  facts:
    sources of -p shop logs: [settings]
