//go:build real && linux

package e2e

import (
	"cmp"
	"crypto/sha1"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// awsOfVersion makes a bed whose aws is the first on PATH with this major version.
func awsOfVersion(t *testing.T, major string) (_ *testbed.Bed, program string) {
	bed := testbed.New(t)
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		program = filepath.Join(dir, "aws")
		if _, err := os.Stat(program); err != nil {
			continue
		}
		if version, _ := bed.Command(program, "--version").Output(); strings.HasPrefix(string(version), "aws-cli/"+major+".") {
			bed.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
			return bed, program
		}
	}
	t.Skipf("no aws of version %s is on PATH", major)
	return nil, ""
}

// awsServers are recorders by name. Each hands out keys that are named after their account, and the one named "aws" is every default.
type awsServers map[string]*testbed.Recorder

func newAwsServers(bed *testbed.Bed, names ...string) awsServers {
	servers := awsServers{"aws": bed.Outside} // aws sends what is for a default through the proxy, even to loopback
	bed.Outside.URL = bed.Getenv("HTTP_PROXY")
	for _, name := range names {
		servers[name] = bed.Recorder()
	}
	for name := range servers {
		servers[name].Handle("POST /", assumeRole)
		servers[name].Reply("GET /container", 200, `{"AccessKeyId": "container", "SecretAccessKey": "x", "Token": "x", "Expiration": "2099-01-01T00:00:00Z"}`)
		servers[name].Handle("GET /federation/credentials", func(w http.ResponseWriter, r *http.Request) {
			_, _ = fmt.Fprintf(w, `{"roleCredentials": {"accessKeyId": %q, "secretAccessKey": "x", "sessionToken": "x", "expiration": 4000000000000}}`, r.FormValue("account_id"))
		})
	}
	for _, model := range []string{"dynamodb/2012-08-10", "sts/2011-06-15", "sso/2019-06-10"} {
		bed.Write("~/.aws/models/"+model+"/endpoint-rule-set-1.json", servers.fill(`{"version": "1.0",
			"parameters": {"Endpoint": {"builtIn": "SDK::Endpoint", "type": "String"}},
			"rules": [
				{"type": "endpoint", "conditions": [{"fn": "isSet", "argv": [{"ref": "Endpoint"}]}], "endpoint": {"url": {"ref": "Endpoint"}}},
				{"type": "endpoint", "conditions": [], "endpoint": {"url": "{aws}"}}]}`))
	}
	return servers
}

func assumeRole(w http.ResponseWriter, r *http.Request) {
	if action := r.FormValue("Action"); action != "" {
		_, _ = fmt.Fprintf(w, `<R><%sResult><Credentials><AccessKeyId>%s</AccessKeyId><SecretAccessKey>x</SecretAccessKey><SessionToken>x</SessionToken>
			<Expiration>2099-01-01T00:00:00Z</Expiration></Credentials></%[1]sResult></R>`, action, strings.Split(r.FormValue("RoleArn"), ":")[4])
	}
}

// fill puts each server's address in place of {NAME}.
func (s awsServers) fill(text string) string {
	for name, server := range s {
		text = strings.ReplaceAll(text, "{"+name+"}", server.URL)
	}
	return text
}

// deletions says of each request to delete a table where it arrived, and with which key and region it was signed.
func (s awsServers) deletions() (seen []string) {
	for _, server := range s {
		for _, r := range server.Take() {
			if strings.HasSuffix(r.Header.Get("X-Amz-Target"), ".DeleteTable") {
				signed := regexp.MustCompile(`Credential=(\w+)/\d+/([\w-]+)/`).FindStringSubmatch(r.Header.Get("Authorization"))
				seen = append(seen, fmt.Sprint(server.URL, signed[min(1, len(signed)):]))
			}
		}
	}
	return seen
}

func targetPairs(target string) map[string]string {
	pairs := map[string]string{}
	for pair := range strings.FieldsSeq(target) {
		name, value, _ := strings.Cut(pair, "=")
		pairs[name] = value
	}
	return pairs
}

const awsConfig = `[default]
region = eu-west-1
[profile dev]
region = eu-west-2
endpoint_url = {profile}
[profile role]
region = eu-west-3
role_arn = arn:aws:iam::111111111111:role/a
source_profile = default
sso_account_id = 999999999999
[profile web]
region = eu-north-1
role_arn = arn:aws:iam::333333333333:role/a
web_identity_token_file = token
[profile sso]
region = eu-south-1
sso_start_url = start
sso_region = us-east-1
sso_account_id = 444444444444
sso_role_name = a
[profile "sectioned"]
region = us-west-1
endpoint_url = {profile}
services = local
[profile ignoring]
region = us-west-2
endpoint_url = {profile}
ignore_configured_endpoint_urls = true
[profile bare]
region = us-east-2
[services local]
dynamodb =
  endpoint_url = {section}
`

func TestRealAwsTargetIsWhereTheRequestArrives(t *testing.T) {
	t.Parallel()
	const (
		keys      = "AWS_ACCESS_KEY_ID=environment AWS_SECRET_ACCESS_KEY=x "
		identity  = "AWS_ROLE_ARN=arn:aws:iam::222222222222:role/a AWS_WEB_IDENTITY_TOKEN_FILE=token "
		container = "AWS_CONTAINER_CREDENTIALS_FULL_URI={aws}/container "
	)
	calls := [][2]string{
		{"", ""}, {"", "--profile dev --region sa-east-1"}, {"AWS_PROFILE=role", "--profile="},
		{"AWS_PROFILE=dev AWS_DEFAULT_PROFILE=role", ""},
		{"AWS_REGION=ap-south-1", ""}, {"AWS_REGION=ap-south-1 AWS_DEFAULT_REGION=ca-central-1", "--profile dev"},
		{keys + "AWS_PROFILE=role", ""}, {keys, "--profile sso"}, {keys + identity, ""},
		{identity, ""}, {identity, "--profile web"}, {identity + "AWS_PROFILE=role", ""}, {identity + "AWS_PROFILE=sso", ""},
		{"AWS_ROLE_ARN=arn:aws:iam::222222222222:role/a AWS_PROFILE=web", ""}, {"AWS_ROLE_ARN=arn:aws:iam::222222222222:role/a", ""},
		{container, "--profile bare"}, {container, ""},
		{"", "--profile sectioned"}, {"AWS_ENDPOINT_URL={all} AWS_ENDPOINT_URL_S3={one}", "--profile sectioned"},
		{"AWS_ENDPOINT_URL={all} AWS_ENDPOINT_URL_DYNAMODB={one}", ""}, {"AWS_ENDPOINT_URL_DYNAMODB={one}", "--endpoint-url {all}"},
		{"AWS_ENDPOINT_URL={all}", "--profile ignoring"}, {"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS=false", "--profile ignoring"},
		{"AWS_IGNORE_CONFIGURED_ENDPOINT_URLS=TRUE AWS_ENDPOINT_URL_DYNAMODB={one}", "--profile dev"},
	}
	for _, major := range []string{"1", "2"} {
		t.Run("v"+major, func(t *testing.T) {
			t.Parallel()
			bed, _ := awsOfVersion(t, major)
			servers := newAwsServers(bed, "profile", "section", "all", "one")
			bed.Write("token", "a-made-up-token")
			bed.Write("~/.aws/config", servers.fill(awsConfig))
			bed.Write(fmt.Sprintf("~/.aws/sso/cache/%x.json", sha1.Sum([]byte("start"))), `{"accessToken": "x", "expiresAt": "2099-01-01T00:00:00Z"}`)
			for _, name := range []string{"default", "dev", "sso", "sectioned", "ignoring"} {
				bed.Write("~/.aws/credentials", bed.Read("~/.aws/credentials")+"["+name+"]\naws_access_key_id = "+name+"\naws_secret_access_key = x\n")
			}
			for _, call := range calls {
				cmd := bed.Command(testbed.Binary(t), words(t, servers.fill("run --allow-writes aws dynamodb delete-table --table-name users "+call[1]))...)
				cmd.Env = append(cmd.Env, strings.Fields(servers.fill(call[0]))...)
				out, _ := cmd.Output()
				var result struct{ Target string }
				must(t, json.Unmarshal(out, &result))
				named := targetPairs(result.Target)
				signed := []string{cmp.Or(named["account"], named["keys"], named["profile"]), named["region"]}
				if seen := servers.deletions(); len(seen) != 1 || seen[0] != fmt.Sprint(cmp.Or(named["endpoint"], servers["aws"].URL), signed) {
					t.Errorf("%q arrived as %q, and gave %s", call, seen, out)
				}
			}
		})
	}
}

func TestRealAwsAsksBeforeItDownloadsAValue(t *testing.T) {
	t.Parallel()
	for major, downloads := range map[string]bool{"1": true, "2": false} {
		t.Run("v"+major, func(t *testing.T) {
			bed, program := awsOfVersion(t, major)
			bed.AWS().Reply("POST /", 200, "<R><ValidateTemplateResult/></R>")
			other := bed.Recorder()
			s := serve(t, bed, "aws")
			for _, line := range []string{"dynamodb describe-table --table-name ", "s3 ls "} {
				line += other.URL + "/name"
				_ = bed.Command(program, words(t, line)...).Run() // there is no such file, table or bucket
				if requests := other.Take(); downloads != (requests != nil) {
					t.Errorf("run directly, %s sent %v", line, requests)
				}
				if r := s.run(line); downloads != (r.Code != "") || other.Take() != nil {
					t.Errorf("%s downloaded the value, or asked without need: %s", line, r.text)
				}
			}
			if s.ok("cloudformation validate-template --template-url " + other.URL + "/stack.yaml"); other.Take() != nil {
				t.Error("an address that is meant for the service was downloaded")
			}
		})
	}
}
