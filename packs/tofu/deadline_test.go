package tofu_test

import (
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

func TestWhatIsUnsafeToStopHasALongDeadline(t *testing.T) {
	deadlines := map[string]time.Duration{
		"apply tfplan": 2 * time.Hour, "destroy -auto-approve": 2 * time.Hour, "test": 2 * time.Hour,
		"import a.b id": time.Hour, "refresh": time.Hour, "init -migrate-state": time.Hour, "plan": time.Hour, "state rm a.b": time.Hour,
		"state rm -dry-run a.b": 0, "apply -help": 0, "output": 0, "validate": 0,
	}
	for _, cli := range []string{"tofu", "terraform"} {
		p, err := pack.Library{Shipped: packs.FS}.Load(cli)
		if err != nil {
			t.Fatal(err)
		}
		for line, want := range deadlines {
			d, err := p.Policy.Decide(strings.Fields(line), policy.World{Workspace: t.TempDir()})
			var got time.Duration
			for _, rule := range d.Rules {
				got = max(got, rule.DefaultTimeout)
			}
			if got != want || err != nil {
				t.Errorf("%s %s: got %s, %v; want %s", cli, line, got, err, want)
			}
		}
	}
}
