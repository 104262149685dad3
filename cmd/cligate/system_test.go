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
	dir := filepath.Join(c.home, "etc")
	c.write(dir+"/next", config)
	c.must(os.Rename(dir+"/next", dir+"/config.yaml"))
	if _, err := os.Stat(dir + "/packs"); err != nil {
		c.must(os.CopyFS(dir+"/packs", os.DirFS(c.home+"/.config/cligate/packs")))
		c.env = append(c.env, "TEST_SYSTEM_DIR="+dir)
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
	contains(t, c.terminal(false, "run", "shop", "list", "--zone=west"), "etc/config.yaml:2 sets for everyone")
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
		{"role: raeder", "", "etc/config.yaml:1: `role`: there is no role"},
		{"role: mine", "roles: {mine: {changes: ask}}", "there is no role"},
		{"", "role: reader", "belongs in the system config"},
		{"ledger: ${HOME}/l.db", "", "a variable would move"},
		{"ledger: postgres:///db", "", "PGHOST"},
		{"webhook: http://hooks.example/secret", "", "plain http is for loopback"},
		{"rol: reader", "", "rol"},
		{"role: reader", "clis: {shop: {rules: [{commands: [list], add: [--zone=west]}]}}", "could take it round"},
		{"{role: r, roles: {r: {clis: {shop: {permits: [{intents: [mine]}]}}}}}", "clis: {shop: {intents: [{name: mine, argv: [add]}]}}", "no intent"},
		{strings.Replace(serve, "https://id", "http://id", 1), "", "`issuer` must be https"},
		{"", strings.Replace(serve, "audience: gate, ", "", 1), "`audience` is missing"},
		{strings.Replace(serve, "reader", "mine", 1), "roles: {mine: {}}", "group dev: there is no role"},
	} {
		contains(t, newShop(t, bad.home).govern(bad.system).terminal(false, "run", "shop", "list"), bad.want)
	}
	c := newShop(t, "").govern("\ufeffrole: reader\r\n" + serve + "\r\n")
	c.terminal(true, "run", "shop", "list")
	c.must(os.RemoveAll(c.home + "/etc/packs/shop"))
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
