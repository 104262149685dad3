//go:build unix

package packs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/policy"
)

// Each line is a read in one workspace and asks in another, whose files lead the CLI elsewhere.
// In a name or text, <> stands for the part that differs, and a leading -> makes the file a symlink.
func TestTheWorkspaceDecidesWhereAReadGoes(t *testing.T) {
	type files = map[string]string
	const transformer = "{apiVersion: builtin, kind: PatchTransformer, path: '<>'}"
	const service = "services: {a: {image: x, env_file: '<>'}}"
	const opens = "locals {\n a = <>\n}\n"
	for name, c := range map[string]struct {
		line         string
		files        files
		passes, asks string
	}{
		"schema":             {"helm template c", files{"c/Chart.yaml": "", "c/values.schema.json": `{"$ref": "<>"}`}, "#/$defs/a", "file:///srv/a.json"},
		"subchart's schema":  {"helm lint", files{"Chart.yaml": "", "charts/a/Chart.yaml": "", "charts/a/values.schema.json": `{"$schema": "<>"}`}, "http://json-schema.org/draft-07/schema#", "https://example.net/a"},
		"capital scheme":     {"kubectl kustomize", files{"kustomization.yaml": "configMapGenerator: [{files: ['k=<>']}]"}, "a.txt", "HTTP://example.net/a"},
		"late merge":         {"kubectl kustomize", files{"kustomization.yaml": "resources: []\n<<: {}\n<<: [{resources: ['<>']}]"}, "a.yaml", "https://example.net/a"},
		"transformer":        {"kubectl kustomize", files{"kustomization.yaml": "transformers: [t.yaml]", "t.yaml": transformer}, "p.yaml", "https://example.net/a"},
		"inline transformer": {"kubectl get -k .", files{"kustomization.yaml": "transformers:\n- |\n  " + transformer + "\n"}, "p.yaml", "https://example.net/a"},
		"built transformer":  {"kubectl kustomize", files{"kustomization.yaml": "transformers: [t]", "t/kustomization.yaml": "<>: [a.yaml]"}, "resources", "patches"},
		"unresolved path":    {"docker compose -f a/b/c.yaml config --no-path-resolution", files{"a/b/c.yaml": service}, "a.env", "../../a.env"},
		"stack has no .env":  {"docker stack config -c c.yaml", files{"c.yaml": service, ".env": "X=a"}, "${X:-b}/a.env", "${X}/a.env"},
		"no setting":         {"docker compose config", files{"compose.yaml": "services: {a: {env_file: '${X}/a.env'}}", ".env": "# it's set\nB='b'\n<>"}, "X=a", `C="X=a"`},
		"setting in a value": {"docker compose config", files{"compose.yaml": "services: {a: {env_file: '${X}/a.env'}}", ".env": "<>"}, "X=\"a\"\n", "C=\"\nX=a\n\""},
		"project's name":     {"docker compose config", files{"compose.yaml": service}, "${STAGE}.env", "./${COMPOSE_PROJECT_NAME}/a.env"},
		"folder named file:": {"git diff --no-index a file://hosts", files{"<>": "->/etc"}, "link", "file:"},
		"JSON variables":     {"tofu state list", files{"a.auto.tfvars.json": "-><>", "a": "{}"}, "a", "/etc/hosts"},
		"lock file":          {"terraform output", files{".terraform.lock.hcl": "-><>"}, "a", "/etc/hosts"},
		"test file":          {"tofu providers", files{"tests/a.tftest.hcl": "-><>"}, "a", "/etc/hosts"},
		"formatted file":     {"tofu fmt -check", files{"prod.tfvars": "-><>"}, "a", "/etc/hosts"},
		"computed source":    {"tofu providers", files{"a.tf": opens + "module \"m\" {\n source = local.a\n}"}, `file("${path.module}/a")`, `file("/etc/hosts")`},
		"plain source":       {"tofu state pull", files{"a.tf": "locals {\n a = file(var.key)\n}\nmodule \"m\" {\n source = <>\n}"}, `"./m"`, "local.a"},
		"child module":       {"tofu providers", files{"m/a.tf": opens + "module \"n\" {\n source = local.a\n}", ".terraform/modules/modules.json": `{"Modules":[{"Dir":"."},{"Dir":"m"}]}`}, `file("${path.module}/a")`, `file("/etc/hosts")`},
		"link in a module":   {"tofu state pull", files{"m/a.tf": "module \"n\" {\n source = file(\"${path.module}/a\")\n}", "m/a": "-><>", ".terraform/modules/modules.json": `{"Modules":[{"Dir":"m"}]}`}, "b", "/etc/hosts"},
		"encryption":         {"tofu state list", files{"a.tf": opens + `key_provider "pbkdf2" "a" {}`, "a": "${b}", "b": "${file(c)}"}, `templatefile("a", {})`, `templatefile("b", {})`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			argv := strings.Fields(c.line)
			for part, want := range map[string]policy.Verdict{c.passes: policy.ReadOnly, c.asks: policy.Confirm} {
				w := open(t, false, argv[0])
				for name, text := range c.files {
					plant(t, filepath.Join(w.Dir, strings.ReplaceAll(name, "<>", part)), strings.ReplaceAll(text, "<>", part))
				}
				if d, err := w.Check(w.CLIs[0], argv[1:]); err != nil || d.Verdict != want {
					t.Errorf("with %s it is %s %q, %v; want %s", part, d.Verdict, d.Reasons, err, want)
				}
			}
		})
	}
}

func plant(t *testing.T, path, text string) {
	t.Helper()
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if target, link := strings.CutPrefix(text, "->"); err == nil && link {
		err = os.Symlink(target, path)
	} else if err == nil {
		err = os.WriteFile(path, []byte(text), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}
