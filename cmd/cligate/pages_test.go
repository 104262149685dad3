package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestResultsFitTheClient(t *testing.T) {
	for _, tc := range []struct {
		name, revision string
		room           int
	}{
		{"opencode", "2025-11-25", 50_000}, {"acp", "2025-11-25", 50_000},
		{"gemini-cli-mcp-client", "2025-06-18", 40_000}, {"codex-mcp-client", modern, 10_000},
	} {
		t.Run(tc.name, func(t *testing.T) {
			c := newClient(t)
			c.name, c.revision, c.env = tc.name, tc.revision, append(c.env, "OPENCODE_CLIENT=acp")
			c.start("intellia")
			call := func(arguments object) reply {
				result := c.tool("run", arguments)
				if size := len(result.Content[0].Text); size > tc.room {
					t.Fatalf("%v: %d bytes", arguments, size)
				}
				return c.reply(result)
			}
			lines := func(page reply, grep string) int {
				text := page.Stdout
				for page.NextOffset > 0 {
					page = call(object{"output": page.Output, "offset": page.NextOffset, "grep": grep})
					text += page.Stdout
				}
				return strings.Count(text, "\n")
			}
			both := call(object{"command": "guide log 15000 16000 3"})
			equal(t, "exit code", *both.ExitCode, 3)
			contains(t, both.Stderr, "1\n2\n", "14999\n15000\n")
			equal(t, "stdout", lines(both, ""), 16000)
			equal(t, "stderr", lines(call(object{"output": strings.Split(both.Hint, `"`)[1]}), ""), 15000)
			equal(t, "a view", lines(call(object{"command": "guide lines 30000", "grep": "[02468]$"}), "[02468]$"), 15000)
			equal(t, "over every limit", *call(object{"command": "guide log 90000 90000 4"}).ExitCode, 4)
			equal(t, "a short one is not kept", call(object{"command": "guide lines 1000"}).Output, "")
		})
	}
}

func TestALongAnswerOfTheGuidesIsPaged(t *testing.T) {
	c := newClient(t)
	c.name = "codex-mcp-client"
	c.write(c.home+"/.config/cligate/packs/echo/pack.yaml", "version: 1\n")
	c.write(c.home+"/.config/cligate/packs/echo/guides/long.md", "# Long\n\n"+strings.Repeat("Some words.\n", 1000)+"The end.\n")
	first := c.start("echo").reply(c.tool("search", object{"query": "echo://guides/long"}))
	contains(t, c.runWith(object{"output": first.Output, "offset": first.NextOffset}).Stdout, "The end.")
}

func TestACommitWithABinaryFileShowsTheRestAndNoSecret(t *testing.T) {
	const (
		key    = "kq7Lm2Xw9Rk4Tz8bVn3c"
		secret = "kind: Secret\napiVersion: v1\ndata:\n  db: aGlkZGVuLXZhbHVl\n"
		junk   = "x\x9c\x00\x01\xff"
	)
	wide := strings.Join(strings.Split("name: web\npassword: hidden-1\nkey: "+key+"\n", ""), "\x00")
	prose := strings.Repeat("1 0 obj\n", 1100) // git looks for a NUL in the first 8,000 bytes only
	c := newClient(t)
	c.env = append(c.env, "SERVICE_TOKEN="+key)
	for name, text := range map[string]string{
		"a.txt":  "shown-before\n",
		"b.pdf":  prose + strings.Repeat(junk+"\nendobj\n", 50_000),
		"c.yaml": secret,
		"d.txt":  prose + "\xff\xfe" + wide,
		"e.txt":  prose + wide,
		"f.db":   prose + junk + "password:\n  hidden-2\n" + junk + key[:10] + junk + key[10:] + "\n",
		"g.tar":  prose + "s.yaml" + strings.Repeat("\x00", 500) + secret + strings.Repeat("\x00", 500),
		"h.tar": prose + "s.yaml" + strings.Repeat("\x00", 500) + secret +
			strings.Repeat("  more: dmFsdWU=\n", 500) + strings.Repeat("\x00", 500),
		"z.txt": "shown-after\npassword: hidden-3-Xw9Rk4\n",
	} {
		c.write(name, text)
	}
	for _, args := range []string{"init -q", "add .", "-c user.name=A -c user.email=a@example.com commit -qm all"} {
		git := exec.CommandContext(t.Context(), "git", strings.Fields(args)...)
		git.Dir, git.Env = c.dir, c.env
		c.must(git.Run())
	}
	r := c.start("git").run("show")
	contains(t, r.Stdout+r.Error, "+shown-before\n", "+kind: Secret\n", "+shown-after\n", "bytes of binary data left out]\n")
	contains(t, r.Hint, "Binary data is left out")
	for _, r := range []reply{
		r, c.run("show", "HEAD:e.txt"), c.run("show", "HEAD:g.tar"), c.run("show", "HEAD:h.tar"),
		c.runWith(object{"command": "show HEAD:d.txt", "tail": 3}),
	} {
		for _, hidden := range []string{"hidden-", key[:10], key[10:], "aGlkZGVu"} {
			if _, after, found := strings.Cut(strings.ReplaceAll(r.Stdout, "\x00", ""), hidden); found {
				t.Errorf("%s is shown, before %.80q", hidden, after)
			}
		}
	}
}
