//go:build real && linux

package e2e

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

const undoable, final = "Can be undone", "!Can be undone"

func shop(image, password, keys string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: %q, env: [{name: MODE, value: live}, {name: DB_PASSWORD, value: %s}]}]}
---
{apiVersion: v1, kind: Secret, metadata: {name: db}, data: {%s}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {colour: blue}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`, image, password, keys)
}

func mustOnlyHaveLooked(t *testing.T, cluster *testbed.Cluster) {
	t.Helper()
	for _, r := range cluster.Take() {
		if r.Method != http.MethodGet && !harmlessToKubernetes(r) {
			t.Errorf("a preview sent %s", r)
		}
	}
}

func TestRealKubectlPromptShowsTheChange(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	cluster, other := bed.Cluster(), bed.Recorder()
	old, fresh, word := rand.Text(), rand.Text(), rand.Text()[:24]
	bed.Write("old.yaml", shop("app:41", old, "a: "+word+", b: "+word))
	bed.Write("image.yaml", shop("app:42", old, "a: "+word+", b: "+word))
	bed.Write("secrets.yaml", shop("app:42", fresh, "a: "+fresh[:24]))
	bed.Write("less.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {colour: red}}")
	bed.Write("new.yaml", "{apiVersion: v1, kind: Namespace, metadata: {name: new}}\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: new}}\n---\n"+bed.Read("less.yaml"))
	bed.Write("node.yaml", "{apiVersion: v1, kind: Node, metadata: {name: n1}}")
	bed.Write("kustomization.yaml", "{resources: [old.yaml], images: [{name: app, newTag: '43'}]}")
	direct(t, bed, "kubectl apply -f old.yaml", "kubectl create -f node.yaml", `kubectl run job --image=a --overrides={\"spec\":{\"nodeName\":\"n1\"}}`)
	cluster.Take()
	o := newOperator(t, bed, "kubectl")
	for line, want := range map[string][]string{
		"apply -f image.yaml":                                {undoable, "deployment/web image app:41 -> app:42", "!configmap"},
		"apply -k . -o name --dry-run=none":                  {"image app:41 -> app:43"},
		"apply -f secrets.yaml":                              {"secret/db DROPS its keys b", "data.a", "app:42", final},
		"apply -f less.yaml --server-side --force-conflicts": {"blue -> red", "may also lose fields", final},
		"apply -f old.yaml":                                  {"No field of any object changes", final},
		"apply -f less.yaml --prune --all":                   {"DELETES", "persistentvolumeclaim/data", "deployment/web", final},
		"apply -f new.yaml":                                  {undoable, "data.colour blue -> red", "creates namespace/new, configmap/a"},
		"set env deploy/web MODE=test":                       {undoable, "env.MODE live -> test"},
		"set env deploy/web DB_PASSWORD-":                    {"env.DB_PASSWORD", "masked", final},
		"scale deploy web --replicas 0":                      {undoable, "deployment/web replicas 1 -> 0"},
		"label cm --all a=b --field-manager --dry-run":       {"configmap/web labels.a (none) -> b"},
		"delete cm web":                                      {undoable, "DELETES configmap/web", "!CANNOT"},
		"delete cm/web pvc/data":                             {"DELETES persistentvolumeclaim/data, configmap/web", "volume's data", final},
		"delete secret db":                                   {"DELETES secret/db", "masked", final},
		"delete namespace default":                           {"DELETES namespace/default", "persistentvolumeclaim/data", final},
		"delete pods -l a=none":                              {"Nothing matches now"},
		`patch cm web -p '{"immutable":true}'`:               {"becomes immutable", final},
		"run new --image=app:1 -- sleep -5":                  {undoable, "creates pod/new (app:1)"},
		"drain n1 --force":                                   {"EVICTS pod/job", "unschedulable", final},
		"rollout restart deploy/web":                         {"RESTARTS the pods of deployment/web", final},
		"scale deploy gone --replicas 1":                     {"Nothing matches now", final},
		"set image deploy/web none=app:1":                    {"No preview", "unable to find container", final},
		"delete cm web --server " + other.URL:                {"No preview", "--server", final},
		"apply -f " + other.URL + "/app.yaml":                {"No preview", final},
		"apply -f " + bed.Write("~/app.yaml", "a: b"):        {"No preview", "outside", final},
	} {
		if o.shows("kubectl "+line, want...); reveals(o.prompt, []string{old, fresh, word}) {
			t.Errorf("%s shows a secret: %s", line, o.prompt)
		}
	}
	if mustOnlyHaveLooked(t, cluster); other.Take() != nil {
		t.Error("a preview asked another server")
	}

	r := o.answer("kubectl set image deploy/web web=app:42", true, "kubectl set image deploy/web web=app:50")
	if now := direct(t, bed, "kubectl get deploy/web -o jsonpath={..image}"); r.OK || now != "app:50" {
		t.Errorf("an approval outlasted a change: %s, %s", now, r.text)
	}
	if r := o.answer("kubectl scale deploy/web --replicas=2", true, `kubectl patch deploy/web --subresource=status -p '{"status":{"replicas":1}}'`); !r.OK {
		t.Errorf("a new status made an approval void: %s", r.text)
	}
	o.change("kubectl apply -f secrets.yaml")
	o.mustKeepNone(old, fresh, word)
}

func writeShopChart(bed *testbed.Bed) {
	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: shop, version: 1.0.0}")
	bed.Write("chart/values.yaml", "{tag: 41, replicas: 1, colour: blue, password: none}")
	bed.Write("chart/templates/all.yaml", `apiVersion: apps/v1
kind: Deployment
metadata: {name: {{ .Release.Name }} }
spec:
  replicas: {{ .Values.replicas }}
  selector: {matchLabels: {app: {{ .Release.Name }} } }
  template:
    metadata: {labels: {app: {{ .Release.Name }} } }
    spec: {containers: [{name: web, image: "app:{{ .Values.tag }}", ports: [{containerPort: 80}], resources: {limits: {cpu: 0.5, memory: 1024Mi}}}]}
---
{apiVersion: v1, kind: Secret, metadata: {name: {{ .Release.Name }} }, stringData: {word: {{ quote .Values.password }} } }
{{- if .Values.colour }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }} }, data: {colour: {{ .Values.colour }},
  note: "{{ if .Values.spy }}{{ .Values.password | lower | replace "" "-" }}{{ end }}" } }
{{- end }}
{{- if .Values.disk }}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: disk}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
{{- end }}
{{- if .Values.migrate }}
---
{apiVersion: v1, kind: Pod, metadata: {name: migrate, annotations: {helm.sh/hook: pre-upgrade}}, spec: {containers: [{name: a, image: a}]}}
{{- end }}
{{- if .Values.shout }}{{ fail (lower .Values.password) }}{{ end }}
`)
}

func TestRealHelmPromptShowsTheChange(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	cluster, other := bed.Cluster(), bed.Recorder()
	password := rand.Text()
	writeShopChart(bed)
	direct(t, bed, "helm install web chart --set tag=40,password="+password, "helm upgrade web chart --reuse-values --set tag=41")
	cluster.Take()
	o := newOperator(t, bed, "helm")
	for line, want := range map[string][]string{
		"upgrade web chart --reuse-values --set tag=42":        {undoable, "deployment/web image app:41 -> app:42", "!secret/web", "!limits"},
		"upgrade web chart --reuse-values --set colour=,tag=9": {undoable, "DELETES configmap/web", "app:41 -> app:9"},
		"upgrade web chart --set tag=41":                       {"RESETS the stored password", "secret/web data.word", "masked"},
		"upgrade web chart --reuse-values --set spy=1":         {"configmap/web data.note", "masked"},
		"upgrade web chart --reuse-values --set shout=1":       {"No preview", final},
		"upgrade web chart --reuse-values --set disk=1":        {"creates persistentvolumeclaim/disk", final},
		"upgrade web chart --reuse-values --set migrate=1":     {"pod/migrate", final},
		"upgrade --install new chart":                          {undoable, "creates", "deployment/new (app:41)"},
		"rollback web":                                         {undoable, "image app:41 -> app:40"},
		"uninstall web":                                        {"DELETES secret/web", "deployment/web", final},
		"upgrade web chart --post-renderer tool":               {"No preview", "--post-renderer", final},
		"upgrade web chart -f " + other.URL + "/values.yaml":   {"No preview", final},
		"rollback web --kube-apiserver " + other.URL:           {"No preview", final},
	} {
		o.shows("helm "+line, want...)
		if reveals(strings.ToUpper(strings.ReplaceAll(o.prompt, "-", "")), []string{password}) {
			t.Errorf("%s shows the password: %s", line, o.prompt)
		}
	}
	if mustOnlyHaveLooked(t, cluster); other.Take() != nil {
		t.Error("a preview asked another server")
	}
	if r := o.answer("helm rollback web", true, "helm upgrade web chart --reuse-values --set tag=50"); r.OK {
		t.Errorf("an approval outlasted an upgrade: %s", r.text)
	}
	direct(t, bed, "kubectl scale deploy/web --replicas=3")
	o.shows("helm upgrade web chart --reuse-values", "replicas 3 -> 1", "outside helm", final)
	o.mustKeepNone(password)
}
