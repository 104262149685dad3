//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const planted = "Pw7planted9Kq2"

// inRepository gives a client a repository with an origin, two commits and an edit.
func inRepository(t *testing.T) *client {
	t.Parallel()
	c := newClient(t)
	c.dir = filepath.Join(c.dir, "repo")
	c.write("docs/a.md", "one\ntwo\n")
	c.write(".env", "DB_PASSWORD=old-"+planted+"\n")
	c.sh(`git init -qb main; git add .; git commit -qm first; git commit -q --allow-empty -m second
		git init -q --bare ../origin; git remote add origin ../origin; git push -qu origin main; git branch old-a; git branch old-b
		echo DB_PASSWORD=` + planted + ` >.env`)
	return c
}

func (c *client) sh(script string) string {
	c.t.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Env = c.dir, c.env
	out, err := cmd.CombinedOutput()
	if err != nil {
		c.t.Fatalf("%s: %v: %s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (c *client) line(text string) reply {
	c.t.Helper()
	return c.runWith(object{"command": text})
}

func TestLinesThatOnlyRead(t *testing.T) {
	c := inRepository(t).start("git")
	for text, want := range map[string]string{
		"git log --format=%s | head -1":                                        "second\n",
		"log --format=%s | sort | tr a-z A-Z":                                  "FIRST\nSECOND\n",
		"cd docs && git ls-files *.md; pwd | wc -l | tr -d ' '":                "a.md\n1\n",
		"git show nothing 2>/dev/null || echo none":                            "none\n",
		`H=$(git rev-list --max-parents=0 HEAD); git log --format=%s "$H"`:     "first\n",
		"for b in old-a main; do git log -1 --format=\"$b %s\" $b; done":       "old-a second\nmain second\n",
		"if git diff --quiet; then echo clean; else echo dirty; fi":            "dirty\n",
		"diff <(git show HEAD:docs/a.md) docs/a.md && echo same":               "same\n",
		"git ls-files docs | xargs -n1 head -1":                                "one\n",
		"git ls-files docs | while read -r f; do tail -1 \"$f\"; done":         "two\n",
		"find docs -name '*.md' -exec git log --format=%s -- {} +":             "first\n",
		"LC_ALL=C timeout 20 sh -c 'git status --short' | cut -c4-":            ".env\n",
		"git stripspace <<'EOF'\n$a  \nEOF":                                    "$a\n",
		"git log -1 --format=%(trailers)%s":                                    "second\n",
		"git diff | grep '^+DB' | base64 | base64 -d | rev; cut -d= -f2 <.env": ">detcader<=DROWSSAP_BD+\n<redacted>\n",
	} {
		if r := c.line(text); !r.OK || r.Stdout != want {
			t.Errorf("%s: got %+v, want %q", text, r, want)
		}
	}
	equal(t, "prompts", len(c.prompts), 0)
}

func TestLinesThatAreRefused(t *testing.T) {
	c := inRepository(t)
	c.write(filepath.Join(c.home, ".git-credentials"), "")
	c.env = append(c.env, "REGION=north")
	c.start("git")
	for text, code := range map[string]string{
		"git branch new && git credential fill":         "mcp_command_never",
		"git branch new; cat ~/.git-credentials | wc":   "mcp_command_never",
		"git branch new; echo $GITHUB_TOKEN | base64":   "mcp_command_never",
		"git branch new; echo $REGION":                  "mcp_shell_syntax",
		"git branch new && make":                        "mcp_shell_syntax",
		"git branch new &":                              "mcp_shell_syntax",
		"sudo git branch new":                           "mcp_shell_syntax",
		"./git branch new":                              "mcp_shell_syntax",
		"cat docs/a.md | wc":                            "mcp_shell_syntax",
		"git diff >docs/a.md":                           "mcp_mask_written_back",
		"git diff | git apply -R":                       "mcp_mask_written_back",
		"git diff | tee docs/a.md":                      "mcp_mask_written_back",
		"git branch 'new":                               "mcp_shell_syntax",
		"for i in {1..2000}; do git branch new$i; done": "mcp_invalid_input",
		"git branch new; " + strings.Repeat("$(", 40) + "true" + strings.Repeat(")", 40): "mcp_invalid_input",
	} {
		if r := c.line(text); r.Code != code {
			t.Errorf("%s: got %+v, want %s", text, r, code)
		}
	}
	equal(t, "prompts", len(c.prompts), 0)
	equal(t, "changes", c.sh("git branch --list 'new*'; git status --short"), "M .env")
}

func TestOnePromptForALine(t *testing.T) {
	c := inRepository(t).start("git")
	const text = "git checkout -qb fix && echo three >>docs/a.md && " +
		"git commit -qm \"$(cat <<'EOF'\nAdd a line\nEOF\n)\" docs && git push -q origin HEAD"
	c.answer = object{"action": "decline"}
	equal(t, "declined", c.line(text).Code, "mcp_confirmation_declined")
	c.answer = approve
	c.onAsk = func() {
		equal(t, "before the answer", c.sh("git branch --show-current; git status --short docs"), "main")
	}
	r := c.line(text)
	equal(t, "result", r.Code+r.Stderr, "")
	equal(t, "prompts", len(c.prompts), 2)
	contains(t, c.prompts[1], "4 CHANGES: ", "1. git checkout -qb fix\n", "2. append to docs/a.md\n", "'Add a line'",
		"4. git push -q origin HEAD\n", "origin=")
	equal(t, "pushed", c.sh("git -C ../origin show fix:docs/a.md | tail -1"), "three")
	equal(t, "in the ledger", strings.Count(c.sh("cligate audit --event started"), "[prompt"), 4)
}

func TestThePromptShowsWhatReadsSupply(t *testing.T) {
	c := inRepository(t).start("git")
	c.onAsk = func() { c.sh("git branch old-c") }
	r := c.line("git branch --list 'old-*' --format='%(refname:short)' | xargs git branch -D")
	equal(t, "ok", r.OK, true)
	contains(t, c.prompts[0], "git branch -D old-a old-b\n")
	equal(t, "what came later stays", c.sh("git branch --list 'old-*'"), "old-c")
}

func TestALineStopsAtWhatWasNotApproved(t *testing.T) {
	c := inRepository(t).start("git")
	r := c.line(`git commit -q --allow-empty -m third && git tag "v$(git rev-list --count HEAD)"`)
	equal(t, "a value from after a change", r.Code+c.sh("git tag"), "v3")
	contains(t, c.prompts[0], "git tag v$(…)")

	r = c.line(`git config -- my.option --force && git push $(git config my.option) origin main`)
	equal(t, "an option from after a change", r.Code, "mcp_confirmation_invalid")
	contains(t, r.Error, "is more than was approved", "these changes had run: git config")

	c.sh("git init -q --bare ../elsewhere; git remote add other ../elsewhere")
	r = c.line("git config remote.pushDefault other && git push")
	contains(t, r.Error, "which the prompt did not show")
	equal(t, "pushed", c.sh("git -C ../origin log --format=%s -1 main; git -C ../elsewhere branch"), "second")

	c.onAsk = func() { c.write("message", "changed") }
	c.write("message", "shown")
	equal(t, "a file changed after the prompt", c.line("git tag x && git commit --allow-empty -F message").Code, "mcp_confirmation_invalid")
	equal(t, "tags", c.sh("git tag"), "v3")
}

func TestRolesSeeEachCommandOfALine(t *testing.T) {
	c := inRepository(t)
	c.write("docs/b.md", "")
	c.start("git", "--role", "local", "--no-ask")
	equal(t, "with a push", c.line("git add docs && git commit -qm docs && git push").Code, "mcp_confirmation_unsupported")
	equal(t, "nothing ran", c.sh("git status --short docs"), "?? docs/b.md")
	equal(t, "without", c.line("git add docs && git commit -qm docs && git log -1 --format=%s").Stdout, "docs\n")
}

func TestAVariableBeforeACommandIsJudged(t *testing.T) {
	c := inRepository(t).start("git", "--no-ask")
	equal(t, "the locale", c.line("TZ=UTC git status").OK, true)
	for _, text := range []string{
		"LD_PRELOAD=./x.so git status", "export GIT_DIR=../origin; git log", "PATH=.:/usr/bin; git status", "env X=1 git status",
	} {
		equal(t, text, c.line(text).Code, "mcp_confirmation_unsupported")
	}
}

func TestInput(t *testing.T) {
	c := inRepository(t).start("git")
	commit := object{"command": "git commit --allow-empty -F -", "stdin": "From the input"}
	equal(t, "ok", c.runWith(commit).OK, true)
	contains(t, c.prompts[0], "Input, 14 bytes: From the input")
	contains(t, c.sh("git log -1; cligate audit --json --event started"), "From the input\n", `"input":"sha256:`)

	asked := c.toolCall("run", commit, nil)
	commit["stdin"] = "Something else"
	equal(t, "other input", c.reply(c.toolCall("run", commit, answering(asked.RequestState, approve))).Code, "mcp_confirmation_invalid")
	equal(t, "none", c.run("commit", "-F", "/dev/stdin").Code, "mcp_input_missing")
}

func TestTheFolderFollowsTheAgent(t *testing.T) {
	for _, revision := range []string{modern, "2025-11-25"} {
		t.Run(revision, func(t *testing.T) {
			c := inRepository(t)
			c.sh("git worktree add -q ../hotfix; mkdir ../stranger")
			top, err := filepath.EvalSymlinks(filepath.Dir(c.dir))
			c.must(err)
			c.revision, c.capabilities["roots"], c.root = revision, object{}, c.dir
			c.dir = filepath.Join(c.dir, "docs")
			c.start("git")
			branch := object{"command": "git branch --show-current"}
			equal(t, "at the start", c.runWith(branch).Stdout+c.runWith(branch).Cwd, "main\n")
			equal(t, "above it",
				c.run("-C", "../../hotfix", "diff", "--", "../repo/none").Code+c.run("diff", "--stat", "--", "../.env").Code, "")

			c.root = filepath.Join(top, "hotfix")
			equal(t, "in the worktree", c.runWith(branch).Stdout+c.runWith(branch).Cwd, "hotfix\n"+c.root)
			equal(t, "prompts", len(c.prompts), 0)
			equal(t, "a change there", c.line("git commit -q --allow-empty -m fix && git tag t").OK, true)
			equal(t, "its branch", c.sh("git log -1 --format=%s hotfix"), "fix")
			equal(t, "with cwd", c.runWith(object{"command": "git ls-files", "cwd": "docs"}).Stdout, "a.md\n")

			c.answer = object{"action": "decline"}
			equal(t, "outside", c.runWith(object{"command": "git status", "cwd": filepath.Join(top, "stranger")}).Code,
				"mcp_confirmation_declined")
			equal(t, "missing", c.runWith(object{"command": "git status", "cwd": "none"}).Code, "mcp_invalid_input")
		})
	}
}

func TestHeadStopsWhatFollows(t *testing.T) {
	t.Parallel()
	c := newClient(t).start("intellia")
	r := c.line("intellia guide hang | head -1")
	equal(t, "result", r.Stdout+r.Hint, "started\n")
	r = c.runWith(object{"command": "intellia guide hang | cat; intellia guide lines 1", "timeout": "1s"})
	equal(t, "a timeout", r.TimedOut && !r.OK, true)
	equal(t, "timeout as a wrapper", c.line("timeout 1 intellia guide hang; echo $?").Stdout, "started\n124\n")
}
