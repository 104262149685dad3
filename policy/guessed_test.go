package policy

import (
	"strings"
	"testing"
)

func TestAnUnreviewedArityIsReadBothWays(t *testing.T) {
	for line, want := range map[string]string{
		"-1 -c delete":   "-c=delete", // -1 is really a flag
		"-1 wipe":        "command=wipe",
		"-q list wipe":   "command=wipe", // -q really takes a value
		"list -1 secret": "operand=secret",
	} {
		p := testPolicy(t, Pflag, ".: -1=^? -q^? -c=^?\nlist:\nwipe:", "[]")
		calls, err := p.readings(strings.Fields(line))
		if err != nil {
			t.Fatal(err)
		}
		seen := ""
		for _, call := range calls {
			seen += " command=" + call.Command.Name()
			seen += " -c=" + strings.Join(call.Values("-c"), ",")
			seen += " operand=" + strings.Join(call.Operands, ",")
			if len(call.Unknown) == 0 {
				t.Errorf("%s has a reading that would not ask", line)
			}
		}
		if !strings.Contains(seen, want) {
			t.Errorf("%s: no reading has %s:%s", line, want, seen)
		}
	}
}
