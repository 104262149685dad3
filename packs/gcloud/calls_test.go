package gcloud_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

func TestHowCallsRun(t *testing.T) {
	p, err := pack.Library{Shipped: packs.FS}.Load("gcloud")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line         string
		has, hasNone func(*policy.Rule) bool
	}{
		{"container clusters upgrade shop", hasAnHour, renewsPins},
		{"sql operations wait op", hasAnHour, renewsPins},
		{"run services proxy api", nil, hasAnHour},
		{"logging tail", nil, hasAnHour},
		{"config configurations activate prod", renewsPins, nil},
		{"auth activate-service-account", renewsPins, nil},
	} {
		d, err := p.Policy.Decide(strings.Fields(c.line), policy.World{Workspace: t.TempDir()})
		lacks := c.has != nil && !slices.ContainsFunc(d.Rules, c.has)
		tooMany := c.hasNone != nil && slices.ContainsFunc(d.Rules, c.hasNone)
		if err != nil || lacks || tooMany {
			t.Errorf("%s has the wrong deadline or pins (%v)", c.line, err)
		}
	}
}

func hasAnHour(r *policy.Rule) bool  { return r.DefaultTimeout == time.Hour }
func renewsPins(r *policy.Rule) bool { return r.Pins == "renew" }
