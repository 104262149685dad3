//go:build unix

package hosted

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/testbed"
)

func TestTokens(t *testing.T) {
	s := newSite(t)
	s.start()
	other, good := s.Issuer(nil), s.issuer.Token("ana", nil)
	unsigned := base64.RawURLEncoding.EncodeToString([]byte(`{"alg":"none"}`)) + "." + strings.Split(good, ".")[1] + "."
	with := func(claims testbed.Claims) string { return s.issuer.Token("ana", claims) }
	for token, want := range map[string]string{
		good:                          "200",
		with(object{"groups": "sre"}): "200",
		with(object{"aud": []string{"other", "cligate"}}): "200",
		"":                      "401 Unauthorized Log in",
		"opaque":                "no JWT",
		unsigned:                "401",
		other.Token("ana", nil): "another issuer",
		other.Token("ana", object{"iss": s.issuer.URL, "groups": "sre"}): "signature",
		with(object{"aud": "other"}):                                     "audience",
		with(object{"aud": nil}):                                         "audience",
		with(object{"exp": time.Now().Unix() - 1}):                       "expired",
		with(object{"exp": 0}):                                           "expired",
		with(object{"nbf": time.Now().Unix() + 3000}):                    "nbf",
		with(object{"sub": ""}):                                          "no subject",
		with(object{"email": "system:admin"}):                            "reserved",
		with(object{"email": "ana\u202e@example.com"}):                   "not printable",
		with(object{"groups": 7}):                                        "wrong type",
		with(object{"groups": nil}):                                      "403",
		s.issuer.Token("zoe", nil): `403 Forbidden None of the groups of zoe@example.com has a role here. ` +
			`The token has ["visitors"]`,
		s.issuer.Token("zoe", object{"email_verified": "false"}): "groups of id-zoe",
	} {
		s.want(s.post(token, handshake).text, want)
	}
	metadata := s.url + "/.well-known/oauth-protected-resource/mcp"
	s.want(s.post("", handshake).Header.Get("WWW-Authenticate"), `resource_metadata="`+metadata+`"`)
	s.want(s.post("opaque", handshake).Header.Get("WWW-Authenticate"), `error="invalid_token"`)
	s.want(s.browser().get(metadata).text, `"resource":"`+s.url+`/mcp"`, `"authorization_servers":["`+s.issuer.URL+`"]`)
}

func FuzzIssuerOf(f *testing.F) {
	trusted := &issuer{Name: "https://issuer.example"}
	f.Add("e30." + base64.RawURLEncoding.EncodeToString([]byte(`{"iss":"https://issuer.example"}`)) + ".")
	f.Fuzz(func(t *testing.T, token string) {
		if found, err := issuerOf(token, []*issuer{trusted}); (found == trusted) != (err == nil) {
			t.Errorf("got %v and %v", found, err)
		}
	})
}

func TestHostAndOrigin(t *testing.T) {
	s := newSite(t)
	s.start()
	token := s.issuer.Token("ana", nil)
	for _, c := range [][3]string{
		{"Origin", s.url, "200"}, {"Origin", "https://other.example", "403"}, {"Origin", "null", "403"},
		{"Origin", s.url + ".other.example", "403"},
		{"Origin", "http://127.0.0.1:1", "403"}, {"Host", "other.example", "403"},
		{"Host", strings.Replace(s.url, "http://127.0.0.1", "other.example", 1), "403"},
	} {
		s.want(s.post(token, handshake, c[0], c[1]).text[:3]+" for "+c[1], c[2]+" for")
	}
	s.want(s.send(http.DefaultClient, "GET", s.url+"/healthz", "", "Host", "pod").text, "200")
	s.want(s.send(http.DefaultClient, "GET", s.url+"/", "", "Host", "pod").text, "403")
}

func TestGroupsGiveRolesAndTheLedgerNamesTheCaller(t *testing.T) {
	s := newSite(t)
	s.start("--allow-writes")
	s.want(s.agent("ray").run("kubectl get pods | grep pods"), "ran get pods")
	s.want(s.agent("ray").run("kubectl delete pod web"), "role_denied")
	s.want(s.agent("ana").run("kubectl delete pod web"), "ran delete") // she is a reader too
	read, change := s.records(ledger.Read)[0], s.records(ledger.Started)[0]
	if read.User+read.Role != "ray@example.comreader" || change.User+change.Role != "ana@example.comoperator" {
		t.Errorf("the ledger has %+v and %+v", read, change)
	}
	s.want(s.browser().get(s.url+"/metrics").text, `cligate_calls_total{outcome="role_denied",tool="run"} 1`, "cligate_sessions 2")
}

func TestAChangedConfigHoldsForOpenSessions(t *testing.T) {
	s := newSite(t)
	s.start("--allow-writes")
	ana := s.agent("ana")
	s.want(ana.run("kubectl delete pod web"), "ran delete")
	s.configure("{sre: reader}")
	s.Await("the new role", func() bool { return strings.Contains(ana.run("kubectl delete pod web"), "role_denied") })
}

func TestABrokenConfigKeepsTheLastGood(t *testing.T) {
	s := newSite(t)
	server, err := s.open("kubectl", "--listen", "127.0.0.1:0")
	s.must(err)
	defer server.close()
	var said strings.Builder
	server.log.SetOutput(&said)
	good := server.rules.Load()
	s.configure("{sre: typo}")
	server.reload()
	s.must(os.Remove(s.Path("~/.config/cligate/config.yaml")))
	server.reload()
	if s.want(said.String(), `no role "typo"`, "no config has `serve`"); server.rules.Load() != good {
		t.Error("the rules have changed")
	}
}

func TestWhatStopsTheStart(t *testing.T) {
	s := newSite(t)
	refuses := func(args, want string) {
		t.Helper()
		server, err := s.open(strings.Fields(args)...)
		if err == nil {
			server.close()
			t.Fatalf("%s: it started", args)
		}
		s.want(err.Error(), want)
	}
	refuses("kubectl", "--listen")
	refuses("kubectl --listen :0", "not a loopback address")
	refuses("kubectl --dev --listen 0.0.0.0:0", "not a loopback address")
	refuses("kubectl --listen 127.0.0.1:0 --role operator", "only for --dev")
	refuses("nosuchcli --listen 127.0.0.1:0", "nosuchcli")
	refuses("aws --listen 127.0.0.1:0 --impersonate", "kubectl and helm")
	s.Write("~/.kube/config", "contexts: [{name: lab, context: {cluster: lab}}]")
	refuses("kubectl --listen 127.0.0.1:0 --impersonate", "has no user")
	s.Write("~/.config/cligate/config.yaml", strings.Replace(s.Read("~/.config/cligate/config.yaml"), s.issuer.URL, s.issuer.URL+"/", 1))
	refuses("kubectl --listen 127.0.0.1:0", "to the letter")
	s.Write("~/.config/cligate/config.yaml", "")
	refuses("kubectl --listen 127.0.0.1:0", "--dev")
}

func TestDev(t *testing.T) {
	s := newSite(t)
	s.Write("~/.config/cligate/config.yaml", "")
	s.start("--dev")
	printed := strings.Fields(s.replicas[0].Greeting())
	token, link := printed[7], printed[len(printed)-1]
	s.want(s.post("guess", handshake).text, "401")
	me := s.connect(token, current, nil)
	page := s.url + "/requests/" + field(me.run("kubectl delete pod web"), "request")

	b := s.browser()
	s.want(b.get(page).text, "401")
	s.want(b.get(s.url+"/callback?key="+token).text, "403")
	s.want(b.submit(page, b.get(link).formToken(), "approve").text, "Approved by")
	s.want(me.run("kubectl delete pod web"), "ran delete")
}

func TestTLS(t *testing.T) {
	s := newSite(t)
	example := httptest.NewTLSServer(nil) // for its certificate, and a client that trusts it
	defer example.Close()
	pair := example.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	s.must(err)
	file := s.Write("~/tls.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]}))+
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	address := s.FreeAddress()
	s.url = "https://" + address
	s.configure("{sre: operator}")
	s.start("--listen", address, "--tls-cert", file, "--tls-key", file)
	client := example.Client()
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	s.want(s.send(client, "GET", s.url, "").Header.Get("Set-Cookie"), "__Host-", "Secure", "HttpOnly", "SameSite=Lax")
}
