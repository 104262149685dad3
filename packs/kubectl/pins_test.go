package kubectl_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/workspace"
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

func open(t *testing.T, home, cli string) *workspace.Workspace {
	t.Helper()
	w, err := launch.Options{Packs: packs.Library(), Dir: t.TempDir(), Env: environ.Env{"HOME=" + home}}.Workspace(cli)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	return w
}

func expect(t *testing.T, w *workspace.Workspace, fact, line string, want ...string) {
	t.Helper()
	d, err := w.Check(w.CLIs[0], strings.Fields(line))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := w.Fact(w.CLIs[0], fact, d.Call); err != nil || !slices.Equal(got, want) {
		t.Errorf("%s of %s is %q, %v; want %q", fact, line, got, err, want)
	}
}

func TestThePinHoldsTheContextAndLeavesTheClusterLive(t *testing.T) {
	home := t.TempDir()
	config := filepath.Join(home, ".kube", "config")
	write(t, config, `current-context: "no"`+twoContexts)
	w := open(t, home, "kubectl")
	expect(t, w, "switched", "version")

	files := filepath.SplitList(environ.Env(w.Pins(w.CLIs[0])).Get("KUBECONFIG"))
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
	expect(t, w, "switched", "version", "prod")
	expect(t, w, "target", "get pods", "context=no", "namespace=0123", "server=https://moved.example")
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
	w := open(t, home, "flux")
	expect(t, w, "target", "version", "context=prod", "namespace=default", "server=https://b.example")
	expect(t, w, "target", "version --context no -n shop", "context=no", "namespace=shop", "server=https://a.example")
}
