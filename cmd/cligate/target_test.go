//go:build unix

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/policy"
)

// inProduction is a user whose kubeconfig, aws profile and repository all lead to production. Every CLI but git is a stand-in.
func inProduction(t *testing.T) *client {
	c := newClient(t)
	git, err := exec.LookPath("git")
	c.must(err)
	for _, cli := range []string{"kubectl", "helm", "aws", "gh", "docker"} {
		c.write(filepath.Join(c.home, "bin", cli), "#!/bin/sh\nexit 1\n")
	}
	c.must(os.Symlink(git, c.home+"/bin/git"))
	c.env = append(c.env, "PATH="+c.home+"/bin", "AWS_PROFILE=prod")
	c.write(c.home+"/.kube/config", `
current-context: prod-eu
clusters: [{name: c, cluster: {server: "https://127.0.0.1:1"}}]
contexts:
- {name: prod-eu, context: {cluster: c, namespace: prod-web}}
- {name: dev, context: {cluster: c, namespace: team-a}}
- {name: "arn:aws:eks:eu-west-1:111111111111:cluster/prod-us", context: {cluster: c}}`)
	c.write(c.home+"/.aws/config", "[profile prod]\nregion=us-east-1\n[profile dev]\nregion=eu-west-1\n")
	c.write(c.home+"/.docker/config.json", "{}")
	c.write("db.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: prod-db}}")
	c.write("role.yaml", "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: a}}")
	for _, args := range []string{"init -q -b main", "remote add origin https://github.com/acme/prod-shop.git"} {
		cmd := exec.CommandContext(t.Context(), git, strings.Fields(args)...)
		cmd.Dir, cmd.Env = c.dir, c.env
		c.must(cmd.Run())
	}
	return c
}

func (c *client) verdict(line string) policy.Verdict {
	c.t.Helper()
	words, _, err := policy.Split(line)
	c.must(err)
	return parse[policy.Decision](c.t, []byte(c.terminal(true, append([]string{"check"}, words...)...))).Verdict
}

func TestARuleSeesWhereACallGoes(t *testing.T) {
	t.Parallel()
	c := inProduction(t)
	for _, tc := range []struct {
		cli, rule     string
		refuses, lets []string
	}{
		{"kubectl", `commands: delete, target: {context: "prod*"}`,
			[]string{"delete pod a", "delete node a", "delete pod a --context arn:aws:eks:eu-west-1:111111111111:cluster/prod-us"},
			[]string{"delete pod a --context dev", "get pods", "delete --help"}},
		{"kubectl", `target: {context: "prod.*", namespace: [live, "*-web"]}, for: changes`,
			[]string{"delete pod a", "delete pod a -n live"},
			[]string{"get pods", "delete pod a --dry-run=client", "delete pod a -n db", "delete pod a -n live --context dev"}},
		{"kubectl", `commands: [delete, drain], target: {namespace: "prod*"}`,
			[]string{
				"delete ns prod-web -n dev", "delete pods --all -A --context dev", "delete -f db.yaml --context dev",
				"drain a --context dev",
			},
			[]string{"delete pod a -n dev", "delete node a", "delete ns dev"}},
		{"kubectl", `commands: [logs, get], when: --namespace /prod.*/`,
			[]string{
				"logs a", "logs a -n ''", "get pods -A --context dev", "get -f db.yaml --context dev",
				"get -n dev --raw /api/v1/namespaces/prod/pods/a",
			},
			[]string{"logs a -n dev", "logs a --context dev", "get nodes"}},
		{"kubectl", `commands: logs, when: --namespace`, []string{"logs a -n dev"}, []string{"logs a"}},
		{"kubectl", `commands: logs, unless: --namespace /team.*/`, []string{"logs a"}, []string{"logs a --context dev"}},
		{"kubectl", `commands: delete, target: {contxt: "prod*"}`, []string{"delete pod a", "delete pod a --context dev"}, nil},
		{
			"helm", `commands: uninstall, target: {context: "prod*"}`, []string{"uninstall a", "del a"},
			[]string{"uninstall a --kube-context dev"},
		},
		{"helm", `commands: uninstall, when: --kube-context /prod.*/`, []string{"uninstall a"}, []string{"uninstall a --kube-context dev"}},
		{"aws", `commands: s3 rm, target: {profile: "prod*"}`, []string{"s3 rm s3://a/b"}, []string{"s3 rm s3://a/b --profile dev"}},
		{"aws", `commands: s3 rm, target: {account: 111111111111}`, []string{"s3 rm s3://a/b"}, nil},
		{
			"aws", `commands: s3 cp, when: --region /us.*/`, []string{"s3 cp s3://a/b s3://c"},
			[]string{"s3 cp s3://a/b s3://c --profile dev"},
		},
		{
			"aws", `commands: s3 cp, when: --source-region /us.*/`, []string{"s3 cp s3://a/b s3://c --source-region us-west-1"},
			[]string{"s3 cp s3://a/b s3://c"},
		},
		{"gh", `commands: "{release,repo} delete", target: {repo: "acme/prod*"}`,
			[]string{"release delete v1", "repo delete Acme/Prod-x"},
			[]string{"release delete v1 -R acme/dev", "repo delete notacme/prod"}},
		{"gh", `commands: release delete, when: --repo /acme.prod.*/`,
			[]string{"release delete v1", "release delete v1 -R https://github.com/acme/prod"}, []string{"release delete v1 -R acme/dev"}},
		{"git", `commands: push, target: {origin: "*prod*"}`, []string{"push origin main"}, nil},
		{"git", `commands: commit, target: {branch: [main, "release/*"]}`, []string{"commit -m a"}, nil},
		{"git", `commands: commit, target: {branch: "release/*"}`, nil, []string{"commit -m a"}},
		{
			"git", `commands: clone, when: --branch /main/`, []string{"clone -b main https://example.net/a"},
			[]string{"clone https://example.net/a"},
		},
		{"docker", `commands: volume rm, when: --context /default/`, []string{"volume rm a"}, nil},
	} {
		c.write(".cligate.yaml", "clis: {"+tc.cli+": {rules: [{"+tc.rule+", effect: forbidden}]}}")
		for want, lines := range map[bool][]string{true: tc.refuses, false: tc.lets} {
			for _, line := range lines {
				equal(t, tc.rule+" refuses "+line, c.verdict(tc.cli+" "+line) == policy.Never, want)
			}
		}
	}
}

func TestTheConfigsOfARepositoryHoldInItsSubfolders(t *testing.T) {
	t.Parallel()
	c := inProduction(t)
	forbid := func(command string) string {
		return "clis: {git: {rules: [{commands: " + command + ", effect: forbidden}]}}"
	}
	c.write("../.cligate.yaml", forbid("status"))
	c.write(".cligate.yaml", forbid("log"))
	c.write("a/.cligate.yaml", forbid("show"))
	c.write("a/b/.cligate.yaml", forbid("diff"))
	c.write("other/.cligate.yaml", forbid("status"))
	c.dir += "/a/b"
	for _, command := range []string{"log", "show", "diff"} {
		equal(t, command, c.verdict("git "+command), policy.Never)
	}
	equal(t, "beside or above the repository", c.verdict("git status"), policy.ReadOnly)
	c.write("../../.cligate.yaml", "clis: {git: {reads: [push]}}")
	contains(t, c.terminal(false, "check", "git", "status"), ".cligate.yaml:1: ", "can only tighten")
}

func TestARoleWithANamespace(t *testing.T) {
	t.Parallel()
	c := inProduction(t)
	c.write(c.home+"/.config/cligate/config.yaml", `
roles:
  team:
    changes: ask
    clis:
      kubectl: {target: {namespace: "team-*"}}
      helm: {target: {namespace: "team-*"}}`)
	c.start("kubectl", "helm", "--role", "team", "--allow-writes")
	for refused, lines := range map[bool][]string{
		false: {
			"kubectl version", "kubectl api-resources", "kubectl config current-context", "kubectl get nodes", "kubectl get ns",
			"kubectl explain pods",
			"kubectl get nodes,pods -n team-a", "kubectl delete pod a -n team-a", "kubectl cluster-info dump --namespaces team-a,team-b",
			"helm version", "helm template web stable/web", "helm repo update", "helm list -n team-a",
		},
		true: {
			"kubectl get pods", "kubectl get nodes,pods", "kubectl get pods -A -n team-a", "kubectl describe node a -n team-a",
			"kubectl delete node a -n team-a", "kubectl cordon a -n team-a", "kubectl delete ns team-a -n team-a",
			"kubectl apply -f role.yaml -n team-a",
			"kubectl create clusterrolebinding a --clusterrole=admin -n team-a", "kubectl cluster-info dump --namespaces team-a,prod",
			"helm list", "helm list -A -n team-a", "helm template web stable/web --dry-run=server",
		},
	} {
		for _, line := range lines {
			r := c.runWith(object{"command": line})
			equal(t, line+" is refused", r.Code == "role_denied", refused)
			equal(t, line+" ran", r.ExitCode != nil, !refused)
		}
	}
}

func TestNextKeepsToTheRole(t *testing.T) {
	t.Parallel()
	c := inProduction(t)
	c.write(c.home+"/.config/cligate/config.yaml", `roles: {team: {clis: {kubectl: {target: {namespace: "team-*"}}}}}`)
	refused := func(flags ...string) (count int) {
		var next struct{ Suggestions []struct{ Argv []string } }
		c.must(json.Unmarshal([]byte(c.start(append(flags, "kubectl", "git")...).tool("next", nil).Content[0].Text), &next))
		c.start("kubectl", "git", "--role", "team")
		for _, s := range next.Suggestions {
			if c.run(s.Argv...).Code == "role_denied" {
				count++
			}
		}
		return count
	}
	equal(t, "with no role, some would be refused", refused() > 0, true)
	equal(t, "under the role", refused("--role", "team"), 0)
}
