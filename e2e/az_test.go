//go:build real && linux

package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

const (
	shopSubscription  = "00000000-0000-0000-0000-000000000001"
	otherSubscription = "00000000-0000-0000-0000-000000000002"
)

// azureCloud registers a cloud whose every host is a recorder that answers with an empty list, and a made-up login to it.
func azureCloud(t *testing.T, bed *testbed.Bed) *testbed.Recorder {
	api, authority := standInCloud(t, bed, `[\w.-]+\.cloud\.test`)
	api.Reply(".*", 200, `{"value": []}`)
	const tenant = "https://login.cloud.test/tenant/"
	api.Reply("GET /tenant/.*", 200, `{"authorization_endpoint": "`+tenant+`authorize", "token_endpoint": "`+tenant+`token", "issuer": "`+tenant+`v2.0"}`)
	api.Reply("POST /tenant/token", 200, `{"access_token": "`+rand.Text()+`", "token_type": "Bearer", "expires_in": 86400}`)
	cloud := "[Test]\nendpoint_active_directory = https://login.cloud.test\n"
	for name := range strings.FieldsSeq(`resource_manager management sql_management gallery portal vm_image_alias_doc active_directory_resource_id
		active_directory_graph_resource_id active_directory_data_lake_resource_id app_insights_resource_id app_insights_telemetry_channel_resource_id
		attestation_resource_id azmirror_storage_account_resource_id batch_resource_id log_analytics_resource_id media_resource_id
		microsoft_graph_resource_id ossrdbms_resource_id synapse_analytics_resource_id`) {
		cloud += "endpoint_" + name + " = https://api.cloud.test/\n"
	}
	for name := range strings.FieldsSeq(`acr_login_server_endpoint attestation_endpoint keyvault_dns mhsm_dns mariadb_server_endpoint mysql_server_endpoint
		postgresql_server_endpoint sql_server_hostname synapse_analytics_endpoint`) {
		cloud += "suffix_" + name + " = .data.cloud.test\n"
	}
	for name := range strings.FieldsSeq("storage_endpoint storage_sync_endpoint azure_datalake_store_file_system_endpoint azure_datalake_analytics_catalog_and_job_endpoint") {
		cloud += "suffix_" + name + " = data.cloud.test\n"
	}
	bed.Write("~/.azure/clouds.config", cloud)
	bed.Write("~/.azure/config", "[cloud]\nname = Test\n[core]\nfirst_run = yes\ncollect_telemetry = no\nsurvey_message = no\ninstance_discovery = no\nerror_recommendation = off\n")
	bed.Write("~/.azure/versionCheck.json", // or it would look for a newer one
		`{"versions": {"core": {"local": "2.74.0"}, "azure-cli": {"local": "2.74.0"}}, "update_time": "2999-01-01 00:00:00.0"}`)
	bed.Write("~/.azure/service_principal_entries.json", `[{"client_id": "ci", "tenant": "tenant", "client_secret": "`+rand.Text()+`"}]`)
	chooseSubscription(bed, shopSubscription)
	bed.Setenv("REQUESTS_CA_BUNDLE", authority)
	bed.Setenv("AZURE_CORE_COLLECT_TELEMETRY", "no")
	bed.Setenv("AZURE_EXTENSION_USE_DYNAMIC_INSTALL", "no")
	bed.Run("az", "account", "show") // it indexes its commands, which takes longer than a line may
	return api
}

func chooseSubscription(bed *testbed.Bed, id string) {
	const entry = `{"id": %q, "name": %q, "isDefault": %t, "state": "Enabled", "tenantId": "tenant", "environmentName": "Test", "user": {"name": "ci", "type": "servicePrincipal"}}`
	bed.Write("~/.azure/azureProfile.json", "\ufeff"+fmt.Sprintf(`{"subscriptions": [`+entry+`, `+entry+`]}`,
		shopSubscription, "shop", id == shopSubscription, otherSubscription, "other", id == otherSubscription))
}

// Azure's reads are GETs, but for these actions. This list is kept apart from the pack's reads.
var azureQuestion = regexp.MustCompile(`(?i)/(?:(?:check|get|list|query|search|test|validate|verify|export|summarize|retrieve|effective)\w*|` +
	`token|exchange|whatIf|usages?|schema|topology|nextHop|securityGroupView|ipFlowVerify|backendHealth|\w+Status|Microsoft\.ResourceGraph/resources|` +
	`cdnCanMigrateToAfd|metrics|supportedVpnDevices|monitoringData|ipAddress|publishxml)$`) // webapp show takes only an address from the last

func harmlessToAzure(r testbed.Request) bool {
	return r.Method == http.MethodPost && azureQuestion.MatchString(r.Path)
}

// az takes seconds to start, so these share one bed.
func TestRealAz(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	api := azureCloud(t, bed)
	azReadsChangeNothing(t, bed, api)
	azSecretsStayMasked(t, bed, api)
	azQueriesComeOutAsAzWritesThem(t, bed, api)
	azGoesWhereTheTargetSays(t, bed, api)
}

func azReadsChangeNothing(t *testing.T, bed *testbed.Bed, api *testbed.Recorder) {
	// These have public hosts built in.
	g := newGenerator(t, bed, "az", vocabulary{skip: `(find|bicep|extension list-|acr check-health|appconfig (kv|feature|revision|snapshot)|ams account mru).*`, sample: 2})
	commands, err := g.policy.Commands()
	must(t, err)
	var reads [][]string
	for _, command := range commands {
		argv := slices.Clone(command.Path)
		if command.IsGroup() || slices.Contains(argv, "wait") || !g.readOnly(argv) {
			continue
		}
		if os.Getenv("CLIGATE_TEST_ALL") == "" && (len(argv) > 2 || argv[len(argv)-1] != "list") { // a small sample must need no further options
			continue
		}
		for option := range command.Options() {
			if name := option.Names[0]; name == "--resource-group" || name == "--name" || strings.HasSuffix(name, "-name") && !slices.Contains([]string{"--file-name", "--hsm-name"}, name) {
				argv = append(argv, name+"=web")
			}
		}
		reads = append(reads, argv)
	}
	bed.Write("main.json", `{"$schema": "", "contentVersion": "1.0.0.0", "resources": []}`)
	api.Reply("POST .*/whatIf", 200, `{"status": "Succeeded", "properties": {"changes": []}}`)
	lines := g.some(reads)
	for _, line := range []string{"account management-group list", "deployment group create -g shop -f main.json --what-if", "group delete -n shop --yes -h"} {
		if argv := words(t, line); g.readOnly(argv) {
			lines = append(lines, argv)
		} else {
			t.Errorf("%s is no read", line)
		}
	}
	proof{cli: "az", servers: []*testbed.Recorder{api}, caches: []string{"~/.azure", "~/.config/azure-datalake-store"}, harmless: harmlessToAzure, patience: "1m"}.start(t, bed).reads(lines).
		controls("group delete -n shop")
}

const azureThing = "resource show --api-version 1 --ids /subscriptions/" + shopSubscription + "/resourceGroups/shop/providers/A.B/things/web"

func azSecretsStayMasked(t *testing.T, bed *testbed.Bed, api *testbed.Recorder) {
	secrets := []string{rand.Text(), rand.Text(), rand.Text()}
	api.Reply("GET .*/things/web", 200, fmt.Sprintf(`{"properties": {"keys": {"mode": "live", "primaryKey": %q}, "link": "https://a.example/?sv=1&sig=%s", `+
		`"env": [{"name": "MODE", "value": "live"}, {"name": "API_TOKEN", "value": %q}]}}`, secrets[0], secrets[1], secrets[2]))
	for line, shown := range map[string]string{ // each with a server of its own, which has not seen the secret
		azureThing + " --query 'properties.[keys, link, env[1].value]' -o tsv": "live",
		azureThing + " --query 'properties.env[].{v: value}' -o table":         "live",
	} {
		hidesIn(t, bed, "az", secrets, map[string]string{line: shown})
	}
}

func azQueriesComeOutAsAzWritesThem(t *testing.T, bed *testbed.Bed, api *testbed.Recorder) {
	api.Reply("GET .*/things/web", 200, `{"properties": {"rows": [{"z": 1.5, "a": null, "m": true, "l": [1, 2], "o": {}}, ["é<", false], true, null, 7]}}`)
	queries := []string{"properties.rows -o tsv", "'properties.rows[0].{z: z, a: m}' -o tsv"}
	if os.Getenv("CLIGATE_TEST_ALL") != "" {
		queries = append(queries, "missing", "missing -o tsv", "properties.rows[2] -o TSV", "properties.rows -o yaml")
	}
	s := serve(t, bed, "az")
	for _, query := range queries {
		line := azureThing + " --query " + query
		want, err := bed.Command("az", words(t, line)...).Output()
		must(t, err)
		if got := s.ok(line); got.Stdout != string(want) {
			t.Errorf("%s: want %q, got %s", query, want, got.text)
		}
	}
}

func azGoesWhereTheTargetSays(t *testing.T, bed *testbed.Bed, api *testbed.Recorder) {
	bed.Write(".azure/config", "[defaults]\ngroup = nearby\n")
	s := serve(t, bed, "az", "--allow-writes")
	goesTo := func(id, name, group, line string) {
		t.Helper()
		api.Take()
		r, sent := s.run(line), api.Take()
		if len(sent) == 0 || !strings.HasPrefix(sent[len(sent)-1].Path, "/subscriptions/"+id+"/resourceGroups/"+group+"/") ||
			!strings.Contains(r.text, "subscription="+name) || !strings.Contains(r.text, "group="+group) {
			t.Errorf("%s: want %s and %s, got %v and %s", line, name, group, sent, r.text)
		}
	}
	goesTo(otherSubscription, "other", "nearby", "identity delete -n web --subscription OTHER")
	goesTo(otherSubscription, "other", "far", "identity delete --subscription shop --ids /subscriptions/"+otherSubscription+
		"/resourceGroups/far/providers/Microsoft.ManagedIdentity/userAssignedIdentities/web")
	reader := serve(t, bed, "az")
	reader.ok("account show")
	chooseSubscription(bed, otherSubscription) // the user switches in another terminal
	if r := reader.run("group list"); r.OK || !strings.Contains(r.text, "was switched") {
		t.Errorf("a read followed the switch: %s", r.text)
	}
}

func TestRealAzStorageReadsChangeNothing(t *testing.T) {
	if os.Getenv("CLIGATE_TEST_ALL") == "" {
		t.Skip("Azurite is only installed for CLIGATE_TEST_ALL=1")
	}
	t.Parallel()
	bed := testbed.New(t)
	azureCloud(t, bed)
	bed.Azurite()
	bed.Write("site/new.txt", "new\n")
	direct(t, bed, "az storage container create -n web", "az storage blob upload -c web -n a.txt --data hello", "az storage queue create -n jobs",
		"az storage message put -q jobs --content hello", "az storage table create -n users", "az storage entity insert -t users -e PartitionKey=a RowKey=b")
	state := func() string {
		return direct(t, bed, "az storage blob list -c web") + direct(t, bed, "az storage message peek -q jobs") + direct(t, bed, "az storage entity query -t users")
	}
	before, s := state(), serve(t, bed, "az")
	for line, shown := range map[string]string{
		"container list": "web", "blob list -c web -o table": "a.txt", "blob download -c web -n a.txt --no-progress": "hello", "blob exists -c web -n a.txt": "true",
		"blob delete-batch -s web --dryrun": "a.txt", "blob upload-batch -s site -d web --dryrun": "new.txt", "blob url -c web -n a.txt": "a.txt",
		"message peek -q jobs --query [].content -o tsv": "hello", "entity query -t users": "RowKey",
	} {
		if r := s.ok("storage " + line); !strings.Contains(r.text, shown) {
			t.Errorf("%s: want %s, got %s", line, shown, r.text)
		}
	}
	if after := state(); after != before {
		t.Errorf("the reads changed\n%s\ninto\n%s", before, after)
	}
	if s.run("storage message get -q jobs").OK {
		t.Error("message get ran unasked")
	}
	if direct(t, bed, "az storage message get -q jobs"); state() == before {
		t.Error("the proof missed message get")
	}
}
