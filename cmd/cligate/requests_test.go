//go:build unix

package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

const twoPeople = `
role: team
groups: {sre: [ann, Bob]}
roles:
  team:
    changes: ask
    clis: {shop: {permits: [{commands: [drop, resize], approvers: sre}]}}
`

// colleague is another person's machine, under the same config.
func (c *client) colleague(name, config string) *client {
	return newShop(c.t, "").govern(config + "\nuser: " + name)
}

func TestASecondPersonApproves(t *testing.T) {
	t.Parallel()
	heard := make(chan string, 10)
	slack := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		heard <- string(body)
	}))
	defer slack.Close()
	config := twoPeople + "ledger: " + t.TempDir() + "/team.db\nwebhook: " + slack.URL +
		"\nserve: {url: 'https://gate.example/', issuer: 'https://id.example', audience: gate, groups: {sre: team}}"
	ann := newShop(t, "").govern(config + "\nuser: ann")
	bob, eve := ann.colleague("bob", config), ann.colleague("eve", config)
	ann.grant("drop --irreversible")
	ann.start("shop", "--allow-writes")
	request := func(line string) string {
		return parse[struct{ Request string }](t, []byte(ann.expect(line, "preapproval_denied", "second person, in sre"))).Request
	}

	const line = "drop '<!channel>`x`'"
	id := request(line)
	equal(t, "the same call's request", request(line), id)
	equal(t, "announcements", len(heard), 1)
	contains(t, parse[struct{ Text string }](t, []byte(<-heard)).Text,
		"`ann@", "shop drop '&lt;!channel&gt;ˋxˋ'`", "zone=east", "cannot be undone",
		"<https://gate.example/requests/"+id+">", "cligate approve "+id)
	contains(t, ann.atTerminal("y", "cligate approve "+id), "is your own")
	contains(t, eve.atTerminal("y", "cligate approve "+id), "needs someone in sre")
	contains(t, eve.terminal(false, "deny", id), "needs someone in sre")
	contains(t, bob.atTerminal("y", "cligate approve "+id), "ann@", "CANNOT BE UNDONE", "Approved")
	request("drop other")
	ann.expect(line, ranOK)
	contains(t, ann.terminal(true, "deny", request(line)), "Denied")
	bob.terminal(true, "deny", request("drop other"))
	ann.expect("drop other", "bob@", "has denied an earlier request")
	contains(t, bob.terminal(true, "requests"), "shop drop other  (for sre)")
	equal(t, "ran", ann.ran(), "drop <!channel>`x`")

	bob.atTerminal("y", "cligate approve "+request("shop tidy && shop resize web"))
	ann.expect("shop tidy && shop resize web", ranOK)
	equal(t, "prompts", len(ann.prompts), 0)
	contains(t, bob.terminal(true, "audit", "--json"), `"approval":"request"`, `"approvers":["sre"]`, `"by_groups":["sre"]`)
	contains(t, bob.terminal(true, "audit", "verify"), "ok: ")
}

func TestARequestOutlivesADeadWebhookWhoseAddressStaysSecret(t *testing.T) {
	t.Parallel()
	dead := httptest.NewServer(nil)
	dead.Close()
	c := newShop(t, "").govern(twoPeople + "webhook: ${HOOK}")
	c.env = append(c.env, "HOOK="+dead.URL+"/made-up-path")
	said := c.terminal(false, "run", "shop", "resize", "web")
	contains(t, said, "Nobody has been told", "someone else in sre")
	equal(t, "the address is shown", strings.Contains(said, "made-up-path"), false)
	contains(t, c.terminal(true, "requests"), requestIn(t, said))
}

func TestTheHookWaitsForASecondPerson(t *testing.T) {
	t.Parallel()
	config := twoPeople + "ledger: " + t.TempDir() + "/team.db"
	h := newHooked(t, "", "claude")
	h.govern(config + "\nuser: ann")
	h.colleague("bob", config).atTerminal("y", "cligate approve "+requestIn(t, h.judge("shop resize web").Reason))
	h.does("shop resize web", "allow")
	equal(t, "a second time", h.judge("shop resize web").Decision, "deny")
	equal(t, "ran", h.ran(), "resize web")
}

func TestAGrantIsForWhomItNames(t *testing.T) {
	t.Parallel()
	config := "groups: {bots: [ci]}\nledger: " + t.TempDir() + "/team.db"
	ann := newShop(t, config)
	ci := newShop(t, config+"\nuser: ci").start("shop", "--preapproved", "--no-ask")
	ann.start("shop", "--preapproved", "--no-ask")
	host, _ := os.Hostname()

	_, line, _ := strings.Cut(ci.run("resize", "web").Fix, "cligate grant ")
	contains(t, ann.atTerminal("y", "cligate grant "+line), "for: ci@"+host, "uses: one", "Granted")
	ann.expect("resize web", `"subject":"user"`)
	ci.expect("resize web", ranOK)
	ci.expect("resize web", "was for one call")

	ann.grant("move --group bots")
	ann.grant("tidy --user ci --user 'ann@other-*'")
	for range 2 {
		ann.expect("move", `"subject":"user"`)
		ci.expect("move", ranOK)
	}
	ann.expect("tidy", `"subject":"user"`)
	ann.grant("queue clear --user ann")
	ann.expect("queue clear", ranOK)
	contains(t, ann.atTerminal("", "cligate grant shop add"), "for: ANYONE")
	contains(t, ann.terminal(true, "audit", "verify"), "ok: ")
}
