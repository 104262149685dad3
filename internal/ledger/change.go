package ledger

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// The kinds of call that are recorded before they run.
const (
	KindChange = "change"
	KindPlan   = "plan" // it only looks, as a plan or a diff does, but in a way that needs approval
)

// A Reverse is what the pack has kept to take a change back. The gate has seen to it that it holds no secret.
type Reverse struct {
	Tracker string          `json:"tracker"`
	From    string          `json:"from"` // the folder that the command was started in
	Data    json.RawMessage `json:"data"`
}

// A Change is the start and the end of one call, as one record.
type Change struct {
	Entry
	Ended    time.Time `json:"ended,omitzero"`
	UndoneBy []string  `json:"undone_by,omitempty"` // the calls that have run as steps of its undo
}

// Change looks a call up by its id, in any letter case.
func (l *Ledger) Change(ctx context.Context, call string) (c Change, err error) {
	call = strings.ToUpper(strings.TrimSpace(call))
	if call == "" || strings.ContainsFunc(call, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '0' || r > '9') }) {
		return c, fmt.Errorf("%.40q is not the id of a call, which is letters and digits: `cligate audit --changes` lists them", call)
	}
	err = l.Search(ctx, Filter{Changes: true, mentions: call}, func(e Entry) error {
		c.take(call, e)
		return nil
	})
	if err == nil && c.Call == "" {
		err = fmt.Errorf("the ledger at %s has no change %.40s: `cligate audit --changes` lists them", l, call)
	}
	return c, err
}

func (c *Change) take(call string, e Entry) {
	switch {
	case e.Undoes == call && e.Event == Started:
		c.UndoneBy = append(c.UndoneBy, e.Call)
	case e.Call != call:
	case c.Call == "": // its start, unless that has been pruned
		c.Entry = e
		if e.Event == Finished {
			c.Ended = e.Time
		}
	case e.Event == Finished:
		c.Event, c.Ended = Finished, e.Time
		c.ExitCode, c.TimedOut, c.Millis, c.Code, c.Message = e.ExitCode, e.TimedOut, e.Millis, e.Code, e.Message
		c.Reverse, c.NoUndo = e.Reverse, e.NoUndo
	}
}

// WhyFinal says why no reverse has been kept of the change, or returns "" if one has.
func (c Change) WhyFinal() string {
	switch {
	case c.Reverse != nil:
		return ""
	case c.NoUndo != "":
		return c.NoUndo
	case c.Ended.IsZero():
		return "its end is not recorded, so it is still running or its outcome is unknown"
	case c.ExitCode == nil:
		return "it did not run"
	case c.Kind == KindPlan:
		return "it was a plan, a diff or a read, and no change"
	case c.Kind == "":
		return "the cligate that recorded it kept no reverse"
	}
	return "there is no reverse for " + strings.TrimSpace(c.CLI+" "+c.Command)
}
