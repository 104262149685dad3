package aws

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

func TestReplacementsAgreeWithTheRulesAndTheTable(t *testing.T) {
	p, err := pack.Library{Shipped: os.DirFS("..")}.Load("aws")
	if err != nil {
		t.Fatal(err)
	}
	commands, err := p.Policy.Commands()
	if err != nil {
		t.Fatal(err)
	}
	judge := func(argv []string) policy.Decision {
		d, err := p.Policy.Decide(argv, policy.World{Workspace: "."})
		if err != nil || d.Opaque || len(d.Call.Unknown) > 0 {
			t.Fatalf("the table lacks part of %q, error %v", argv, err)
		}
		return d
	}
	for _, r := range replacements() {
		i := slices.IndexFunc(commands, func(c *policy.Command) bool { return policy.MatchAny([]string{r.command}, c.Path) })
		if i < 0 {
			t.Fatalf("there is no command %s", r.command)
		}
		change := append(slices.Clone(commands[i].Path), r.option+"=a")
		if words := strings.Fields(r.read); len(words) > 0 {
			read := []string{change[0], words[0]}
			for _, word := range words[1:] {
				name, from := sharedOption(word)
				read, change = append(read, name+"=a"), append(change, from+"=a")
			}
			if d := judge(read); d.Verdict != policy.ReadOnly {
				t.Errorf("%q is %s, and would run unasked", read, d.Verdict)
			}
		}
		if !slices.ContainsFunc(judge(change).Rules, func(rule *policy.Rule) bool { return rule.Preview == "dropped" }) {
			t.Errorf("no rule shows what %q drops", change)
		}
	}
}
