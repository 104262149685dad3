package aws_test

import (
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

func TestWhatIsUnsafeToStopHasAnHour(t *testing.T) {
	p, err := pack.Library{Shipped: packs.FS}.Load("aws")
	if err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]time.Duration{
		"cloudformation deploy --stack-name app":    time.Hour,
		"cloudformation wait stack-update-complete": time.Hour,
		"ecs deploy":                     time.Hour,
		"lambda invoke out.json":         time.Hour,
		"s3 sync s3://a s3://b":          time.Hour,
		"s3 rm s3://a --recursive":       time.Hour,
		"s3 sync s3://a s3://b --dryrun": 0,
		"logs tail web --follow":         0,
		"ec2 stop-instances":             0,
	} {
		d, err := p.Policy.Decide(strings.Fields(line), policy.World{Workspace: t.TempDir()})
		var got time.Duration
		for _, rule := range d.Rules {
			got = max(got, rule.DefaultTimeout)
		}
		if err != nil || got != want {
			t.Errorf("%s has %v, %v; want %v", line, got, err, want)
		}
	}
}
