//go:build real && linux

package e2e

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/testbed"
)

// startReplica starts `cligate serve` with a state folder of its own, and returns when it listens.
func startReplica(t *testing.T, bed *testbed.Bed, address string, args ...string) (cmd *exec.Cmd, greeting string) {
	t.Helper()
	return startUnder(t, bed, nil, address, args...)
}

// startUnder is startReplica by way of a command that ends in an exec.
func startUnder(t *testing.T, bed *testbed.Bed, wrapper []string, address string, args ...string) (cmd *exec.Cmd, greeting string) {
	t.Helper()
	argv := slices.Concat(wrapper, []string{testbed.Binary(t), "serve", "--listen", address}, args)
	cmd = exec.Command(argv[0], argv[1:]...)
	cmd.Dir = bed.Dir
	cmd.Env, cmd.Stderr = append(bed.Env(), "XDG_STATE_HOME="+filepath.Join(bed.Root, address)), os.Stderr
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		if cmd.Process.Signal(syscall.SIGTERM) == nil {
			must(t, cmd.Wait())
		}
	})
	text := make([]byte, 4096) // a pipe hands over so short a write whole
	n, err := output.Read(text)
	must(t, err)
	return cmd, string(text[:n])
}

// roundTripper is a function as an http.RoundTripper.
type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// connectTo opens a session in one of the protocol's revisions, where "" is the newest.
func connectTo(t *testing.T, address, token, revision string, via http.RoundTripper) (*server, error) {
	client := &http.Client{Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
		r = r.Clone(r.Context())
		r.Header.Set("Authorization", "Bearer "+token)
		return via.RoundTrip(r)
	})}
	transport := &mcp.StreamableClientTransport{Endpoint: "http://" + address + "/mcp", HTTPClient: client}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "e2e"}, nil).Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: revision})
	return &server{t: t, session: session}, err
}

func wantIn(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("want %q in %s", part, got)
		}
	}
}

const teamConfig = `
ledger: %s
serve:
  url: http://%s
  issuer: %s
  audience: cligate
  groups: {sre: operator, staff: reader, "system:serviceaccount:default:ci": reader}
roles:
  operator:
    clis:
      kubectl:
        permits: [{commands: [patch], approvers: leads}]
`

func TestRealServe(t *testing.T) {
	t.Parallel()
	bed := testbed.New(t)
	api, postgres, address := bed.Cluster(), bed.Postgres(), bed.FreeAddress()
	issuer := bed.Issuer(map[string][]string{"ana": {"sre", "leads"}, "max": {"leads"}, "ray": {"staff", "system:masters"}})
	bed.Write("~/.config/cligate/config.yaml", fmt.Sprintf(teamConfig, testbed.PostgresURL(postgres.Addr, postgres.Database()), address, issuer.URL))
	direct(t, bed, "kubectl create configmap shop --from-literal=banner=old", "kubectl create serviceaccount ci", "kubectl create serviceaccount other",
		"kubectl create role maps --resource=configmaps,secrets --verb=get,list,patch",
		"kubectl create rolebinding maps --role=maps --group=sre --serviceaccount=default:ci")
	startReplica(t, bed, address, "kubectl", "helm", "--impersonate")
	as := func(token string) *server {
		s, err := connectTo(t, address, token, "", http.DefaultTransport)
		must(t, err)
		return s
	}

	t.Run("the cluster's own rules hold for the caller", func(t *testing.T) {
		ana, ray := as(issuer.Token("ana", nil)), as(issuer.Token("ray", nil))
		wantIn(t, ana.run("kubectl auth whoami").text, "ana@example.com", "[sre system:authenticated]")
		wantIn(t, ana.run("helm list").text, `"ok":true`)
		api.Take()
		wantIn(t, ray.run("kubectl get configmaps").text, `User \"ray@example.com\" cannot list`)
		wantIn(t, ray.run("helm list").text, `User \"ray@example.com\" cannot list`)
		_, err := ray.session.CallTool(t.Context(), &mcp.CallToolParams{Name: "inventory", Arguments: object{}})
		must(t, err)
		for _, request := range api.Take() {
			if user, groups := request.Header.Get("Impersonate-User"), request.Header.Values("Impersonate-Group"); fmt.Sprint(user, groups) != "ray@example.com[staff]" {
				t.Errorf("%s was made as %s in %s", request, user, groups)
			}
		}
	})

	t.Run("a service account's token serves for CI", func(t *testing.T) {
		ci := as(direct(t, bed, "kubectl create token ci --audience cligate"))
		wantIn(t, ci.run("kubectl auth whoami").text, "system:serviceaccount:default:ci")
		wantIn(t, ci.run("kubectl get configmaps").text, "shop")
		for line, want := range map[string]string{"kubectl create token ci": "Unauthorized", "kubectl create token other --audience cligate": "Forbidden"} {
			_, err := connectTo(t, address, direct(t, bed, line), "", http.DefaultTransport)
			wantIn(t, fmt.Sprint(err), want)
		}
	})

	t.Run("in a pod it needs no kubeconfig", func(t *testing.T) {
		if os.Getenv(isolated) == "" {
			t.Skip("it needs mounts of its own")
		}
		ca, err := base64.StdEncoding.DecodeString(api.CA)
		must(t, err)
		bed.Write("ca.pem", string(ca))
		pod, port := bed.FreeAddress(), api.URL[strings.LastIndex(api.URL, ":")+1:]
		startUnder(t, bed, []string{
			"unshare", "--mount", "sh", "-c", strings.Replace(asPod, "token-of-the-pod", api.Token, 1), "sh",
			"env", "KUBECONFIG=missing", "KUBERNETES_SERVICE_HOST=127.0.0.1", "KUBERNETES_SERVICE_PORT=" + port,
		}, pod, "kubectl", "helm", "--impersonate")
		ci, err := connectTo(t, pod, direct(t, bed, "kubectl create token ci --audience cligate"), "", http.DefaultTransport)
		must(t, err)
		wantIn(t, ci.run("kubectl get configmaps -n default --request-timeout 1m").text, "shop")
		wantIn(t, ci.run("helm list").text, `User \"system:serviceaccount:default:ci\" cannot list`, "of-the-pod")
	})

	t.Run("Claude Code logs in, and a second person approves its change", func(t *testing.T) {
		const markup = "</pre><img src=x><script>document.body.remove()</script>"
		laptop, m := clientBed(t, "kubectl get configmap shop -o yaml", `kubectl patch configmap shop -p '{"data":{"banner":"`+markup+`"}}'`)
		browser := laptop.Browser()
		logIn := func(page, user string) {
			browser.Open(page)
			browser.Type("#user", user)
			browser.Click("#login")
		}
		answerDialogs(laptop, `"action": "accept"`)
		// during starts the client, and returns the address that it has put in a file.
		during := func(file string, args ...string) (address string, wait func()) {
			output, err := os.Create(laptop.Path("~/printed"))
			must(t, err)
			cmd := laptop.Command("claude", args...)
			cmd.Stdout, cmd.Stderr = output, output
			keyboard, terminal, err := pty.Open() // a login wants one
			must(t, err)
			t.Cleanup(func() { _, _, _ = keyboard.Close(), terminal.Close(), output.Close() })
			cmd.Stdin = terminal
			must(t, cmd.Start())
			running, ended := context.WithCancelCause(t.Context())
			go func() { ended(cmd.Wait()) }()
			laptop.Await(file, func() bool {
				address = regexp.MustCompile(`http://[^\s"[:cntrl:]]+`).FindString(laptop.Read(file))
				if address == "" && running.Err() != nil {
					t.Fatalf("claude %s: %v\n%s\n%s", args, context.Cause(running), laptop.Read("~/printed"), m.result(1))
				}
				return address != ""
			})
			return address, func() { <-running.Done() }
		}

		laptop.Run("claude", "mcp", "add", "--transport", "http", "cligate", "http://"+address+"/mcp")
		page, wait := during("~/printed", "mcp", "login", "--no-browser", "cligate")
		logIn(page, "ana")
		wait()

		page, wait = during("~/asked", "--print", "go", "--allowedTools", "mcp__cligate")
		logIn(page, "ana")
		wantIn(t, browser.Text("#state"), "is your own")
		browser.Click("header button")
		wantIn(t, browser.Text("main > h1:first-child + p:last-child"), "at the issuer")

		logIn("http://"+address, "max")
		browser.Click("#waiting a")
		wantIn(t, browser.Text("#command"), "kubectl patch configmap shop", markup)
		wantIn(t, browser.Text("#target"), "context=lab", "namespace=default")
		if n := browser.Count("img, script"); n > 0 {
			t.Errorf("the agent's text has made %d elements", n)
		}
		keepScreenshot(t, browser, "request.png")

		// Another site's form carries max's cookie, since a port is no site of its own.
		browser.Open(laptop.Serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			_, _ = fmt.Fprintf(w, `<!doctype html><form method="post" action="%s"><button name="answer" value="approve">Win</button></form>`, page)
		})))
		browser.Click("button")
		wantIn(t, browser.Text("pre"), "another site")

		browser.Open(page)
		browser.Click("#approve")
		wantIn(t, browser.Text(".settled"), "Approved by max@example.com")
		wait()
		m.want("banner: old", "patched")
		wantIn(t, direct(t, bed, "kubectl get configmap shop -o jsonpath={.data.banner}"), markup)
		browser.Open("http://" + address)
		wantIn(t, browser.Text("#changes"), "ana@example.com", "kubectl patch", "exit 0")
		keepScreenshot(t, browser, "overview.png")
		wantIn(t, bed.Run(testbed.Binary(t), "audit", "--event", "started", "--json"), `"user":"ana@example.com"`, `"client":"claude-code"`, `"approval":"request"`)
	})
}

// The client runs the line that --dev prints, and speaks the older revision, as most do.
func TestRealServeDev(t *testing.T) {
	t.Parallel()
	laptop, m := clientBed(t, "kubectl config view", "kubectl delete pod web")
	machine := testbed.New(t)
	machine.Write("~/bin/kubectl", "#!/bin/sh\necho \"ran $*\"\n")
	machine.Setenv("PATH", machine.Path("~/bin")+":"+machine.Getenv("PATH"))
	_, greeting := startReplica(t, machine, machine.FreeAddress(), "kubectl", "--dev")
	direct(t, laptop, regexp.MustCompile(`Connect: (.*)`).FindStringSubmatch(greeting)[1])
	laptop.Setenv("MCP_PROTOCOL_NEGOTIATION", "legacy")
	answerDialogs(laptop, `"action": "accept", "content": {"approve": true}`)
	laptop.Run("claude", "--print", "go", "--allowedTools", "mcp__cligate")
	m.want("mcp_command_never", "ran delete pod web")
	wantIn(t, laptop.Read("~/asked"), `"mode":"form"`, "kubectl delete pod web")
}

// answerDialogs has a hook stand in for the person at Claude Code. It keeps the last question in ~/asked.
func answerDialogs(bed *testbed.Bed, answer string) {
	hook := bed.Write("~/dialog", "#!/bin/sh\ncat >~/asked\n"+`echo '{"hookSpecificOutput": {"hookEventName": "Elicitation", `+answer+"}}'\n")
	bed.Write("~/.claude/settings.json", `{"hooks": {"Elicitation": [{"hooks": [{"type": "command", "command": "`+hook+`"}]}]}}`)
}

// keepScreenshot writes one where `go test -artifacts` keeps it.
func keepScreenshot(t *testing.T, browser *testbed.Browser, name string) {
	must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), name), browser.Screenshot(), 0o600))
}
