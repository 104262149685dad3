//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

// stop ends the server's input, and waits for it.
func (c *client) stop() {
	c.t.Helper()
	c.must(c.in.Close())
	c.must(c.server.Wait())
}

func (c *client) ledgerFile() string { return c.home + "/.local/state/cligate/ledger.db" }

// places returns the seq of each record that audit picks.
func (c *client) places(filter string) (places []int) {
	for line := range strings.Lines(c.terminal(true, append([]string{"audit", "--json"}, strings.Fields(filter)...)...)) {
		places = append(places, parse[struct{ Seq int }](c.t, []byte(line)).Seq)
	}
	return places
}

func TestAuditPicksByTargetRoleAndPlace(t *testing.T) {
	c := newShop(t, "")
	c.terminal(true, "run", "--allow-writes", "shop", "add")
	c.terminal(true, "run", "--allow-writes", "shop", "add", "--zone", "west")
	c.terminal(true, "run", "--role", "reader", "shop", "list")
	for filter, want := range map[string]string{
		"--target zone=w*":                      "[3 4]",
		"--target zone=*":                       "[1 2 3 4]",
		"--target zone=east --target zone=west": "[1 2 3 4]",
		"--target zone=east --target other=*":   "[]",
		"--target zone=east --last 1":           "[2]",
		"--role reader":                         "[5]",
		"--after 3":                             "[4 5]",
		"--after 5":                             "[]",
	} {
		equal(t, filter, fmt.Sprint(c.places(filter)), want)
	}
	contains(t, c.terminal(true, "audit"), "shop add  on zone=east  [allow-writes]")
	contains(t, c.terminal(false, "audit", "--target", "west"), "NAME=GLOB")
	contains(t, c.terminal(false, "audit", "--target", "zone={a"), "not a glob")
	contains(t, c.terminal(false, "audit", "--after", "6"), "ends at 5")
}

func TestACollectorGoesOnWhereItStopped(t *testing.T) {
	c, last := newShop(t, ""), 0
	for _, stop := range []os.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		c.terminal(true, "run", "shop", "list") // while none is running
		collector := c.command("audit", "--follow", "--json", "--after", fmt.Sprint(last))
		out, err := collector.StdoutPipe()
		c.must(err)
		c.must(collector.Start())
		t.Cleanup(func() { _ = collector.Process.Kill() })
		lines := bufio.NewScanner(out)
		for range 2 {
			last++
			lines.Scan()
			equal(t, "seq", parse[struct{ Seq int }](t, lines.Bytes()).Seq, last)
			if last%2 == 1 {
				c.terminal(true, "run", "shop", "list")
			}
		}
		c.must(collector.Process.Signal(stop))
		equal(t, "more lines", lines.Scan(), false)
		equal(t, "a clean exit", collector.Wait() == nil, stop == syscall.SIGTERM)
	}
}

func TestPrune(t *testing.T) {
	c := newShop(t, "")
	c.grant("add --daily-calls 1")
	c.terminal(true, "run", "--preapproved", "shop", "add")
	contains(t, c.terminal(false, "audit", "prune"), "--before 90d")
	contains(t, c.terminal(false, "audit", "prune", "--before", "soon"), "not a date")
	contains(t, c.terminal(true, "audit", "prune", "--before", "1d"), "Pruned 0 records")
	contains(t, c.terminal(true, "audit", "prune", "--before", "2999-01-01"), "Pruned 3 records")
	contains(t, c.terminal(true, "audit", "verify"), "ok: 1 records", "pruned: the records up to number 3")
	contains(t, c.terminal(true, "audit"), "pruned    ann@", "up to number 3 were removed")
	contains(t, c.terminal(false, "run", "--preapproved", "--no-ask", "shop", "add"), "daily_limit_exceeded")
	contains(t, c.terminal(true, "audit", "--after", "1"), "records 2 to 3 have been pruned")
	c.env = append(c.env, "CLIGATE_AGENT_INVOCATION=1")
	contains(t, c.terminal(false, "audit", "prune", "--before", "1s"), "run this yourself")
}

func TestAnEmptiedLedgerSaysSoAndAsksNobody(t *testing.T) {
	c := newShop(t, "")
	c.terminal(true, "run", "--allow-writes", "shop", "add")
	c.must(os.Truncate(c.ledgerFile(), 0))
	c.start("shop").expect("move", "ledger_unavailable", "its file is empty")
	c.expect("list", ranOK)
	c.stop()
	equal(t, "prompts", len(c.prompts), 0)
	contains(t, c.terminal(false, "audit", "verify"), "its file is empty", "2 records wait")
	contains(t, c.terminal(false, "doctor", "shop"), "its file is empty", "2 records wait")

	c.must(os.Remove(c.ledgerFile()))
	contains(t, c.terminal(false, "doctor", "shop"), "ledger.db is gone")
	contains(t, c.terminal(true, "audit", "verify"), "no longer has record 2", "ok: 3 records", "lost: ", "written: ")
}
