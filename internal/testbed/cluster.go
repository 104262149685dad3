package testbed

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"path/filepath"
)

// A Cluster is a real etcd and kube-apiserver behind a recording proxy. With no nodes, pods stay Pending.
type Cluster struct {
	*Recorder
	Token string // the administrator's
	CA    string // as certificate-authority-data

	bed       *Bed
	api       string // the server's own address, behind the proxy
	transport http.RoundTripper
}

// Cluster starts a cluster and writes ~/.kube/config, with the context lab.
func (b *Bed) Cluster() *Cluster {
	b.t.Helper()
	state, ports, token := b.tempDir(), b.freePorts(3), rand.Text()
	client, peer, api := "http://127.0.0.1:"+ports[0], "http://127.0.0.1:"+ports[1], "127.0.0.1:"+ports[2]
	// The server makes its own certificate, and it is our own child on loopback.
	transport := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}
	b.t.Cleanup(transport.CloseIdleConnections)

	b.daemon(answers(transport, client+"/health", ""), "etcd", "--data-dir="+filepath.Join(state, "etcd"),
		"--listen-client-urls="+client, "--advertise-client-urls="+client,
		"--listen-peer-urls="+peer, "--initial-advertise-peer-urls="+peer, "--initial-cluster=default="+peer)

	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	b.must(err)
	der, err := x509.MarshalECPrivateKey(key)
	b.must(err)
	keyFile := b.Write(filepath.Join(state, "key.pem"), string(pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der})))
	b.daemon(answers(transport, "https://"+api+"/readyz", token), "kube-apiserver", "--etcd-servers="+client,
		"--cert-dir="+filepath.Join(state, "certs"), "--secure-port="+ports[2], "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
		"--endpoint-reconciler-type=none", "--service-cluster-ip-range=10.96.0.0/24", "--anonymous-auth=false", "--authorization-mode=RBAC",
		"--token-auth-file="+b.Write(filepath.Join(state, "tokens.csv"), token+",admin,admin,system:masters\n"),
		"--service-account-key-file="+keyFile, "--service-account-signing-key-file="+keyFile, "--service-account-issuer=https://"+api,
		"--disable-admission-plugins=ServiceAccount") // no controller makes the default accounts that it insists on
	b.Await("the default namespace", answers(transport, "https://"+api+"/api/v1/namespaces/default", token))

	recorder := newRecorder(forwardTo("https", api, transport))
	proxy := httptest.NewUnstartedServer(recorder)
	proxy.Config.ErrorLog = log.New(io.Discard, "", 0)
	proxy.StartTLS() // clients send credentials over TLS only
	b.t.Cleanup(func() { proxy.CloseClientConnections(); proxy.Close() })
	recorder.URL = proxy.URL

	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: proxy.Certificate().Raw})
	cluster := &Cluster{Recorder: recorder, Token: token, CA: base64.StdEncoding.EncodeToString(certificate),
		bed: b, api: "https://" + api, transport: transport}
	b.Write("~/.kube/config", cluster.Kubeconfig("{token: "+token+"}"))
	return cluster
}

// Controllers starts kube-controller-manager, so that Deployments get pods, owners take their dependents with them,
// and namespaces can be deleted. Its requests are not recorded.
func (c *Cluster) Controllers() {
	b := c.bed
	b.t.Helper()
	config := b.Write(filepath.Join(b.tempDir(), "config"), fmt.Sprintf(`{apiVersion: v1, kind: Config, current-context: lab,
  clusters: [{name: lab, cluster: {server: %q, insecure-skip-tls-verify: true}}],
  users: [{name: admin, user: {token: %s}}], contexts: [{name: lab, context: {cluster: lab, user: admin}}]}`, c.api, c.Token))
	b.daemon(answers(c.transport, c.api+"/api/v1/namespaces/default/serviceaccounts/default", c.Token),
		"kube-controller-manager", "--kubeconfig="+config, "--leader-elect=false", "--secure-port=0",
		"--kube-api-qps=200", "--kube-api-burst=400",
		"--controllers=*,-node-lifecycle-controller") // with no kubelets, that one would taint each node in time
}

// Kubeconfig returns a config whose context lab logs in as the given user, which is YAML on one line.
func (c *Cluster) Kubeconfig(user string) string {
	return fmt.Sprintf(`apiVersion: v1
kind: Config
current-context: lab
clusters: [{name: lab, cluster: {server: %q, certificate-authority-data: %s}}]
users: [{name: admin, user: %s}]
contexts: [{name: lab, context: {cluster: lab, user: admin, namespace: default}}]
`, c.URL, c.CA, user)
}
