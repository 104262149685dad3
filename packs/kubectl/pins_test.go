package kubectl_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/packs"
)

const twoContexts = `
contexts:
  - {name: "no", context: {cluster: a, user: me, namespace: "0123", extensions: [{name: tool, extension: {since: 1}}]}}
  - {name: prod, context: {cluster: b}}
clusters: [{name: a, cluster: {server: "https://a.example"}}, {name: b, cluster: {server: "https://b.example"}}]
`

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, home, cli string) *gate.Gate {
	t.Helper()
	g, err := gate.Open(gate.Options{Packs: packs.FS, Dir: t.TempDir(), Env: environ.Env{"HOME=" + home}}, cli)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return g
}

func expect(t *testing.T, g *gate.Gate, fact, line string, want ...string) {
	t.Helper()
	d, err := g.Check(g.CLIs[0], strings.Fields(line))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := g.Fact(g.CLIs[0], fact, d.Call); err != nil || !slices.Equal(got, want) {
		t.Errorf("%s of %s is %q, %v; want %q", fact, line, got, err, want)
	}
}

func TestThePinHoldsTheContextAndLeavesTheClusterLive(t *testing.T) {
	home := t.TempDir()
	config := filepath.Join(home, ".kube", "config")
	write(t, config, `current-context: "no"`+twoContexts)
	g := open(t, home, "kubectl")
	expect(t, g, "switched", "version")

	files := filepath.SplitList(environ.Env(g.Pins(g.CLIs[0])).Get("KUBECONFIG"))
	if len(files) != 2 || files[1] != config {
		t.Fatalf("KUBECONFIG holds %q", files)
	}
	pin, err := os.ReadFile(files[0])
	for _, want := range []string{`"current-context":"no"`, `"namespace":"0123"`, `"user":"me"`, `"since":1`} {
		if !strings.Contains(string(pin), want) {
			t.Errorf("the pin lacks %s: %s, %v", want, pin, err)
		}
	}

	write(t, config, "current-context: prod"+strings.NewReplacer("0123", "other", "a.example", "moved.example").Replace(twoContexts))
	expect(t, g, "switched", "version", "prod")
	expect(t, g, "target", "get pods", "context=no", "namespace=0123", "server=https://moved.example")
}

func TestAUsersPackChoosesItsTargetInJQ(t *testing.T) {
	home := t.TempDir()
	write(t, filepath.Join(home, ".kube", "config"), "current-context: prod"+twoContexts)
	for name, text := range map[string]string{
		"table.txt":  "%format 1\n.: --help^ --kubeconfig=^ --v,-v=^ --vmodule=^ --context=^ --namespace,-n=^\nversion:\n",
		"rules.yaml": "[]",
		"pack.yaml": `version: 1
grammar: cobra
include: [kubectl/cluster.yaml, kubectl/cluster-rules.yaml]
reads: [version]
facts:
  chosen: '{context: ([option("--context")] | last), namespace: ([option("--namespace")] | last), server: null} | tojson'`,
	} {
		write(t, filepath.Join(home, ".config", "cligate", "packs", "flux", name), text)
	}
	g := open(t, home, "flux")
	expect(t, g, "target", "version", "context=prod", "namespace=default", "server=https://b.example")
	expect(t, g, "target", "version --context no -n shop", "context=no", "namespace=shop", "server=https://a.example")
}
