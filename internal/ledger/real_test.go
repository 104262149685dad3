//go:build real && unix

package ledger

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"

	"github.com/cligate/cligate/internal/testbed"
)

// A team has a real PostgreSQL.
type team struct {
	*testbed.Postgres
	bed *testbed.Bed
}

func TestRealPostgreSQL(t *testing.T) {
	bed := testbed.New(t)
	pg := team{bed.Postgres(), bed}
	database(func(*testing.T) string { return testbed.PostgresURL(pg.Addr, pg.Database()) }).suite(t)

	t.Run("ThroughPgBouncer", func(t *testing.T) {
		bouncer := pg.Bouncer()
		pooled := database(func(*testing.T) string { return testbed.PostgresURL(bouncer, pg.Database()) })
		pooled.eightProcessesNeverExceedADailySum(t)
		pooled.manyCanCreateItAtOnce(t)
		pooled.killedServersShareASpool(t)
		pooled.pruningKeepsWhatIsInForce(t)
	})
	t.Run("InOtherEncodings", func(t *testing.T) {
		for _, encoding := range []string{"LATIN1", "SQL_ASCII"} {
			database(func(*testing.T) string {
				return testbed.PostgresURL(pg.Addr, pg.Database("TEMPLATE template0 ENCODING", encoding))
			}).search(t)
		}
	})
	t.Run("FormatOneOpensWhole", pg.formatOneOpensWhole)
	t.Run("FormatOneKeepsItsUsers", pg.formatOneKeepsItsUsers)
	t.Run("ALostReplyDoublesNothing", pg.aLostReplyDoublesNothing)
	t.Run("ADeadConnectionIsReplaced", pg.aDeadConnectionIsReplaced)
	t.Run("NotesReachTheDiskWhileAWriteHangs", pg.notesReachTheDiskWhileAWriteHangs)
	t.Run("FollowOutlastsTheDatabase", pg.followOutlastsTheDatabase)

	// pgx has its own way to quote a URL in an error.
	err := New("postgres://nobody:swordfish@"+pg.Addr+"/none?password=swordfish&connect_timeout=odd", "").Append(t.Context(), Record{})
	fails(t, err, "connect_timeout")
	if strings.Contains(err.Error(), "fish") {
		t.Errorf("got %v", err)
	}
}

func open(t *testing.T, location string) *Ledger {
	l := New(location, t.TempDir())
	t.Cleanup(func() { ok(t, l.Close(context.Background())) })
	return l
}

// linked returns a new ledger, and the link that leads to it.
func (pg team) linked(t *testing.T) (*Ledger, *testbed.Link) {
	link := pg.bed.Link(pg.Addr, 0)
	l := open(t, testbed.PostgresURL(link.Addr, pg.Database()))
	verified(t, l)
	return l, link
}

func (pg team) formatOne(t *testing.T, afterwards ...string) (database string) {
	dump, err := os.ReadFile("testdata/format1.sql")
	ok(t, err)
	database = pg.Database()
	pg.SQL(database, append([]string{string(dump)}, afterwards...)...)
	return database
}

func (pg team) formatOneOpensWhole(t *testing.T) {
	const head, active, revoked = "37ff40c5928f472e310b405965c6a58c975d8ba6fd4c70e93519eb62b3aab528", "42a7kryr43", "yvz3zlgrkk"
	const everything = "TABLE cligate_records; TABLE cligate_grants; TABLE cligate_spending"
	for _, setup := range []string{"", "CREATE PUBLICATION everything FOR ALL TABLES", "ALTER TABLE cligate_head ADD PRIMARY KEY (seq)"} {
		database := pg.formatOne(t, setup)
		before, l := pg.SQL(database, everything), open(t, testbed.PostgresURL(pg.Addr, database))
		l.Now = func() time.Time { return time.Date(2027, 1, 4, 20, 0, 0, 0, time.UTC) }
		equal(t, "report", verified(t, l), Report{Head: Head{9, head}, Records: 9})
		equal(t, "rows", pg.SQL(database, everything), before)
		equal(t, "an argument", search(t, l, Filter{Event: string(Read)})[0].Argv[2], `it's é…\ $1`)
		equal(t, "tables with no primary key", pg.SQL(database, `SELECT relname FROM pg_class
			WHERE relname LIKE 'cligate%' AND relkind = 'r'
			AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)`), "")

		spend := func(id string) error {
			return l.Spend(t.Context(), Record{Event: Started, Grant: id, Spent: Amounts{Calls: Count(1)}})
		}
		ok(t, spend(active))
		_, err := l.Verify(t.Context(), head)
		ok(t, err)
		equal(t, "removed", pruned(t, l, l.Now()), 9)
		fails(t, spend(active), "has 0 of 3 left today")
		fails(t, spend(revoked), "has been revoked")
		verified(t, l)
	}
}

func (pg team) formatOneKeepsItsUsers(t *testing.T) {
	database := pg.formatOne(t, "CREATE USER member", "GRANT SELECT, INSERT, UPDATE ON ALL TABLES IN SCHEMA public TO member")
	location := testbed.PostgresURL(pg.Addr, database)
	member := open(t, strings.Replace(location, "test@", "member@", 1))
	fails(t, member.Ready(t.Context()), "by a user who owns its tables")
	verified(t, open(t, location))
	ok(t, member.Append(t.Context(), Record{Event: Started}))
	equal(t, "records", verified(t, member).Records, 10)
}

func (pg team) aLostReplyDoublesNothing(t *testing.T) {
	l, link := pg.linked(t)
	id := issue(t, l, "2")
	for range 2 {
		l.backlog.add(Record{Event: Read})
		lost := link.LoseReplyTo("commit\x00")
		ok(t, l.Spend(t.Context(), Record{Event: Started, Grant: id, Spent: Amounts{"--n": amount("1")}}))
		<-lost
	}
	equal(t, "records", verified(t, l).Records, 5)
}

func (pg team) aDeadConnectionIsReplaced(t *testing.T) {
	l, link := pg.linked(t)
	for _, kill := range []func(){pg.Restart, link.Forget} {
		kill()
		ok(t, l.Append(t.Context(), Record{Event: Started}))
	}
	equal(t, "records", verified(t, l).Records, 2)
}

func (pg team) notesReachTheDiskWhileAWriteHangs(t *testing.T) {
	l, link := pg.linked(t)
	stalled := link.StallAt("commit\x00")
	l.Note(Record{Event: Read})
	<-stalled
	l.Note(Record{Event: Read})
	pg.bed.Await("both are in the spool", func() bool { return waiting(l) == 2 })
	link.Cut()
	link.Mend()
	ok(t, l.Flush(t.Context()))
	equal(t, "records", verified(t, l).Records, 2)
}

func (pg team) followOutlastsTheDatabase(t *testing.T) {
	database, link := pg.Database(), pg.bed.Link(pg.Addr, 0)
	writer := open(t, testbed.PostgresURL(pg.Addr, database))
	link.Cut()
	entries, warnings, _ := following(t, testbed.PostgresURL(link.Addr, database), Filter{})
	for i, trouble := range []func(){
		func() { fails(t, <-warnings, "waiting for it") },
		pg.Restart,
		link.Cut,
		func() { link.LoseReplyTo("SELECT seq, body") },
	} {
		trouble()
		fill(t, writer, 3)
		link.Mend()
		for n := range 3 {
			equal(t, "next", (<-entries).Seq, int64(3*i+n+1))
		}
	}
}
