# The effects of lines that would ask anyway. Roles and grants go by them. The outcomes are model-labelled.

- name: api
  lines:
    api graphql -f 'a[]=x': confirm ask
    api markdown -f text=hi: confirm ask
    api -X PATCH repos/a/b/git/refs/heads/main -F force=true: confirm changes-remote fence irreversible
    api repos/a/b/secret-scanning/./alerts: never forbidden

- name: what needs a terminal or input
  lines:
    auth login: confirm changes-local ask terminal
    variable set NAME: confirm changes-remote fence input
    pr edit 1 --body-file -: confirm changes-remote sends-file fence input
    extension browse: confirm ask terminal
    issue create --editor: confirm changes-remote ask fence terminal

- name: changes
  lines:
    skill publish --tag v1: confirm changes-remote fence
    skill publish --fix: confirm changes-local
    secret set KEY -b x: confirm ask changes-remote fence irreversible
    secret set KEY -b x --no-store: confirm ask
    codespace logs: confirm changes-remote
    pr checkout 1: confirm changes-local
    run download 1: confirm writes-file
    extension install a/gh-b: confirm changes-local runs-code

- name: local files and other servers
  lines:
    pr create --body-file ../body.md: confirm changes-remote sends-file reads-outside fence
    release upload v1 a.zip: confirm changes-remote sends-file fence
    gist create notes.md: confirm changes-remote sends-file fence
    workflow run ci.yml -F notes=@notes.md: confirm changes-remote sends-file fence
    skill list --dir ../skills: confirm reads-outside
    attestation trusted-root --tuf-url example.net: confirm redirects
