package policy

import (
	"errors"
	"slices"
	"testing"
)

func relayPolicy(t *testing.T) *Policy {
	p := testPolicy(t, Relay, ".: -n= -x --help\nget:\nset:\nwipe:\nconfig get:\nconfig set:", `
- {commands: [set, config set], effect: changes-remote}
- {commands: [wipe], effect: changes-remote, why: wipes, irreversible: true}
- {commands: ["**"], when: [--help], help: true}`)
	p.Reads = []string{".", "get", "config get"}
	return p
}

func TestRelayedWordsAreNoOptions(t *testing.T) {
	p := relayPolicy(t)
	for line, want := range map[string]Verdict{
		"-n 1 GeT a": ReadOnly, "CONFIG get a": ReadOnly, "get -y --": ReadOnly, "--help wipe": ReadOnly, "-n set get a": ReadOnly,
		"wipe --help": Confirm, "config -x get": Confirm, "-n get set a": Confirm,
		"-n1 get a": Confirm, "-- get a": Confirm, "other": Confirm,
	} {
		if d := decide(t, p, World{}, line); d.Verdict != want {
			t.Errorf("%s is %s %q, want %s", line, d.Verdict, d.Reasons, want)
		}
	}
	call := decide(t, p, World{}, "-n 1 config get a").Call
	if got := call.With([]string{"-x"}); !slices.Equal(got, []string{"-n", "1", "-x", "config", "get", "a"}) {
		t.Errorf("an added option gives %q", got)
	}
}

func TestEveryCommandThatIsSentIsJudged(t *testing.T) {
	for _, c := range []struct {
		sent    []string
		err     error
		verdict Verdict
		command string
		reasons int
	}{
		{[]string{`["GET", "a"]`, `["config", "get", "a"]`}, nil, ReadOnly, "get", 1},
		{[]string{`["get", "a"]`, `["set", "a"]`, `["wipe"]`}, nil, Confirm, "wipe", 2},
		{[]string{`["--help", "wipe"]`}, nil, Confirm, "--help", 1},
		{[]string{`["get", "a"]`}, errors.New("cut short"), Confirm, "get", 1},
		{[]string{`get a`}, nil, Confirm, "", 1},
	} {
		w := World{}
		w.Fact = func(string, *Call) ([]string, error) { return c.sent, c.err }
		d := decide(t, relayPolicy(t), w, "-n 1")
		runsAsTyped := slices.Equal(d.Call.Argv, []string{"-n", "1"})
		if d.Verdict != c.verdict || d.Command != c.command || len(d.Reasons) != c.reasons || !runsAsTyped {
			t.Errorf("%s: %s is %s %q, and runs as %q", c.sent, d.Command, d.Verdict, d.Reasons, d.Call.Argv)
		}
	}
}
