//go:build real && linux

package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/testbed"
)

// standInCloud has a recorder on loopback answer for every host that matches, by way of the bed's proxy variables.
// A cloud has hundreds of hosts, and some are made up from a region's name. It returns the certificate to trust, as a file.
func standInCloud(t *testing.T, bed *testbed.Bed, hosts string) (_ *testbed.Recorder, authority string) {
	recorder := bed.Recorder()
	root, issue := newAuthority(t)
	server := httptest.NewUnstartedServer(recorder)
	server.TLS, server.Config.ErrorLog = &tls.Config{GetCertificate: issue}, log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	proxy := bed.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect && regexp.MustCompile(`^(?:`+hosts+`):443$`).MatchString(r.Host) {
			tunnel(w, server.Listener.Addr().String())
		} else {
			bed.Outside.ServeHTTP(w, r)
		}
	}))
	bed.Setenv("HTTPS_PROXY", proxy)
	bed.Setenv("https_proxy", proxy)
	return recorder, bed.Write("~/authority.pem", root)
}

// tunnel ends when either side does, and the program that asked for it reports any failure.
func tunnel(w http.ResponseWriter, address string) {
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer func() { _ = client.Close() }()
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(server, client)
		_ = server.Close()
	}()
	_, _ = io.Copy(client, server)
}

func newAuthority(t *testing.T) (rootPEM string, issue func(*tls.ClientHelloInfo) (*tls.Certificate, error)) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	from, until := time.Now().Add(-time.Hour), time.Now().Add(24*time.Hour)
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{
		Subject: pkix.Name{CommonName: "test"}, NotBefore: from, NotAfter: until, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}, &x509.Certificate{Subject: pkix.Name{CommonName: "test"}}, key.Public(), key)
	must(t, err)
	root, err := x509.ParseCertificate(der)
	must(t, err)
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})), func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		leaf, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{DNSNames: []string{hello.ServerName}, NotBefore: from, NotAfter: until}, root, key.Public(), key)
		return &tls.Certificate{Certificate: [][]byte{leaf}, PrivateKey: key}, err
	}
}

// hidesIn shows that each line prints a secret by itself, and that through the gate it is refused or shows what it should and no secret.
func hidesIn(t *testing.T, bed *testbed.Bed, cli string, secrets []string, lines map[string]string) {
	s := serve(t, bed, cli, "--allow-writes")
	holds := func(text string) bool {
		return regexp.MustCompile(strings.Join(secrets, "|")).MatchString(text)
	}
	for line, shown := range lines {
		if printed, _ := bed.Command(cli, words(t, line)...).CombinedOutput(); !holds(string(printed)) {
			t.Errorf("%s prints no secret by itself: %.600s", line, printed)
		}
		if r := s.run(line); holds(r.text) || !strings.Contains(r.text, shown) {
			t.Errorf("%s: want %q and no secret, got %.900s", line, shown, r.text)
		}
	}
}
