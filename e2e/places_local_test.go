//go:build real && linux

package e2e

import (
	"encoding/binary"
	"net/http"
	"strings"
	"testing"
)

func TestRealGitPlaces(t *testing.T) {
	p := newPlanting(t)
	p.bed.Repository()
	filler := func(format string) string { return strings.Repeat(format, 5) }
	files := map[string]string{
		".env": "MODE=harmless\nDB_PASSWORD=«envAGE»\nAWS_SECRET_ACCESS_KEY=«awsAGE»\n",
		"k8s/db.yaml": "apiVersion: v1\nkind: Secret\nmetadata:\n  name: harmless\n" + filler("# note\n") +
			"data:\n" + filler("# note\n") + "  word: «secretAGE:base64»\n" + filler("# note\n"),
		"config/master.key": "«keyAGE»\n",
		"users.csv":         "name,password,role\nann,«rowAGE»,harmless\n",
		"k8s/web.yaml":      "image: harmless\nenv:\n- name: DB_PASSWORD\n  value: «pairAGE»\n",
		"terraform.tfstate": "{\n  \"version\": 4,\n  \"outputs\": {\n    \"harmless\": {\n      \"value\": \"«stateAGE»\",\n" + filler("\n") +
			"      \"type\": \"string\",\n      \"sensitive\": true\n    }\n  }\n}\n",
	}
	for _, age := range []string{"Old", "New", "Unsaved"} {
		for name, text := range files {
			p.write(name, strings.ReplaceAll(text, "AGE", age))
		}
		if age != "Unsaved" {
			p.run("git add .", "git commit -m harmless")
		}
	}
	p.views(`
		git diff ⟨HEAD¦HEAD~1 HEAD¦--word-diff¦--word-diff=porcelain¦--color=always¦--no-prefix¦-R⟩ => harmless
		git ⟨diff -U0¦diff-files -p¦diff-tree -p HEAD¦status -vv¦format-patch --stdout -2⟩ => k8s/db.yaml
		git ⟨show¦show HEAD~1¦log -p¦log -p --graph¦log -p -U0⟩ => harmless
		git ⟨show¦cat-file -p⟩ HEAD:⟨.env¦k8s/db.yaml¦k8s/web.yaml¦terraform.tfstate⟩ => harmless
		git grep ⟨-n¦-h¦--heading¦--cached¦-C1¦-z⟩ -E 'word|value|PASSWORD|SECRET' => DB_PASSWORD
		git grep -E 'word|value|PASSWORD' HEAD~1 => DB_PASSWORD
		git grep -o -E 'Pw.*' => .env
		git -C k8s grep -n -e word -e value => web.yaml
		git ⟨blame¦blame HEAD~1 --¦blame --line-porcelain¦annotate⟩ ⟨.env¦k8s/db.yaml¦k8s/web.yaml¦terraform.tfstate⟩ => harmless
		git ⟨show HEAD:¦blame ¦grep -n . ¦diff -U0 ⟩⟨config/master.key¦users.csv⟩ => redacted
		git blame -L16,16 k8s/db.yaml => word`)

	p.write("~/.aws/credentials", "[default]\n")
	s := serve(t, p.bed, "git", "--allow-writes")
	for _, line := range []string{"diff --no-index /dev/null " + p.bed.Path("~/.aws/credentials"), "grep --no-index . ../home/.aws"} {
		if r := s.run(line); r.Code != "mcp_command_never" {
			t.Errorf("%s: %s", line, r.text)
		}
	}
}

func TestRealDockerPlaces(t *testing.T) {
	p := newPlanting(t)
	engine := p.bed.Docker()
	labels := p.fill(`{"app.api_token":"«label»","tier":"harmless"}`)
	config := p.fill(`{"Env":["MODE=harmless","DB_PASSWORD=«variable»"],"Cmd":["redis","--requirepass","«argument»"],"Labels":` + labels +
		`,"Healthcheck":{"Test":["CMD","mysqladmin","ping","-p«check»"]}}`)
	engine.Reply("GET .*/(containers|images)/web/json", 200, `{"Id":"a","Config":`+config+`}`)
	engine.Reply("GET .*/containers/json", 200, p.fill(`[{"Id":"a","Names":["/harmless"],"Command":"redis --requirepass «argument»","Labels":`+labels+`}]`))
	engine.Reply("GET .*/history", 200, p.fill(`[{"Id":"a","CreatedBy":"RUN curl -u deploy:«curl» https://harmless"},
		{"Id":"b","CreatedBy":"|1 NPM_TOKEN=«buildArg» /bin/sh"},{"Id":"c","CreatedBy":"ENV DB_PASSWORD=«variable»"}]`))
	log := p.fill("DB_PASSWORD=«log»\nharmless login with «variable»\n")
	engine.Handle("GET .*/logs", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(append(binary.BigEndian.AppendUint32([]byte{2, 0, 0, 0}, uint32(len(log))), log...))
	})
	p.write(".env", "DB_PASSWORD=«envFile»\n")
	p.write("compose.yaml", "services:\n  web: {image: harmless, environment: {DSN: 'app/${DB_PASSWORD}@db', API_KEY: «compose»}}\n")
	p.views(`
		docker ⟨inspect¦image inspect⟩ web ⟨-f json¦-f '{{json .Config}}'¦-f {{.Config}}¦-f '{{join .Config.Env "\n"}}'⟩ => harmless
		docker inspect web -f '{{range .Config.Env}}{{index (split . "=") 1}} {{end}}' => harmless
		docker inspect web -f '{{index .Config.Labels "app.api_token"}} {{index .Config.Cmd 2}} {{.Config.Healthcheck.Test}} {{.Config.Labels.tier}}' => harmless
		docker inspect web -f '{{upper (index .Config.Env 1)}}' => mcp_output_withheld
		docker ps ⟨--no-trunc¦--format json¦--format '{{.Names}} {{.Label "app.api_token"}}'⟩ => harmless
		docker history web --no-trunc ⟨--human¦--format json¦--format {{.CreatedBy}}⟩ => harmless
		docker history web => RUN curl
		docker logs web => harmless
		docker compose config --format ⟨yaml¦json⟩ => harmless`)
}

func TestRealGhPlaces(t *testing.T) {
	p := newPlanting(t)
	github := p.bed.GitHub()
	variable := p.fill(`{"name":"DEPLOY_TOKEN","value":"«variable»"}`)
	github.Reply("GET .*/variables", 200, `{"variables":[`+variable+`,{"name":"REGION","value":"harmless"}]}`)
	github.Reply("GET .*/variables/DEPLOY_TOKEN", 200, variable)
	github.Reply("GET /repos/acme/app", 200, p.fill(`{"name":"harmless","temp_clone_token":"«clone»"}`))
	github.Reply("GET .*/issues/1", 200, p.fill(`{"title":"harmless","body":"It fails with\r\npassword: «issue»\r\n"}`))
	github.Reply("GET .*/contents/.env", 200, `{"name":"harmless","content":"`+inBase64(p.fill("MODE=a\nDB_PASSWORD=«file»\n"))+`\n"}`)
	p.views(`
		gh variable list ⟨-R acme/app¦--json name,value¦--json value¦--json name,value --jq .[].value¦--json value -t '{{range .}}{{.value}} {{end}}'⟩ => harmless
		gh variable list --json value --jq '.[].value | ascii_upcase' => mcp_output_withheld
		gh variable get DEPLOY_TOKEN ⟨-R acme/app¦--json value⟩ => redacted
		gh api repos/acme/app⟨¦/actions/variables¦/issues/1¦/contents/.env⟩ ⟨-X GET¦--include¦--jq '..|strings'¦--template {{.}}⟩ => harmless
		gh api repos/acme/app/contents/.env --jq '.content | rtrimstr("\n") | @base64d' => mcp_output_withheld`)
}

func TestRealTofuPlaces(t *testing.T) {
	p := newPlanting(t)
	p.write("terraform.tfvars", `db_password = "«variable»"`)
	p.write("main.tf", `variable "db_password" {}
resource "terraform_data" "web" {
  input = {
    mode     = "harmless"
    dsn      = "app/${var.db_password}@db"
    password = "«attribute»"
    env      = [{ name = "API_TOKEN", value = "«pair»" }]
    script   = "#!/bin/sh\nexport DB_PASSWORD=«script»\n"
    secret   = "«heredoc»\nand a second line"
    policy   = jsonencode({ client_secret = "«document»" })
  }
}
output "all" { value = terraform_data.web.input }
`)
	p.run("tofu init", "tofu apply -auto-approve", "tofu plan -replace terraform_data.web -out saved")
	p.views(`
		tofu ⟨plan -destroy -lock=false¦show¦show -json¦show -json saved¦state pull¦state show terraform_data.web⟩ => harmless
		tofu output ⟨-no-color¦-json¦all¦-json all⟩ => harmless`)
}
