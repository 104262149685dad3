package kubectl_test

import (
	"strings"
	"testing"
	"time"
)

func TestWhatIsUnsafeToStopHasAnHour(t *testing.T) {
	for line, want := range map[string]time.Duration{
		"kubectl drain n1":                        time.Hour,
		"kubectl apply -f a.yaml --prune --all":   time.Hour,
		"kubectl replace --force -f a.yaml":       time.Hour,
		"kubectl drain n1 --dry-run=client":       0,
		"kubectl delete namespace a":              0,
		"helm install web chart --wait":           time.Hour,
		"helm upgrade web chart":                  time.Hour,
		"helm rollback web":                       time.Hour,
		"helm uninstall web":                      time.Hour,
		"helm test web":                           time.Hour,
		"helm install web chart --dry-run=client": 0,
	} {
		argv := strings.Fields(line)
		w := open(t, t.TempDir(), argv[0])
		d, err := w.Check(w.CLIs[0], argv[1:])
		var got time.Duration
		for _, rule := range d.Rules {
			got = max(got, rule.DefaultTimeout)
		}
		if err != nil || got != want {
			t.Errorf("%s has %v, %v; want %v", line, got, err, want)
		}
	}
}
