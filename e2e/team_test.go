//go:build real && linux

package e2e

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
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

// startPod does a kubelet's work for the release: its arguments, its config and its service account. It returns the address.
func startPod(t *testing.T, bed *testbed.Bed, cluster *testbed.Cluster) string {
	get := func(kind, path string) string {
		return bed.Run("kubectl", "get", kind, "gate", "-n", "tools", "-o", "jsonpath="+path)
	}
	ca, err := base64.StdEncoding.DecodeString(cluster.CA)
	must(t, err)
	bed.Write("account/ca.crt", string(ca))
	bed.Write("account/token", bed.Run("kubectl", "create", "token", "gate", "-n", "tools"))
	bed.Write("account/namespace", "tools")
	host, port, _ := net.SplitHostPort(strings.TrimPrefix(cluster.URL, "https://"))
	const mounts = `at=/var/run/secrets/kubernetes.io; mount -t tmpfs tmpfs /var/run; mkdir -p $at; cp -r account $at/serviceaccount; exec "$@"`
	address := bed.FreeAddress()
	argv := underSystemConfig(t, get("configmap", `{.data.config\.yaml}`), slices.Concat(
		[]string{"sh", "-ec", mounts, "sh", "env", "HOME=" + t.TempDir(), "KUBERNETES_SERVICE_HOST=" + host, "KUBERNETES_SERVICE_PORT=" + port},
		[]string{testbed.Binary(t), "serve"}, strings.Fields(get("deployment", "{..containers[0].args[*]}")), []string{"--listen=" + address})...)
	pod, ended := bed.Command(argv[0], argv[1:]...), make(chan struct{})
	pod.Stderr = t.Output()
	must(t, pod.Start())
	go func() { _ = pod.Wait(); close(ended) }() // the test's end kills it
	t.Cleanup(func() { <-ended })
	probe := "http://" + address + get("deployment", "{..readinessProbe.httpGet.path}")
	bed.Await("the pod", func() bool {
		select {
		case <-ended:
			t.Fatal("the pod has ended")
		default:
		}
		reply, err := http.Get(probe)
		return err == nil && reply.Body.Close() == nil && reply.StatusCode == http.StatusOK
	})
	return address
}

// runThrough makes one call, as it would come through the ingress.
func runThrough(t *testing.T, address, token, command string) string {
	body := fmt.Sprintf(`{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "run", "arguments": {"command": %q}, "_meta": {
		"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientCapabilities": {}}}}`, command)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+address+"/mcp", strings.NewReader(body))
	must(t, err)
	request.Host, request.Header = "gate.example", http.Header{
		"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"},
		"Mcp-Protocol-Version": {"2026-07-28"}, "Mcp-Method": {"tools/call"}, "Mcp-Name": {"run"},
	}
	reply, err := http.DefaultClient.Do(request)
	must(t, err)
	said, err := io.ReadAll(reply.Body)
	must(t, errors.Join(err, reply.Body.Close()))
	return string(said)
}

func TestRealChart(t *testing.T) {
	bed := testbed.New(t)
	cluster := bed.Cluster()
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

	issuer, pg := bed.Issuer(map[string][]string{"ann": {"dev", "other"}}), bed.Postgres()
	installs(strings.NewReplacer("https://id.example", issuer.URL, "postgres://db.example/cligate", testbed.PostgresURL(pg.Addr, pg.Database())).Replace(chartConfig))
	address := startPod(t, bed, cluster)
	if said := runThrough(t, address, issuer.Token("ann", nil), "kubectl auth whoami"); !strings.Contains(said, "ann@example.com") || !strings.Contains(said, "[dev system:authenticated]") {
		t.Errorf("in the pod, kubectl is not the caller: %s", said)
	}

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
