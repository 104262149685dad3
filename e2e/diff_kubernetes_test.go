//go:build real && linux

package e2e

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealDiffRunsAtOnceAndIsMasked(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Cluster()
	var planted []string
	write := func(image string) {
		planted = append(planted, rand.Text(), rand.Text(), rand.Text())
		fresh := planted[len(planted)-3:]
		bed.Write("app.yaml", fmt.Sprintf(`{apiVersion: v1, kind: List, items: [
  {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {word: %s}},
  {apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {app.ini: "[db]\npassword = %s\n"}},
  {apiVersion: v1, kind: PodTemplate, metadata: {name: web}, template: {spec: {containers: [{name: web, image: %q, env: [{name: API_TOKEN, value: %s}]}]}}}]}`,
			fresh[0], fresh[1], image, fresh[2]))
	}
	write("app:41")
	direct(t, bed, "kubectl apply -f app.yaml")
	write("app:42")
	for _, line := range []string{"diff -f app.yaml", "diff -f app.yaml --server-side --force-conflicts --show-managed-fields",
		"apply -f app.yaml --dry-run=server -o yaml", "replace -f app.yaml --dry-run=server -o json"} {
		r := serve(t, bed, "kubectl").run(line) // a new server remembers no value
		if r.Code != "" || !strings.Contains(r.Stdout, "app:42") || reveals(r.text, planted) {
			t.Errorf("%s: %s", line, r.text)
		}
		if raw, _ := bed.Command("kubectl", words(t, line)...).Output(); !reveals(string(raw), planted) {
			t.Errorf("%s proves nothing, as it prints no planted value when run directly", line)
		}
	}
}
