package ledger

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A database makes new, empty locations of one kind.
type database func(*testing.T) string

func TestSQLite(t *testing.T) {
	database(func(t *testing.T) string { return filepath.Join(t.TempDir(), "a b?c#d%e", "ledger.db") }).suite(t)
}

// suite holds for every kind of database.
func (db database) suite(t *testing.T) {
	t.Run("EightProcessesNeverExceedADailySum", db.eightProcessesNeverExceedADailySum)
	t.Run("AKillAtAnyMomentLeavesALedgerThatVerifies", db.aKillAtAnyMomentLeavesALedgerThatVerifies)
	t.Run("AKillWhileTheLedgerIsCreated", db.aKillWhileTheLedgerIsCreated)
	t.Run("ManyCanCreateItAtOnce", db.manyCanCreateItAtOnce)
	t.Run("VerifyFindsEachEdit", db.verifyFindsEachEdit)
	t.Run("AKnownHeadCatchesANewChain", db.aKnownHeadCatchesANewChain)
	t.Run("AGrantsLife", db.aGrantsLife)
	t.Run("Search", db.search)
	t.Run("Migrations", db.migrations)
	t.Run("CloseKeepsToItsDeadline", db.closeKeepsToItsDeadline)
	t.Run("AnyHistoryKeepsEachRecordOnce", db.anyHistoryKeepsEachRecordOnce)
	t.Run("KilledServersShareASpool", db.killedServersShareASpool)
	t.Run("TheSpoolIsMaskedAndPrivate", db.theSpoolIsMaskedAndPrivate)
	t.Run("AReturnToABackupIsNoticed", db.aReturnToABackupIsNoticed)
	t.Run("VerifyFindsEachEditAfterAPruning", db.verifyFindsEachEditAfterAPruning)
	t.Run("PruningKeepsWhatIsInForce", db.pruningKeepsWhatIsInForce)
	t.Run("PruningBesideWritersAndOtherPrunings", db.pruningBesideWritersAndOtherPrunings)
	t.Run("LongSearches", db.longSearches)
	t.Run("AChangeIsItsStartAndItsEnd", db.aChangeIsItsStartAndItsEnd)
	t.Run("Follow", db.follow)
}

// TestMain lets the test binary stand in for another cligate process.
func TestMain(m *testing.M) {
	if location := os.Getenv("LEDGER_TEST_LOCATION"); location != "" {
		l := New(location, os.Getenv("LEDGER_TEST_STATE"))
		if os.Getenv("LEDGER_TEST_GRANT") == "" {
			noteForEver(l)
		}
		spendUntilDenied(l, os.Getenv("LEDGER_TEST_GRANT"))
		return
	}
	m.Run()
}

// spendUntilDenied prints a line for each call that was told it may run.
func spendUntilDenied(l *Ledger, id string) {
	for {
		l.Note(Record{Event: Read})
		err := l.Spend(context.Background(), Record{Event: Started, Grant: id, Spent: Amounts{"--n": amount("0.3")}})
		if _, denied := errors.AsType[*Denial](err); denied {
			return
		} else if err != nil {
			panic(err)
		}
		fmt.Println("spent")
	}
}

func spender(l *Ledger, id string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), "LEDGER_TEST_LOCATION="+l.store.location, "LEDGER_TEST_GRANT="+id), os.Stderr
	return cmd
}

func (db database) with(t *testing.T, test func(*testing.T, *Ledger)) {
	l := New(db(t), t.TempDir())
	defer func() { ok(t, l.Close(context.Background())) }()
	test(t, l)
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fails(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want an error with %q", err, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func amount(text string) Amount {
	a, err := ParseAmount(text)
	if err != nil {
		panic(err)
	}
	return a
}

func issue(t *testing.T, l *Ledger, dailySum string) string {
	t.Helper()
	id, err := l.Issue(t.Context(), Terms{
		CLI: "tool", Command: "buy", Daily: Amounts{"--n": amount(dailySum)}, Expires: l.Now().Add(48 * time.Hour),
	})
	ok(t, err)
	return id
}

func search(t *testing.T, l *Ledger, f Filter) (entries []Entry) {
	t.Helper()
	ok(t, l.Search(t.Context(), f, func(e Entry) error { entries = append(entries, e); return nil }))
	return entries
}

func verified(t *testing.T, l *Ledger) Report {
	t.Helper()
	report, err := l.Verify(t.Context(), "")
	ok(t, err)
	return report
}

func execute(t *testing.T, l *Ledger, statement string) {
	t.Helper()
	db, err := l.store.open(t.Context())
	ok(t, err)
	_, err = db.Exec(statement)
	ok(t, err)
}

func (db database) eightProcessesNeverExceedADailySum(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		id := issue(t, l, "30.2")
		var outputs [8]strings.Builder
		var group sync.WaitGroup
		for i := range outputs {
			cmd := spender(l, id)
			cmd.Stdout = &outputs[i]
			group.Go(func() {
				if err := cmd.Run(); err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		allowed := 0
		for i := range outputs {
			allowed += strings.Count(outputs[i].String(), "spent")
		}
		perDay := map[string]int{} // the test may run across midnight
		started := search(t, l, Filter{Event: string(Started)})
		for _, e := range started {
			perDay[day(e.Time)]++
		}
		if allowed != len(started) || allowed < 100 || perDay[day(started[0].Time)] > 100 || perDay[day(started[allowed-1].Time)] != 100 {
			t.Errorf("%d calls were allowed and %v recorded, want 100 of 0.3 within 30.2", allowed, perDay)
		}
		verified(t, l)
	})
}

func (db database) aKillAtAnyMomentLeavesALedgerThatVerifies(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		id, random, told := issue(t, l, "1000000"), rand.New(rand.NewPCG(1, 2)), 0
		for range 25 {
			cmd := spender(l, id)
			pipe, err := cmd.StdoutPipe()
			ok(t, errors.Join(err, cmd.Start()))
			lines := bufio.NewScanner(pipe)
			for n := random.IntN(3); n > 0 && lines.Scan(); n-- {
				told++
			}
			time.Sleep(time.Duration(random.IntN(12000)) * time.Microsecond)
			ok(t, cmd.Process.Kill())
			for lines.Scan() {
				told++
			}
			_ = cmd.Wait() // it was killed
			verified(t, l)
		}
		if recorded := len(search(t, l, Filter{Event: string(Started)})); told == 0 || recorded < told {
			t.Errorf("%d calls were told to run, and %d are recorded", told, recorded)
		}
	})
}

func (db database) aKillWhileTheLedgerIsCreated(t *testing.T) {
	for delay := range 10 {
		db.with(t, func(t *testing.T, l *Ledger) {
			cmd := spender(l, "none")
			ok(t, cmd.Start())
			time.Sleep(time.Duration(delay) * 2 * time.Millisecond)
			_, _ = cmd.Process.Kill(), cmd.Wait() // it may have ended already
			ok(t, l.Append(t.Context(), Record{Event: Started}))
			verified(t, l)
		})
	}
}

func (db database) manyCanCreateItAtOnce(t *testing.T) {
	for range 5 {
		db.with(t, func(t *testing.T, l *Ledger) {
			var group sync.WaitGroup
			for range 8 {
				group.Go(func() {
					other := New(l.store.location, "")
					if err := errors.Join(other.Append(t.Context(), Record{Event: Started}), other.Close(t.Context())); err != nil {
						t.Error(err)
					}
				})
			}
			group.Wait()
			if report := verified(t, l); report.Records != 8 {
				t.Errorf("%d records, want 8", report.Records)
			}
		})
	}
}

func (db database) verifyFindsEachEdit(t *testing.T) {
	for statement, want := range map[string]string{
		"UPDATE cligate_records SET body = replace(body, 'two', 'owt')": "record 3 has been changed",
		"UPDATE cligate_records SET cli = 'other' WHERE seq = 2":        "record 2 has been changed",
		"UPDATE cligate_records SET micros = 1 WHERE seq = 2":           "record 2 has been changed",
		"DELETE FROM cligate_records WHERE seq = 1":                     "record 1 is missing",
		"DELETE FROM cligate_records WHERE seq = 4":                     "its end has been changed",
		"UPDATE cligate_grants SET revoked = FALSE":                     "(revoked)",
		"UPDATE cligate_grants SET terms = replace(terms, 'buy', 'x')":  "(terms)",
		"INSERT INTO cligate_grants VALUES ('forged', 1, FALSE, '{}')":  "grant forged is not",
		"DELETE FROM cligate_spending":                                  "is not as the chain has it",
	} {
		db.with(t, func(t *testing.T, l *Ledger) {
			id := issue(t, l, "5")
			ok(t, l.Spend(t.Context(), Record{Event: Started, Grant: id, Spent: Amounts{"--n": amount("2")}}))
			l.Note(Record{Event: Read, Argv: []string{"two"}})
			ok(t, l.Revoke(t.Context(), id, "someone"))
			verified(t, l)
			execute(t, l, statement)
			_, err := l.Verify(t.Context(), "")
			fails(t, err, want)
			_, err = l.Prune(t.Context(), time.Now().Add(time.Hour), "someone")
			fails(t, err, "nothing was pruned")
		})
	}
}

func (db database) aKnownHeadCatchesANewChain(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		ok(t, l.Append(t.Context(), Record{Event: Started}))
		known := verified(t, l).Hash
		ok(t, l.Append(t.Context(), Record{Event: Finished}))
		_, err := l.Verify(t.Context(), known)
		ok(t, err)
		execute(t, l, "DELETE FROM cligate_records")
		execute(t, l, "UPDATE cligate_head SET seq = 0, hash = ''")
		_, err = l.Verify(t.Context(), known)
		fails(t, err, "written anew")
	})
}

func (db database) aGrantsLife(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		now := time.Date(2030, 1, 1, 23, 0, 0, 0, time.UTC)
		l.Now = func() time.Time { return now }
		id, other := issue(t, l, "0.3"), issue(t, l, "1")
		spend := func(id, n, want string) {
			t.Helper()
			got, err := "", l.Spend(t.Context(), Record{Event: Started, Grant: id, Spent: Amounts{"--n": amount(n)}})
			if denial, denied := errors.AsType[*Denial](err); denied {
				got, err = denial.Reason, nil
			}
			if err != nil || got != want {
				t.Fatalf("spending %s: got %q, %v; want %q", n, got, err, want)
			}
		}
		spend(id, "0.1", "")
		spend(id, "0.21", "daily_limit_exceeded")
		spend(id, "0.2", "") // as floats, 0.1 + 0.2 is over 0.3
		spend(id, "0.001", "daily_limit_exceeded")
		now = now.Add(time.Hour)
		spend(id, "0.25", "")
		list, err := l.Grants(t.Context(), now)
		ok(t, err)
		if g := list[slices.IndexFunc(list, func(g Grant) bool { return g.ID == id })]; g.Left["--n"].String() != "0.05" {
			t.Errorf("left: %v", g.Left)
		}
		ok(t, l.Revoke(t.Context(), other, "someone"))
		spend(other, "0", "inactive")
		now = now.Add(47 * time.Hour)
		spend(id, "0", "expired")
		spend("nothing", "0", "no_preapproval")
		fails(t, l.Revoke(t.Context(), "nothing", ""), `no grant "nothing"`)
		verified(t, l)
	})
}

func (db database) search(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
		for i := range 6 {
			ok(t, l.Flush(t.Context()))
			l.Now = func() time.Time { return start.Add(time.Duration(i) * time.Hour) }
			l.Note(Record{Event: Read, CLI: []string{"a", "b'; --"}[i%2], Command: "nul\x00 \xff" + strings.Repeat("x", 9000)})
		}
		ok(t, l.Flush(t.Context()))
		for want, f := range map[string]Filter{
			"123456": {}, "56": {Last: 2}, "246": {CLI: "b'; --"}, "35": {CLI: "a", Last: 2}, "": {Event: "refused"},
			"34": {Since: start.Add(2 * time.Hour), Until: start.Add(4 * time.Hour)},
		} {
			got := ""
			for _, e := range search(t, l, f) {
				got += fmt.Sprint(e.Seq)
			}
			if got != want {
				t.Errorf("%+v picks %q, want %q", f, got, want)
			}
		}
		verified(t, l)
	})
}

func (db database) migrations(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		ok(t, l.Append(t.Context(), Record{Event: Started}))
		released := migrations
		defer func() { migrations = released }()

		newer := New(l.store.location, "")
		migrations = append(slices.Clip(released), migration{statements: []string{"CREATE TABLE later (n INTEGER)", "NOT SQL"}})
		fails(t, newer.Append(t.Context(), Record{Event: Started}), "syntax")
		migrations[len(released)].statements = migrations[len(released)].statements[:1] // fails if the first try left its table behind
		ok(t, newer.Append(t.Context(), Record{Event: Started}))
		if report := verified(t, newer); report.Records != 2 {
			t.Errorf("%d records, want 2", report.Records)
		}
		ok(t, newer.Close(t.Context()))

		migrations = released
		fails(t, l.Append(t.Context(), Record{Event: Started}), "upgrade cligate")
		_, err := New(l.store.location, "").Verify(t.Context(), "")
		fails(t, err, "upgrade cligate")
	})
}

func TestNotesWaitInMemoryIfTheDiskFailsToo(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "state")
	ok(t, os.WriteFile(obstacle, nil, 0o600))
	l, warned := New(filepath.Join(obstacle, "ledger.db"), obstacle), make(chan error, 1)
	l.Warn = func(err error) { warned <- err }
	l.Note(Record{Event: Read})
	l.Note(Record{Event: Read, Message: strings.Repeat("x", maxPending)})
	fails(t, <-warned, obstacle)
	fails(t, l.Append(t.Context(), Record{Event: Started}), "the ledger at")
	ok(t, os.Remove(obstacle))
	ok(t, l.Close(t.Context()))
	if got := search(t, l, Filter{}); len(got) != 2 || got[0].Event != Read || got[1].Event != Lost {
		t.Errorf("got %+v", got)
	}
}

func TestTheFileIsMadeLateIsPrivateAndComesBack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "state")
	file := filepath.Join(dir, "ledger.db")
	ok(t, New(file, dir).Close(t.Context()))
	if _, err := os.Stat(dir); err == nil {
		t.Error("a ledger with no record made its folder")
	}
	l := New(file, dir)
	for range 2 {
		ok(t, l.Append(t.Context(), Record{Event: Started}))
		info, err := os.Stat(file)
		ok(t, err)
		if info.Mode().Perm() != 0o600 {
			t.Errorf("its mode is %v", info.Mode())
		}
		ok(t, os.RemoveAll(dir))
	}
}

func (db database) closeKeepsToItsDeadline(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		open, err := l.store.open(t.Context())
		ok(t, err)
		tx, err := open.Begin()
		ok(t, err)
		defer func() { ok(t, tx.Rollback()) }()
		_, err = tx.Exec("UPDATE cligate_head SET seq = seq")
		ok(t, err)
		other := New(l.store.location, t.TempDir())
		other.Note(Record{Event: Read})
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		fails(t, other.Close(ctx), "its records wait on this machine")
		equal(t, "waiting", waiting(other), 1)
	})
}

func TestTextIsMaskedBeforeItIsCut(t *testing.T) {
	mask := strings.NewReplacer("swordfish", "*").Replace
	r := Record{Mask: mask, Message: "no swordfish", Target: map[string]string{"url": "swordfish@host"},
		Argv: []string{
			"--password", "hunter2", "--set=db.password=hunter3", `{"apiToken" :"hunter4"}`,
			"--replicas=5", "secret", "db", strings.Repeat("x", maxText-5) + "swordfish",
		}}
	w := newRow(r)
	leaks := strings.Contains(w.body, "xsword") || strings.Contains(w.body, "fish") || strings.Contains(w.body, "hunter")
	if leaks || r.Target["url"] != "swordfish@host" {
		t.Errorf("stored %s", strings.ReplaceAll(w.body, "x", ""))
	}
	if !strings.Contains(w.body, `"--replicas=5","secret","db"`) {
		t.Error("plain arguments were masked")
	}
}

func TestABadURLIsNotQuoted(t *testing.T) {
	err := New("postgres://me:sword%zfish@/db", "").Append(t.Context(), Record{})
	fails(t, err, "cannot be parsed")
	if strings.Contains(err.Error(), "sword") {
		t.Errorf("got %v", err)
	}
}

func TestParseAmount(t *testing.T) {
	for _, text := range []string{"0", "5", "0.25", "123456789012345678901234567890"} {
		if got := amount(text).String(); got != text {
			t.Errorf("%s reads back as %s", text, got)
		}
	}
	for _, text := range []string{
		"", "-1", "+1", "010", "0x10", "1e9", "1_000", "5.", ".5", "1/2", " 5", "NaN", "5Gi", "1a1", "٥", strings.Repeat("9", 99),
	} {
		if _, err := ParseAmount(text); err == nil {
			t.Errorf("%q was taken for a number", text)
		}
	}
}

func sample(i int) Record {
	return Record{
		Event: Read, User: "me@host", CLI: "tool", Command: "get", Argv: []string{"get", "pods", "-n", fmt.Sprint("team-", i)},
		Dir: "/home/me/project", Verdict: "read-only", ExitCode: new(0), Millis: 40,
	}
}

// BenchmarkNote counts the write in the background too.
func BenchmarkNote(b *testing.B) {
	l := New(filepath.Join(b.TempDir(), "ledger.db"), b.TempDir())
	for i := 0; b.Loop(); i++ {
		l.Note(sample(i))
		if i%100 == 0 {
			ok(b, l.Flush(b.Context()))
		}
	}
	ok(b, l.Close(b.Context()))
}

func BenchmarkAMillionRecords(b *testing.B) {
	l := New(filepath.Join(b.TempDir(), "ledger.db"), b.TempDir())
	for i := range 1_000_000 {
		l.Note(sample(i))
		if i%5000 == 4999 {
			ok(b, l.Flush(b.Context()))
		}
	}
	for name, f := range map[string]Filter{
		"last": {Last: 50}, "none": {Event: "refused", Last: 50}, "since": {Since: time.Now(), Last: 50}, "export": {},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ok(b, l.Search(b.Context(), f, func(Entry) error { return nil }))
			}
		})
	}
	b.Run("verify", func(b *testing.B) {
		for b.Loop() {
			_, err := l.Verify(b.Context(), "")
			ok(b, err)
		}
	})
	ok(b, l.Close(b.Context()))
}
