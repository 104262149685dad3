//go:build real && linux

package e2e

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/testbed"
)

// tofuApproves runs a line that must ask and succeed, and returns the prompt without its Markdown escapes.
func tofuApproves(t *testing.T, bed *testbed.Bed, cli, line string) (prompt string) {
	t.Helper()
	cmd, input, output := start(t, bed, "mcp", cli)
	client := mcp.NewClient(&mcp.Implementation{Name: "e2e"}, &mcp.ClientOptions{
		ElicitationHandler: func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			prompt = request.Params.Message
			return &mcp.ElicitResult{Action: "accept", Content: object{"approve": true}}, nil
		},
	})
	session, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: output, Writer: input}, nil)
	must(t, err)
	(&server{t, cmd, input, session}).ok(line)
	return strings.NewReplacer(`\`, "", "`", "").Replace(prompt)
}

func tofuTarget(prompt string) string {
	return regexp.MustCompile(`Target: (.*)\. In `).FindStringSubmatch(prompt)[1]
}

// The prompt's target must name the object that the state is then written to, and on which of the servers.
func TestRealTofuTargetIsWhereTheStateGoes(t *testing.T) {
	eachTofu(t, func(t *testing.T, bed *testbed.Bed, cli string) {
		moto := bed.Moto()
		direct(t, bed, "aws s3 mb s3://states")
		doors := map[string]*testbed.Recorder{}
		var names []string
		for _, name := range []string{"A", "B"} {
			doors[name] = bed.Recorder()
			doors[name].Handle(".*", moto.ServeHTTP)
			names = append(names, "@"+name, doors[name].URL)
		}
		fill := strings.NewReplacer(names...).Replace
		const services = "services = own\n[services own]\ns3 =\n  endpoint_url = @B\n"
		const apply = "apply -auto-approve"
		for i, c := range []struct {
			setting, env, awsConfig string
			before                  []string
			line                    string
		}{
			{env: "AWS_ENDPOINT_URL=@A", line: apply},
			{env: "AWS_ENDPOINT_URL=@A AWS_S3_ENDPOINT=@B", line: apply},
			{env: "AWS_S3_ENDPOINT=@A AWS_ENDPOINT_URL_S3=@B", line: apply},
			{env: "AWS_ENDPOINT_URL_S3=@A", setting: `endpoints = { s3 = "@B" }`, line: apply},
			{env: "AWS_ENDPOINT_URL_S3=@A AWS_IGNORE_CONFIGURED_ENDPOINT_URLS=true", line: apply},
			{awsConfig: "[default]\nendpoint_url = @A\n" + services, line: apply},
			{awsConfig: "[default]\n" + services, env: "AWS_ENDPOINT_URL=@A", line: apply},
			{awsConfig: "[default]\nendpoint_url = @B\n", env: "AWS_ENDPOINT_URL=@A", line: apply},
			{awsConfig: "[default]\nendpoint_url = @A\n[profile b]\nendpoint_url = @B\n", env: "AWS_PROFILE=b", line: apply},
			{env: "AWS_ENDPOINT_URL=@A", before: []string{"workspace new staging"}, line: apply},
			{env: "AWS_ENDPOINT_URL=@A TF_DATA_DIR=data", before: []string{"workspace new staging"}, line: apply + " -state=ignored"},
			{env: "AWS_ENDPOINT_URL=@A TF_WORKSPACE=default", line: apply},
			{env: "AWS_ENDPOINT_URL=@A", line: "workspace new prod"},
			{env: "AWS_ENDPOINT_URL=@A", before: []string{"plan -out=plan", "init -reconfigure -backend-config=key=other"}, line: "apply plan"},
			{env: "AWS_ENDPOINT_URL=@A", before: []string{apply}, line: "init -force-copy -backend-config=key=moved"},
		} {
			for _, name := range strings.Fields("AWS_ENDPOINT_URL AWS_ENDPOINT_URL_S3 AWS_S3_ENDPOINT AWS_IGNORE_CONFIGURED_ENDPOINT_URLS AWS_PROFILE TF_DATA_DIR TF_WORKSPACE") {
				bed.Setenv(name, "")
			}
			for pair := range strings.FieldsSeq(fill(c.env)) {
				name, value, _ := strings.Cut(pair, "=")
				bed.Setenv(name, value)
			}
			bed.Write("~/.aws/config", fill(c.awsConfig))
			dir := fmt.Sprint("case", i)
			bed.Write(dir+"/main.tf", tofuBucket(`key = "`+dir+`"`, fill(c.setting))+tofuResources)
			for _, line := range append([]string{"init"}, c.before...) {
				direct(t, bed, cli+" -chdir="+dir+" "+line)
			}
			for _, door := range doors {
				door.Take()
			}

			named := tofuTarget(tofuApproves(t, bed, cli, "-chdir="+dir+" "+c.line))
			written := map[string]bool{}
			for _, door := range doors {
				for _, r := range door.Take() {
					if r.Method != http.MethodPut {
						continue
					}
					workspace := "default"
					if strings.Contains(r.Path, "/env:/") {
						workspace = path.Base(path.Dir(r.Path))
					}
					written[fmt.Sprintf("workspace=%s backend=s3:states/%s server=%s", workspace, path.Base(r.Path), door.URL)] = true
				}
			}
			if got := slices.Collect(maps.Keys(written)); !slices.Equal(got, []string{strings.Replace(named, "(all)", "default", 1)}) {
				t.Errorf("%+v: the prompt names %q, and the state went to %q", c, named, got)
			}
		}
	})
}

func TestRealTofuTargetIsTheLocalFile(t *testing.T) {
	eachTofu(t, func(t *testing.T, bed *testbed.Bed, cli string) {
		bed.Write("main.tf", tofuBackend("local", `path = "own.tfstate"`, `workspace_dir = "states"`)+tofuResources)
		bed.Run(cli, "init")
		try := func(line, want, file string) {
			t.Helper()
			before := bed.Read(file)
			if got := tofuTarget(tofuApproves(t, bed, cli, line)); got != want || bed.Read(file) == before {
				t.Errorf("%s names %q; want %q, and a change in %s", line, got, want, file)
			}
		}
		try("apply -auto-approve", "workspace=default backend=local:own.tfstate", "own.tfstate")
		try("apply -auto-approve -state=given.tfstate", "workspace=default backend=local:given.tfstate", "given.tfstate")
		direct(t, bed, cli+" workspace new staging", cli+" workspace new prod")
		bed.Setenv("TF_WORKSPACE", "staging")
		try("apply -auto-approve", "workspace=staging backend=local:states", "states/staging/terraform.tfstate")
	})
}

func TestRealTofuRoleLetsNothingBeDestroyed(t *testing.T) {
	eachTofu(t, func(t *testing.T, bed *testbed.Bed, cli string) {
		bed.Write("~/.config/cligate/config.yaml", "roles: {builder: {clis: {"+cli+": {permits: [{commands: [apply], run: unasked}]}}}}")
		bed.Write("main.tf", tofuResources)
		bed.Run(cli, "plan", "-out=create")
		s := serve(t, bed, cli, "--role", "builder")
		s.ok("apply create")
		s.ok("apply -refresh-only -auto-approve")

		bed.Write("main.tf", "locals {}")
		bed.Run(cli, "plan", "-out=destroy")
		lines := []string{"apply destroy", "apply -auto-approve"}
		if cli == "tofu" {
			bed.Write("main.tf", tofuEncryptedPlans)
			bed.Run(cli, "plan", "-out=encrypted")
			lines = append(lines, "apply encrypted")
		}
		for _, line := range lines {
			if r := s.run(line); !strings.Contains(r.Code, "role_denied") || bed.Run(cli, "state", "list") == "" {
				t.Errorf("%s: %s", line, r.text)
			}
		}
	})
}

const tofuEncryptedPlans = `terraform {
  encryption {
    key_provider "pbkdf2" "a" { passphrase = "a passphrase for a test" }
    method "aes_gcm" "a" { keys = key_provider.pbkdf2.a }
    plan { method = method.aes_gcm.a }
  }
}
`
