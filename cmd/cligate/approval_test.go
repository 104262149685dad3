package main

import (
	"strings"
	"testing"
)

func TestApprovalOnEveryRevision(t *testing.T) {
	for _, revision := range revisions {
		t.Run(revision, func(t *testing.T) {
			t.Parallel()
			c := newClient(t)
			c.revision = revision
			c.start("intellia")
			equal(t, "a read", string(c.run("intellia", "webhooks", "list").JSON), `{"webhooks":[{"id":"w1"},{"id":"w2"}]}`)
			equal(t, "prompts for a read", len(c.prompts), 0)
			for _, no := range []object{
				{"action": "decline"}, {"action": "cancel"}, {"action": "accept"}, {"action": "accept", "content": object{}},
				{"action": "accept", "content": object{"approve": false}}, {"action": "accept", "content": object{"approve": "true"}},
				{"action": "decline", "content": object{"approve": true}},
			} {
				c.answer = no
				equal(t, "code", c.run("webhooks", "delete", "w1").Code, "mcp_confirmation_declined")
			}
			equal(t, "ran without approval", c.ran(), "")

			c.answer, c.prompts = approve, nil
			equal(t, "ok", c.run("webhooks", "delete", "w1").OK && c.run("webhooks", "create", "w3").OK, true)
			equal(t, "ran", c.ran(), "webhooks delete --yes w1\nwebhooks create w3")
			equal(t, "prompts", len(c.prompts), 2)
			equal(t, "prompt", c.prompts[0],
				"intellia webhooks delete --yes w1\nIn "+c.dir+"\nCANNOT BE UNDONE. Why it asks: changes remote state. Deadline: 5m.")
			equal(t, "never", c.run("secret", "get", "db").Code, "mcp_command_never")

			forged := c.toolCall("run", object{"argv": []string{"pull"}}, answering("made-up", approve))
			equal(t, "a forged ticket", c.reply(forged).Code, "mcp_confirmation_invalid")
			c.answer = object{"action": "decline"}
			c.toolCall("run", object{"argv": []string{"pull"}}, answering("", approve))
			equal(t, "pulled", strings.Contains(c.ran(), "pull"), false)
		})
	}
}

func TestTicketCoversOneCallOnce(t *testing.T) {
	c := newClient(t).start("intellia")
	deploy := object{"argv": []string{"deploy", "--file=flows/a.yaml"}}
	redeem := func(arguments object, ticket string) string {
		return c.reply(c.toolCall("run", arguments, answering(ticket, approve))).Code
	}
	c.write("flows/a.yaml", "one")

	ticket := c.toolCall("run", deploy, nil).RequestState
	equal(t, "other argv", redeem(object{"argv": []string{"deploy", "b.yaml"}}, ticket), "mcp_confirmation_invalid")
	equal(t, "after a failed use", redeem(deploy, ticket), "mcp_confirmation_invalid")

	ticket = c.toolCall("run", deploy, nil).RequestState
	c.write("flows/a.yaml", "two")
	equal(t, "changed file", redeem(deploy, ticket), "mcp_confirmation_invalid")
	equal(t, "ran", c.ran(), "")

	ticket = c.toolCall("run", deploy, nil).RequestState
	equal(t, "first use", redeem(deploy, ticket), "")
	equal(t, "replay", redeem(deploy, ticket), "mcp_confirmation_invalid")
	equal(t, "ran", c.ran(), "deploy --file=flows/a.yaml")
}

func TestClientThatCannotAsk(t *testing.T) {
	for name, setUp := range map[string]func(*client) *client{
		"no elicitation": func(c *client) *client { c.capabilities = object{}; return c.start("intellia") },
		"old revision": func(c *client) *client {
			c.capabilities, c.revision = object{}, "2025-06-18"
			return c.start("intellia")
		},
		"URL mode only": func(c *client) *client {
			c.capabilities = object{"elicitation": object{"url": object{}}}
			return c.start("intellia")
		},
		"--no-ask": func(c *client) *client { return c.start("intellia", "--no-ask") },
	} {
		t.Run(name, func(t *testing.T) {
			c := setUp(newClient(t))
			equal(t, "change", c.run("pull").Code, "mcp_confirmation_unsupported")
			equal(t, "read", c.run("webhooks", "list").OK, true)
			equal(t, "prompts", len(c.prompts), 0)
		})
	}
}

func TestRefusedSlipSaysHowToMendIt(t *testing.T) {
	c := newClient(t).start("git")
	c.answer = object{"action": "decline"}
	contains(t, c.run("stauts").Error, "did you mean status?")
	contains(t, c.run("log -3").Fix, "one element of argv")
	equal(t, "a known command", strings.Contains(c.run("commit").Fix, "slip"), false)
}

func TestPromptShowsWhatWillRun(t *testing.T) {
	c := newClient(t).start("intellia")
	c.run("pull", "a b", "x\nWhy it asks: only reads", "\u202egnp.exe", "\x1b[2K", "<!--")
	equal(t, "lines", strings.Count(c.prompts[0], "\n"), 3)
	contains(t, c.prompts[0], "`"+`intellia pull 'a b' $'x\nWhy it asks: only reads' $'\u202egnp.exe' $'\x1b[2K' '<!--'`+"`\n")

	c.run("webhooks", "delete", strings.Repeat("harmless ", 40), "prod")
	first, _, _ := strings.Cut(c.prompts[1], "\n")
	contains(t, first, "LONG COMMAND", "intellia webhooks delete", "changes remote state")
	contains(t, c.prompts[1], "\nCANNOT BE UNDONE. ", "harmless ' prod")

	// A client may cut each line at 72 columns. Every word must still be seen, or the prompt must say that it is long.
	for _, filler := range []string{"a", "界"} {
		for n := 1; n < 130; n += 3 {
			c.run("webhooks", "delete", "first", strings.Repeat(filler, n), "last")
			prompt, seen := c.prompts[len(c.prompts)-1], ""
			for line := range strings.Lines(prompt) {
				for columns, rest := 72, []rune(line); len(rest) > 0; rest = rest[1:] {
					if columns -= 1 + strings.Count(string(rest[0]), "界"); columns >= 0 {
						seen += string(rest[0])
					}
				}
			}
			whole := strings.Contains(seen, "last") && strings.Count(seen, filler) >= n
			if strings.Count(prompt, "\n") > 3 || !strings.Contains(seen, "CANNOT BE UNDONE") ||
				!whole && !strings.HasPrefix(seen, "LONG COMMAND") {
				t.Errorf("a narrow client shows only:\n%s", seen)
			}
		}
	}
}

func TestAllowWritesUnderTheFence(t *testing.T) {
	c := newClient(t)
	c.env = append(c.env, "INTELLIA_ORG=acme")
	c.start("intellia", "--allow-writes", "--build-fence")
	contains(t, c.instructions, "webhooks list", "build fence")
	equal(t, "environment", c.run("guide", "env").Stdout,
		"CLIGATE_AGENT_INVOCATION=1\nCLIGATE_BUILD_FENCE=1\nINTELLIA_AGENT_INVOCATION=1\nINTELLIA_BUILD_FENCE=1\nINTELLIA_ORG=acme\n")
	fenced := c.run("--org", "acme", "modules", "deploy")
	equal(t, "fenced", fenced.Code, "mcp_command_build_fenced")
	contains(t, fenced.Fix, "intellia modules check .")
	equal(t, "never", c.run("--org", "acme", "secret", "--x", "use", "db").Code, "mcp_command_never")
	equal(t, "help", c.run("modules", "deploy", "--help").OK, true)
	c.run("tables", "push", "t.yaml", "--dry-run")
	c.run("members", "delete", "m1")
	equal(t, "ran", c.ran(), "tables push t.yaml --dry-run\nmembers delete m1 --yes")
	equal(t, "prompts", len(c.prompts), 0)
}
