package layout

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/cligate/cligate"

type packages map[string][]string

// list returns, for each of our packages, a field of `go list` that holds import paths.
func list(t *testing.T, field string) packages {
	t.Helper()
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, module+"/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	all := packages{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), module, ".")) {
		paths := strings.Fields(line)
		all[paths[0]] = paths[1:]
	}
	return all
}

func (p packages) importers(prefix string) (names []string) {
	for name, imports := range p {
		if slices.ContainsFunc(imports, func(path string) bool { return strings.HasPrefix(path, prefix) }) {
			names = append(names, name)
		}
	}
	return names
}

func TestWhatAPackageMayNotReach(t *testing.T) {
	deps := list(t, "Deps")
	for _, rule := range []struct{ name, banned, why string }{
		{"./policy", "./", "it is a library of its own"},
		{"./exec", "./", "it is a library of its own"},
		{"./redact", "./", "it is a library of its own"},
		{"./policy", "os/exec", "a verdict starts no process"},
		{"./guides", "./internal/", "it is public, and only says what the data is"},
		{"./internal/learn", "./internal/workspace", "it is handed a function that runs a read"},
		{"./internal/domain", "./internal/workspace", "it is handed a function that runs a read"},
		{"./internal/pack", "./internal/workspace", "calls go down: the catalog outlives any workspace"},
		{"./internal/screen", "./internal/pack", "it is handed its masks"},
		{"./internal/workspace", "./internal/gate", "calls go down: a workspace knows nothing of who asks"},
		{"./internal/gate", "./internal/learn", "calls go down: what an agent is told lies above the gate"},
		{"./internal/pack", "./packs", "it reads any fs.FS"},
		{".", "./packs", "a CLI that embeds cligate has no use for our packs"},
		{".", "github.com/jackc/pgx", "a CLI that embeds cligate should not link a PostgreSQL driver"},
		{".", "./internal/hosted", "a CLI that embeds cligate is no team's server"},
		{"./cmd/cligate", "./internal/hosted", "the team's server is a program of its own, so that it slows no start of this one"},
		{"./cmd/cligate", "html/template", "only cligate-serve has pages"},
	} {
		if deps[rule.name] == nil {
			t.Errorf("there is no package %s", rule.name)
		} else if slices.Contains(deps.importers(rule.banned), rule.name) {
			t.Errorf("%s must not depend on %s: %s", rule.name, rule.banned, rule.why)
		}
	}
}

func TestAHostCanLeaveSQLiteOut(t *testing.T) {
	out, err := exec.Command("go", "list", "-tags", "cligate_nosqlite", "-deps", module).Output()
	if err != nil || strings.Contains(string(out), "modernc.org/") {
		t.Errorf("under cligate_nosqlite, the root package must not depend on SQLite (%v)", err)
	}
}

func TestWhoMayImport(t *testing.T) {
	imports := list(t, "Imports")
	for _, rule := range []struct {
		path    string
		allowed []string
		why     string
	}{
		{"github.com/modelcontextprotocol/", []string{"./internal/server", "./bench/baseline", "./examples/demo"},
			"only the server knows MCP"},
		{"./internal/hosted", []string{"./cmd/cligate-serve"}, "it brings OIDC, templates and metrics, which slow a program's start"},
		{"github.com/coreos/go-oidc", []string{"./internal/hosted"}, "only cligate-serve has logins"},
		{"github.com/prometheus/", []string{"./internal/hosted"}, "only cligate-serve has metrics"},
		{"os/exec",
			[]string{
				"./exec", "./internal/output", "./internal/shim", "./internal/testbed",
				"./bench", "./bench/baseline", "./examples/demo",
			},
			"every wrapped command starts in the gate; the filter starts cligate itself, and a shim becomes the real program"},
	} {
		for _, name := range imports.importers(rule.path) {
			if !slices.Contains(rule.allowed, name) {
				t.Errorf("%s must not import %s: %s", name, rule.path, rule.why)
			}
		}
	}
}

func TestNothingAfterTheJudgeReadsARule(t *testing.T) {
	for _, folder := range []string{"workspace", "gate", "screen", "guard", "server", "hook"} {
		files, _ := filepath.Glob(filepath.Join("..", folder, "*.go"))
		if len(files) == 0 {
			t.Errorf("there is no package %s", folder)
		}
		for _, file := range files {
			text, _ := os.ReadFile(file)
			if filepath.Base(file) != "judge.go" && regexp.MustCompile(`\.Rules(For)?\b|policy\.Rule\b`).Match(text) {
				t.Errorf("%s reads a rule; put what it needs into the Plan", file)
			}
		}
	}
}
