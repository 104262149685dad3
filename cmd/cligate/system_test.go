//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// govern puts a system config in place, with the shop's pack beside it.
func (c *client) govern(config string) *client {
	c.t.Helper()
	dir := filepath.Join(c.home, "etc", "cligate")
	c.write(dir+"/next", config)
	c.must(os.Rename(dir+"/next", dir+"/config.yaml"))
	if _, err := os.Stat(dir + "/packs"); err != nil {
		c.must(os.CopyFS(dir+"/packs", os.DirFS(c.home+"/.config/cligate/packs")))
	}
	return c
}

const teamRole = `
role: team
roles:
  team:
    changes: ask
    clis:
      shop:
        target: {zone: east}
        permits:
          - {commands: [tidy], run: unasked}
          - {commands: [move], run: preapproved}
`

func TestNothingOfTheUsersLiftsTheCeiling(t *testing.T) {
	t.Parallel()
	c := newShop(t, `
ledger: "off"
user: boss
roles:
  team: {changes: ask}
  free: {changes: ask, clis: {shop: {permits: [{commands: [add, move, tidy], run: unasked}]}}}
clis: {shop: {reads: [wipe]}}
`)
	c.govern(teamRole + "ledger: " + c.home + "/team.db")
	c.env = append(c.env, "USER=boss")
	for _, flags := range []string{"", "--allow-writes", "--role team --allow-writes", "--role free"} {
		run := func(line string) string { return c.terminal(false, strings.Fields("run "+flags+" shop "+line)...) }
		contains(t, run("add x"), "mcp_confirmation_unsupported")
		contains(t, run("wipe"), "mcp_confirmation_unsupported")
		contains(t, run("move x"), "preapproval_denied")
		contains(t, run("list --zone=west"), "role_denied")
	}
	contains(t, c.terminal(false, "run", "shop", "list", "--zone=west"), "etc/cligate/config.yaml:2 sets for everyone")
	contains(t, c.terminal(false, "run", "shop", "tidy"), "mcp_confirmation_unsupported") // only a flag turns writes on
	contains(t, c.terminal(false, "run", "--role", "reader", "shop", "tidy"), "the role reader refuses")
	equal(t, "ran", c.ran(), "")

	c.terminal(true, "run", "--role", "team", "shop", "tidy")
	c.terminal(true, "run", "--allow-writes", "shop", "tidy")
	c.start("shop", "--allow-writes").expect("add x", ranOK)
	equal(t, "prompts", len(c.prompts), 1)
	c.stop()

	c.env = append(c.env, "XDG_CONFIG_HOME="+t.TempDir(), "XDG_STATE_HOME="+t.TempDir())
	contains(t, c.terminal(false, "run", "shop", "list", "--zone=west"), "role_denied")
	audit := c.terminal(true, "audit", "--json")
	contains(t, audit, `"approval":"prompt"`)
	equal(t, "the name that the user chose", strings.Contains(audit, "boss"), false)
}

func TestMistakesAroundASystemConfigStopTheStart(t *testing.T) {
	t.Parallel()
	const serve = "serve: {url: 'https://gate.example', issuer: 'https://id.example', audience: gate, groups: {dev: reader}}"
	for _, bad := range []struct{ system, home, want string }{
		{"role: raeder", "", "etc/cligate/config.yaml:1: `role`: there is no role"},
		{"role: mine", "roles: {mine: {changes: ask}}", "there is no role"},
		{"", "role: reader", "belongs in the system config"},
		{"ledger: ${HOME}/l.db", "", "a variable would move"},
		{"ledger: postgres:///db", "", "PGHOST"},
		{"webhook: http://hooks.example/secret", "", "plain http is for loopback"},
		{"rol: reader", "", "rol"},
		{"role: reader", "clis: {shop: {rules: [{commands: [list], add: [--zone=west]}]}}", "could take it round"},
		{
			"{role: r, roles: {r: {clis: {shop: {permits: [{intents: [mine]}]}}}}}",
			"clis: {shop: {intents: [{name: mine, argv: [add]}]}}", "no intent",
		},
		{strings.Replace(serve, "https://id", "http://id", 1), "", "`issuer` must be https"},
		{"", strings.Replace(serve, "audience: gate, ", "", 1), "`audience` is missing"},
		{strings.Replace(serve, "reader", "mine", 1), "roles: {mine: {}}", "group dev: there is no role"},
	} {
		contains(t, newShop(t, bad.home).govern(bad.system).terminal(false, "run", "shop", "list"), bad.want)
	}
	steered := newShop(t, "clis: {docker: {rules: [{env: {DOCKER_HOST: elsewhere}}]}}").govern("role: reader")
	contains(t, steered.terminal(false, "check", "docker-compose", "ps"), "could take it round")
	c := newShop(t, "").govern("\ufeffrole: reader\r\n" + serve + "\r\n")
	c.terminal(true, "run", "shop", "list")
	c.must(os.RemoveAll(c.home + "/etc/cligate/packs/shop"))
	contains(t, c.terminal(false, "run", "shop", "list"), "pack.yaml could lift the role")
}

func TestARoleSeesNoMoreThanTheCeiling(t *testing.T) {
	t.Parallel()
	c := newShop(t, `roles: {names: {clis: {shop: {collections: {items: {fields: [name, meta.cost]}}}}}}`).govern(`
role: team
clis: {shop: {collections: [{name: items, argv: [list], rows: ".items[]"}]}}
roles: {team: {clis: {shop: {collections: {items: {rows: '.state == "live"', fields: [name, size]}}}}}}`)
	contains(t, c.terminal(true, "run", "shop", "list"), `[{"name":"db","size":3}]`)
	contains(t, c.terminal(true, "run", "--role", "names", "shop", "list"), `[{"name":"db"}]`)
}

func TestTheHookKeepsToTheCeiling(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "", "claude", "--allow-writes")
	h.govern(teamRole)
	h.write("script", "#!/bin/sh\nshop add x --zone=west\n")
	equal(t, "off its target", h.judge("shop add x --zone=west").Decision, "deny")
	equal(t, "a change", h.judge("shop add x").Decision, "ask")
	contains(t, h.startSession().does("./script", "").stderr, "role_denied")
	equal(t, "ran", h.ran(), "")
}

func TestARunningServerTightensAndKeepsTheLastGood(t *testing.T) {
	t.Parallel()
	const (
		start = "clis: {shop: {conditions: [{name: small, commands: [resize], expression: {value: 'number(\"-s\")', require: '. < 5'}}]}}"
		rules = `clis:
  cat: {rules: [{effect: forbidden}]}
  shop:
    rules: [{commands: [show], effect: forbidden, instead: Use list.}, {commands: [list], when: [--label], effect: ask}]
    conditions: [{name: none, commands: [move], expression: {value: "1", require: ". == 2"}}]
`
	)
	c := newShop(t, "").govern(start)
	log, err := os.Create(c.home + "/log")
	c.must(err)
	c.stderr, c.answer = log, object{"action": "decline"}
	c.start("shop", "--allow-writes").expect("show web", ranOK)
	c.write(c.home+"/.config/cligate/config.yaml", "broken: [")

	c.govern(rules)
	c.expect("show web", "mcp_command_never", "Use list.")
	c.expect("shop list | cat -n", "mcp_command_never")
	c.expect("move web", "condition_failed")
	c.expect("resize web -s 9", "condition_failed") // only a new start loosens
	c.expect("resize web -s 1", ranOK)

	for _, broken := range []string{"clis: [", "", "clis: {shop: {rules: [{commands: [shwo], effect: ask}]}}", "role: nobody"} {
		c.govern(broken)
		c.expect("show web", "mcp_command_never")
		c.expect("list", ranOK, "last good system config")
	}
	c.must(os.Remove(c.home + "/etc/cligate/config.yaml"))
	c.expect("move web", "condition_failed")
	said, _ := os.ReadFile(log.Name())
	equal(t, "warnings", strings.Count(string(said), "last good"), 5)

	c.govern(start)
	equal(t, "mended", strings.Contains(c.expect("show web", ranOK), "last good"), false)
	c.govern(start + "\nledger: " + c.home + "/other.db")
	c.expect("tidy", "must wait for a new start")
	c.expect("list", ranOK)
	c.govern("role: reader")
	c.expect("list", "the user's own pack")
}

func TestARunningServerTakesALowerCeiling(t *testing.T) {
	t.Parallel()
	c := newShop(t, "").govern(teamRole).start("shop", "--role", "team")
	c.expect("tidy", ranOK)
	c.govern(strings.Replace(teamRole, "run: unasked", "approvers: sre", 1) + "groups: {sre: [bob]}")
	c.expect("tidy", "second person")
	c.govern(strings.Replace(teamRole, "role: team", "role: reader", 1))
	c.expect("add x", "role_denied")
	c.govern(strings.Replace(teamRole, "zone: east", "zone: '*'", 1))
	c.expect("list --zone=west", "role_denied")
	c.expect("tidy", ranOK)
	equal(t, "prompts", len(c.prompts), 0)
}

func TestCheckNamesWhatDecides(t *testing.T) {
	t.Parallel()
	c := newShop(t, "roles: {mine: {changes: ask}}").govern(teamRole + `          - {commands: [resize], approvers: sre}
clis: {shop: {rules: [{commands: [queue], effect: forbidden}]}}
groups: {sre: [bob]}`)
	file := c.home + "/etc/cligate/config.yaml"
	check := func(args ...string) string { return c.terminal(true, append([]string{"check"}, args...)...) }
	contains(t, check("shop", "queue", "clear"), `"verdict":"never"`, `"rules":["`+file+`:13"]`)
	contains(t, check("git", "push"), `"verdict":"confirm"`, `"packs/git/rules`)
	contains(t, check("shop", "list", "--zone=west"), `"verdict":"never"`, `"run":"refuse","rules":["`+file+`:5"]`)
	contains(t, check("--role", "team", "shop", "tidy"), `"verdict":"confirm"`, `"run":"unasked"`, file+":10")
	contains(t, check("--role", "mine", "shop", "tidy"), `"run":"ask"`)
	contains(t, check("--role", "reader", "shop", "tidy"), `"verdict":"never"`, "the role reader refuses")
	contains(t, check("--role", "reader", "--line", "shop list | wc -l"), `"verdict":"read-only"`)
	contains(t, check("--role", "reader", "--line", "shop list && git commit -m x"), `"verdict":"never"`)
	contains(t, check("--line", "shop resize web; shop add x"), `"run":"preapproved","approvers":"sre"`, file+":12")
	contains(t, c.terminal(false, "check", "--role", "taem", "shop", "key"), "there is no role")
}

func TestAShimKeepsAnAgentToTheSystemConfig(t *testing.T) {
	t.Parallel()
	h := newHooked(t, "")
	h.govern(teamRole)
	h.terminal(true, "shim", "shop", "--dir", h.home+"/shims")
	shop := func(mark, args string) string {
		r := h.bash("PATH=" + h.home + "/shims:$PATH " + mark + " shop " + args)
		return r.stdout + r.stderr
	}
	const agent = "CLIGATE_AGENT_INVOCATION=1"
	contains(t, shop(agent, "list"), "web")
	contains(t, shop(agent, "add x --zone=west"), "role_denied")
	h.atTerminal("y", "cligate approve "+requestIn(t, shop(agent, "move x")))
	shop(agent, "move x")
	contains(t, shop(agent, "move x"), "preapproval_denied")
	shop("", "move y --zone=west") // a person's own command
	equal(t, "ran", h.ran(), "move x\nmove y --zone=west")
}

func TestDoctorSaysWhatHolds(t *testing.T) {
	t.Parallel()
	c := newShop(t, "user: boss\nclis: {shop: {reads: [wipe]}}")
	contains(t, c.terminal(true, "doctor", "shop"), "no team's policy holds here")
	c.govern(strings.Replace(twoPeople, "approvers: sre", "approvers: ser", 1))
	contains(t, c.terminal(true, "doctor", "shop"), "to the role team", "config.yaml:1 (user)", "(clis.shop)",
		"someone in ser, and nobody is", "your own ledger")
}
