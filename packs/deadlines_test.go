package packs_test

import (
	"strings"
	"testing"
	"time"
)

func TestWhatIsUnsafeToStopHasALongDeadline(t *testing.T) {
	type deadlines = map[string]time.Duration // 0 is the usual one
	tofu := deadlines{
		"apply tfplan":          2 * time.Hour,
		"destroy -auto-approve": 2 * time.Hour,
		"test":                  2 * time.Hour,
		"import a.b id":         time.Hour,
		"refresh":               time.Hour,
		"init -migrate-state":   time.Hour,
		"plan":                  time.Hour,
		"state rm a.b":          time.Hour,
		"state rm -dry-run a.b": 0,
		"apply -help":           0,
		"output":                0,
		"validate":              0,
	}
	for cli, lines := range map[string]deadlines{
		"tofu":      tofu,
		"terraform": tofu,
		"aws": {
			"cloudformation deploy --stack-name app":    time.Hour,
			"cloudformation wait stack-update-complete": time.Hour,
			"ecs deploy":                     time.Hour,
			"lambda invoke out.json":         time.Hour,
			"s3 sync s3://a s3://b":          time.Hour,
			"s3 rm s3://a --recursive":       time.Hour,
			"s3 sync s3://a s3://b --dryrun": 0,
			"logs tail web --follow":         0,
			"ec2 stop-instances":             0,
		},
		"kubectl": {
			"drain n1":                      time.Hour,
			"apply -f a.yaml --prune --all": time.Hour,
			"replace --force -f a.yaml":     time.Hour,
			"drain n1 --dry-run=client":     0,
			"delete namespace a":            0,
		},
		"helm": {
			"install web chart --wait":           time.Hour,
			"upgrade web chart":                  time.Hour,
			"rollback web":                       time.Hour,
			"uninstall web":                      time.Hour,
			"test web":                           time.Hour,
			"install web chart --dry-run=client": 0,
		},
	} {
		w := open(t, false, cli)
		for line, want := range lines {
			d, err := w.Check(w.CLIs[0], strings.Fields(line))
			var got time.Duration
			for _, rule := range d.Rules {
				got = max(got, rule.DefaultTimeout)
			}
			if err != nil || got != want {
				t.Errorf("%s %s has %v, %v; want %v", cli, line, got, err, want)
			}
		}
	}
}
