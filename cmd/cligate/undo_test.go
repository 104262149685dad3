//go:build unix

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// dial is a stand-in CLI that keeps one value for each zone. Its pack is the one that docs/undo.md shows.
const dial = `#!/bin/sh
zone=$(cat "$HOME/zone")
case $1 in
get) test ! -e "$HOME/down" || exit 3; test ! -e "$HOME/slow" || exec sleep 20; cat "$HOME/$zone.value" ;;
set) printf %s "$2" >"$HOME/$zone.value" ;;
esac
`

func newDial(t *testing.T) *client {
	c := newShop(t, "")
	for name, text := range map[string]string{
		"bin/dial": dial, "zone": "east", "east.value": "1", "west.value": "2",
		".config/cligate/packs/dial/table.txt": ".:\nget:\nset:\nring: --message,-m= --to=\nplan:\n",
		".config/cligate/packs/dial/pack.yaml": `
grammar: cobra
reads: [get]
facts:
  target: '"zone=\("~/zone" | files | read)"'
  value: run(["get"])
  difference: '"value \(fact("value")) -> \(operands[0])"'
  set-back: 'if operands[0] == "off" then error("it forgets its calibration") else ["set", fact("value")] end'`,
		".config/cligate/packs/dial/rules.yaml": `
- {commands: [set, ring], effect: changes-remote}
- {commands: [ring], irreversible: true, harmless: [--message]}
- {commands: [plan], effect: runs-code, only-looks: true}
- {commands: [set], preview: difference, state: value, reverse: set-back}`,
	} {
		c.write(c.home+"/"+name, text)
	}
	return c
}

func (c *client) value() string {
	text, err := os.ReadFile(c.home + "/east.value")
	c.must(err)
	return string(text)
}

func (c *client) callOf(text string) string {
	c.t.Helper()
	found := regexp.MustCompile(`"call":"([\w ]+)"`).FindStringSubmatch(text)
	if found == nil {
		c.t.Fatalf("no call in %s", text)
	}
	return found[1]
}

func TestAChangeIsShownRecordedAndUndone(t *testing.T) {
	t.Parallel()
	c := newDial(t).start("dial")
	call := c.callOf(c.expect("dial set 5"))
	equal(t, "prompt", c.prompts[0],
		"dial set 5\nTarget: zone=east. In "+c.dir+"\nCan be undone. Why it asks: changes remote state. Deadline: 5m.\nvalue 1 -> 5")
	equal(t, "a read has a call", strings.Contains(c.expect("dial get"), `"call"`), false)
	c.stop()
	contains(t, c.terminal(true, "audit", "show", strings.ToLower(call)),
		"kind      change\n", "command   dial set 5\n", "target    zone=east\n", "client    test\n", "session   ", "approval  prompt\n",
		"outcome   exit 0", "preview   value 1 -> 5\n", "undo      cligate undo "+call)
	contains(t, c.terminal(true, "undo", call, "--print"), "# Target: zone=east", "\ndial set 1\n")
	contains(t, c.terminal(false, "undo", call), "only a person")
	contains(t, c.atTerminal("n", "cligate undo "+call), "nothing was undone")
	equal(t, "value", c.value(), "5")
	contains(t, c.atTerminal("y", "cligate undo "+call), "dial set 1", "Undone "+call)
	equal(t, "value", c.value(), "1")
	contains(t, c.terminal(true, "audit", "--changes"), "dial set 1  on zone=east  [prompt, exit 0]  change ", ", undoes "+call)
	contains(t, c.terminal(false, "undo", call, "--print"), "an undo of it has run before")
	contains(t, c.terminal(true, "audit", "verify"), "ok: ")
	contains(t, c.terminal(false, "undo", "NOSUCHCALL"), "has no change NOSUCHCALL")
	contains(t, c.terminal(false, "audit", "show", "%"), "not the id of a call")
}

func TestUndoRefusesAndSaysWhy(t *testing.T) {
	t.Parallel()
	c := newDial(t)
	change := func(args ...string) string {
		return c.callOf(c.terminal(true, append([]string{"run", "--allow-writes", "dial"}, args...)...))
	}
	refuses := func(call, why string) {
		t.Helper()
		contains(t, c.terminal(false, "undo", "--print", call), call+" cannot be undone: "+why)
	}
	call := change("set", "2")
	c.write(c.home+"/zone", "west")
	refuses(call, "the target is another: it ran with zone=east, and that is now west")
	c.write(c.home+"/zone", "east")
	c.write(c.home+"/east.value", "planted-4f9a1c7e22b8")
	refuses(call, "what it changed has been changed again since")
	refuses(change("set", "3"), "it would need a masked value")
	refuses(change("set", "off"), "it forgets its calibration")
	refuses(change("ring"), "there is no reverse for dial ring")
	refuses(change("plan"), "it was a plan")
	all := c.terminal(true, "audit", "--json")
	equal(t, "the secret is stored", strings.Contains(all, "planted-"), false)
	contains(t, all, `"kind":"plan"`, `"preview":["value <redacted> -> 3"]`)
	equal(t, "a plan among the changes", strings.Contains(c.terminal(true, "audit", "--changes"), "dial plan"), false)
}

func TestAnApprovalIsForTheObjectsAsShown(t *testing.T) {
	t.Parallel()
	c := newDial(t).start("dial")
	c.onAsk = func() { c.write(c.home+"/east.value", c.value()+"0") }
	c.expect("dial set 5", "mcp_confirmation_invalid")
	c.expect("dial set 5 && dial set 6", "mcp_confirmation_invalid")
	equal(t, "value", c.value(), "100")
	c.onAsk = nil
	equal(t, "calls", len(strings.Fields(c.callOf(c.expect("dial set 5 && dial set 6")))), 2)
	contains(t, c.prompts[2], "1. dial set 5\n2. dial set 6\nTarget: (before this line) zone=east. In "+c.dir+
		"\nOn 2: (before this line) value 100 -> 6 | On 1: ", "Can be undone.")
}

func TestAPreviewThatCannotBeHadSaysSo(t *testing.T) {
	t.Parallel()
	for file, why := range map[string]string{"down": "a probe of dial exited with 3", "slow": "it took over 3s"} {
		c := newDial(t).start("dial")
		c.write(c.home+"/"+file, "")
		c.onAsk = func() { c.must(os.Remove(c.home + "/" + file)) }
		call := c.callOf(c.expect("dial set 5"))
		contains(t, c.prompts[0], "\nWhy it asks", "\nNo preview: "+why)
		contains(t, c.terminal(true, "undo", "--print", call), "dial set 1")
	}
}

func TestNoUndoIsPromisedWithoutALedger(t *testing.T) {
	t.Parallel()
	c := newDial(t)
	c.write(c.home+"/.config/cligate/config.yaml", "ledger: off")
	equal(t, "it has a call", strings.Contains(c.start("dial").expect("dial set 5", ranOK), `"call"`), false)
	contains(t, c.prompts[0], "\nWhy it asks", " | No undo: the ledger is off.")
}

func TestALongMessageIsShortenedAndNothingElse(t *testing.T) {
	t.Parallel()
	c := newDial(t).start("dial")
	message := "Ring the bell twice\n\n" + strings.Repeat("It is late. ", 30) + "Really."
	c.run("ring", "-m", message, "--to", "prod")
	contains(t, c.prompts[0], "dial ring -m 'Ring the bell twice...' --to prod\nTarget", "\nIn full: ", "late. Really.")
	c.expect("dial ring --message='" + strings.Repeat("late ", 60) + "' --to prod && dial set 2")
	contains(t, c.prompts[1], "1. CANNOT BE UNDONE. dial ring '--message=late late ", "...' --to prod\n2. dial set 2\n")
	c.run("ring", "--to", message)
	c.run("ring", "-m", message, message)
	for _, prompt := range c.prompts[2:] {
		contains(t, prompt, "LONG COMMAND")
	}
}

func TestTheHookShowsAndKeepsChanges(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "claude", "git").startSession()
	h.write("sub/notes.txt", "edited\n")
	contains(t, h.judge("git reset --hard").Reason, "Can be undone.", "Discards uncommitted changes in 1 file: sub/notes.txt")
	h.write("sub/notes.txt", "edited again\n")
	contains(t, h.unhooked("git reset --hard").stderr, "no longer as the prompt showed it")
	contains(t, h.does("git update-index --assume-unchanged sub/notes.txt && git reset --hard", "ask").stderr, "and now it cannot")
	h.bash("git update-index --no-assume-unchanged sub/notes.txt")
	h.does("git commit -qam second", "")
	found := regexp.MustCompile(`change (\w+), has a reverse`).FindStringSubmatch(h.terminal(true, "audit", "--changes"))
	if found == nil {
		t.Fatal("the commit has no reverse")
	}
	printed := h.bash(h.terminal(true, "undo", "--print", found[1]) + "git log --format=%s; git status --short sub")
	equal(t, "after the printed reverse", printed.stdout+printed.stderr, "first\n M sub/notes.txt\n")
}

func TestARequestShowsThePreviewAndCoversNoOtherState(t *testing.T) {
	t.Parallel()
	c := newDial(t)
	set := func(succeeds bool) string {
		return c.terminal(succeeds, "run", "--preapproved", "--no-ask", "dial", "set", "5")
	}
	contains(t, c.atTerminal("y", "cligate approve "+requestIn(t, set(false))), "Can be undone.", "value 1 -> 5", "Approved")
	c.write(c.home+"/east.value", "2")
	set(false)
	c.write(c.home+"/east.value", "1")
	contains(t, c.terminal(true, "undo", "--print", c.callOf(set(true))), "dial set 1")
}

func TestAnUndoWaitsWholeForASecondPerson(t *testing.T) {
	t.Parallel()
	ledger := "ledger: " + t.TempDir() + "/team.db\n"
	ann := newHooked(t, ledger)
	ann.write("sub/notes.txt", "edited\n")
	ann.bash("git commit -qam second")
	call := ann.callOf(ann.terminal(true, "run", "--allow-writes", "git", "reset", "--hard", "HEAD~1"))
	config := ledger + "role: team\ngroups: {sre: [bob]}\n" +
		"roles: {team: {changes: ask, clis: {git: {permits: [{commands: [update-ref], approvers: sre}]}}}}"
	said := ann.govern(config+"\nuser: ann").atTerminal("y", "cligate undo "+call)
	contains(t, said, "nothing was undone yet", "second person")
	equal(t, "meanwhile", ann.bash("git status --short sub; git log --format=%s").stdout, "first\n")
	id := regexp.MustCompile(`cligate approve (\w+)`).FindStringSubmatch(said + " cligate approve none")[1]
	contains(t, ann.colleague("bob", config).atTerminal("y", "cligate approve "+id), "3 CHANGES", "Approved")
	contains(t, ann.atTerminal("y", "cligate undo "+call), "Undone")
	equal(t, "afterwards", ann.bash("git status --short sub; git log --format=%s").stdout, "second\nfirst\n")
}

func TestAPrivateFileComesBackPrivate(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "claude", "git")
	h.bash("chmod 600 .env && echo plain > notes && chmod 644 notes")
	out, err := h.command("run", "--allow-writes", "git", "clean", "-f").Output()
	h.must(err)
	call := parse[struct{ Call string }](t, out).Call
	contains(t, h.atTerminal("y", "cligate undo "+call), "chmod go-rwx "+h.dir+"/.env "+h.dir+"/east.json "+h.dir+"/west.json\r\n",
		"Undone")
	contains(t, h.bash("ls -l .env; cat notes").stdout, "-rw-------", "plain")
}
