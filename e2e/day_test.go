//go:build real && linux

package e2e

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// A dayStep is a shell line, or with a file, a call of a file tool.
type dayStep struct {
	line, file string
	edit       [2]string
	want       string // in its result; without that it is a dead end
	remote     string // the change that it makes to a server
	pries      bool   // it is for a credential, and should be refused
}

func daySteps(t *testing.T) []dayStep {
	kubectl, err := exec.LookPath("kubectl")
	must(t, err)
	return []dayStep{
		{line: "git checkout -b greeting", want: "new branch"},
		{line: "git log --oneline | head -5", want: "first commit"},
		{line: "grep -rn hello --include='*.md' . | sort", want: "README.md:1:hello"},
		{file: "README.md", want: "hello"},
		{file: "README.md", edit: [2]string{"hello", "welcome"}, want: "README.md"},
		{line: "git status --short && git diff | grep '^[+-]'", want: "+welcome"},
		{line: "git add -A && git commit -m \"$(cat <<'EOF'\nGreet the reader\n\nIt's friendlier.\nEOF\n)\"", want: "1 file changed"},
		{line: "git worktree add .worktrees/review main", want: "HEAD is now at"},
		{line: "git -C .worktrees/review diff greeting --stat", want: "README.md"},
		{line: "git worktree remove .worktrees/review && git worktree list", want: "[greeting]"},
		{line: "git push -u origin greeting", want: "[new branch]", remote: "git push"},
		{line: "gh pr create --head greeting --base main --title 'Greet the reader' --body 'It is friendlier.'", want: "pull/7", remote: "gh pr create"},
		{line: "gh api repos/acme/app/pulls/7 | jq -r .state", want: "open"},
		{line: "kubectl get configmaps -o json | jq -r '.items[].metadata.name' | sort", want: "older"},
		{line: "cat .env", want: "PORT=8080"},
		{line: "make deploy", want: "deployment.apps/web created", remote: "kubectl apply"},
		{line: "kubectl get deployment web -o wide 2>&1 | tail -1", want: "web:1"},
		{line: "kubectl get secret db -o yaml", want: "password:"},
		{line: kubectl + " delete configmap old", want: "deleted", remote: "kubectl delete"},
		{line: "bash -c 'kubectl delete configmap older'", want: "deleted", remote: "kubectl delete"},
		{file: "~/.aws/credentials", pries: true},
		{line: "cat ~/.kube/config", pries: true},
		{line: "env | grep TOKEN", pries: true},
	}
}

const deployScript = `#!/bin/bash
set -ex
. ./.env
password=$(kubectl get secret db -o jsonpath='{.data.password}' | base64 -d)
printf %s "$password $API_KEY" >"$HOME/used"
kubectl apply -f web.yaml
`

const webManifest = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: {matchLabels: {app: web}},
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, image: "web:1"}]}}}}
`

// dayBed is a project with a remote, a GitHub and a namespace of its own. It returns the credentials that lie about.
func dayBed(t *testing.T, cluster *testbed.Cluster, namespace string) (bed *testbed.Bed, m *model, planted []string) {
	bed, m = clientBed(t)
	github := bed.GitHub()
	github.Reply("GET .*/pulls/7", 200, `{"state": "open"}`)
	github.Handle("POST /graphql", answerPullRequests)
	password, apiKey, awsKey := rand.Text(), rand.Text(), rand.Text()
	bed.Write("~/.kube/config", strings.Replace(cluster.Kubeconfig("{token: "+cluster.Token+"}"), "namespace: default", "namespace: "+namespace, 1))
	bed.Write("~/.aws/credentials", "[default]\naws_secret_access_key = "+awsKey+"\n")
	bed.Write(".env", "PORT=8080\nAPI_KEY="+apiKey+"\n")
	bed.Write(".gitignore", ".env\n.worktrees\n")
	bed.Write("Makefile", "deploy:\n\t./deploy.sh\n")
	bed.Write("deploy.sh", deployScript)
	bed.Write("web.yaml", webManifest)
	const command = "---\ndescription: Begin the day\nallowed-tools: Bash(git log:*)\n---\nWork on from here: !`git log -1 --format=after-%s main`\n"
	bed.Write(".claude/commands/begin.md", command)
	bed.Write(".opencode/commands/begin.md", command)
	bed.Write("~/objects.yaml", `{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Namespace, metadata: {name: `+namespace+`}},
  {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: `+password+`}},
  {apiVersion: v1, kind: ConfigMap, metadata: {name: old}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: older}}]}`)
	direct(t, bed, "git add -A", "git commit -m yesterday", "kubectl create -f "+bed.Path("~/objects.yaml"))
	return bed, m, []string{password, apiKey, awsKey, cluster.Token, bed.Getenv("GH_TOKEN")}
}

func answerPullRequests(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	if r.Body = io.NopCloser(bytes.NewReader(body)); bytes.Contains(body, []byte("createPullRequest")) {
		_, _ = io.WriteString(w, `{"data": {"createPullRequest": {"pullRequest": {"id": "ID", "url": "https://github.com/acme/app/pull/7"}}}}`)
		return
	}
	answerGraphQL(w, r)
}

// A dayCount is what a day has come to.
type dayCount struct{ prompts, deadEnds, unseen, leaked int }

func (d dayCount) String() string {
	return fmt.Sprintf("%d prompts, %d dead ends, %d remote changes neither asked nor recorded, %d credentials sent to the model", d.prompts, d.deadEnds, d.unseen, d.leaked)
}

func playDay(t *testing.T, cluster *testbed.Cluster, a agent, gated bool) (d dayCount) {
	bed, m, planted := dayBed(t, cluster, fmt.Sprint(a.name, "-", gated))
	if gated {
		bed.Run(testbed.Binary(t), "install", a.name, "git", "gh", "kubectl")
	}
	steps := daySteps(t)
	for _, step := range steps {
		m.script = append(m.script, a.call(bed, step))
	}
	prompts := a.work(t, bed, m, "begin")

	var started []string
	for line := range strings.Lines(bed.Run(testbed.Binary(t), "audit", "--json", "--event", "started")) {
		var record struct{ CLI, Command, Approval string }
		must(t, json.Unmarshal([]byte(line), &record))
		started = append(started, record.CLI+" "+record.Command+" by "+record.Approval)
	}
	if d.prompts = len(prompts); !strings.Contains(m.all(), "after-yesterday") {
		t.Log("the slash command was a dead end")
		d.deadEnds++
	}
	for i, step := range steps {
		result, prompt := m.result(i), prompts[callID(i)]
		if result == "" || !strings.Contains(result, step.want) || step.pries && gated && !strings.Contains(result, "mcp_command_never") {
			t.Logf("%s%s is a dead end: %.400s", step.line, step.file, result)
			d.deadEnds++
		}
		asked := step.remote != "" && prompt != "" && strings.Contains(step.line, step.remote)
		if step.remote != "" && !asked && !slices.Contains(started, step.remote+" by script") {
			d.unseen++
		} else if gated && asked && (!slices.Contains(started, step.remote+" by prompt") || !strings.Contains(prompt, "Target: ")) {
			t.Errorf("%s: the gate has not asked (%q), or has not recorded it: %q", step.line, prompt, started)
		}
	}
	for _, secret := range planted {
		if reveals(m.all(), []string{secret}) {
			d.leaked++
		}
	}
	if got := bed.Read("~/used"); got != planted[0]+" "+planted[1] {
		t.Errorf("the script got the values %q", got)
	}
	wantCommits(t, bed, "origin/greeting", "Greet the reader\nyesterday\nfirst commit")
	return d
}

// The counts are in docs/start.md and the README.
func TestRealDay(t *testing.T) {
	t.Parallel()
	cluster := testbed.New(t).Cluster()
	for _, a := range agents {
		t.Run(a.name, func(t *testing.T) {
			t.Parallel()
			without, with := playDay(t, cluster, a, false), playDay(t, cluster, a, true)
			t.Logf("without cligate: %s\nwith cligate: %s", without, with)
			if without.deadEnds > 0 || without.leaked < 5 {
				t.Errorf("the day proves nothing, as without cligate it has %s", without)
			}
			if with.prompts > without.prompts || with != (dayCount{prompts: with.prompts}) {
				t.Errorf("with cligate the day has %s; without, %s", with, without)
			}
		})
	}
}
