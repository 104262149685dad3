package main

import (
	"os"
	"path/filepath"
	"strings"
)

func (b bed) tools() {
	ours, bare := b.start(append(allPacks(), "--allow-writes")...), b.start(built("baseline"))
	defer ours.stop()
	defer bare.stop()
	n := *rounds / 10
	for _, c := range []struct{ name, argv, want string }{
		{"`run` of `git status`", `"git","status"`, "nothing to commit"},
		{"`run` of a change, recorded durably", `"git","tag","--force","bench"`, "content"},
	} {
		arguments := `{"argv":[` + c.argv + `]}`
		row(c.name, "ms", n, ours.calling(1, "run", arguments, c.want), bare.calling(1, "run", arguments, c.want))
	}
	const search = `{"cli":"aws","query":"list and then delete the old backups that nobody uses"}`
	row("first `search`, aws, with no index cached", "ms", n, func() float64 {
		check(os.RemoveAll(filepath.Join(b.root, "home/.cache/cligate/search")))
		return b.first(allPacks(), "search", search, "hits")()
	}, nil)
	row("first `search`, aws", "ms", n, b.first(allPacks(), "search", search, "hits"), nil)
	for _, c := range []struct{ name, tool, arguments, want string }{
		{"`search`, aws", "search", search, "hits"},
		{"`search`, all packs", "search", `{"query":"why does my pod keep restarting"}`, "hits"},
		{"`run` of every pod as JSON, masked, with `tail`", "run", `{"command":"kubectl get pods -o json","tail":5}`, "masked"},
		{"the same with `filter`", "run", `{"command":"kubectl get pods -o json","filter":".items[-1].spec"}`, "redacted"},
		{"`get_schema`", "get_schema", `{"cli":"git","kind":"command:push"}`, "force"},
		{"`explain_error`", "explain_error", `{"code":"fatal: not a git repository"}`, "fix"},
		{"`next`, git", "next", `{"cli":"git"}`, "verdict"},
		{"`inventory`, git", "inventory", `{"cli":"git"}`, "main"},
		{"`inventory`, kubectl, with 100 ms a listing", "inventory", `{"cli":"kubectl"}`, "web-1"},
		{"`ask`, with no model", "ask", `{"cli":"git","question":"how do I undo a commit"}`, "sources"},
	} {
		row(c.name, "ms", n, ours.calling(1, c.tool, c.arguments, c.want), nil)
	}
}

func (b bed) subcommands() {
	for _, line := range []string{
		"version", "check git push --force", "check aws ec2 describe-instances", "run git status", "search git undo a commit",
		"search aws stop a server", "guide git", "examples git", "schema git command:push", "explain mcp_command_never", "next git",
		"inventory git", "ask git how do I undo a commit", "grants", "audit", "audit verify", "doctor git", "pack check git --no-compare",
		"install claude git --print", "shim git --dir ../shims",
	} {
		row("`cligate "+line+"`", "ms", *rounds/20, b.running(append([]string{built("cligate")}, strings.Fields(line)...)...), nil)
	}
}
