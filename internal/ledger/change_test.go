package ledger

import (
	"encoding/json"
	"fmt"
	"testing"
)

func (db database) aChangeIsItsStartAndItsEnd(t *testing.T) {
	db.with(t, func(t *testing.T, l *Ledger) {
		for _, r := range []Record{
			{Event: Started, Call: "FIRST", Kind: KindChange, Preview: []string{"size 1 -> 2"}},
			{Event: Started, Call: "OTHER", Argv: []string{"FIRST"}},
			{Event: Finished, Call: "FIRST", ExitCode: new(0), Reverse: &Reverse{Data: json.RawMessage(`{"size":1}`)}},
			{Event: Started, Call: "BACK", Undoes: "FIRST"},
		} {
			ok(t, l.Append(t.Context(), r))
		}
		c, err := l.Change(t.Context(), " first ")
		ok(t, err)
		equal(t, "the change",
			fmt.Sprintf("%q %s %q %q", c.Preview, c.Reverse.Data, c.UndoneBy, c.WhyFinal()), `["size 1 -> 2"] {"size":1} ["BACK"] ""`)
		c, err = l.Change(t.Context(), "OTHER")
		ok(t, err)
		equal(t, "one with no end", c.WhyFinal(), "its end is not recorded, so it is still running or its outcome is unknown")
		_, err = l.Change(t.Context(), "FIRS")
		fails(t, err, "has no change FIRS")
	})
}
