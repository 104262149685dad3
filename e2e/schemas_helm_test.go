//go:build real && linux

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealHelmReadsFollowNoLinkOfASchema(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	elsewhere := bed.Recorder()
	elsewhere.Reply("GET /a.json", http.StatusOK, "{}")
	chart := func(folder, name, version, schema string) {
		bed.Write(folder+"/Chart.yaml", "{apiVersion: v2, name: "+name+", version: "+version+"}")
		bed.Write(folder+"/values.yaml", "replicas: 1")
		bed.Write(folder+"/values.schema.json", schema)
	}
	chart("old", "web", "1.0.0", `{"$ref": "`+elsewhere.URL+`/a.json"}`)
	chart("new", "web", "2.0.0", `{"properties": {"replicas": {"type": "integer"}}}`)
	chart("parent", "parent", "1.0.0", "{}")
	repository := bed.Serve(http.FileServer(http.Dir(bed.Path("repo"))))
	direct(t, bed, "helm package old -d parent/charts", "helm package old new parent -d repo", "helm repo index repo", "helm repo add stable "+repository)

	s := serve(t, bed, "helm")
	for _, line := range []string{
		"helm template repo/web-1.0.0.tgz",
		"helm lint repo/web-1.0.0.tgz",
		"helm template parent",
		"helm template repo/parent-1.0.0.tgz",
		"helm template stable/web --version 1.0.0",
		"helm template stable/parent",
	} {
		if r := s.run(line); r.Code == "" || elsewhere.Take() != nil {
			t.Errorf("%s did not ask: %s", line, r.text)
		}
		if s.run(line + " --skip-schema-validation"); elsewhere.Take() != nil {
			t.Errorf("%s follows the link even without validation", line)
		}
		if _ = bed.Command("helm", words(t, line)[1:]...).Run(); elsewhere.Take() == nil {
			t.Errorf("%s proves nothing, as it follows no link when run directly", line)
		}
	}

	// Other charts are read at once, and helm still gives its own errors.
	s.ok("helm template stable/web")
	for line, want := range map[string]string{
		"helm template stable/web --set replicas=many": "want integer",
		"helm template stable/web --version 9.0.0":     "no chart version found",
		"helm template stable/we":                      "no chart name found",
		"helm template other/web":                      "repo other not found",
	} {
		if r := s.run(line); r.Code != "" || !strings.Contains(r.text, want) {
			t.Errorf("%s: %s", line, r.text)
		}
	}
}
