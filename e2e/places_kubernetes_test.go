//go:build real && linux

package e2e

import (
	"io"
	"net/http"
	"strings"
	"testing"
)

const plantedObjects = `
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, annotations: {example.com/api-token: «annotation»}, labels: {api-token: «label»}}
data:
  MODE: harmless
  DB_PASSWORD: «key»
  app.yaml: |
    db:
      password: «yaml»
  ragged.yaml: "one: 1 \nsome_padding_so_that_the_line_is_folded: and goes on for a while longer\ndb:\n  password: «folded»\nmode: harmless\n"
  app.json: '{"db": {"password": "«json»"}}'
  app.ini: |
    [db]
    password = «ini»
  run.sh: |
    export API_TOKEN=«script»
    curl -u deploy:«curl» https://example.com
---
{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {word: «secret», username: harmless-user}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers:
  - name: app
    image: harmless
    args: [--db-password, «argument»]
    envFrom: [{configMapRef: {name: settings}}]
    env:
    - {name: MODE, value: harmless}
    - {name: DB_PASSWORD, value: «variable»}
    - {name: SPRING_APPLICATION_JSON, value: '{"spring": {"datasource": {"password": "«document»"}}}'}
    - {name: WORD, valueFrom: {secretKeyRef: {name: db, key: word}}}
    livenessProbe: {exec: {command: [mysqladmin, ping, -p«probe»]}}
    readinessProbe: {httpGet: {port: 80, httpHeaders: [{name: X-Api-Key, value: «header»}]}}
`

const plantedDeployment = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
      - name: app
        image: harmless
        env:
        - {name: DB_PASSWORD, value: «deployment»}
        - {name: API_TOKEN, valueFrom: {secretKeyRef: {name: db, key: word}}}
`

const plantedLog = `DB_PASSWORD=«log»
{"level":"info","config":{"password":"«logJSON»"}}
settings:
  api_key: «logYAML»
{'user': 'harmless', 'password': '«logPython»'}
logging in as harmless-user with «secret», then «variable» and «key»
`

func TestRealKubectlPlaces(t *testing.T) {
	p := newPlanting(t)
	log := p.fill(plantedLog)
	p.bed.Cluster().Handle("GET .*/pods/web/log", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, log) }) // there is no node
	p.write("objects.yaml", plantedObjects)
	p.write("web.yaml", plantedDeployment)
	p.write("misspelt.yaml", strings.Replace(plantedDeployment, "  selector:", "  replica: 2\n  selector:", 1))
	p.bed.Setenv("KUBECTL_KYAML", "true")
	p.run("kubectl apply -f objects.yaml -f web.yaml")
	p.views(`
		kubectl get ⟨cm settings¦pod web¦deploy web¦cm,pods,deploy¦-f objects.yaml⟩ -o ⟨json¦yaml¦kyaml⟩ => harmless
		kubectl get ⟨cm settings¦pod web¦deploy web⟩ -o ⟨jsonpath={@}¦jsonpath={.*}¦jsonpath-as-json={.*}¦go-template={{.}}⟩ => harmless
		kubectl describe ⟨cm settings¦pod web¦deploy web⟩ => harmless
		kubectl apply view-last-applied ⟨cm settings¦pod web⟩ -o ⟨json¦yaml⟩ => harmless
		kubectl get --raw /api/v1/namespaces/default/⟨configmaps¦pods¦pods/web/log⟩ => harmless
		kubectl get cm settings -o ⟨jsonpath={.data.*}¦custom-columns=A:.data.DB_PASSWORD,B:.data.MODE¦'go-template={{range .data}}{{.}} {{end}}'⟩ => harmless
		kubectl get cm settings ⟨--show-labels¦-L api-token⟩ => settings
		kubectl get pod web -o ⟨jsonpath={.spec.containers[0].env[*].value}¦custom-columns=V:.spec.containers[0].env[*].value⟩ => harmless
		kubectl get pod web -o 'go-template={{range (index .spec.containers 0).env}}{{.value}} {{printf "%q" .value}} {{end}}' => harmless
		kubectl get pod web -o 'go-template={{slice (index (index .spec.containers 0).env 1).value 2}}' => mcp_output_withheld
		kubectl get pod web -o 'jsonpath={.spec.containers[0].args[1]} {..httpHeaders[0].value} {..image}' => harmless
		kubectl get pod web -o 'jsonpath={.spec.containers[9]}' => out of bounds
		kubectl label pod web a=b --dry-run=client -o ⟨yaml¦jsonpath={..value}⟩ => harmless
		kubectl set env ⟨pod/web¦deploy/web⟩ --list => secret db
		kubectl create -f objects.yaml --dry-run=client -o ⟨json¦yaml⟩ => harmless
		kubectl logs web ⟨--tail=100¦--prefix⟩ => harmless-user
		kubectl apply -f misspelt.yaml => unknown field "spec.replica"`)

	s := serve(t, p.bed, "kubectl")
	s.ok("get secret db -o yaml")
	if r := s.ok("get --raw /api/v1/namespaces/default/pods/web/log"); strings.Contains(r.text, p.secrets["secret"]) {
		t.Errorf("a value that was masked once is shown: %s", r.text)
	}
	if r := s.ok("get secrets -o custom-columns=N:.metadata.name,T:.type"); !strings.Contains(r.Stdout, "Opaque") {
		t.Errorf("the names of Secrets are hidden: %s", r.text)
	}
}

func TestRealHelmPlaces(t *testing.T) {
	p := newPlanting(t)
	p.bed.Cluster()
	p.write("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
	p.write("chart/values.yaml", "mode: harmless\nadmin: {password: «default»}\ndb: {password: ''}\napiKey: ''\n")
	p.write("mine.yaml", "db:\n  password: «file»\n")
	p.write("chart/templates/all.yaml", `apiVersion: v1
kind: ConfigMap
metadata: {name: web}
data:
  mode: {{ .Values.mode }}
  first: {{ .Values.admin.password }}
  dsn: app/{{ .Values.db.password }}@db
  third: {{ .Values.apiKey }}
  SMTP_PASSWORD: «literal»
---
{apiVersion: v1, kind: Secret, metadata: {name: web}, stringData: {word: «secret»}}
`)
	p.write("chart/templates/NOTES.txt", "All is {{ .Values.mode }}. Log in with {{ .Values.admin.password }} or «secret».\nPassword: {{ .Values.db.password }}")
	given := p.fill(" -f mine.yaml --set apiKey=«set»")
	p.run("helm install web chart" + given)
	p.views(`
		helm get ⟨manifest¦notes¦all¦values --all¦values --all -o json¦values --all -o yaml⟩ web => harmless
		helm get values web => password
		helm status web ⟨-o table¦-o json¦-o yaml⟩ => harmless
		helm template web chart` + given + ` ⟨--debug¦-s templates/all.yaml⟩ => harmless
		helm ⟨install other¦upgrade web⟩ chart` + given + ` --dry-run=client --take-ownership ⟨-o table¦-o json¦-o yaml¦--debug⟩ => harmless
		helm show ⟨values¦all⟩ chart => harmless
		kubectl get secrets -o ⟨json¦yaml⟩ => helm.sh/release.v1`)
}
