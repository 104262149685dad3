//go:build unix

package main

import (
	"io"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/creack/pty"

	"github.com/cligate/cligate/policy"
)

// atTerminal runs a `cligate grant` line as a person who gives this answer.
func (c *client) atTerminal(answer, line string) string {
	c.t.Helper()
	words, _, err := policy.Split(line)
	c.must(err)
	cmd := c.command(words[1:]...)
	terminal, err := pty.Start(cmd)
	c.must(err)
	_, _ = terminal.WriteString(answer + "\n") // it may have ended already
	output, _ := io.ReadAll(terminal)          // on Linux a terminal ends with an error
	_ = cmd.Wait()                             // the output tells
	c.must(terminal.Close())
	return string(output)
}

func (c *client) grant(line string) (id string) {
	c.t.Helper()
	output := c.atTerminal("y", "cligate grant shop "+line)
	found := regexp.MustCompile(`Granted (\w+)`).FindStringSubmatch(output)
	if found == nil {
		c.t.Fatalf("%s: %s", line, output)
	}
	return found[1]
}

func TestOnlyAPersonIssuesAGrant(t *testing.T) {
	c := newShop(t, "user: ann")
	piped := c.command("grant", "shop", "add")
	piped.Stdin = strings.NewReader("y\n")
	output, _ := piped.CombinedOutput()
	contains(t, string(output), "only a person")
	contains(t, c.atTerminal("", "cligate grant shop add"), "operands: ANY", "zone=east", "no grant was issued")
	for line, want := range map[string]string{
		"key": "never run", "rezise": "not a command", "resize --max sise=5": "no option", "resize --max size=five": "plain number",
		"resize --max all=1": "takes a number", "drop web": "--irreversible", "add --for 0s": "above zero",
		"add --target zoen=west": "it has a zone", "add planted-4f9a1c7e22b8": "credential", "add --zone west": "--allow zone=VALUE",
	} {
		contains(t, c.atTerminal("y", "cligate grant shop "+line), want)
	}
	equal(t, "grants", c.terminal(true, "grants", "--json"), "[]\n")
	contains(t, c.atTerminal("", "cligate grant shop 'queue clear' --operand 'a b'"), "command: shop queue clear", "operands: 'a b'")
	c.dir = c.home
	c.grant("add")
	c.env = append(c.env, "CLIGATE_AGENT_INVOCATION=1")
	contains(t, c.atTerminal("y", "cligate grant shop add"), "only a person")
}

func TestAGrantCoversWhatItSays(t *testing.T) {
	c := newShop(t, "").start("shop", "--preapproved", "--no-ask")
	c.expect("resize web -s 5", "preapproval_denied", `"reason":"no_preapproval"`)
	id := c.grant("resize --operand 'w*' --max size=5 --daily-sum s=8 --daily-calls 3")
	for line, want := range map[string]string{
		"resize web -s 50": `"reason":"amount_exceeded","details":{"grant":"` + id + `","subject":"--size",` +
			`"value":50,"limit":5,"left_today":8}`,
		"resize web -s1 --size=50":    "amount_exceeded",
		"resize web":                  "invalid_param",
		"resize web -s -1":            "invalid_param",
		"resize web -s 0x32":          "invalid_param",
		"resize db -s 1":              `"subject":"operands"`,
		"resize web -s 1 --all":       `"subject":"--all"`,
		"resize web -s 1 --force":     `"subject":"irreversible"`,
		"resize web -s 1 --zone=west": `"subject":"target zone"`,
		"resize web -s 1 --server x":  `"subject":"--server"`,
		"resize web -s 1 --new":       "No grant can cover",
		"add web":                     "no_preapproval",
	} {
		c.expect(line, "preapproval_denied", want)
	}
	contains(t, c.terminal(false, "run", "shop", "resize", "web", "-s1"), "mcp_confirmation_unsupported")
	contains(t, c.terminal(false, "run", "--preapproved", "--build-fence", "shop", "resize", "web", "-s1"), "mcp_command_build_fenced")
	equal(t, "ran", c.ran(), "")

	c.expect("resize web -s 5 --quiet --zone=east", ranOK, "Left today: --size 3, calls 2")
	c.expect("resize web -s 4", "daily_limit_exceeded", `"value":4,"limit":8,"already_today":5,"left_today":3`)
	contains(t, c.readResource("shop://grants"), `"left_today":{"--size":3,"calls":2}`)
	c.expectOf("search", object{"query": "shop://grants"}, `"left_today":{"--size":3,"calls":2}`)
	c.expect("resize web -s 0", ranOK)
	c.expect("resize web -s 0", ranOK)
	c.expect("resize web -s 0", "daily_limit_exceeded", `"subject":"calls"`)
	contains(t, c.terminal(true, "grants"), id, "left today: --size 3, calls 0")
	c.terminal(true, "revoke", id)
	c.expect("resize web -s 0", `"reason":"inactive"`)
	c.grant("resize --max size=1 --for 1ms")
	c.expect("resize web -s 0", `"reason":"expired"`)
	c.grant("resize db --max size=1")
	c.expect("resize web -s 0", `"reason":"not_in_scope"`)
	contains(t, c.terminal(true, "audit", "verify"), "ok: ")
}

func TestADailySumCountsEachThingThatIsChanged(t *testing.T) {
	c := newShop(t, "").start("shop", "--preapproved", "--no-ask")
	c.grant("resize --daily-sum size=8 --allow all")
	c.expect("resize web db -s 5", "daily_limit_exceeded", `"value":10`)
	c.expect("resize --all -s 1", "invalid_param", "cannot be counted")
	c.expect("resize web db -s 3", ranOK, "Left today: --size 2")
}

func TestSubjectsHaveNoOrderButOtherOperandsDo(t *testing.T) {
	c := newShop(t, "").start("shop", "--preapproved", "--no-ask")
	c.grant("resize web db")
	c.grant("move web db")
	c.expect("resize db", ranOK)
	c.expect("resize db api", "not_in_scope")
	c.expect("move db web", "not_in_scope")
}

func TestWhichOptionsAGrantNeeds(t *testing.T) {
	c := newShop(t, "").start("shop", "--preapproved", "--no-ask")
	c.grant("add a --allow label=mine --allow zone=e*,west")
	c.expect("add a", "not_in_scope", "only calls that give --label")
	c.expect("add a --label mine --body x", "not_in_scope", `"subject":"--body"`)
	c.expect("add a --label mine --timeout 5", ranOK)
	c.expect("add a --label mine --zone=eden", ranOK)
	c.expect("add a --label mine --zone=north", "not_in_scope")
	c.grant("add b --allow label=mine,")
	c.expect("add b", ranOK)
}

func TestTheGrantLineOfARefusalCoversItsCall(t *testing.T) {
	c := newShop(t, "").start("shop", "--preapproved", "--no-ask")
	for _, line := range []string{
		"add", "resize 'a *,{b' -s 7 --force --all --zone=west", "move x --to 'a,b' --to '' --server=s --note \"it's\"",
		"drop -- -x ../y",
	} {
		_, grant, _ := strings.Cut(c.runWith(object{"command": line}).Fix, "cligate grant shop ")
		c.grant(grant)
		c.expect(line, ranOK)
		c.expect(line+" more", "preapproval_denied")
	}
}

func TestAnUncoveredCallAsksUnlessTheRoleNeedsAGrant(t *testing.T) {
	config := "roles: {r: {changes: ask, clis: {shop: {permits: [{commands: [resize], run: preapproved}]}}}}"
	c := newShop(t, config).start("shop", "--preapproved")
	c.grant("add a")
	c.expect("add a", ranOK)
	equal(t, "prompts", len(c.prompts), 0)
	c.answer, c.onAsk = object{"action": "decline"}, func() { c.grant("add b") }
	c.expect("add b", "mcp_confirmation_declined")

	c = newShop(t, config).start("shop", "--role", "r", "--allow-writes")
	c.expect("resize web -s 1", "preapproval_denied")
	c.expect("resize web -s 1 --force", "preapproval_denied")
	equal(t, "prompts and changes", len(c.prompts)+len(c.ran()), 0)

	contains(t, c.terminal(false, "mcp", "shop", "--preapproved", "--allow-writes"), "either")
	c.env = append(c.env, "XDG_STATE_HOME="+c.dir+"/state")
	contains(t, c.terminal(false, "mcp", "shop", "--preapproved"), "could write its own grants")
	c.must(os.Symlink(c.dir, c.home+"/link"))
	c.env = append(c.env, "XDG_STATE_HOME="+c.home+"/link/state")
	contains(t, c.terminal(false, "mcp", "shop", "--preapproved"), "could write its own grants")
}

func TestEightProgramsShareOneBudget(t *testing.T) {
	c := newShop(t, "")
	c.grant("resize --daily-sum size=10")
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() { _ = c.command("run", "--preapproved", "shop", "resize", "-s3").Run() })
	}
	group.Wait()
	equal(t, "ran", c.ran(), "resize -s3\nresize -s3\nresize -s3")
	contains(t, c.terminal(true, "audit", "verify"), "ok: 13 records") // with one request for the five that were refused
}

func TestTheLedgerHasEveryCall(t *testing.T) {
	c := newShop(t, "").start("shop")
	if _, err := os.Stat(c.home + "/.local"); err == nil {
		t.Error("the ledger was opened before its first record")
	}
	c.expect("list", ranOK)
	c.expect("add planted-4f9a1c7e22b8", "mcp_argument_holds_credential")
	c.expect("add --password hunter2-x9 --from-literal=password=hunter3-x9 https://me:hunter4-x9@host '\x1b[2J'", ranOK)
	c.expect("list | sh", "mcp_shell_syntax")
	c.expect("add -phunter5-x9", ranOK)
	c.expect("move --note hunter6-x9", ranOK)
	c.expect("list", ranOK)
	c.must(c.in.Close())
	c.must(c.server.Wait())

	export := c.terminal(true, "audit", "--json")
	var events []string
	for line := range strings.Lines(export) {
		events = append(events, parse[struct{ Event string }](t, []byte(line)).Event)
	}
	equal(t, "events", strings.Join(events, " "),
		"read refused asked started finished refused asked started finished asked started finished read")
	contains(t, export, `"approval":"prompt"`, `"target":{"zone":"east"}`, `"user":"ann@`, `"exit_code":0`)
	if text := export + c.terminal(true, "audit"); strings.Contains(text, "planted") ||
		strings.Contains(text, "hunter") || strings.Contains(text, "\x1b") {
		t.Errorf("the ledger shows %q", text)
	}
	equal(t, "refusals", strings.Count(c.terminal(true, "audit", "--event", "refused", "--cli", "shop", "--since", "1h"), "\n"), 1)
	equal(t, "by name", c.terminal(true, "audit", "--json", "--user", "ann"), export)
	equal(t, "by another name", c.terminal(true, "audit", "--json", "--user", "an"), "")
	contains(t, c.terminal(false, "audit", "--since", "tuesday"), "not a date")
	contains(t, c.terminal(false, "audit", "verify", "--head", "abc"), "no record has the hash")
}

func TestAChangeThatCannotBeRecordedDoesNotRun(t *testing.T) {
	c := newShop(t, "")
	c.write(c.home+"/.local/state/cligate/ledger.db", strings.Repeat("not a database\n", 99))
	contains(t, c.terminal(false, "run", "--allow-writes", "shop", "add"), "ledger_unavailable", "ledger.db")
	contains(t, c.terminal(false, "run", "--preapproved", "shop", "add"), "ledger_unavailable")
	contains(t, c.terminal(true, "run", "shop", "list"), ranOK)
	equal(t, "ran", c.ran(), "")
	c.write(c.home+"/.config/cligate/config.yaml", "ledger: off")
	contains(t, c.terminal(true, "run", "--allow-writes", "shop", "add"), ranOK)
}
