//go:build real && linux

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealHelmAdviceKeepsAStoredPassword(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Cluster()
	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
	bed.Write("chart/values.yaml", "password: default")
	bed.Write("chart/templates/secret.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {password: '{{ .Values.password }}'}}")
	bed.Write("mine.yaml", "replicas: 2")
	direct(t, bed, "helm install web chart --set password=made-up-password")

	s := serve(t, bed, "helm", "--allow-writes")
	for _, line := range []string{"install web chart -f mine.yaml", "upgrade web chart --dry-run"} {
		r := s.run(line)
		option := regexp.MustCompile(`--re[\w-]+-values`).FindString(r.text)
		if r.OK || option == "" {
			t.Fatalf("%s gives no advice on the stored values: %s", line, r.text)
		}
		s.ok("upgrade web chart -f mine.yaml " + option)
		if manifest := direct(t, bed, "helm get manifest web"); !strings.Contains(manifest, "made-up-password") {
			t.Errorf("the advice on %s lost the password: %s", line, r.text)
		}
	}
}
