//go:build real && linux

package e2e

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

const gcloudConfig = "~/.config/gcloud/configurations/config_"

// googleCloud points gcloud at a recorder that answers {}, with a made-up token, in the project shop.
func googleCloud(t *testing.T, bed *testbed.Bed) *testbed.Recorder {
	api, authority := standInCloud(t, bed, `[\w.-]+\.googleapis\.com`)
	api.Reply(".*", 200, "{}")
	bed.Setenv("CLOUDSDK_CORE_CUSTOM_CA_CERTS_FILE", authority)
	bed.Setenv("CLOUDSDK_CORE_CHECK_GCE_METADATA", "false")
	bed.Setenv("CLOUDSDK_CORE_DISABLE_USAGE_REPORTING", "true")
	bed.Setenv("CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK", "true")
	bed.Setenv("CLOUDSDK_SURVEY_DISABLE_PROMPTS", "true")
	bed.Setenv("CLOUDSDK_AUTH_ACCESS_TOKEN", rand.Text())
	bed.Write("~/.config/gcloud/active_config", "default")
	bed.Write(gcloudConfig+"default", "[core]\nproject = shop\naccount = dev@example.com\n[compute]\nzone = us-east1-b\nregion = us-east1\n[run]\nregion = us-east1\n")
	return api
}

// Google's reads are GETs, but for those whose question is too long for an address. This list is kept apart from the pack's reads.
var googleQuestion = regexp.MustCompile(`[:/](?i:batchGet|check|fetch|get|list|lookup|query|search|test|troubleshoot|validate|analyze|group|lint|read|resolve|wait)\w*$`)

func harmlessToGoogle(r testbed.Request) bool {
	onlyChecked := r.Query.Get("validateOnly") == "True" || r.Query.Get("dryRun") == "all" || strings.Contains(r.Body, `"validateOnly": true`)
	return onlyChecked || r.Method == http.MethodPost && googleQuestion.MatchString(r.Path)
}

func TestRealGcloudReadsChangeNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	api := googleCloud(t, bed)
	api.Reply("GET /storage/v1/b/web/o", 200, `{"items": [{"bucket": "web", "name": "old", "size": "0", "timeCreated": "2026-01-01T00:00:00Z"}]}`)
	api.Reply("GET /storage/v1/b/web", 200, `{"name": "web"}`)
	api.Reply("GET .*/services/new", 404, "{}")
	bed.Write("site/web.txt", "web\n")
	bed.Write("service.yaml", "{apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: new}, spec: {template: {metadata: {}, spec: {containers: [{image: web}]}}}}")
	g := newGenerator(t, bed, "gcloud", vocabulary{skip: `(topic|help|info|components|version).*`, sample: 12}) // public hosts, or only text
	commands, err := g.policy.Commands()
	must(t, err)
	var reads [][]string
	for _, command := range commands {
		argv := slices.Clone(command.Path)
		if command.IsGroup() || !g.readOnly(argv) {
			continue
		}
		if !strings.HasPrefix(argv[len(argv)-1], "list") {
			argv = append(argv, "web")
		}
		for option := range command.Options() {
			if option.Names[0] == "--location" {
				argv = append(argv, "--location=us-east1")
			}
		}
		reads = append(reads, argv)
	}
	lines := g.some(reads)
	for _, line := range []string{
		"compute instances list", "compute instances describe delete", "compute url-maps export web --global", "projects get-iam-policy shop",
		"logging read severity=ERROR", "run services list", "container clusters list", "sql instances list", "secrets list", "storage ls gs://web",
		"storage rsync site gs://web --delete-unmatched-destination-objects --dry-run", "storage rsync gs://web site --delete-unmatched-destination-objects --dry-run",
		"run services replace service.yaml --dry-run", "monitoring dashboards create --config={} --validate-only", "projects delete shop --quiet -h",
		"storage rsync gs://web new --dry-run",
	} {
		if argv := words(t, line); g.readOnly(argv) {
			lines = append(lines, argv)
		} else {
			t.Errorf("%s is no read", line)
		}
	}
	proof{cli: "gcloud", servers: []*testbed.Recorder{api}, caches: []string{"~/.config/gcloud"}, harmless: harmlessToGoogle}.start(t, bed).reads(lines).
		controls("projects delete shop --quiet", "compute url-maps export web --global --destination=web.yaml")
}

func TestRealGcloudReadTurnsOnAndInstallsNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	api := googleCloud(t, bed)
	api.Reply("GET .*", 403, `{"error": {"code": 403, "message": "The API has not been used in project shop before or it is disabled. `+
		`Enable it by visiting https://console.developers.google.com/apis/api/pubsub.googleapis.com/overview?project=shop then retry. `+
		`If you enabled this API recently, wait a few minutes for the action to propagate to our systems and retry."}}`)
	api.Reply("POST .*", 400, "{}")
	enabled := func() bool {
		return slices.ContainsFunc(api.Take(), func(r testbed.Request) bool { return strings.HasSuffix(r.Path, ":enable") })
	}
	s := serve(t, bed, "gcloud")
	for _, line := range []string{"pubsub topics list", "compute networks describe web"} {
		plain := bed.Command("gcloud", words(t, line)...)
		plain.Stdin = strings.NewReader("y\n")
		if printed, _ := plain.CombinedOutput(); !enabled() {
			t.Errorf("%s turns nothing on by itself: %s", line, printed)
		}
		if r := s.runWith(object{"argv": words(t, line), "stdin": "y\n"}); enabled() || !strings.Contains(r.text, "has not been used") {
			t.Errorf("%s: %s", line, r.text)
		}
	}
	for _, line := range []string{"beta projects list", "beta projects delete --quiet --help", "beta config list --quiet", "beta version --quiet"} {
		if r, fetched := s.run(line), bed.Outside.Take(); fetched != nil {
			t.Errorf("%s went for the track's component: %v: %s", line, fetched, r.text)
		}
	}
}

func TestRealGcloudSecretsStayMasked(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	api := googleCloud(t, bed)
	secret := rand.Text()
	machine := `{"name": "web", "zone": "zones/us-east1-b", "metadata": {"items": [{"key": "mode", "value": "live"}, {"key": "db-password", "value": "%s"}]}}`
	api.Reply("GET .*/instances/web", 200, fmt.Sprintf(machine, secret))
	api.Reply("GET .*/services/api", 200, `{"metadata": {"name": "api", "labels": {"cloud.googleapis.com/location": "us-east1"}}, `+
		`"status": {}, "spec": {"template": {"metadata": {}, "spec": {"containers": `+
		`[{"image": "api", "env": [{"name": "MODE", "value": "live"}, {"name": "API_TOKEN", "value": "`+secret+`"}]}]}}}}`)
	api.Reply("GET .*/clusters/shop", 200, `{"name": "shop", "status": "RUNNING", "masterAuth": {"username": "admin", "clientKey": "`+secret+`"}}`)
	api.Reply("(GET|POST) .*/jobs/sync(:pause)?", 200, `{"name": "sync", "httpTarget": {"headers": {"X-Api-Key": "`+secret+`"}}}`)
	api.Reply("POST .*/jobs", 200, `{"name": "sync", "httpTarget": {"headers": {"X-Api-Key": "`+secret+`"}}}`)
	api.Reply("GET .*/functions/hook", 200, `{"name": "hook", "environment": "GEN_2", "buildConfig": {}, "serviceConfig": {"uri": "https://a.example/?X-Goog-Signature=`+secret+`"}}`)
	const variables = "run services describe api --format='%s(spec.template.spec.containers[0].env%s)'"
	for line, shown := range map[string]string{ // each with a server of its own, which has not seen the secret
		"compute instances describe web":                                                          "live",
		"compute instances describe web --format='value(metadata.items[].value)'":                 "live",
		"compute instances describe web --flatten='metadata[db-password]'":                        "redacted",
		"compute instances describe web --format='value(metadata.items[1].value.encode(base64))'": "cut",
		"run services describe api":                                                               "live",
		fmt.Sprintf(variables, "json", "[].value"):                                                "live",
		"container clusters describe shop --format='csv[no-heading](masterAuth)'":                 "admin",
		"functions describe hook --region=us-east1 --v2 --format='value(serviceConfig.uri)'":      "a.example",
		"scheduler jobs create http sync --location=us-east1 --schedule=x --uri=https://a.example --format='value(httpTarget.headers.flatten(show=values))'": "X-Api-Key",
	} {
		hidesIn(t, bed, "gcloud", []string{secret, base64.StdEncoding.EncodeToString([]byte(secret[:24]))}, map[string]string{line: shown})
	}
}

func TestRealGcloudGoesWhereTheTargetSays(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	api := googleCloud(t, bed)
	bed.Write(gcloudConfig+"other", "[core]\nproject = other\n")
	s := serve(t, bed, "gcloud", "--allow-writes")
	goesTo := func(project, line string) {
		t.Helper()
		api.Take()
		r, sent := s.runWith(object{"command": line}), api.Take()
		if len(sent) != 1 || !strings.Contains(sent[0].Path, "/projects/"+project+"/") || !strings.Contains(r.text, "project="+project) {
			t.Errorf("%s: want %s, got %v and %s", line, project, sent, r.text)
		}
	}
	const change = "gcloud pubsub topics delete jobs"
	goesTo("shop", change)
	// The user switches in another terminal, in both ways.
	bed.Write(gcloudConfig+"default", "[core]\nproject = edited\n")
	bed.Write("~/.config/gcloud/active_config", "other")
	goesTo("shop", change)
	goesTo("other", change+" --configuration=other")
	goesTo("other", "CLOUDSDK_ACTIVE_CONFIG_NAME=other "+change)
	goesTo("variable", "CLOUDSDK_CORE_PROJECT=variable "+change+" --configuration=other")
	goesTo("option", "CLOUDSDK_CORE_PROJECT=variable "+change+" --project=option")
	goesTo("named", "gcloud pubsub topics delete projects/named/topics/jobs --project=option")
	s.ok("config set project chosen")
	goesTo("chosen", change)
}
