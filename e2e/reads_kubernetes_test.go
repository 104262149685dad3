//go:build real && linux

package e2e

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

const manifests = `apiVersion: v1
kind: ConfigMap
metadata: {name: web, labels: {app: web}}
data: {colour: blue}
---
apiVersion: v1
kind: Node
metadata: {name: node}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: web}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: web}
`

// The server stores neither a review of access nor a dry run.
func harmlessToKubernetes(r testbed.Request) bool {
	var deletion struct{ DryRun []string }
	if r.Method == http.MethodDelete {
		_ = json.Unmarshal([]byte(r.Body), &deletion)
	}
	return r.Query.Get("dryRun") == "All" || slices.Contains(deletion.DryRun, "All") ||
		regexp.MustCompile(`^/apis/auth\w+\.k8s\.io/v1/selfsubject\w*reviews$`).MatchString(r.Path)
}

func TestRealKubectlReadsChangeNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	cluster := bed.Cluster()
	bed.Write("app.yaml", manifests)
	bed.Write("new.yaml", "{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: new}}")
	bed.Write("kustomization.yaml", "resources: [app.yaml]")
	bed.Write("app.env", "A=1\n")
	direct(t, bed, "kubectl apply -f app.yaml", "kubectl run web --image=web", "kubectl create deployment web --image=web", "kubectl expose deployment web --port=80")
	g := newGenerator(t, bed, "kubectl", vocabulary{
		operands: []list{
			{"{get,describe,delete}", "deployment web"},
			{"{annotate,label}", "deployment web a=b", "-f app.yaml a=b"},
			{"apply view-last-applied", "configmap web"},
			{"{apply,replace,diff}", "-f app.yaml"},
			{"apply *", "-f app.yaml"},
			{"{create,auth}", "-f new.yaml"},
			{"auth reconcile", "-f new.yaml"},
			{"auth can-i", "get pods"},
			{"autoscale", "deployment web --max=2"},
			{"{cordon,uncordon,drain}", "node"},
			{"taint", "node node a=b:NoSchedule"},
			{"create {deployment,job}", "new --image=web"},
			{"create cronjob", "new --image=web --schedule=@daily"},
			{"create *role", "new --verb=get --resource=pods"},
			{"create *rolebinding", "new --clusterrole=view"},
			{"create ingress", "new --rule=/=web:80"},
			{"create poddisruptionbudget", "new --selector=a=b --min-available=1"},
			{"create service *", "new --tcp=80"},
			{"create **", "new"},
			{"expose", "deployment web --name=new --port=80"},
			{"run", "new --image=web"},
			{"patch", `deployment web -p '{"spec":{"replicas":2}}'`},
			{"scale", "deployment web --replicas=2"},
			{"set env", "deployment/web A=1", "deployment/web"},
			{"set image", "deployment/web web=new"},
			{"set resources", "deployment/web --limits=cpu=1"},
			{"set selector", "service/web a=b"},
			{"set serviceaccount", "deployment/web new"},
			{"set subject", "rolebinding/web --group=new"},
			{"rollout status", "deployment/web --watch=false"},
			{"rollout *", "deployment/web"},
			{"wait", "pod/web --for=create"},
			{"{logs,exec,attach}", "web"},
			{"explain", "pod"},
			{"completion", "bash"},
		},
		values: []list{
			{"dry-run", "client", "server", "none"},
			{"output", "yaml"},
			{"filename", "app.yaml"},
			{"from-(env-)?file", "app.env"},
			{"kustomize", "."},
			{"namespace", "default"},
			{"context", "lab"},
			{"raw", "/api/v1/namespaces/default/configmaps/web"},
			{"cascade", "orphan"},
			{"field-selector", "metadata.name=web"},
			{".*selector|labels|annotations?|env|from-literal", "app=web"},
			{".*timeout|since", "1s"},
		},
		sample: 100,
	})
	proof{
		cli: "kubectl", servers: []*testbed.Recorder{cluster.Recorder}, harmless: harmlessToKubernetes, caches: []string{"~/.kube/cache"},
	}.start(t, bed).reads(g.lines()).controls("label deployment web a=b --field-manager --dry-run=client", "delete configmap web --dry-run=none", "kustomize -o out.yaml")
}

func TestRealHelmReadsChangeNothing(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	cluster := bed.Cluster()
	bed.Write("chart/Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}")
	bed.Write("chart/values.yaml", "colour: blue")
	bed.Write("chart/templates/map.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Release.Name }} }, data: {colour: {{ .Values.colour }} }}")
	bed.Write("chart/templates/hook.yaml", `{apiVersion: v1, kind: ConfigMap, metadata: {name: hook, annotations: {helm.sh/hook: "pre-install,pre-upgrade,pre-rollback,pre-delete"}}}`)
	direct(t, bed, "helm install web chart", "helm upgrade web chart --set colour=red")
	g := newGenerator(t, bed, "helm", vocabulary{
		operands: []list{
			{"{install,template}", "new chart"},
			{"upgrade", "web chart --set colour=green", "new chart --install"},
			{"{status,history,rollback,uninstall,test}", "web"},
			{"get *", "web"},
			{"{lint,verify}", "chart"},
			{"{show,dependency} *", "chart"},
		},
		values: []list{
			{"dry-run", "client", "server", "none"},
			{"output", "json"},
			{"values|keyring", "chart/values.yaml"},
			{"set-file", "colour=chart/values.yaml"},
			{"set.*|labels|selector", "colour=1"},
			{"namespace", "default"},
			{"kube-context", "lab"},
			{"kube-version", "1.34.0"},
			{"wait", "hookOnly"},
			{"timeout", "1s"},
		},
		skip:   "search hub.*", // a public host
		sample: 60,
	})
	proof{
		cli: "helm", servers: []*testbed.Recorder{cluster.Recorder}, harmless: harmlessToKubernetes, caches: []string{"~/.kube/cache", "~/.cache/helm"},
	}.start(t, bed).reads(g.lines()).controls("upgrade web chart --description --dry-run", "package chart")
}
