//go:build real

package redact

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	planted = "planted-secret-value"
	visible = "ordinary-setting"
)

var realFiles = map[string]string{
	"chart/Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.0.0\n",
	"chart/templates/all.yaml": `apiVersion: v1
kind: Secret
metadata: {name: db}
stringData:
  a: &a ` + planted + `
  b: |
    one
    ` + planted + `
data:
  c: {{ "` + planted + `" | b64enc | quote }}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data:
  mode: ` + visible + "\n",
	"chart/templates/NOTES.txt": "1. Run this [now:\n  echo \"it's done\n",
	"compose.yaml": "services:\n  app:\n    image: app\n" +
		"    environment: [DB_PASSWORD=" + planted + ", MODE=" + visible + "]\n",
	"main.tf": `resource "terraform_data" "a" {
  triggers_replace = { list = ["` + visible + `", sensitive(file("value"))] }
}
output "secret" {
  value     = { k = file("value") }
  sensitive = true
}
output "mode" { value = "` + visible + `" }
`,
	"value": planted,
}

// TestRealOutput masks what real programs print. None of the commands needs a server.
func TestRealOutput(t *testing.T) {
	dir := t.TempDir()
	for name, text := range realFiles {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := func(command string) []byte {
		argv := strings.Fields(command)
		cmd := exec.Command(argv[0], argv[1:]...)
		var stderr bytes.Buffer
		cmd.Dir, cmd.Stderr = dir, &stderr
		cmd.Env = []string{"HOME=" + dir, "PATH=" + os.Getenv("PATH"), "CHECKPOINT_DISABLE=1"}
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", command, err, &stderr)
		}
		return out
	}
	setup := []string{"tofu init", "tofu plan -out first", "tofu apply first", "tofu plan -replace terraform_data.a -out second"}
	for _, command := range setup {
		run(command)
	}
	secret := "kubectl create secret generic " + visible + " --from-file value --save-config --dry-run=client -o "
	for _, command := range []string{
		secret + "yaml", secret + "json",
		"helm template app chart", "helm install app chart --dry-run=client",
		"helm install app chart --dry-run=client -o json", "helm install app chart --dry-run=client -o yaml",
		"docker-compose config", "docker-compose config --format json",
		"tofu output -json", "tofu state pull", "tofu show -json", "tofu show -json first", "tofu show -json second",
	} {
		out, holds := run(command), New(planted).Holds
		// A release also carries its chart's source, in base64.
		got, _, err := apply(out, append(only(t, ""), Structure{Mask: []string{"chart.templates.*.data"}}))
		hidden := holds(string(out)) && !holds(string(got))
		if err != nil || !hidden || !bytes.Contains(got, []byte(visible)) || json.Valid(out) != json.Valid(got) {
			t.Errorf("%s: error %v\n%s", command, err, got)
		}
	}
}
