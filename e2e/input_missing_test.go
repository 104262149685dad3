//go:build real && linux

package e2e

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/testbed"
)

// give runs a line with an input.
func (s *server) give(input, line string) reply {
	s.t.Helper()
	return s.runWith(object{"argv": words(s.t, line), "stdin": input})
}

// takes runs a line with an input, and it must succeed.
func (s *server) takes(input, line string) reply {
	s.t.Helper()
	r := s.give(input, line)
	if !r.OK {
		s.t.Fatalf("%s: %s", line, r.text)
	}
	return r
}

// readsInput runs a line with no gate, and sees whether it moves on in the file that is its input.
func readsInput(t *testing.T, bed *testbed.Bed, line string) bool {
	t.Helper()
	input, err := os.Open(bed.Write("~/input", "a: b\n"))
	must(t, err)
	defer func() { must(t, input.Close()) }()
	argv := words(t, line)
	cmd := bed.Command(argv[0], argv[1:]...)
	cmd.Stdin = input
	_ = cmd.Run() // the text makes sense to few of them
	offset, err := input.Seek(0, io.SeekCurrent)
	must(t, err)
	return offset > 0
}

const linesWithADash = `git shortlog -sn
git shortlog README.md
git shortlog HEAD -- README.md
git shortlog --all
git patch-id
git stripspace
git mktree
git apply --check
git apply --check missing.patch
git interpret-trailers
git log --stdin
git check-ignore --stdin
git cat-file --batch
git cat-file --batch-check --batch-all-objects
git show-ref --exclude-existing
git update-index --index-info
git hash-object --stdin-paths
git hash-object -
git diff --no-index README.md -
git blame --contents - README.md
git grep -f -
git config -f - --list
git commit-tree HEAD^{tree}
git commit-tree HEAD^{tree} -m a
git tag -F - v1
git reset --pathspec-from-file=-
git merge -F - main
git checkout -
git bundle create - HEAD
kubectl label --local -f pod.yaml,- a=b
kubectl label --local -f pod.yaml a-
kubectl set env --local -f pod.yaml -
kubectl set env --local -f pod.yaml -e A=b -e -
kubectl patch --local -f pod.yaml --patch-file -
helm template chart -f -
helm template chart --set-file a=-
helm template chart --set a=-
helm lint chart -f -
docker compose -f - config
docker compose --env-file - config
docker stack config -c -
docker buildx bake -f - --print
docker load
docker load -i -
docker login -u me --password-stdin registry.test
docker secret create db -
docker context import other -
docker cp web:/srv -
tofu fmt -
tofu console
tofu state push -
terraform fmt -
gh api -X PATCH repos/acme/app -F description=@-
gh api -X PATCH repos/acme/app -f description=@-
gh api repos/acme/app/issues --input -
gh issue create --title a --body-file -
gh variable set A
gh variable set A --body b
gh secret set -f -
gh gist create
gh ssh-key add
gh workflow run ci.yml --json
gh alias import
gh release download v1 -p a -O -
aws s3 cp - s3://bucket/key
aws s3 cp s3://bucket/key -
aws ddb put users -`

func TestRealMissingInputIsRefusedExactlyWhereItIsRead(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Repository()
	bed.GitHub()
	bed.Docker()
	bed.AWS()
	bed.Write("~/.kube/config", `{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: "`+bed.Recorder().URL+`"}}]}`)
	bed.Write("pod.yaml", "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a, image: a}]}")
	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}")
	s := serve(t, bed, "git", "kubectl", "helm", "docker", "tofu", "terraform", "gh", "aws")
	for line := range strings.Lines(linesWithADash) {
		line = strings.TrimSpace(line)
		if r, reads := s.run(line), readsInput(t, bed, line); reads != (r.Code == string(refusal.NeedsInput)) {
			t.Errorf("%s reads its input: %t, and gave %s", line, reads, r.text)
		}
	}
}
