//go:build real

package testbed

import (
	"slices"
	"strings"
	"testing"
)

func TestRealProgramsReachTheBed(t *testing.T) {
	bed := New(t)
	github, docker := bed.GitHub(), bed.Docker()
	github.Reply("GET /user", 200, `{"login":"acme"}`)
	const labels = `{"com.docker.compose.project":"web","com.docker.compose.project.config_files":"compose.yaml"}`
	docker.Reply("GET .*/containers/json", 200, `[{"Id":"1","Names":["/web"],"Labels":`+labels+`}]`)
	for _, c := range []struct {
		server             *Recorder
		line, output, path string
	}{
		{bed.Cluster().Recorder, "kubectl get namespaces", "default", "/namespaces"},
		{bed.Moto(), "aws sts get-caller-identity", "123456789012", "/"},
		{github, "gh api user", "acme", "/user"},
		{docker, "docker ps", "web", "/containers/json"},
		{docker, "docker compose ls", "web", "/containers/json"},
	} {
		argv := strings.Fields(c.line)
		if out := bed.Run(argv[0], argv[1:]...); !strings.Contains(out, c.output) {
			t.Errorf("%s printed %q", c.line, out)
		}
		if got := c.server.Take(); !slices.ContainsFunc(got, func(r Request) bool { return strings.HasSuffix(r.Path, c.path) }) {
			t.Errorf("%s sent %v", c.line, got)
		}
	}
	if got := bed.Outside.Take(); got != nil {
		t.Errorf("other hosts were called: %v", got)
	}
}
