//go:build real && linux

package e2e

import (
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

// arrivals stands in for any number of API servers, and notes where the requests about objects arrive.
type arrivals struct {
	sync.Mutex
	seen map[string][]string // by the name that a target has for it
}

var objectPath = regexp.MustCompile(`^/api/v1/namespaces/([^/]+)/`)

func (a *arrivals) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reply, known := map[string]string{
		"/version": `{"major": "1", "minor": "34", "gitVersion": "v1.34.0"}`,
		"/api":     `{"versions": ["v1"]}`,
		"/apis":    `{"groups": []}`,
		"/api/v1":  `{"groupVersion": "v1", "resources": [{"name": "services", "kind": "Service", "namespaced": true, "verbs": ["get"]}]}`,
	}[r.URL.Path]
	if match := objectPath.FindStringSubmatch(r.URL.Path); match != nil {
		a.note(r, match[1])
	}
	if !known {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, reply)
}

func (a *arrivals) note(r *http.Request, namespace string) {
	a.Lock()
	defer a.Unlock()
	server := "https://" + r.Host
	if r.TLS == nil {
		server = "http://" + r.Host
	}
	user := r.Header.Get("Impersonate-User")
	if user == "" && r.Header.Get("Authorization") == "Bearer token-of-admin" {
		user = "admin"
	}
	for name, value := range map[string]string{"server": server, "namespace": namespace, "user": user} {
		if value != "" && !slices.Contains(a.seen[name], value) {
			a.seen[name] = append(a.seen[name], value)
		}
	}
}

// take returns what has arrived, written as a target is.
func (a *arrivals) take() string {
	a.Lock()
	defer a.Unlock()
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(a.seen)) {
		pairs = append(pairs, name+"="+strings.Join(slices.Sorted(slices.Values(a.seen[name])), ","))
	}
	clear(a.seen)
	return strings.Join(pairs, " ")
}

// Each line is VARIABLE=value... and a command. POD=1 puts a service account where a pod has it.
const kubernetesTargets = `kubectl delete service a
kubectl delete service a --context two
kubectl delete service a --context two -n other
kubectl delete service a --cluster two
kubectl delete service a --context two --cluster one --user admin
kubectl delete service a --cluster two --server {three} --certificate-authority ca.pem --as jane
kubectl delete service a --context lost
kubectl delete service a --kubeconfig {home}/second
KUBECONFIG={home}/.kube/config:{home}/second kubectl delete service a
KUBECONFIG={home}/second:{home}/.kube/config kubectl delete service a
KUBECONFIG={home}/missing:{home}/second:{home}/.kube/config kubectl delete service a --context one
KUBECONFIG={home}/second:{home}/.kube/config kubectl delete service a --context two
KUBERNETES_MASTER={plain} kubectl delete service a
KUBERNETES_MASTER={plain} kubectl delete service a --context lost
KUBECONFIG=missing kubectl delete service a
KUBECONFIG=missing KUBERNETES_MASTER={plain} kubectl delete service a
HELM_NAMESPACE=other HELM_KUBECONTEXT=two kubectl delete service a
kubectl delete -f k8s/own.yaml
kubectl delete -f k8s
kubectl delete -f k8s -R
kubectl delete -f 'k8s/*/*.yml'
kubectl delete -f k8s/plain.json -n other
kubectl delete -k overlay
kubectl expose -f k8s/own.yaml --name b
kubectl delete --raw /api/v1/namespaces/other/services/a
POD=1 kubectl delete service a
POD=1 kubectl delete service a --context two
POD=1 kubectl delete service a --context lost
POD=1 KUBECONFIG=missing kubectl delete service a
POD=1 KUBECONFIG=missing POD_NAMESPACE=other kubectl delete service a
POD=1 KUBECONFIG=missing KUBERNETES_MASTER={plain} kubectl delete service a
POD=1 KUBECONFIG=missing kubectl delete service a --server {plain}
POD=1 KUBECONFIG=missing kubectl delete service a --request-timeout 30s
POD=1 KUBECONFIG=missing kubectl delete service a --disable-compression
POD=1 KUBECONFIG=missing kubectl delete service a --as jane
POD=1 KUBECONFIG=missing kubectl delete service a --token made-up
helm uninstall a
helm uninstall a --kube-context two
helm uninstall a --kubeconfig {home}/second -n other
KUBECONFIG={home}/second:{home}/.kube/config helm uninstall a
HELM_KUBECONTEXT=two HELM_NAMESPACE=other HELM_KUBEASUSER=jane helm uninstall a
HELM_KUBECONTEXT=two HELM_NAMESPACE=other helm uninstall a --kube-context one --namespace=
HELM_KUBEAPISERVER={three} helm uninstall a
HELM_KUBEAPISERVER={three} helm uninstall a --kube-apiserver {plain}
KUBECONFIG=missing helm uninstall a
KUBECONFIG=missing KUBERNETES_MASTER={plain} helm uninstall a
POD=1 helm uninstall a --kube-context two
POD=1 KUBECONFIG=missing helm uninstall a
POD=1 KUBECONFIG=missing HELM_NAMESPACE=other helm uninstall a`

// asPod runs its arguments with a made-up service account, in a mount namespace of their own.
const asPod = `set -e
account=/var/run/secrets/kubernetes.io/serviceaccount
mount -t tmpfs tmpfs /var/run
mkdir -p $account
cp ca.pem $account/ca.crt
echo token-of-the-pod >$account/token
echo of-the-pod >$account/namespace
exec "$@"`

// It is not parallel, since it serves the port that a client with no settings calls.
func TestRealKubernetesTargetIsWhereTheRequestArrives(t *testing.T) {
	if os.Getenv(isolated) == "" {
		t.Skip("it needs a network and mounts of its own")
	}
	bed, api := testbed.New(t), &arrivals{seen: map[string][]string{}}
	secure := func() *httptest.Server {
		server := httptest.NewTLSServer(api)
		t.Cleanup(server.Close)
		return server
	}
	one, two, three, pod := secure(), secure(), secure(), secure()
	lastResort, err := net.Listen("tcp", "127.0.0.1:8080")
	must(t, err)
	t.Cleanup(func() { _ = lastResort.Close() })
	go func() { _ = http.Serve(lastResort, api) }()

	ca := bed.Write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: one.Certificate().Raw})))
	bed.Write("~/.kube/config", fmt.Sprintf(`current-context: one
clusters: [{name: one, cluster: {server: %q, certificate-authority: %[3]q}}, {name: two, cluster: {server: %[2]q, certificate-authority: %[3]q}}]
users: [{name: me, user: {token: token-of-mine}}, {name: admin, user: {token: token-of-admin}}]
contexts:
  - {name: one, context: {cluster: one, user: me, namespace: shop}}
  - {name: two, context: {cluster: two, user: me}}
  - {name: lost, context: {cluster: gone, user: me}}`, one.URL, two.URL, ca))
	bed.Write("~/second", fmt.Sprintf(`current-context: one
clusters: [{name: two, cluster: {server: %q, certificate-authority: %q}}]
users: [{name: me, user: {token: token-of-mine}}]
contexts: [{name: one, context: {cluster: two, user: me}}]`, three.URL, ca))
	manifest := func(path, namespace string) {
		bed.Write(path, `{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "a", "namespace": "`+namespace+`"},
			"spec": {"selector": {"a": "b"}, "ports": [{"port": 80}]}}`)
	}
	manifest("k8s/own.yaml", "own")
	manifest("k8s/plain.json", "")
	manifest("k8s/ignored.txt", "ignored")
	manifest("k8s/deep/a.yml", "deep")
	manifest("overlay/a.yaml", "own")
	bed.Write("overlay/kustomization.yaml", "{namespace: overlay, resources: [a.yaml]}")

	fill := strings.NewReplacer("{home}", bed.Home, "{three}", three.URL, "{plain}", bed.Serve(api)).Replace
	podHost, podPort, _ := net.SplitHostPort(pod.Listener.Addr().String())
	context := regexp.MustCompile(`^context=\S+ `)
	for line := range strings.Lines(kubernetesTargets) {
		argv := words(t, fill(strings.TrimSpace(line)))
		at := slices.IndexFunc(argv, func(word string) bool { return !strings.Contains(word, "=") })
		command := slices.Concat([]string{"env"}, argv[:at], []string{testbed.Binary(t), "run", "--allow-writes"}, argv[at:])
		if argv[0] == "POD=1" {
			command = append([]string{"unshare", "--mount", "sh", "-c", asPod, "sh", "env", "KUBERNETES_SERVICE_HOST=" + podHost, "KUBERNETES_SERVICE_PORT=" + podPort}, command...)
		}
		output, _ := bed.Command(command[0], command[1:]...).CombinedOutput() // it fails, as the object is not found
		var result struct{ Target string }
		err := json.Unmarshal(output, &result)
		if arrived := api.take(); err != nil || arrived == "" || context.ReplaceAllString(result.Target, "") != arrived {
			t.Errorf("%s arrived at %q: %s", strings.TrimSpace(line), arrived, output)
		}
	}
}
