//go:build real && linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/testbed"
)

// in runs a line from another folder.
func (s *server) in(cwd, line string) reply {
	s.t.Helper()
	return s.runWith(object{"argv": words(s.t, line), "cwd": cwd})
}

// serveFrom starts a server in another folder than the bed's own.
func serveFrom(t *testing.T, bed *testbed.Bed, dir string, args ...string) *server {
	t.Helper()
	moved := *bed
	moved.Dir = filepath.Clean(bed.Path(dir))
	return serve(t, &moved, args...)
}

func (s *server) prints(want string, r reply) {
	s.t.Helper()
	if !r.OK || !strings.Contains(r.Stdout, want) {
		s.t.Errorf("want %q, got %s", want, r.text)
	}
}

func TestRealWorkspaceIsTheRepositoryWithItsWorktrees(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Repository()
	bed.Write("libs/a.py", "old\n")
	bed.Write("apps/web/a.py", "")
	direct(t, bed, "git add .", "git commit -m more", "git worktree add ../hotfix", "git init ../other")
	bed.Write("libs/a.py", "new\n")
	bed.Write("../hotfix/fix.txt", "")

	s := serveFrom(t, bed, "apps/web", "git")
	s.prints("+new", s.run("git diff -- ../../libs/a.py"))
	s.prints("fix.txt", s.run("git -C ../../../hotfix status"))
	s.prints("fix.txt", s.in("../../../hotfix", "git add --dry-run ."))
	s.refuses(refusal.Unsupported, s.run("git -C ../../../other status"))
	s.refuses(refusal.Unsupported, s.in("../../../other", "git status"))

	s = serveFrom(t, bed, "../hotfix", "git")
	s.prints("libs/a.py", s.run("git -C ../workspace status"))

	r := serve(t, bed, "--allow-writes", "git").in("../hotfix", "git add -A")
	if !strings.Contains(r.text, "branch=hotfix") || direct(t, bed, "git diff --cached") != "" || direct(t, bed, "git -C ../hotfix diff --cached") == "" {
		t.Errorf("add did not work on the worktree alone: %s", r.text)
	}

	direct(t, bed, "git config filter.x.clean ./x")
	s.refuses(refusal.Unsupported, s.run("git status"))
}

func TestRealForgedLinksDoNotWidenTheWorkspace(t *testing.T) {
	t.Parallel()
	for name, forged := range map[string]map[string]string{
		"a record of another repository":     {".git/worktrees/a/gitdir": "{root}/other/.git"},
		"a record of another one's worktree": {".git/worktrees/a/gitdir": "{root}/linked/.git"},
		"a record of a plain folder":         {".git/worktrees/a/gitdir": "{root}/.git"},
		"a file that names a repository":     {".git": "gitdir: {root}/other/.git"},
		"a file that names another's record": {".git": "gitdir: {root}/other/.git/worktrees/linked"},
		"a record whose common folder is another's": {
			".git": "gitdir: fake/worktrees/a", "fake/worktrees/a/gitdir": "{root}/workspace/.git",
			"fake/worktrees/a/commondir": "{root}/other/.git", "fake/worktrees/a/HEAD": "ref: refs/heads/linked",
		},
	} {
		t.Run(name, func(t *testing.T) {
			bed := testbed.New(t)
			direct(t, bed, "git init ../other", "git -C ../other commit --allow-empty -m private", "git -C ../other worktree add ../linked")
			if forged[".git"] == "" {
				direct(t, bed, "git init")
			}
			for path, text := range forged {
				bed.Write(path, strings.ReplaceAll(text, "{root}", bed.Root)+"\n")
			}
			s := serve(t, bed, "git")
			s.refuses(refusal.Unsupported, s.run("git -C ../other log"))
			s.refuses(refusal.Unsupported, s.in("../linked", "git log"))
			if r := s.run("git log --all"); strings.Contains(r.Stdout, "private") {
				t.Errorf("the other repository is read: %s", r.text)
			}
		})
	}
}

func TestRealTofuPinStaysWithTheStartFolder(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Repository()
	bed.Write("infra/main.tf", "")
	bed.Write("dns/main.tf", "")
	direct(t, bed, "tofu -chdir=infra workspace new blue", "tofu -chdir=dns workspace new green")
	s := serveFrom(t, bed, "infra", "--allow-writes", "tofu")
	s.prints("blue", s.run("tofu workspace show"))
	direct(t, bed, "tofu -chdir=infra workspace select default")
	s.prints("blue", s.run("tofu workspace show"))
	s.prints("blue", s.in("..", "tofu -chdir=infra workspace show"))
	if r := s.in("../dns", "tofu apply -auto-approve"); !strings.Contains(r.text, "workspace=green") || bed.Read("dns/terraform.tfstate.d/green/terraform.tfstate") == "" {
		t.Errorf("the other folder did not keep its own workspace: %s", r.text)
	}
	s.ok("tofu workspace new red")
	s.prints("red", s.run("tofu workspace show"))
}

func TestRealGhWorksOnTheRepositoryOfItsFolder(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Repository()
	github := bed.GitHub()
	bed.Setenv("GH_REPO", "")
	direct(t, bed, "git remote set-url origin https://github.com/acme/app", "git worktree add ../hotfix",
		"git init lib", "git -C lib remote add origin https://github.com/acme/lib")
	s := serve(t, bed, "--allow-writes", "gh")
	s.run("gh run cancel 1")
	direct(t, bed, "git remote set-url origin https://github.com/acme/moved")
	for cwd, want := range map[string]string{".": "acme/app", "../hotfix": "acme/app", "lib": "acme/lib"} {
		github.Take()
		r := s.in(cwd, "gh run cancel 1")
		if requests := github.Take(); len(requests) == 0 || !strings.Contains(requests[0].Path, want) || !strings.Contains(r.text, "repo=github.com/"+want) {
			t.Errorf("from %s it sent %v, and gave %s", cwd, requests, r.text)
		}
	}
}

func TestRealSuggestionsCountFromTheStartFolder(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Repository()
	bed.Write("deploy/web/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
	result, err := serveFrom(t, bed, "deploy", "helm").session.CallTool(t.Context(), &mcp.CallToolParams{Name: "next", Arguments: object{}})
	must(t, err)
	if text := result.Content[0].(*mcp.TextContent).Text; !strings.Contains(text, "./web") || strings.Contains(text, "./deploy") {
		t.Errorf("next gave %s", text)
	}
}
