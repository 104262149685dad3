//go:build real && linux

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/testbed"
)

// TestRealPreviewsCost measures for docs/previews.md. It asserts no time.
func TestRealPreviewsCost(t *testing.T) {
	if os.Getenv("CLIGATE_TEST_ALL") == "" {
		t.Skip("set CLIGATE_TEST_ALL=1")
	}
	bed := testbed.New(t)
	bed.Cluster()
	writeShopChart(bed)
	direct(t, bed, "kubectl create deployment web --image=app:1", "helm install plain chart", "helm install locked chart --set password=made-up-password")
	o := newOperator(t, bed, "kubectl", "helm")
	for _, line := range []string{
		"kubectl scale deploy/web --replicas=#", "kubectl set image deploy/web app=app:#", "kubectl apply -f app.yaml", "kubectl create configmap c#",
		"helm upgrade plain chart --set tag=#", "helm upgrade locked chart --reuse-values --set tag=#", "helm rollback plain",
	} {
		var calls, previews []time.Duration
		for n := range 15 {
			line := strings.ReplaceAll(line, "#", strconv.Itoa(n+2))
			bed.Write("app.yaml", fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: '%d'}}", n))
			began := time.Now()
			if o.answer(line, false); strings.Contains(o.prompt, "No preview") {
				t.Fatal(o.prompt)
			}
			shown := time.Now()
			direct(t, bed, line)
			previews, calls = append(previews, shown.Sub(began)), append(calls, time.Since(shown))
		}
		slices.Sort(calls)
		slices.Sort(previews)
		t.Logf("%s: the call takes %d ms and its prompt %d ms, or %.1f calls", line, calls[7].Milliseconds(), previews[7].Milliseconds(), float64(previews[7])/float64(calls[7]))
	}
}
