//go:build real && linux

package e2e

import (
	"cmp"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// arrival returns the host that a request of gh went to, and the repository that it is about, if any.
func arrival(r testbed.Request) (host, path string) {
	var body struct {
		Variables struct{ Owner, Repo, Name string }
	}
	_ = json.Unmarshal([]byte(r.Body), &body) // only GraphQL has them
	if v := body.Variables; v.Owner != "" {
		path = v.Owner + "/" + cmp.Or(v.Repo, v.Name)
	}
	if _, rest, ok := strings.Cut(r.Path, "/repos/"); ok {
		path = strings.Join(strings.Split(rest, "/")[:2], "/")
	}
	return strings.TrimPrefix(r.Host, "api."), path
}

func TestRealGhGoesWhereItsTargetSays(t *testing.T) {
	t.Parallel()
	const public, company = "github.com: {user: me, oauth_token: gho_dummy}\n", "ghe.test: {user: me, oauth_token: gho_dummy}\n"
	const gateway = "github.com: {user: me, oauth_token: gho_dummy, api_host: gateway.test}\n"
	mixed := []string{"upstream.url https://other.test/o/other", "origin.url https://github.com/o/public", "z.url git@ghe.test:o/company.git"}
	withDefault := []string{"origin.url https://github.com/o/first", "z.url https://github.com/o/default", "z.gh-resolved base"}
	lines := []string{
		"issue close 1", "issue close 1 -R a/b", "pr close 1 -R https://www.github.com/a/b.git", "issue close https://github.com/x/y/issues/1 -R a/b",
		"run cancel 1", "label delete bug", "variable delete A", "variable delete A --org z", "secret delete A --user", "gist delete abc",
		"repo edit --description new", "repo edit a/b --description new", "repo rename new", "repo fork --org z", "repo deploy-key delete 1",
		"api -X PATCH repos/{owner}/{repo}", "api -X PATCH repos/{owner}/{repo} --hostname github.com", "api -X PATCH user",
	}
	for name, c := range map[string]struct {
		logins, variable string
		remotes, later   []string // later ones are set when the server runs
	}{
		"one remote":          {logins: public, remotes: mixed[1:2]},
		"by rank":             {logins: public, remotes: []string{"origin.url https://github.com/o/origin", "Upstream.url https://github.com/o/up"}},
		"a default":           {logins: public, remotes: withDefault},
		"a default set later": {logins: public, remotes: withDefault[:2], later: withDefault[2:]},
		"GH_REPO":             {logins: public, remotes: withDefault, variable: "GH_REPO=o/variable"},
		"an unknown host":     {logins: public, remotes: mixed},
		"a company's login":   {logins: company, remotes: mixed},
		"two logins":          {logins: public + company, remotes: mixed[2:]},
		"GH_HOST":             {logins: public + company, remotes: mixed, variable: "GH_HOST=ghe.test"},
		"a nickname":          {logins: public, remotes: []string{"origin.url work:o/nick.git", "z.url https://github.com/o/last"}},
		"only a pushurl":      {logins: public, remotes: []string{"origin.url ../app", "origin.pushurl https://github.com/o/pushed"}},
		"api_host":            {logins: gateway, remotes: withDefault},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			bed := testbed.New(t)
			github := bed.GitHub()
			bed.Setenv("GH_REPO", "")
			bed.Setenv("GH_TOKEN", "")
			if variable, value, ok := strings.Cut(c.variable, "="); ok {
				bed.Setenv(variable, value)
			}
			bed.Write("~/.config/gh/hosts.yml", c.logins)
			ssh, err := exec.LookPath("ssh")
			must(t, err)
			wrapper := bed.Write("~/bin/ssh", "#!/bin/sh\nexec "+ssh+" -F "+bed.Write("~/.ssh/config", "Host work\nHostName github.com\n")+` "$@"`)
			bed.Setenv("PATH", filepath.Dir(wrapper)+":"+bed.Getenv("PATH"))
			configure := func(settings []string) {
				for _, setting := range settings {
					direct(t, bed, "git config remote."+setting)
				}
			}
			direct(t, bed, "git init")
			configure(c.remotes)
			s := serve(t, bed, "gh", "--allow-writes")
			s.ok("version")
			configure(c.later)
			for _, line := range lines {
				r := s.run(line)
				requests, target := github.Take(), r.target(t)
				if len(requests) == 0 {
					t.Errorf("gh %s sent nothing: %s", line, r.text)
					continue
				}
				saidHost, saidPath, _ := strings.Cut(cmp.Or(target["repo"], target["host"]), "/")
				if host, path := arrival(requests[0]); host != cmp.Or(target["api-host"], saidHost) || path != saidPath {
					t.Errorf("gh %s has the target %v and went to %s/%s", line, target, host, path)
				}
			}
		})
	}
}
