//go:build real && linux

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/testbed"
)

// target returns the parts of a change's target, which its prompt shows too.
func (r reply) target(t *testing.T) map[string]string {
	t.Helper()
	var result struct{ Target string }
	must(t, json.Unmarshal([]byte(r.text), &result))
	return domain.Pairs(strings.Fields(result.Target))
}

// remotesBed has the remotes origin, fork and mirror, on a server that records what it is asked for. Every repository there is up to date.
func remotesBed(t *testing.T) (*testbed.Bed, *testbed.Recorder) {
	bed := testbed.New(t)
	host := bed.Recorder()
	direct(t, bed, "git init -b main", "git commit --allow-empty -m one", "git config push.default current")
	head := direct(t, bed, "git rev-parse HEAD")
	host.Handle("/info/refs", func(w http.ResponseWriter, r *http.Request) {
		packet := func(text string) string { return fmt.Sprintf("%04x%s0000", len(text)+4, text) }
		service := r.URL.Query().Get("service")
		w.Header().Set("Content-Type", "application/x-"+service+"-advertisement")
		_, _ = io.WriteString(w, packet("# service="+service+"\n")+packet(head+" refs/heads/main\x00\n"))
	})
	for _, name := range []string{"origin", "fork", "mirror"} {
		bed.Run("git", "remote", "add", name, host.URL+"/"+name)
	}
	return bed, host
}

func TestRealGitGoesWhereItsTargetSays(t *testing.T) {
	t.Parallel()
	bed, host := remotesBed(t)
	lines := []string{
		"push", "push origin main", "push fork main", "push --repo=mirror", "push --repo=mirror fork", "push URL/other main",
		"-c remote.pushDefault=mirror push", "fetch", "fetch fork", "fetch URL/other", "fetch --all", "fetch --multiple fork origin", "pull", "remote update",
	}
	fill := strings.NewReplacer("URL", host.URL).Replace
	s, config := serve(t, bed, "git", "--allow-writes"), bed.Read(".git/config")
	for _, settings := range [][]string{
		{},
		{"branch.main.remote mirror"},
		{"branch.main.remote mirror", "remote.pushDefault fork"},
		{"branch.main.remote fork", "remote.pushDefault origin", "branch.main.pushRemote mirror"},
		{"branch.other.pushRemote mirror", "remote.mirror.skipDefaultUpdate true"},
		{"branch.main.remote URL/other", "remotes.default 'fork origin'"},
		{"remote.origin.pushurl URL/a", "remote.origin.pushurl URL/b"},
		{"remote.origin.url URL/second"},
		{"url.URL/short/.insteadOf URL/", "url.URL/long/.insteadOf URL/or"},
		{"url.URL/any/.insteadOf URL/", "url.URL/push/.pushInsteadOf URL/"},
		{"url.URL/push/.pushInsteadOf URL/sec", "remote.origin.url URL/second"},
		{"url.URL/any.insteadOf URL/a", "url.URL/push/.pushInsteadOf URL/", "remote.origin.pushurl URL/a"},
	} {
		bed.Write(".git/config", config)
		for _, setting := range settings {
			direct(t, bed, "git config --add "+fill(setting))
		}
		for _, line := range lines {
			target := s.run(fill(line)).target(t)
			said := cmp.Or(target["fetches-from"], target["origin"])
			if strings.Contains(line, "push") {
				said = cmp.Or(target["pushes-to"], target["origin"])
			}
			var arrived []string
			for _, request := range host.Take() {
				arrived = append(arrived, host.URL+strings.TrimSuffix(request.Path, "/info/refs"))
			}
			// A fetch takes only the first of origin's addresses.
			named := strings.Split(said, ",")
			if !strings.Contains(line, "push") && target["origin"] != "" {
				named = named[:1]
			}
			slices.Sort(named)
			if slices.Sort(arrived); !slices.Equal(named, slices.Compact(arrived)) {
				t.Errorf("with %q, git %s has the target %v and went to %v", settings, line, target, arrived)
			}
		}
	}
}

func TestRealPermitForOriginCoversNoPushElsewhere(t *testing.T) {
	t.Parallel()
	bed, host := remotesBed(t)
	bed.Write("~/.config/cligate/config.yaml", `version: 1
roles:
  by-address: {clis: {git: {permits: [{commands: [push], target: {origin: "`+host.URL+`/origin"}, run: unasked}]}}}
  by-name: {clis: {git: {permits: [{commands: [push], operands: [origin, main], run: unasked}]}}}
`)
	byAddress, byName := serve(t, bed, "git", "--role", "by-address"), serve(t, bed, "git", "--role", "by-name")
	config := bed.Read(".git/config")
	for _, c := range []struct {
		role          *server
		setting, line string
		covered       bool
	}{
		{byAddress, "branch.main.remote origin", "push", true},
		{byAddress, "branch.main.remote origin", "push fork", false},
		{byAddress, "branch.main.remote fork", "push", false},
		{byAddress, "remote.pushDefault fork", "push", false},
		{byAddress, "remote.pushDefault fork", "push origin main", true},
		{byAddress, "branch.main.pushRemote fork", "push", false},
		{byAddress, "remote.origin.pushurl " + host.URL + "/fork", "push origin main", false},
		{byName, "remote.pushDefault fork", "push origin main", true},
		{byName, "remote.origin.pushurl " + host.URL + "/fork", "push origin main", false},
		{byName, "remotes.origin fork", "push origin main", false},
	} {
		bed.Write(".git/config", config)
		direct(t, bed, "git config "+c.setting)
		r := c.role.run(c.line)
		if sent := len(host.Take()) > 0; sent != c.covered || (r.Code == "role_denied") == c.covered {
			t.Errorf("with %s, git %s gives %s", c.setting, c.line, r.text)
		}
	}
}
