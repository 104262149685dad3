package policy

import (
	"errors"
	"testing"
)

func TestTheCommandsInWhatIsSentAreJudged(t *testing.T) {
	p := testPolicy(t, GNU, ".: %sends %operands -c=\nselect:\ninsert:\ndrop: %operands\ndrop table:", `
- {commands: [insert, drop **], effect: changes-remote}
- {commands: [drop **], irreversible: true}`)
	p.Reads = []string{".", "select"}
	unknown := errors.New("no input")
	for _, c := range []struct {
		line            string
		sent            []string
		err             error
		verdict         Verdict
		command         string
		readings        int
		opaque, refused bool
	}{
		{"shop -c x", []string{"select", "select"}, nil, ReadOnly, "select", 1, false, false},
		{"shop -c x", []string{"select", "insert", "drop table"}, nil, Confirm, "drop table", 3, false, false},
		{"shop -c x", []string{"drop policy"}, nil, Confirm, "drop", 1, false, false},
		{"shop -c x", []string{"select", "vacuum"}, nil, Confirm, "select", 2, true, false},
		{"shop", nil, unknown, Confirm, "", 1, true, false},
		{"insert shop", nil, unknown, Confirm, "insert", 1, false, true}, // as a grant names it
		{"-c x insert", []string{"select"}, nil, Confirm, "select", 1, false, true},
	} {
		d := decide(t, p, World{Fact: func(string, *Call) ([]string, error) { return c.sent, c.err }}, c.line)
		refused := d.Terminal != ""
		if d.Verdict != c.verdict || d.Command != c.command || len(d.Readings) != c.readings ||
			d.Opaque != c.opaque || refused != c.refused {
			t.Errorf("%s, sending %q: got %+v", c.line, c.sent, d)
		}
	}
}
