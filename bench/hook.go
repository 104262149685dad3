package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// hooking times what a call of Claude Code's shell tool gains: the hook before it, its wrapped shell, and the hook after it.
func (b bed) hooking() {
	prelude := filepath.Join(b.root, "prelude")
	check(os.WriteFile(prelude, nil, 0o600))
	b.env = append([]string{"CLAUDE_ENV_FILE=" + prelude}, b.env...)
	hook := func(event, line, rest, want string) measure {
		return timed(func() {
			cmd := b.command(built("cligate"), "hook", "claude")
			cmd.Stdin = strings.NewReader(fmt.Sprintf(`{"hook_event_name":%q,"session_id":"s","cwd":%q,"tool_name":"Bash","tool_input":{"command":%q}%s}`, event, b.dir, line, rest))
			if out := must(cmd.Output()); !strings.Contains(string(out), want) {
				check(fmt.Errorf("the hook answers %q with %s", line, out))
			}
		})
	}
	hook("SessionStart", "", "", "")()
	start := b.toToolList(built("baseline"))
	for _, c := range [][2]string{{"npm test", ""}, {"ls | wc -l", "allow"}, {"git status | head", "allow"}} {
		row("the hook on `"+c[0]+"`, beside the baseline's start", "ms", *rounds/2, hook("PreToolUse", c[0], "", c[1]), start)
	}
	row("the hook after a call, beside the same", "ms", *rounds/2, hook("PostToolUse", "ls", `,"tool_response":{"stdout":"a.txt"}`, ""), start)
	for _, line := range []string{"ls", "git status | head"} {
		hook("PreToolUse", line, "", "allow")()
		row("`"+line+"` in the wrapped shell, beside a plain one", "ms", *rounds/4,
			b.running("bash", "-c", ". "+prelude+" && eval '"+line+"'"), b.running("bash", "-c", line))
	}
}
