//go:build real && linux

package e2e

import (
	"crypto/rand"
	"encoding/base64"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// staysMasked runs lines of the form "COMMAND => TEXT". Each must print a planted value when it is run directly,
// and through the gate must print the text and none.
func staysMasked(t *testing.T, bed *testbed.Bed, cli, lines string, planted ...string) *server {
	t.Helper()
	s := serve(t, bed, cli, "--allow-writes")
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		line, stays, _ := strings.Cut(strings.TrimSpace(line), " => ")
		if r := s.run(line); reveals(r.text, planted) || r.Code != "" || !strings.Contains(r.text, stays) {
			t.Errorf("%s %s leaks, is refused or lacks %q: %.1500s", cli, line, stays, r.text)
		}
		if raw, _ := bed.Command(cli, words(t, line)...).CombinedOutput(); !reveals(string(raw), planted) {
			t.Errorf("%s %s proves nothing, as it prints no planted value when run directly: %.300s", cli, line, raw)
		}
	}
	return s
}

// needsInput checks that lines which would store their empty input are refused.
func (s *server) needsInput(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		if r := s.run(line); r.Code != "mcp_input_missing" {
			s.t.Errorf("%s: %s", line, r.text)
		}
	}
}

func TestRealDockerSecretsStayMasked(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	engine, secret, fromFile := bed.Docker(), rand.Text(), rand.Text()
	labels := `{"app.token":"` + secret + `","tier":"front"}`
	engine.Reply("GET .*/containers/web/json", 200, `{"Id":"a","Config":{"Cmd":["redis","--requirepass","`+secret+`","--port","6379"],
		"Labels":`+labels+`,"Healthcheck":{"Test":["CMD-SHELL","PGPASSWORD=`+secret+` psql"]}}}`)
	engine.Reply("GET .*/containers/json", 200, `[{"Id":"a","Names":["/web"],"Command":"redis --requirepass `+secret+` --port 6379","Labels":`+labels+`}]`)
	engine.Reply("GET .*/top", 200, `{"Titles":["CMD"],"Processes":[["redis --requirepass `+secret+` --port 6379"]]}`)
	engine.Reply("GET .*/events", 200, `{"Type":"container","Action":"exec_create: env API_KEY=`+secret+` psql","Actor":{"Attributes":`+labels+`}}`)
	bed.Write(".env", "TAG=16\r\nDB_PASSWORD=\""+fromFile+"\"\r\n")
	bed.Write("compose.yaml", `services:
  password-reset: {image: "reset:${TAG}", command: [serve, --api-key, `+secret+`], environment: {DSN: "app/${DB_PASSWORD}@db"}}
`)
	staysMasked(t, bed, "docker", `
		inspect web => 6379
		inspect -f "{{json .Config}}" web => 6379
		inspect -f {{.Config.Cmd}} web => 6379
		inspect -f {{.Config.Labels}} web => tier:front
		ps --no-trunc => 6379
		ps --no-trunc --format json => tier=front
		top web => 6379
		events --until 1 => tier=front
		events --until 1 --format json => front
		compose config => reset:16
		compose config --format json => reset:16
		compose config --no-interpolate => ${DB_PASSWORD}`, secret, fromFile)
}

func TestRealGhSecretsStayMasked(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	github, secret := bed.GitHub(), rand.Text()
	variable := `{"name":"DEPLOY_TOKEN","value":"` + secret + `"}`
	github.Reply("GET .*/variables", 200, `{"variables":[`+variable+`,{"name":"REGION","value":"north"}]}`)
	github.Reply("GET .*/variables/DEPLOY_TOKEN", 200, variable)
	staysMasked(t, bed, "gh", `
		variable list => north
		variable list --json name,value => north
		variable get DEPLOY_TOKEN => redacted
		api repos/acme/app/actions/variables => north`, secret).
		needsInput("secret set KEY", "variable set KEY", "pr edit 1 --body-file -")
}

func TestRealAwsSecretsStayMasked(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Moto()
	secret := rand.Text()
	bed.Write("app.env", "API_KEY="+secret+"\nMODE=fast\n")
	bed.Write("stack.yaml", `Resources: {Q: {Type: "AWS::SQS::Queue"}}
Outputs: {ApiToken: {Value: `+secret+`, Export: {Name: ApiToken}}, Site: {Value: front-page, Export: {Name: Site}}}`)
	userData := base64.StdEncoding.EncodeToString([]byte("#!/bin/sh\nexport DB_PASSWORD=" + secret + "\n"))
	direct(t, bed, "aws cloudformation create-stack --stack-name app --template-body file://stack.yaml",
		"aws ssm put-parameter --name /app/token --type String --value "+secret,
		"aws ecs register-task-definition --family web --container-definitions name=web,image=redis,memory=64,command=[--requirepass,"+secret+"]",
		"aws ec2 create-launch-template --launch-template-name web --launch-template-data UserData="+userData,
		"aws s3 mb s3://files", "aws s3 cp app.env s3://files")
	staysMasked(t, bed, "aws", `
		cloudformation describe-stacks --query Stacks[0].Outputs[].[OutputKey,OutputValue] => front-page
		cloudformation list-exports => front-page
		cloudformation list-exports --output text => front-page
		ssm get-parameters-by-path --path /app --recursive --output table => /app/token
		ssm get-parameter --name /app/token => /app/token
		ssm get-parameter --name /app/token --query Parameter.Value --output text => redacted
		ecs describe-task-definition --task-definition web => redis
		ec2 describe-launch-template-versions --launch-template-name web => IyEvYmluL3No
		s3 cp s3://files/app.env - => MODE=fast`, secret).
		needsInput("s3 cp - s3://files/app.env")
}

func TestRealSensitiveVariablesStayMasked(t *testing.T) {
	t.Parallel()
	for _, cli := range []string{"tofu", "terraform"} {
		bed := testbed.New(t)
		fromEnv, fromFile, byDefault, unmarked := rand.Text(), rand.Text(), rand.Text(), rand.Text()
		bed.Setenv("TF_VAR_conn", fromEnv)
		bed.Write("prod.tfvars", `licences   = { a = "`+fromFile+`" }`+"\n")
		bed.Write("main.tf", `variable "conn" { sensitive = true }
variable "licences" { sensitive = true }
variable "seed" {
  sensitive = true
  default = "`+byDefault+`"
}
resource "terraform_data" "copy" { input = [var.conn, var.licences.a, var.seed] }
output "site" { value = { name = "front-page", token = "`+unmarked+`\nmore" } }
`)
		direct(t, bed, cli+" init", cli+" apply -auto-approve -var-file=prod.tfvars")
		s := staysMasked(t, bed, cli, `
			state pull => front-page
			show => front-page
			show -json => front-page
			plan -destroy -var-file=prod.tfvars => front-page
			output => front-page
			output -json => "token":"string"
			fmt -check -diff => licences`, fromEnv, fromFile, byDefault, unmarked)

		bed.Write("module.tf", `module "m" { source = "./m" }`)
		if r := s.run("modules"); r.OK || strings.Contains(r.text, `\u001b`) {
			t.Errorf("%s modules should fail without colour: %s", cli, r.text)
		}
	}
}

func TestRealContainerArgumentsStayMasked(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Cluster()
	secret := rand.Text()
	bed.Write("web.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {containers: [{name: c, image: redis, args: [--requirepass, "+secret+", --port, '6379']}]}}")
	direct(t, bed, "kubectl apply -f web.yaml")
	staysMasked(t, bed, "kubectl", `
		get pod web -o yaml => 6379
		get pod web -o json => 6379
		get pod web -o jsonpath={.spec.containers[0].args} => 6379
		describe pod web => 6379`, secret)
}
