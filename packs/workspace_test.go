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
		"schema": {
			line:   "helm template c",
			files:  files{"c/Chart.yaml": "", "c/values.schema.json": `{"$ref": "<>"}`},
			passes: "#/$defs/a", asks: "file:///srv/a.json",
		},
		"subchart's schema": {
			line:   "helm lint",
			files:  files{"Chart.yaml": "", "charts/a/Chart.yaml": "", "charts/a/values.schema.json": `{"$schema": "<>"}`},
			passes: "http://json-schema.org/draft-07/schema#", asks: "https://example.net/a",
		},
		"capital scheme": {
			line:   "kubectl kustomize",
			files:  files{"kustomization.yaml": "configMapGenerator: [{files: ['k=<>']}]"},
			passes: "a.txt", asks: "HTTP://example.net/a",
		},
		"late merge": {
			line:   "kubectl kustomize",
			files:  files{"kustomization.yaml": "resources: []\n<<: {}\n<<: [{resources: ['<>']}]"},
			passes: "a.yaml", asks: "https://example.net/a",
		},
		"transformer": {
			line:   "kubectl kustomize",
			files:  files{"kustomization.yaml": "transformers: [t.yaml]", "t.yaml": transformer},
			passes: "p.yaml", asks: "https://example.net/a",
		},
		"inline transformer": {
			line:   "kubectl get -k .",
			files:  files{"kustomization.yaml": "transformers:\n- |\n  " + transformer + "\n"},
			passes: "p.yaml", asks: "https://example.net/a",
		},
		"built transformer": {
			line:   "kubectl kustomize",
			files:  files{"kustomization.yaml": "transformers: [t]", "t/kustomization.yaml": "<>: [a.yaml]"},
			passes: "resources", asks: "patches",
		},
		"unresolved path": {
			line:   "docker compose -f a/b/c.yaml config --no-path-resolution",
			files:  files{"a/b/c.yaml": service},
			passes: "a.env", asks: "../../a.env",
		},
		"stack has no .env": {
			line:   "docker stack config -c c.yaml",
			files:  files{"c.yaml": service, ".env": "X=a"},
			passes: "${X:-b}/a.env", asks: "${X}/a.env",
		},
		"no setting": {
			line:   "docker compose config",
			files:  files{"compose.yaml": "services: {a: {env_file: '${X}/a.env'}}", ".env": "# it's set\nB='b'\n<>"},
			passes: "X=a", asks: `C="X=a"`,
		},
		"setting in a value": {
			line:   "docker compose config",
			files:  files{"compose.yaml": "services: {a: {env_file: '${X}/a.env'}}", ".env": "<>"},
			passes: "X=\"a\"\n", asks: "C=\"\nX=a\n\"",
		},
		"project's name": {
			line:   "docker compose config",
			files:  files{"compose.yaml": service},
			passes: "${STAGE}.env", asks: "./${COMPOSE_PROJECT_NAME}/a.env",
		},
		"folder named file:": {
			line:   "git diff --no-index a file://hosts",
			files:  files{"<>": "->/etc"},
			passes: "link", asks: "file:",
		},
		"JSON variables": {
			line:   "tofu state list",
			files:  files{"a.auto.tfvars.json": "-><>", "a": "{}"},
			passes: "a", asks: "/etc/hosts",
		},
		"lock file": {
			line:   "terraform output",
			files:  files{".terraform.lock.hcl": "-><>"},
			passes: "a", asks: "/etc/hosts",
		},
		"test file": {
			line:   "tofu providers",
			files:  files{"tests/a.tftest.hcl": "-><>"},
			passes: "a", asks: "/etc/hosts",
		},
		"formatted file": {
			line:   "tofu fmt -check",
			files:  files{"prod.tfvars": "-><>"},
			passes: "a", asks: "/etc/hosts",
		},
		"computed source": {
			line:   "tofu providers",
			files:  files{"a.tf": opens + "module \"m\" {\n source = local.a\n}"},
			passes: `file("${path.module}/a")`, asks: `file("/etc/hosts")`,
		},
		"plain source": {
			line:   "tofu state pull",
			files:  files{"a.tf": "locals {\n a = file(var.key)\n}\nmodule \"m\" {\n source = <>\n}"},
			passes: `"./m"`, asks: "local.a",
		},
		"child module": {
			line: "tofu providers",
			files: files{
				"m/a.tf":                          opens + "module \"n\" {\n source = local.a\n}",
				".terraform/modules/modules.json": `{"Modules":[{"Dir":"."},{"Dir":"m"}]}`,
			},
			passes: `file("${path.module}/a")`, asks: `file("/etc/hosts")`,
		},
		"link in a module": {
			line: "tofu state pull",
			files: files{
				"m/a.tf":                          "module \"n\" {\n source = file(\"${path.module}/a\")\n}",
				"m/a":                             "-><>",
				".terraform/modules/modules.json": `{"Modules":[{"Dir":"m"}]}`,
			},
			passes: "b", asks: "/etc/hosts",
		},
		"encryption": {
			line:   "tofu state list",
			files:  files{"a.tf": opens + `key_provider "pbkdf2" "a" {}`, "a": "${b}", "b": "${file(c)}"},
			passes: `templatefile("a", {})`, asks: `templatefile("b", {})`,
		},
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
