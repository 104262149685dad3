//go:build unix

package hosted

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/packs"
)

type object = map[string]any

const (
	current = "2026-07-28"
	older   = "2025-11-25"

	roles = `
roles:
  operator:
    changes: ask
    clis:
      kubectl:
        permits:
          - {commands: [cordon], approvers: leads}
          - {commands: [uncordon], run: preapproved}
`
	ranLog = "~/.kube/cache/ran" // where a read may write
	// The stand-in for a CLI notes each run, and prints what it was given.
	standIn = `#!/bin/sh
echo "$*" >>"$HOME/.kube/cache/ran"
case $* in
"get many") seq 100000 ;;
"get slow") until [ -e "$HOME/go" ]; do sleep 0.02; done; echo finished ;;
"get folder") pwd; ls -A ;;
"get config") cat "${KUBECONFIG##*:}" ;;
*) echo "ran $*" ;;
esac
`
	twoContexts = `
current-context: lab
clusters: [{name: lab, cluster: {server: "https://127.0.0.1:1", certificate-authority: ca.crt}}]
users: [{name: server, user: {tokenFile: token}}, {name: admin, user: {as: root, as-uid: "0"}}]
contexts: [{name: lab, context: {cluster: lab, user: server}}, {name: admin, context: {cluster: lab, user: admin}}]
`
)

// A site is an issuer, a config, and the replicas that serve it from one ledger.
type site struct {
	*testbed.Bed
	t        *testing.T
	issuer   *testbed.Issuer
	url      string
	replicas []*Server
}

func newSite(t *testing.T) *site {
	t.Parallel()
	s := &site{Bed: testbed.New(t), t: t}
	s.issuer = s.Issuer(map[string][]string{
		"ana": {"staff", "sre", "system:masters"}, "lee": {"sre", "leads"}, "max": {"leads"}, "ray": {"staff"}, "zoe": {"visitors"},
	})
	s.url = "http://" + s.FreeAddress()
	for _, cli := range []string{"kubectl", "helm", "aws", "az", "psql", "mysql", "sqlite3"} {
		s.Write("~/bin/"+cli, standIn)
	}
	s.Setenv("PATH", s.Path("~/bin")+":"+s.Getenv("PATH"))
	s.Write("~/.kube/config", twoContexts)
	s.Write(ranLog, "")
	s.configure("{staff: reader, sre: operator}")
	return s
}

func (s *site) configure(groups string) {
	s.Write("~/.config/cligate/config.yaml",
		fmt.Sprintf("serve: {url: %q, issuer: %q, audience: cligate, groups: %s}", s.url, s.issuer.URL, groups)+roles)
}

func (s *site) open(args ...string) (*Server, error) {
	o := Options{Log: io.Discard}
	o.Packs, o.Env = packs.Library(), s.Env()
	o.Packs.SystemDir = filepath.Join(s.Root, "etc")
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	o.Flags(flags)
	s.must(flags.Parse(args))
	o.CLIs = flags.Args()
	return Open(s.t.Context(), o)
}

// start adds a replica. The first is at the site's own address.
func (s *site) start(args ...string) (stop func()) {
	s.t.Helper()
	address := "127.0.0.1:0"
	if s.replicas == nil {
		address = strings.TrimPrefix(s.url, "http://")
	}
	var server *Server
	var err error
	s.Await("the address", func() bool { // a parallel test's child holds every socket until its exec
		server, err = s.open(append([]string{"kubectl", "--listen", address}, args...)...)
		return !errors.Is(err, syscall.EADDRINUSE)
	})
	s.must(err)
	s.replicas = append(s.replicas, server)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			s.t.Error(err)
		}
	})
	s.t.Cleanup(stop)
	return stop
}

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) want(got string, parts ...string) {
	s.t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			s.t.Errorf("want %q in %.2000s", part, got)
		}
	}
}

func (s *site) records(event ledger.Event) (found []ledger.Entry) {
	s.must(s.replicas[0].ledger.Search(s.t.Context(), ledger.Filter{Event: string(event)}, func(e ledger.Entry) error {
		found = append(found, e)
		return nil
	}))
	return found
}

// A balancer sends each request to the next replica, with a token.
type balancer struct {
	site  *site
	token string
	sent  atomic.Int32
}

var unpooled = &http.Transport{DisableKeepAlives: true}

func (b *balancer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Host = b.site.replicas[int(b.sent.Add(1))%len(b.site.replicas)].listener.Addr().String()
	if b.token != "" {
		r.Header.Set("Authorization", "Bearer "+b.token)
	}
	return unpooled.RoundTrip(r)
}

type agent struct {
	*mcp.ClientSession
	site *site
}

// An answerer is the person at an agent's client.
type answerer func(*mcp.ElicitParams) *mcp.ElicitResult

func (s *site) connect(token, revision string, answer answerer) agent {
	s.t.Helper()
	options := &mcp.ClientOptions{}
	if answer != nil {
		options.Capabilities = &mcp.ClientCapabilities{Elicitation: &mcp.ElicitationCapabilities{
			Form: &mcp.FormElicitationCapabilities{}, URL: &mcp.URLElicitationCapabilities{},
		}}
		options.ElicitationHandler = func(_ context.Context, r *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			return answer(r.Params), nil
		}
	}
	transport := &mcp.StreamableClientTransport{
		Endpoint: s.url + "/mcp", HTTPClient: &http.Client{Transport: &balancer{site: s, token: token}},
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, options).Connect(s.t.Context(), transport,
		&mcp.ClientSessionOptions{ProtocolVersion: revision})
	s.must(err)
	s.t.Cleanup(func() { _ = session.Close() })
	return agent{session, s}
}

func (s *site) agent(user string) agent { return s.connect(s.issuer.Token(user, nil), current, nil) }

func (a agent) call(params *mcp.CallToolParams) string {
	result, err := a.CallTool(a.site.t.Context(), params)
	if err != nil {
		return err.Error()
	}
	return result.Content[0].(*mcp.TextContent).Text
}

func (a agent) runWith(arguments object) string {
	return a.call(&mcp.CallToolParams{Name: "run", Arguments: arguments})
}

func (a agent) run(line string) string { return a.runWith(object{"command": line}) }

func field(reply, name string) string {
	var fields object
	_ = json.Unmarshal([]byte(reply), &fields)
	text, _ := fields[name].(string)
	return text
}

type reply struct {
	*http.Response
	text string // the status, and then the body
}

// send makes a request. The headers are names and values in turn.
func (s *site) send(client *http.Client, method, address, body string, headers ...string) reply {
	s.t.Helper()
	request, err := http.NewRequest(method, address, strings.NewReader(body))
	s.must(err)
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := client.Do(request)
	s.must(err)
	text, err := io.ReadAll(response.Body)
	s.must(err)
	s.must(response.Body.Close())
	return reply{response, response.Status + " " + string(text)}
}

const handshake = `{"jsonrpc":"2.0","id":1,"method":"initialize",` +
	`"params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"test"}}}`

func (s *site) post(token, body string, headers ...string) reply {
	s.t.Helper()
	usual := []string{
		"Authorization", "Bearer " + token, "Content-Type", "application/json", "Accept", "application/json, text/event-stream",
	}
	return s.send(&http.Client{Transport: unpooled}, "POST", s.url+"/mcp", body, append(usual, headers...)...)
}

type browser struct {
	*http.Client
	site *site
}

func (s *site) browser() browser {
	jar, _ := cookiejar.New(nil)
	return browser{&http.Client{Jar: jar, Transport: unpooled}, s}
}

func (b browser) get(address string) reply { return b.site.send(b.Client, "GET", address, "") }

// login goes to a page by way of the issuer.
func (s *site) login(user, page string) (browser, reply) {
	b := s.browser()
	return b, b.get(b.get(page).Request.URL.String() + "&user=" + user)
}

func (b browser) submit(page, token, answer string, headers ...string) reply {
	form := url.Values{"token": {token}, "answer": {answer}}
	return b.site.send(b.Client, "POST", page, form.Encode(), append(headers, "Content-Type", "application/x-www-form-urlencoded")...)
}

func (r reply) formToken() string {
	return append(regexp.MustCompile(`name="token" value="(\w+)"`).FindStringSubmatch(r.text), "", "")[1]
}

func (s *site) answer(user, page, answer string) reply {
	b, shown := s.login(user, page)
	return b.submit(page, shown.formToken(), answer)
}
