package tools_test

import (
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

func open(t testing.TB, dir, home string) *workspace.Workspace {
	t.Helper()
	w, err := launch.Options{Packs: packs.Library(), Dir: dir, Env: environ.Env{"HOME=" + home}}.Workspace("git")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func TestAWorkspaceThatIsTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	w := open(t, home, home)
	for want, lines := range map[policy.Verdict][]string{
		policy.ReadOnly: {"ls -a", "cat notes.txt", "grep -r token work", "find work"},
		policy.Confirm:  {"ls .ssh", "ls -Ra", "find .", "tree -a", "du -a", "rg token", "cat .bashrc"},
		policy.Never:    {"grep -r token", "rg --hidden token", "diff -r . work", "cat .ssh/id_rsa", "cat .aws/credentials", "head .npmrc"},
	} {
		for _, line := range lines {
			if plan, err := w.Judge(workspace.Command{Argv: strings.Fields(line)}); err != nil {
				t.Errorf("%s: %v", line, err)
			} else if plan.Verdict != want {
				t.Errorf("%s is %s %q, want %s", line, plan.Verdict, plan.Reasons, want)
			}
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	w := open(b, b.TempDir(), b.TempDir())
	for _, line := range []string{
		"head -20", "cat go.mod", "grep -v Running", "grep -rn word src", "rg word",
		"sed -n /error/p", "awk {print$2}", "jq .items[].env", "ls -la",
	} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				_, _ = w.Judge(workspace.Command{Argv: strings.Fields(line)})
			}
		})
	}
}
