//go:build real && linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// underSystemConfig returns a command line that runs with this system config, in an /etc that nothing else sees.
func underSystemConfig(t *testing.T, config string, argv ...string) []string {
	etc := t.TempDir()
	must(t, os.Mkdir(etc+"/cligate", 0o755))
	must(t, os.WriteFile(etc+"/cligate/config.yaml", []byte(config), 0o644))
	const script = `cp /etc/passwd /etc/hosts "$0"; mount --bind "$0" /etc; exec "$@"`
	return append([]string{"unshare", "--map-root-user", "--mount", "sh", "-ec", script, etc}, argv...)
}

func TestRealSystemConfigInItsPlace(t *testing.T) {
	bed := testbed.New(t)
	bed.Run("git", "init", "-q")
	bed.Write("~/etc/cligate/config.yaml", "") // which takes its place only in the tests of cmd/cligate
	for _, c := range []struct{ args, want string }{
		{"run git status", `"ok":true`},
		{"run --allow-writes git commit --allow-empty -m x", "the role reader, which /etc/cligate/config.yaml:1 sets for everyone, refuses"},
		{"check git tag v1", `"run":"refuse"`},
		{"doctor git", "/etc/cligate/config.yaml holds everything to the role reader"},
	} {
		argv := underSystemConfig(t, "role: reader", append([]string{testbed.Binary(t)}, strings.Fields(c.args)...)...)
		if output, _ := bed.Command(argv[0], argv[1:]...).CombinedOutput(); !strings.Contains(string(output), c.want) {
			t.Errorf("%s: want %s in %s", c.args, c.want, output)
		}
	}
}

const chartConfig = `serve:
  url: https://gate.example
  issuer: https://id.example
  audience: cligate
  groups: {sre: local, dev: reader, "system:serviceaccount:default:ci": reader, "system:serviceaccounts:kube-public": reader}
ledger: postgres://db.example/cligate
`

func TestRealChart(t *testing.T) {
	bed := testbed.New(t)
	bed.Cluster()
	chart, err := filepath.Abs("../deploy/chart")
	must(t, err)
	install := func(config string, flags ...string) (output string, err error) {
		args := []string{"upgrade", "--install", "gate", chart, "-n", "tools", "--set", "image=cligate:test", "--set-file", "config=" + bed.Write("config.yaml", config)}
		said, err := bed.Command("helm", append(args, flags...)...).CombinedOutput()
		return string(said), err
	}
	installs := func(config string, flags ...string) {
		t.Helper()
		if output, err := install(config, flags...); err != nil || strings.Contains(strings.ToLower(output), "warning") {
			t.Fatalf("%v: %s", err, output)
		}
	}
	may := func(want bool, questions ...string) {
		t.Helper()
		for _, question := range questions {
			answer, _ := bed.Command("kubectl", strings.Fields("auth can-i --as system:serviceaccount:tools:gate "+question)...).Output()
			if got := strings.TrimSpace(string(answer)); got != map[bool]string{true: "yes", false: "no"}[want] {
				t.Errorf("may it %s? %s", question, got)
			}
		}
	}
	bed.Run("kubectl", "create", "namespace", "tools")
	bed.Run("kubectl", "label", "namespace", "tools", "pod-security.kubernetes.io/warn=restricted")

	installs(chartConfig, "--set", "ingress.enabled=true,ingress.className=edge,ingress.tlsSecret=tls,secret=gate")
	bed.Run("sh", "-c", "helm get manifest gate -n tools | kubectl apply --server-side --force-conflicts --dry-run=server --validate=strict --warnings-as-errors -f -")
	if got := bed.Run("kubectl", "get", "configmap", "gate", "-n", "tools", "-o", `jsonpath={.data.config\.yaml}`); got != strings.TrimSpace(chartConfig) {
		t.Errorf("the config has become %s", got)
	}
	may(true, "impersonate users/ann", "impersonate groups/sre", "impersonate serviceaccounts/ci -n default", "impersonate serviceaccounts/any -n kube-public")
	may(false, "impersonate groups/system:masters", "impersonate serviceaccounts/other -n default", "impersonate serviceaccounts/ci -n kube-system", "list pods")

	installs(strings.Replace(chartConfig, "sre: local, dev: reader, ", "", 1))
	may(false, "impersonate users/ann", "impersonate groups/sre")
	installs(chartConfig, "--set", "impersonate.enabled=false,clusterRoles={system:aggregate-to-view}")
	may(true, "list pods")
	may(false, "impersonate users/ann", "impersonate serviceaccounts/ci -n default")

	for _, c := range []struct{ old, bad, flag, want string }{
		{"postgres://db.example/cligate", "/data/ledger.db", "", "needs a postgres://"},
		{"db.example", "me:made-up@db.example", "", "as PGPASSWORD"},
		{"https://gate", "http://gate", "", "with an https url"},
		{"sre:", `"system:masters":`, "", "the cluster's own group"},
		{"serve:", "serve: [", "", "not YAML"},
		{"", "", "--set=replica=3", "replica"},
		{"", "", "--set=image=", "name an image"},
	} {
		if output, err := install(strings.Replace(chartConfig, c.old, c.bad, 1), strings.Fields(c.flag)...); err == nil || !strings.Contains(output, c.want) {
			t.Errorf("%s%s: want %q in %s", c.bad, c.flag, c.want, output)
		}
	}
}
