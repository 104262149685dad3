//go:build real && linux

package e2e

import (
	"crypto/rand"
	"encoding/base64"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/testbed"
)

func (s *server) refuses(code refusal.Code, r reply) {
	s.t.Helper()
	if r.Code != string(code) {
		s.t.Errorf("want %s, got %s", code, r.text)
	}
}

func TestRealKubernetesTakesItsInput(t *testing.T) {
	t.Parallel()
	bed, password := testbed.New(t), rand.Text()
	bed.Cluster()
	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: chart, version: 1.0.0}")
	bed.Write("chart/templates/a.yaml", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndata: {mode: {{ .Values.mode | quote }}}")
	direct(t, bed, "kubectl create namespace shop", "helm install web chart --set mode=old")
	s := serve(t, bed, "--allow-writes", "kubectl", "helm")
	stored := func(line, want string) {
		t.Helper()
		if got := direct(t, bed, line); got != want {
			t.Errorf("%s gives %q, want %q", line, got, want)
		}
	}

	r := s.takes("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: shop}\ndata: {a: b}", "kubectl apply -f -")
	stored("kubectl get configmap a -n shop -o jsonpath={.data.a}", "b")
	if !strings.Contains(r.text, "namespace=shop") {
		t.Errorf("the target is not the manifest's: %s", r.text)
	}

	const create = "kubectl create secret generic db --from-file=pw=/dev/stdin"
	s.refuses(refusal.NeedsInput, s.run(create))
	stored("kubectl get secret db --ignore-not-found", "")
	s.takes(password, create)
	encoded := base64.StdEncoding.EncodeToString([]byte(password))
	stored("kubectl get secret db -o jsonpath={.data.pw}", encoded)

	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}"
	s.refuses(refusal.Never, s.give(secret, "kubectl get -f - -o jsonpath={.data}"))
	if r := s.takes(secret, "kubectl get -f - -o yaml"); strings.Contains(r.text, encoded) || !strings.Contains(r.Stdout, "pw:") {
		t.Errorf("the Secret is not shown masked: %s", r.text)
	}

	s.refuses(refusal.NeedsInput, s.run("helm upgrade web chart -f -"))
	stored("kubectl get configmap web -o jsonpath={.data.mode}", "old")
	s.takes("mode: new", "helm upgrade web chart -f -")
	stored("kubectl get configmap web -o jsonpath={.data.mode}", "new")
}

func TestRealGhTakesItsInput(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	github := bed.GitHub()
	github.Reply("PATCH /repos/acme/app/issues/1", 200, "{}")
	s := serve(t, bed, "--allow-writes", "gh")
	const line = "gh api -X PATCH repos/acme/app/issues/1 -F body=@-"
	s.refuses(refusal.NeedsInput, s.run(line))
	s.takes("the text", line)
	if requests := github.Take(); len(requests) != 1 || requests[0].Body != `{"body":"the text"}` {
		t.Errorf("GitHub got %+v", requests)
	}
}

func TestRealGitTakesItsInput(t *testing.T) {
	t.Parallel()
	bed, password := testbed.New(t), rand.Text()
	bed.Repository()
	s := serve(t, bed, "--allow-writes", "git")

	bed.Write("README.md", "changed\n")
	s.takes("y\n", "git add -p")
	s.takes("The message\n", "git commit -F -")
	if got := direct(t, bed, "git log -1 --format=%s -- README.md"); got != "The message" {
		t.Errorf("the last commit is %q", got)
	}

	// Only the whole file says that this value is a secret.
	bed.Write("app.yaml", "env:\n- name: DB_PASSWORD\n  value: "+password+"\n")
	bed.Write("master.key", password+"x\n")
	direct(t, bed, "git add .", "git commit -m settings")
	for line, input := range map[string]string{"git grep -h -f - -- app.yaml": "value\n", "git cat-file --batch": "HEAD:master.key\n"} {
		if r := serve(t, bed, "git").takes(input, line); strings.Contains(r.text, password) || !strings.Contains(r.Stdout, "<redacted>") {
			t.Errorf("%s gave %s", line, r.text)
		}
	}
}

func TestRealTofuTakesItsInput(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"tofu", "terraform"} {
		bed := testbed.New(t)
		bed.Tofu(program)
		s := serve(t, bed, "--allow-writes", "--build-fence", program)
		if r := s.takes("upper(var.name)\n", program+" console"); !strings.Contains(r.Stdout, "WEB") {
			t.Errorf("the console gave %s", r.text)
		}
		s.refuses(refusal.Never, s.give("nonsensitive(var.name)\n", program+" console"))

		bed.Write("backend.tf", "terraform {\n backend \"local\" {\n path = \"moved.tfstate\"\n }\n}")
		if r := s.give("yes\n", program+" init -input=true"); r.OK || bed.Read("moved.tfstate") != "" {
			t.Errorf("a yes in the input copied the state under the fence: %s", r.text)
		}
	}
}

func TestRealComposeFollowsItsInput(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	bed.Docker()
	bed.Write("app.env", "MODE=inside")
	bed.Write("../app.env", "MODE=outside")
	s := serve(t, bed, "docker")
	if r := s.takes("services: {web: {image: a, env_file: app.env}}", "docker compose -f - config"); !strings.Contains(r.Stdout, "inside") {
		t.Errorf("the project is %s", r.text)
	}
	s.refuses(refusal.Unsupported, s.give("services: {web: {image: a, env_file: ../app.env}}", "docker compose -f - config"))
}

// This is why such a call counts as irreversible.
func TestRealComposeTakesAYesFromItsInput(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	engine := bed.Docker()
	const volume = `{"Name": "app_db", "Labels": {"com.docker.compose.project": "app", "com.docker.compose.volume": "db", "com.docker.compose.config-hash": "old"}}`
	engine.Reply("GET .*/(?:containers/json|networks)", 200, "[]")
	engine.Reply("GET .*/images/.*/json", 200, `{"Id": "sha256:a"}`)
	engine.Reply("GET .*/version", 200, `{"ApiVersion": "1.47"}`)
	engine.Reply("GET .*/volumes", 200, `{"Volumes": [`+volume+`]}`)
	engine.Reply("GET .*/volumes/app_db", 200, volume)
	bed.Write("compose.yaml", "{name: app, services: {db: {image: a, network_mode: none, volumes: ['db:/data']}}, volumes: {db: {}}}")
	s := serve(t, bed, "--allow-writes", "docker")
	for answer, deletes := range map[string]bool{"n\n": false, "y\n": true} {
		r := s.give(answer, "docker compose create")
		if slices.ContainsFunc(engine.Take(), func(r testbed.Request) bool { return r.Method == http.MethodDelete }) != deletes {
			t.Errorf("with %q the volume should go: %t, and it gave %s", answer, deletes, r.text)
		}
	}
}

func TestRealAwsTakesItsInput(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	aws := bed.AWS()
	aws.Reply("PUT /bucket/key", 200, "")
	serve(t, bed, "--allow-writes", "aws").takes("the content", "aws s3 cp - s3://bucket/key")
	if requests := aws.Take(); len(requests) != 1 || !strings.Contains(requests[0].Body, "the content") {
		t.Errorf("S3 got %+v", requests)
	}
}
