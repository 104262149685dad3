//go:build real && linux

package e2e

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
)

// withPrefixes returns a function that judges and runs one command with variables before it, whatever the verdict.
func withPrefixes(t *testing.T, bed *testbed.Bed, clis ...string) func(line string) (target map[string]string, stdout string) {
	t.Helper()
	w, err := launch.Options{Packs: packs.Library(), Dir: bed.Dir, Env: bed.Env()}.Workspace(clis...)
	must(t, err)
	store := output.NewStore()
	t.Cleanup(func() { w.Close(); store.Close() })
	w.Pin()
	return func(line string) (map[string]string, string) {
		t.Helper()
		argv := words(t, line)
		at := slices.IndexFunc(argv, func(word string) bool { return !strings.Contains(word, "=") })
		plan, err := w.Judge(workspace.Command{Argv: argv[at:], Env: argv[:at]})
		must(t, err)
		target := targetPairs(strings.Join(plan.Target(), " "))
		outcome, err := plan.Run(t.Context(), store)
		must(t, err)
		defer outcome.Release()
		stdout, err := io.ReadAll(outcome.Stdout.Capture.Reader())
		must(t, err)
		return target, string(stdout)
	}
}

func TestRealAwsFollowsALinesVariables(t *testing.T) {
	t.Parallel()
	for _, major := range []string{"1", "2"} {
		t.Run("v"+major, func(t *testing.T) {
			bed, _ := awsOfVersion(t, major)
			servers := newAwsServers(bed, "profile", "section", "one")
			bed.Write("~/.aws/config", servers.fill(awsConfig))
			bed.Write("~/.aws/credentials", "[default]\naws_access_key_id = default\naws_secret_access_key = x\n[dev]\naws_access_key_id = dev\naws_secret_access_key = x\n")
			run := withPrefixes(t, bed, "aws")
			for prefix, region := range map[string]string{
				"AWS_PAGER=": "eu-west-1", "AWS_PROFILE=dev": "eu-west-2", "AWS_DEFAULT_PROFILE=dev": "eu-west-2", "AWS_PROFILE=role": "eu-west-3",
				"AWS_DEFAULT_REGION=ap-south-1": "ap-south-1", "AWS_PROFILE=dev AWS_REGION=ap-south-1": map[string]string{"1": "eu-west-2", "2": "ap-south-1"}[major],
				"AWS_ENDPOINT_URL={one} AWS_PROFILE=dev": "eu-west-2",
			} {
				named, _ := run(servers.fill(prefix) + " aws dynamodb delete-table --table-name users")
				want := fmt.Sprint(cmp.Or(named["endpoint"], servers["aws"].URL), []string{cmp.Or(named["account"], named["profile"]), region})
				if seen := servers.deletions(); len(seen) != 1 || named["target"] != "unknown" && (seen[0] != want || named["region"] != region) {
					t.Errorf("with %s it arrived as %q, and the target is %v", prefix, seen, named)
				}
			}
		})
	}
}

func TestRealHelmFollowsALinesVariables(t *testing.T) {
	t.Parallel()
	bed, api := testbed.New(t), &arrivals{seen: map[string][]string{}}
	one, two := bed.Serve(api), bed.Serve(api)
	config := `{current-context: %s, clusters: [{name: one, cluster: {server: %q}}, {name: two, cluster: {server: %q}}],
  contexts: [{name: one, context: {cluster: one, namespace: shop}}, {name: two, context: {cluster: two}}]}`
	bed.Write("~/.kube/config", fmt.Sprintf(config, "one", one, two))
	bed.Write("other", fmt.Sprintf(config, "two", one, two))
	run := withPrefixes(t, bed, "helm", "kubectl")
	for line, want := range map[string]string{
		"HELM_NAMESPACE=db helm uninstall a":              "namespace=db server=" + one,
		"HELM_KUBECONTEXT=two helm uninstall a":           "namespace=default server=" + two,
		"HELM_KUBEAPISERVER=" + two + " helm uninstall a": "namespace=shop server=" + two,
		"KUBECONFIG=other kubectl delete service a":       "namespace=default server=" + two,
		"HELM_KUBECONTEXT=two kubectl delete service a":   "namespace=shop server=" + one,
	} {
		named, _ := run(line)
		if arrived := api.take(); arrived != want || "namespace="+named["namespace"]+" server="+named["server"] != want {
			t.Errorf("%s arrived at %q, and the target is %v", line, arrived, named)
		}
	}
}

func TestRealDockerFollowsALinesVariables(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	engines := []*testbed.Recorder{bed.Docker(), bed.Recorder(), bed.Recorder()}
	host := func(i int) string { return strings.Replace(engines[i].URL, "http:", "tcp:", 1) }
	direct(t, bed, "docker context create usual --docker host="+host(0), "docker context create other --docker host="+host(1))
	bed.Setenv("DOCKER_HOST", "")
	direct(t, bed, "docker context use usual")
	run := withPrefixes(t, bed, "docker")
	for i, prefix := range []string{"DOCKER_BUILDKIT=1", "DOCKER_CONTEXT=other", "DOCKER_HOST=" + host(2)} {
		engines[i].Take()
		if named, _ := run(prefix + " docker restart web"); named["engine"] != host(i) || len(engines[i].Take()) == 0 {
			t.Errorf("with %s it missed %s, or the target does: %v", prefix, host(i), named)
		}
	}
}

func TestRealTofuFollowsALinesWorkspace(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Write("main.tf", "")
	bed.Write("dns/main.tf", "")
	direct(t, bed, "tofu workspace new blue", "tofu workspace new green", "tofu -chdir=dns workspace new blue", "tofu -chdir=dns workspace new red")
	run := withPrefixes(t, bed, "tofu")
	for _, dir := range []string{".", "dns"} {
		named, _ := run("TF_WORKSPACE=blue tofu -chdir=" + dir + " apply -auto-approve")
		if named["workspace"] != "blue" || bed.Read(filepath.Join(dir, "terraform.tfstate.d/blue/terraform.tfstate")) == "" {
			t.Errorf("in %s it missed the workspace, or the target does: %v", dir, named)
		}
	}
}

func TestRealGhFollowsALinesVariables(t *testing.T) {
	t.Parallel()
	bed, password := testbed.New(t), rand.Text()
	github := bed.GitHub()
	github.Reply("GET /app", 200, `{"client_secret": "`+password+`", "variables": [{"name": "DB_PASSWORD", "value": "x`+password+`"}]}`)
	run := withPrefixes(t, bed, "gh")
	named, _ := run("GH_REPO=ann/lib gh run cancel 1")
	if requests := github.Take(); len(requests) == 0 || !strings.Contains(requests[0].Path, "/ann/lib/") || named["repo"] != "github.com/ann/lib" {
		t.Errorf("it sent %v, and the target is %v", requests, named)
	}
	if _, stdout := run("NO_COLOR= CLICOLOR_FORCE=1 gh api app"); strings.Contains(stdout, password) || !strings.Contains(stdout, "<redacted>") {
		t.Errorf("in colour it printed %q", stdout)
	}
}

// git cannot be asked where a call goes while it has a variable that nobody has approved.
func TestRealGitDoesNotGuessItsTarget(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Repository()
	direct(t, bed, "git init ../other")
	if named, _ := withPrefixes(t, bed, "git")("GIT_DIR=../other/.git git gc"); named["target"] != "unknown" {
		t.Errorf("the target is %v", named)
	}
}
