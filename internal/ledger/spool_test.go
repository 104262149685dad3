package ledger

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

func waiting(l *Ledger) int { return l.backlog.spool.count() }

func stateDir(l *Ledger) string { return filepath.Dir(filepath.Dir(string(l.backlog.spool.folder))) }

// Between these two statements, every write fails.
const (
	outage   = "UPDATE cligate_head SET version = version + 100"
	recovery = "UPDATE cligate_head SET version = version - 100"
)

// noteForEver prints the name of each note once it is on disk, and then races the other processes to deliver it.
func noteForEver(l *Ledger) {
	for i := 0; ; i++ {
		name := fmt.Sprint(os.Getenv("LEDGER_TEST_NAME"), "-", i)
		l.Note(Record{Event: Read, Message: name})
		if err := l.backlog.save(); err != nil {
			panic(err)
		}
		fmt.Println(name)
		if err := l.Flush(context.Background()); err != nil {
			panic(err)
		}
	}
}

func (db database) killedServersShareASpool(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		var group sync.WaitGroup
		var told [3][]string
		for server := range told {
			group.Go(func() {
				random := rand.New(rand.NewPCG(3, uint64(server)))
				for round := range 8 {
					cmd := spender(l, "")
					cmd.Env = append(cmd.Env, "LEDGER_TEST_STATE="+stateDir(l), fmt.Sprint("LEDGER_TEST_NAME=", server, "-", round))
					pipe, err := cmd.StdoutPipe()
					if err := errors.Join(err, cmd.Start()); err != nil {
						t.Error(err)
						return
					}
					lines, last := bufio.NewScanner(pipe), 1+random.IntN(4)
					for n := 1; lines.Scan(); n++ {
						told[server] = append(told[server], lines.Text())
						if n == last {
							time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
							_ = cmd.Process.Kill()
						}
					}
					_ = cmd.Wait() // it was killed
				}
			})
		}
		group.Wait()
		ok(t, l.Flush(t.Context()))
		times := map[string]int{}
		for _, e := range search(t, l, Filter{}) {
			times[e.Message]++
			equal(t, "records of "+e.Message, times[e.Message], 1)
		}
		for _, names := range told {
			equal(t, "every server noted something", len(names) >= 8, true)
			for _, name := range names {
				equal(t, "records of "+name, times[name], 1)
			}
		}
		equal(t, "waiting", waiting(l), 0)
		verified(t, l)
	})
}

func (db database) theSpoolIsMaskedAndPrivate(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		execute(t, l, outage)
		fails(t, l.Ready(t.Context()), "upgrade cligate")
		l.Note(Record{
			Event: Read, Mask: strings.NewReplacer("swordfish", "*").Replace,
			Argv: []string{"swordfish", "--password", "hunter2", "plain"},
		})
		fails(t, l.Flush(t.Context()), "its records wait on this machine")
		var all []byte
		ok(t, filepath.WalkDir(filepath.Join(stateDir(l), "spool"), func(path string, entry fs.DirEntry, err error) error {
			ok(t, err)
			info, err := entry.Info()
			ok(t, err)
			equal(t, path+" is private", info.Mode().Perm()&0o077 == 0 || runtime.GOOS == "windows", true)
			text, _ := os.ReadFile(path) // or it is a folder
			all = append(all, text...)
			return nil
		}))
		if text := string(all); !strings.Contains(text, "plain") || strings.Contains(text, "fish") || strings.Contains(text, "hunter") {
			t.Errorf("the spool holds %s", text)
		}
		execute(t, l, recovery)
		ok(t, l.Ready(t.Context()))
		equal(t, "records", verified(t, l).Records, 1)
	})
}

func TestADamagedSpoolHoldsNothingUp(t *testing.T) {
	state := t.TempDir()
	l := New(filepath.Join(state, "ledger.db"), state)
	for name, text := range map[string]string{
		"1": `{"event":"read","of-a-later-version":1}` + "\n" + `{"event":"re`,
		"2": "",
		"3": `{"event":"read","message":"` + "\xff" + `"}`,
		"4": `{"event":"granted","grant":"forged","terms":{}}`,
		"5": `{"event":"pruned","pruning":{"through":{"seq":3}}}`,
	} {
		ok(t, l.backlog.spool.write(name+spoolSuffix, []byte(text), false))
	}
	ok(t, l.Append(t.Context(), Record{Event: Started}))
	report := verified(t, l)
	equal(t, "records", report.Records, 7)
	equal(t, "losses", report.Losses, 5)
	equal(t, "waiting", waiting(l), 0)
	ok(t, l.Close(t.Context()))
}

func TestASpoolBelongsToOneLedger(t *testing.T) {
	state := t.TempDir()
	first := New("postgres://ann:old@db/team?sslmode=require", state)
	first.backlog.add(Record{Event: Read})
	ok(t, first.backlog.save())
	for location, ours := range map[string]bool{
		"postgres://ann:new@db/team?sslmode=verify-full": true,
		"postgres://ann:old@db/other":                    false,
		"postgres://ann:old@db/team?search_path=other":   false,
		filepath.Join(state, "ledger.db"):                false,
	} {
		waits := New(location, state).Waiting()
		if len(waits) != 1 || waits[0].Records != 1 || waits[0].Ours != ours {
			t.Errorf("%s: got %+v", location, waits)
		}
	}
}

func (db database) aReturnToABackupIsNoticed(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		var warned error
		l.Warn = func(err error) { warned = err }
		ok(t, l.Append(t.Context(), Record{Event: Started}))
		backup := verified(t, l)
		ok(t, l.Append(t.Context(), Record{Event: Finished}))
		execute(t, l, "DELETE FROM cligate_records WHERE seq > 1")
		execute(t, l, "UPDATE cligate_head SET seq = 1, hash = '"+backup.Hash+"'")
		elsewhere := New(l.store.location, "")
		for range 2 { // shorter than it was, and then as long again
			_, err := l.Verify(t.Context(), "")
			fails(t, err, "no longer has record 2")
			ok(t, elsewhere.Append(t.Context(), Record{Event: Started}))
		}
		ok(t, elsewhere.Close(t.Context()))
		for range 2 {
			ok(t, l.Append(t.Context(), Record{Event: Started}))
		}
		fails(t, warned, "no longer has record 2")
		equal(t, "losses", verified(t, l).Losses, 1)
	})
}

func TestAnEmptiedFileIsNoNewLedger(t *testing.T) {
	state := t.TempDir()
	file := filepath.Join(state, "ledger.db")
	first := New(file, "")
	ok(t, errors.Join(first.Append(t.Context(), Record{Event: Started}), first.Close(t.Context())))
	running := New(file, state)
	ok(t, running.Ready(t.Context()))
	ok(t, os.Truncate(file, 0))
	next := New(file, "")
	_, err := next.Verify(t.Context(), "")
	fails(t, err, "its file is empty")
	fails(t, next.Append(t.Context(), Record{Event: Started}), "its file is empty")
	fails(t, running.Append(t.Context(), Record{Event: Started}), "the ledger at")

	ok(t, os.Remove(file))
	ok(t, running.Append(t.Context(), Record{Event: Started}))
	equal(t, "first record", search(t, running, Filter{})[0].Event, Lost)
	ok(t, running.Close(t.Context()))
}
