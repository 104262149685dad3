package helm_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/packs/helm"
)

func TestAnUpgradeWarnsOfTheSecretsThatItDrops(t *testing.T) {
	const (
		web = `{"config": {"replicas": 2, "auth": {"enabled": true, "password": "made-up"}, "licence": "kept-in-a-secret",
			"env": [{"name": "MODE", "value": "live"}, {"name": "API_TOKEN", "value": "made-up"}]},
			"manifest": "{kind: Secret, stringData: {a: kept-in-a-secret}}"}`
		keeps   = ". --reset-then-reuse-values keeps what is left out."
		all     = "RESETS the stored auth.password, API_TOKEN, licence" + keeps
		unknown = "May RESET stored passwords: without --reset-then-reuse-values, all that it leaves out is dropped."
	)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"some.yaml": "replicas: 3", "env.yaml": "env: [{name: MODE, value: test}]", "empty.yaml": "",
		"all.yaml": "{auth: {password: new}, licence: new, env: [{name: API_TOKEN, value: new}]}",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	w, err := launch.Options{Packs: packs.Library(), Dir: dir, Env: environ.Env{"HOME=" + t.TempDir()}}.Workspace("helm")
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	for _, c := range []struct{ status, options, want string }{
		{web, "-f some.yaml", all},
		{web, "--set replicas=3", all},
		{web, "--reset-values", all},
		{web, "--reset-values --reuse-values", all},
		{web, "--set auth.password=a,env[0].name=API_TOKEN", "RESETS the stored licence" + keeps},
		{web, `--set-json auth={"password":"a"} --set-literal licence=a,b`, "RESETS the stored API_TOKEN" + keeps},
		{web, "-f -", "RESETS the stored auth.password, API_TOKEN" + keeps},
		{web, "--reuse-values -f env.yaml", "DROPS the stored API_TOKEN."},
		{web, "--reuse-values --set auth=null", "DROPS the stored auth.password."},
		{web, "-f https://example.net/values.yaml", unknown},
		{"", "-f some.yaml", unknown},
		{"", "", ""},
		{web, "", ""},
		{web, "-f empty.yaml", ""},
		{web, "-f all.yaml", ""},
		{web, "-f some.yaml --reuse-values", ""},
		{web, "-f some.yaml --reset-then-reuse-values", ""},
		{`{"config": {"replicas": 2}}`, "-f some.yaml", ""},
		{"{}", "--install -f some.yaml", ""},
	} {
		plan, err := w.Judge(workspace.Command{Argv: strings.Fields("helm upgrade web chart " + c.options), Stdin: new("licence: new")})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(helm.Lost(new(facts.Set).Scope(t.Context(), plan.Call), c.status), "\n"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.options, got, c.want)
		}
	}
}
