//go:build unix

package hosted

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/server"
)

const listTools = `{"jsonrpc":"2.0","id":2,"method":"tools/list"}`

func TestSessionsShareNothing(t *testing.T) {
	s := newSite(t)
	stop := s.start()
	token := s.issuer.Token("ana", nil)
	agents := []agent{s.connect(token, older, nil), s.connect(token, older, nil), s.agent("ana"), s.agent("ray")}
	again := object{"output": field(agents[0].run("kubectl get many"), "output"), "tail": 1}
	s.want(agents[0].runWith(again), "100000")
	folders := map[string]bool{}
	for _, a := range agents[1:] {
		s.want(a.runWith(again), "mcp_output_gone")
		folders[strings.TrimSpace(field(a.run("kubectl get folder"), "stdout"))] = true
	}
	for folder := range folders {
		if info, err := os.Stat(folder); err != nil || info.Mode().Perm() != 0o700 || len(folders) != 3 {
			t.Errorf("want three empty private folders, got %v, %v", folders, err)
		}
	}

	id := agents[0].ID()
	s.want(s.post(s.issuer.Token("ray", nil), listTools, server.SessionHeader, id).text, "404")
	s.want(s.post(token, listTools, server.SessionHeader, "made-up").text, "404")
	s.want(s.post(token, listTools, server.SessionHeader, id).text, `"name":"run"`)
	s.must(agents[0].Close())
	s.want(s.post(token, listTools, server.SessionHeader, id).text, "404")
	stop()
	for folder := range folders {
		if _, err := os.Stat(folder); err == nil {
			t.Errorf("%s is left", folder)
		}
	}
}

func TestAnOlderClientNeedsNoAffinity(t *testing.T) {
	s := newSite(t)
	s.start()
	s.start()
	ana := s.connect(s.issuer.Token("ana", nil), older, nil)
	for range 2 {
		s.want(ana.run("kubectl get pods"), "ran get pods")
		s.want(ana.run("kubectl delete pod web"), "approve it at "+s.url)
	}
}

func TestLimits(t *testing.T) {
	s := newSite(t)
	s.start("--max-sessions", "2", "--rate", "1")
	ana, ray, replica := s.issuer.Token("ana", nil), s.issuer.Token("ray", nil), s.replicas[0]
	s.want(s.post(ana, strings.Repeat(" ", server.MaxBody)+handshake).text, "413")
	s.want(s.post(ana, " ["+listTools+"]").text, "400")
	s.want(s.post(ana, handshake).text+s.post(ana, "{").text, "200", "400")
	full := s.post(ray, handshake)
	s.want(full.text+full.Header.Get("Retry-After"), "503", "\n1")
	replica.sessions.sweep(time.Now().Add(idleLife + time.Minute))
	s.want(s.post(ray, handshake).text, "200")

	s.Await("the rate to be refused", func() bool { return s.post(ana, "[]").StatusCode == http.StatusTooManyRequests })
	s.want(s.post(ray, handshake).text, "200")
	s.must(replica.sessions.account(digest(s.issuer.URL, "id-ray")[:16]).bytes.Acquire(t.Context(), bytesEach))
	s.want(s.post(ray, handshake).text, "429", "under way")
}

func TestOneCallerCannotFillTheServer(t *testing.T) {
	s := newSite(t)
	s.start("--max-sessions", "101")
	for range sessionsEach + 5 {
		s.want(s.post(s.issuer.Token("ana", nil), handshake).text, "200")
	}
	s.want(s.agent("ray").run("kubectl get pods"), "ran get pods")
}

func TestStopping(t *testing.T) {
	for drain, want := range map[string]string{"1m": "finished", "0s": "It was interrupted"} {
		t.Run(drain, func(t *testing.T) {
			s := newSite(t)
			stop, ana, result := s.start("--drain", drain), s.agent("ana"), make(chan string)
			go func() { result <- ana.run("kubectl get slow") }()
			s.Await("the command", func() bool { return s.Read(ranLog) != "" })
			go stop()
			if <-s.replicas[0].draining; drain != "0s" {
				s.Write("~/go", "")
			}
			s.want(<-result, want)
			stop()
			s.replicas = nil
			if s.start(); len(s.records(ledger.Read)) != 1 {
				t.Error("the read was not recorded")
			}
		})
	}
}
