//go:build real && unix

package examples

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// The configs on the page about domain rules do what it says, on a real cluster.
func TestRealDomainPage(t *testing.T) {
	bed := newBed(t)
	bed.Cluster()
	bed.Setenv("USER", "ann")
	for _, line := range []string{
		"create namespace team-a", "-n team-a create deployment web --image=hidden-image",
		"-n team-a create deployment db --image=hidden-image --replicas=15",
		"-n team-a label deployment web owner=ann", "create deployment web --image=hidden-image",
	} {
		bed.Run("kubectl", strings.Fields(line)...)
	}
	const db = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: db, namespace: team-a}}"
	bed.Write("manifests/team.yaml", "---\n{apiVersion: v1, kind: List, items: ["+db+"]}")
	bed.Write("manifests/more/own.yaml", "---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}")
	// For each config, command lines and what their answers hold.
	cases := []map[string]string{
		{"kubectl get deployments": `"ok":true`},
		{
			"--allow-writes kubectl -n team-a scale deployment/web --replicas=6":    `"expected":"at most 20","actual":21`,
			"--allow-writes kubectl scale deployment/web -nteam-a --replicas 5":     `"ok":true`,
			"--allow-writes kubectl -n team-a scale deploy web db --replicas=11":    `"actual":22`,
			"--allow-writes kubectl -n team-a scale deploy --all --replicas=11":     `"actual":22`,
			"--allow-writes kubectl -n team-a scale deploy -l app=web --replicas=6": `"actual":21`,
			"--allow-writes kubectl scale deployment/web --replicas=6":              `"ok":true`,
		},
		{
			"--role operator kubectl rollout restart deployment/db -n team-a":             `"ok":true`,
			"--role operator kubectl rollout restart deployment/web":                      `"subject":"target namespace"`,
			"--role operator kubectl -n team-a get --raw /api/v1/namespaces/default/pods": `"given":"default"`,
			"--role operator kubectl -n team-a get --raw /api/v1/pods":                    `"given":"(all)"`,
			"--role operator kubectl -n team-a cluster-info dump --namespaces default":    `"given":"default"`,
			"--role operator kubectl -n team-a cp default/web:/a b":                       `"given":"default"`,
			"--role operator kubectl get -f manifests":                                    `"ok":true`,
			"--role operator kubectl get -R -f manifests":                                 `"given":"default,team-a"`,
			"--role operator kubectl get pods -A":                                         `"subject":"target namespace"`,
			"--role operator kubectl rollout restart deployment -n team-a":                `"subject":"operands"`,
			"--role operator kubectl scale deploy/db --replicas=1 -n team-a":              "preapproval_denied",
		},
		{
			"--role owner kubectl get deploy -n team-a":                     `"json":[{"metadata":{"name":"web"},"spec":{"replicas":5}}]`,
			"--role owner kubectl get deployment web -n team-a -o json":     `"json":[{"metadata":{"name":"web"},"spec":{"replicas":5}}]`,
			"--role owner kubectl get deployment db -n team-a":              `"json":[]`,
			"--role owner kubectl get deploy -n team-a -o wide":             "role_denied",
			"--role owner kubectl get deploy -n team-a -v=9":                "role_denied",
			"--role owner kubectl get deploy,pods -n team-a":                "role_denied",
			"--role owner kubectl describe deploy -n team-a":                "role_denied",
			"--role owner kubectl label deploy/db a=b --dry-run -o yaml":    "role_denied",
			"--role owner kubectl get --raw /apis/apps/v1/deployments":      "role_denied",
			"--role owner kubectl get deploy --sort-by=.spec.template.spec": "role_denied",
		},
	}
	configs := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(bed.Read(here(t, "../docs/domain.md")), -1)
	if len(configs) != len(cases) {
		t.Fatalf("the page has %d configs, and there are cases for %d", len(configs), len(cases))
	}
	for i, config := range configs {
		if !strings.HasPrefix(config[1], "clis:") { // a role, which names the page's intent
			config[1] += configs[0][1]
		}
		bed.Write("~/.config/cligate/config.yaml", config[1])
		for line, want := range cases[i] {
			output, _ := bed.Command(testbed.Binary(t), strings.Fields("run "+line)...).CombinedOutput()
			if !strings.Contains(string(output), want) || strings.Contains(string(output), "hidden-image") {
				t.Errorf("%s: want %s, got %s", line, want, output)
			}
		}
	}
}
