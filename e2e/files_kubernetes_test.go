//go:build real && linux

package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
)

// Each file holds its own name, so the CLI's output shows which it has read. An approval must be bound to just those.
func TestRealKubernetesPathsAreTheFilesThatAreRead(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Cluster()
	for _, name := range []string{
		"k8s/a.yaml", "k8s/b.json", "k8s/c.YAML", "k8s/apply.log", "k8s/.d.yml", "k8s/deep/e.yml", "shared/f.txt", "shared/f.log",
		"chart/a.txt", "chart/a.log", "chart/build", "chart/docs/a.md", "chart/ci/a.yaml", "chart/ci/deep/a.yaml", "chart/files/docs/a.md", "chart/node_modules/a/a.js",
		"only/a.yaml", "only/a.txt", "only/files/b.yaml",
	} {
		object := regexp.MustCompile(`\W`).ReplaceAllString(name, "-")
		bed.Write(name, `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "`+object+`"}, "data": {"a": "READ:`+name+`"}}`)
	}
	bed.Run("ln", "-s", "../shared/f.txt", "k8s/link.yaml")
	bed.Run("ln", "-s", "../shared", "k8s/shared")
	bed.Run("ln", "-s", "../shared", "chart/shared")
	bed.Write("k8s/kustomization.yaml", "{resources: [a.yaml], configMapGenerator: [{name: w, files: [k=deep/e.yml]}]}")
	bed.Write("chart/.helmignore", "node_modules/\n*.log\n/docs\nci/*.yaml\nbuild/\n")
	bed.Write("only/.helmignore", "!*[ls]\n")
	for _, chart := range []string{"chart", "only"} {
		bed.Write(chart+"/Chart.yaml", "{apiVersion: v2, name: a, version: 1.0.0}")
		bed.Write(chart+"/templates/all.yaml", "a: |\n{{- range .Files }}\n  {{ toString . | quote }}\n{{- end }}")
	}

	w, err := launch.Options{Packs: packs.Library(), Dir: bed.Dir, Env: bed.Env()}.Workspace("kubectl", "helm")
	must(t, err)
	defer w.Close()
	mark := regexp.MustCompile(`READ:[\w./]+`)
	marks := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(mark.FindAllString(text, -1))))
	}
	for _, line := range []string{
		"kubectl create --dry-run=client --validate=false -o json -f k8s",
		"kubectl create --dry-run=client --validate=false -o json -f k8s -R",
		"kubectl create --dry-run=client --validate=false -o json -f 'k8s/[ad]*'",
		"kubectl create configmap c --dry-run=client -o json --from-file k8s",
		"kubectl kustomize k8s",
		"helm template chart",
		"helm template only",
	} {
		argv := words(t, line)
		cli := w.CLIs[slices.IndexFunc(w.CLIs, func(cli *workspace.CLI) bool { return cli.Name == argv[0] })]
		d, err := w.Check(cli, argv[1:])
		must(t, err)
		var named string
		for _, path := range d.Paths {
			named += bed.Read(filepath.Clean(path)) // a folder fails the test
		}
		output, _ := bed.Command(argv[0], argv[1:]...).CombinedOutput() // the kustomization is no manifest, and kubectl goes on past it
		if read := marks(string(output)); read == nil || !slices.Equal(marks(named), read) {
			t.Errorf("%s is bound to %q, and read %q: %.300s", line, marks(named), read, output)
		}
	}
}
