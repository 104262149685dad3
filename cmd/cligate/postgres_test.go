//go:build real && unix

package main

import (
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/testbed"
)

// teamMember is a machine whose ledger is a database at an address.
func teamMember(t *testing.T, addr, database string) *client {
	return newShop(t, "ledger: "+testbed.PostgresURL(addr, database))
}

func TestRealTeamLedger(t *testing.T) {
	bed := testbed.New(t)
	pg := bed.Postgres()
	reads := func(database string) string {
		return pg.SQL(database, "SELECT count(*) FROM cligate_records WHERE event = 'read'")
	}

	t.Run("QuickReadsFarFromIt", func(t *testing.T) {
		t.Parallel()
		database := pg.Database()
		c := teamMember(t, bed.Link(pg.Addr, 30*time.Millisecond).Addr, database).start("shop", "--allow-writes")
		for range 400 {
			c.expect("list", ranOK)
		}
		c.expect("add", ranOK)
		c.stop()
		contains(t, c.terminal(true, "audit", "verify"), "ok: 402 records")
	})

	t.Run("ReadsDuringAnOutage", func(t *testing.T) {
		t.Parallel()
		database, link := pg.Database(), bed.Link(pg.Addr, 0)
		c := teamMember(t, link.Addr, database)
		link.Cut()
		for range 2 {
			c.start("shop").expect("list", ranOK)
			c.stop()
		}
		c.start("shop").expect("add", "ledger_unavailable")
		equal(t, "prompts", len(c.prompts), 0)
		c.stop()
		contains(t, c.terminal(false, "audit", "verify"), "3 records wait")
		link.Mend()
		contains(t, c.terminal(true, "doctor", "shop"), "3 records wait")
		contains(t, c.terminal(true, "run", "shop", "list"), ranOK)
		equal(t, "reads", reads(database), "3")
		equal(t, "still waiting", strings.Contains(c.terminal(true, "audit", "verify"), "wait"), false)
	})

	for name, text := range map[string]string{"AmidAStatement": "cligate_records (seq", "BeforeItsCommit": "commit\x00"} {
		t.Run("CutOff"+name, func(t *testing.T) {
			t.Parallel()
			database, link := pg.Database(), bed.Link(pg.Addr, 0)
			near, far := teamMember(t, pg.Addr, database), teamMember(t, link.Addr, database).start("shop")
			id := near.grant("add")
			stalled := link.StallAt(text)
			far.expect("list", ranOK)
			<-stalled
			contains(t, near.terminal(true, "revoke", id), "Revoked")
			far.stop()
			contains(t, far.terminal(true, "audit", "verify"), "ok: 3 records")
		})
	}

	t.Run("ThroughPgBouncer", func(t *testing.T) {
		c := teamMember(t, pg.Bouncer(), pg.Database())
		c.grant("add")
		for range 3 {
			contains(t, c.terminal(true, "run", "--preapproved", "shop", "add"), ranOK)
		}
		contains(t, c.terminal(true, "audit", "verify"), "ok: 7 records")
	})

	t.Run("FirstChangeAfterARestart", func(t *testing.T) {
		c := teamMember(t, pg.Addr, pg.Database())
		c.grant("move")
		c.start("shop", "--preapproved")
		for _, change := range []string{"move", "add", "move"} {
			c.expect(change, ranOK)
			pg.Restart()
		}
	})

	t.Run("InAPublishedDatabase", func(t *testing.T) {
		database := pg.Database()
		pg.SQL(database, "CREATE PUBLICATION everything FOR ALL TABLES")
		contains(t, teamMember(t, pg.Addr, database).terminal(true, "run", "--allow-writes", "shop", "add"), ranOK)
	})
}
