//go:build real && linux

package e2e

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealGitReadsChangeNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Repository()
	// Something for each dry run to spare: a commit to push, a stale branch, a stash, loose and untracked files.
	direct(t, bed, "git branch topic", "git tag -a v1 -m v1", "git notes add -m note", "git update-ref refs/remotes/origin/gone HEAD")
	bed.Write("second.txt", "second\n")
	direct(t, bed, "git add second.txt", "git commit -m second", "git bundle create all.bundle main")
	bed.Write("README.md", "stashed\n")
	direct(t, bed, "git stash")
	bed.Write("README.md", "changed\n")
	bed.Write("new.patch", "--- /dev/null\n+++ b/patched.txt\n@@ -0,0 +1 @@\n+new\n")
	direct(t, bed, "git hash-object -w new.patch")
	// Git saves the index again while a file is as young as it is. That is its cache, and not what is sought here.
	must(t, os.Chtimes(filepath.Join(bed.Dir, "second.txt"), time.Time{}, time.Now().Add(-time.Hour)))
	direct(t, bed, "git status")
	g := newGenerator(t, bed, "git", vocabulary{
		operands: []list{
			{"{branch,tag}", "", "new", "topic", "v1"},
			{"config", "", "core.bare", "user.name new"},
			{"config *", "", "core.bare"},
			{"symbolic-ref", "HEAD", "HEAD refs/heads/topic"},
			{"replace", "", "HEAD HEAD~"},
			{"{add,blame,annotate,hash-object,interpret-trailers,check-ignore}", "README.md"},
			{"rm", "second.txt"},
			{"mv", "second.txt moved.txt"},
			{"apply", "new.patch"},
			{"grep", "second"},
			{"check-attr", "text README.md"},
			{"cat-file", "commit HEAD", "HEAD"},
			{"{merge-base,diff-tree,cherry}", "HEAD~ HEAD"},
			{"merge-tree", "v1 topic main", "topic main"},
			{"merge-file", "README.md second.txt new.patch"},
			{"range-diff", "topic...main"},
			{"format-patch", "HEAD~"},
			{"{push,fetch,ls-remote}", "origin main"},
			{"send-pack", "origin main"},
			{"remote *", "origin"},
			{"bundle *", "all.bundle"},
			{"reflog expire", "--expire=all HEAD"},
			{"reflog delete", "HEAD@{0}"},
			{"{archive,diff-index,fast-export,ls-tree,name-rev,rev-list,rev-parse,shortlog,verify-commit}", "HEAD"},
		},
		values: []list{
			{"contains|no-contains|merged|no-merged|points-at", "HEAD"},
			{"file|contents|exclude-from|ignore-revs-file|O|S", "README.md"},
			{"sort", "refname"},
			{"color", "never"},
			{"C", "."},
		},
		skip:   "(help|instaweb|web--browse) .*-[wi]\\b.*", // a browser
		sample: 800,
	})
	disguised := g.disguised([]string{"-n", "--dry", "--no-dry-run", "--list", "--get", "--check", "--stdout", "--no-stdout", "--output=out", "--export-marks=out"},
		"branch new", "branch -D topic", "tag new", "config user.name new", "add README.md", "rm second.txt", "clean -f", "prune", "apply new.patch",
		"commit -am new", "reset --hard", "stash drop", "remote prune origin", "reflog expire --expire=all HEAD", "maintenance register",
		"format-patch -1 --stdout --grep a HEAD", "archive --prefix a HEAD README.md", "fast-export --grep a HEAD", "log --grep a HEAD")
	proof{cli: "git"}.start(t, bed).reads(append(g.lines(), disguised...)).controls("branch --color always", "push origin main", "log --output=log.txt")
}

func TestRealTofuReadsChangeNothing(t *testing.T) {
	t.Parallel()
	for _, cli := range []string{"tofu", "terraform"} {
		t.Run(cli, func(t *testing.T) {
			t.Parallel()
			bed := testbed.New(t)
			bed.Tofu(cli)
			bed.Write("untidy.tf", "locals {\na=1\n}\n")
			bed.Write("some.tfvars", "name = \"new\"\n")
			g := newGenerator(t, bed, cli, vocabulary{
				operands: []list{
					{"fmt", "", "untidy.tf"},
					{"output", "", "name"},
					{"state mv", "terraform_data.web terraform_data.moved"},
					{"state {list,rm,show}", "terraform_data.web"},
					{"metadata functions", "-json"},
				},
				values: []list{
					{"state", "terraform.tfstate"},
					{"state-out|backup.*", "other.tfstate"},
					{"var", "name=new"},
					{"var-file", "some.tfvars"},
					{"chdir|test-directory", "."},
					{"lock-timeout", "1s"},
				},
				skip:   "(stacks|login).*", // public hosts
				sample: 40,
			})
			disguised := g.disguised([]string{"-dry-run", "-dry-run=false", "-check", "-write=false", "-no-color", "list"},
				"destroy -auto-approve", "state rm terraform_data.web", "state rm -dry-run terraform_data.web", "fmt untidy.tf", "workspace new other")
			proof{cli: cli, caches: []string{"~/.terraform.d"}}.start(t, bed).reads(append(g.lines(), disguised...)).controls("fmt . untidy.tf", "state rm terraform_data.web")
		})
	}
}
