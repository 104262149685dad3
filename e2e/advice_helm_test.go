//go:build real && linux

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealHelmAdviceKeepsAStoredPassword(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Cluster()
	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
	bed.Write("chart/values.yaml", "password: default")
	bed.Write("chart/templates/secret.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {password: '{{ .Values.password }}'}}")
	bed.Write("mine.yaml", "replicas: 2")
	direct(t, bed, "helm install web chart --set password=made-up-password")

	s := serve(t, bed, "helm", "--allow-writes")
	for _, line := range []string{"install web chart -f mine.yaml", "upgrade web chart --dry-run"} {
		r := s.run(line)
		option := regexp.MustCompile(`--re[\w-]+-values`).FindString(r.text)
		if r.OK || option == "" {
			t.Fatalf("%s gives no advice on the stored values: %s", line, r.text)
		}
		s.ok("upgrade web chart -f mine.yaml " + option)
		if manifest := direct(t, bed, "helm get manifest web"); !strings.Contains(manifest, "made-up-password") {
			t.Errorf("the advice on %s lost the password: %s", line, r.text)
		}
	}
}

func TestRealHelmPromptWarnsOfASecretThatWouldBeLost(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Cluster()
	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
	bed.Write("chart/values.yaml", "db: {password: default}")
	bed.Write("chart/templates/secret.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {all: '{{ toJson .Values }}'}}")
	bed.Write("live.yaml", "{db: {password: made-up-password}, env: [{name: API_TOKEN, value: made-up-token}]}")
	bed.Write("some.yaml", "replicas: 2")
	bed.Write("env.yaml", "env: [{name: MODE, value: test}]")
	bed.Write("empty.yaml", "")
	prompt := declining(t, bed, "helm")
	for _, options := range []string{
		"", "-f some.yaml", "-f empty.yaml", "-f live.yaml", "--set replicas=3", "--reset-values", "--reset-values --reuse-values",
		"-f some.yaml --reuse-values", "-f some.yaml --reset-then-reuse-values", "-f env.yaml --reuse-values", "-f env.yaml --reset-then-reuse-values",
		"--reset-then-reuse-values --set db.password=null", "--reuse-values --set db.password=",
		"--reuse-values --set env[0].name=MODE", "--reuse-values --set-json env=[]",
	} {
		direct(t, bed, "helm upgrade --install web chart --reset-values -f live.yaml")
		asked := strings.ReplaceAll(prompt("upgrade web chart "+options), `\`, "")
		_, warning, _ := strings.Cut(asked, " the stored ")
		manifest := direct(t, bed, "helm upgrade web chart "+options, "helm get manifest web")
		for name, value := range map[string]string{"db.password": "made-up-password", "API_TOKEN": "made-up-token"} {
			if kept := strings.Contains(manifest, value); kept == strings.Contains(warning, name) || strings.Contains(asked, value) {
				t.Errorf("%s: %s is kept: %t, and the prompt says %q", options, name, kept, asked)
			}
		}
	}

	s := serve(t, bed, "helm", "--allow-writes")
	direct(t, bed, "helm upgrade web chart --reset-values -f live.yaml")
	bed.Write("copy.yaml", s.ok("get values web -o yaml").Stdout)
	if r := s.run("upgrade web chart -f copy.yaml"); r.Code != "mcp_mask_written_back" || !strings.Contains(r.text, "--reset-then-reuse-values") {
		t.Errorf("got %s", r.text)
	}
}
