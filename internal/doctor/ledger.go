package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/ledger"
)

// books checks the ledger, and what waits for it on this machine.
func books(ctx context.Context, g *gate.Gate) []Finding {
	if g.Ledger == nil {
		return []Finding{good("ledger", "off, as the home config says")}
	}
	findings := []Finding{chain(ctx, g.Ledger)}
	for _, wait := range g.Ledger.Waiting() {
		fix := "They are written with the next record, or by `cligate audit verify`."
		if !wait.Ours {
			fix = "Name that ledger in the config again and run `cligate audit verify`, or remove the folder."
		}
		findings = append(findings, warning("spool", wait.String(), fix))
	}
	return findings
}

func chain(ctx context.Context, l *ledger.Ledger) Finding {
	where := l.String()
	const fix = "No change runs until it can be recorded. Mend it, or name another place as `ledger` in the home config."
	if !ledger.IsURL(where) {
		if !filepath.IsAbs(where) {
			return problem("ledger", "there is no folder for it", "Set HOME or XDG_STATE_HOME.")
		}
		exists, err := writable(where)
		if err != nil {
			return problem("ledger", where+" cannot be written: "+err.Error(), fix)
		} else if !exists && l.Witnessed() {
			return problem("ledger", where+" is gone",
				"Put it back from a backup. Otherwise the next call starts a new one, and records the loss.")
		} else if !exists {
			return good("ledger", where+", made at the first call")
		}
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := l.Search(ctx, ledger.Filter{Last: 1}, func(ledger.Entry) error { return nil }); err != nil {
		return problem("ledger", err.Error(), fix)
	}
	report, err := l.Verify(ctx, "")
	if err != nil && ctx.Err() != nil {
		return warning("ledger", where+" is too long to verify here", "Run `cligate audit verify`.")
	} else if err != nil {
		return problem("ledger", err.Error(), "Keep a copy and find out who changed it, then move it aside to start a new one.")
	}
	detail := fmt.Sprintf("%s: %d records, and the chain holds", where, report.Records)
	if report.Losses > 0 {
		return warning("ledger", detail+", but it says that some were lost", "See `cligate audit --event lost`.")
	}
	return good("ledger", detail)
}

// writable tries the file if it exists, and the nearest folder that does, where SQLite makes its journal.
func writable(path string) (exists bool, err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	exists = err == nil
	if exists {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return exists, err
	}
	for dir := filepath.Dir(path); ; dir = filepath.Dir(dir) {
		if err = tryFolder(dir); !errors.Is(err, os.ErrNotExist) || dir == filepath.Dir(dir) {
			return exists, err
		}
	}
}

func tryFolder(dir string) error {
	file, err := os.CreateTemp(dir, ".cligate-")
	if err != nil {
		return err
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}
