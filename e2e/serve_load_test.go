//go:build real && linux

package e2e

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/testbed"
)

const loadConfig = `
ledger: %s
serve: {url: "http://%s", issuer: %q, audience: cligate, groups: {sre: operator}}
roles:
  operator:
    clis:
      kubectl:
        permits: [{commands: [rollout restart], run: preapproved}, {commands: [cordon], approvers: leads}]
`

// The stand-in for kubectl notes each change. One read goes to the real one.
const loadKubectl = `#!/bin/sh
case $* in
*--dry-run*) exit 1 ;;
"get namespaces") exec %s "$@" ;;
"rollout restart"* | cordon*) echo "$*" >>~/changes ;;
*) echo "$*" ;;
esac
`

// A crowd keeps what many sessions have been told.
type crowd struct {
	sync.Mutex
	done  []string // the commands that were answered as done
	codes map[string]int
	times map[string][]time.Duration
}

// call notes a command that is done, or with timedAs how long it took.
func (c *crowd) call(s *server, timedAs string, argv ...string) {
	began := time.Now()
	r, err := s.call(s.t.Context(), object{"argv": argv})
	took := time.Since(began)
	c.Lock()
	defer c.Unlock()
	switch {
	case err != nil:
		c.codes["cut off"]++
	case !r.OK:
		c.codes[r.Code]++
	case timedAs == "":
		c.done = append(c.done, strings.Join(argv, " "))
	default:
		c.times[timedAs] = append(c.times[timedAs], took)
	}
}

func (c *crowd) median(name string) time.Duration {
	return append(slices.Sorted(slices.Values(c.times[name])), 0)[len(c.times[name])/2]
}

// One replica is killed after a third of the time, and PostgreSQL restarts after two.
func TestRealServeLosesNothing(t *testing.T) {
	sessions, lasts, pause, budget := 40, 4*time.Second, 700*time.Millisecond, 10
	whole := os.Getenv("CLIGATE_TEST_ALL") != ""
	if whole {
		sessions, lasts, pause, budget = 500, time.Minute, 10*time.Second, 200
	}
	bed := testbed.New(t)
	postgres, issuer := bed.Postgres(), bed.Issuer(map[string][]string{"max": {"leads"}})
	database, addresses := testbed.PostgresURL(postgres.Addr, postgres.Database()), []string{bed.FreeAddress(), bed.FreeAddress()}
	bed.Write("~/.config/cligate/config.yaml", fmt.Sprintf(loadConfig, database, addresses[0], issuer.URL))
	kubectl, err := exec.LookPath("kubectl")
	must(t, err)
	if whole {
		bed.Cluster()
	}
	standIn := bed.Write("~/bin/kubectl", fmt.Sprintf(loadKubectl, kubectl))
	bed.Setenv("PATH", bed.Path("~/bin")+":"+bed.Getenv("PATH"))
	books := ledger.New(database, "")
	defer func() { must(t, books.Close(context.Background())) }()
	_, err = books.Issue(t.Context(), ledger.Terms{
		CLI: "kubectl", Command: "rollout restart", Daily: ledger.Amounts{ledger.Calls: ledger.Count(uint64(budget))}, Expires: time.Now().Add(time.Hour),
		Target: map[string][]string{"context": {"*"}, "namespace": {"default"}, "server": {"*"}},
	})
	must(t, err)
	day := time.Now().UTC().Day()
	survivor, _ := startReplica(t, bed, addresses[0], "kubectl")
	victim, _ := startReplica(t, bed, addresses[1], "kubectl")

	// The balancer has no affinity, and passes over a replica that takes no connection.
	pool := &http.Transport{MaxIdleConnsPerHost: sessions}
	defer pool.CloseIdleConnections()
	balancer := roundTripper(func(r *http.Request) (*http.Response, error) {
		again := r.Clone(r.Context())
		r.URL.Host, r.Host = addresses[rand.N(2)], addresses[0]
		response, err := pool.RoundTrip(r)
		if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" && again.GetBody != nil {
			again.Body, _ = again.GetBody() // it is in memory
			again.URL = &url.URL{Scheme: "http", Host: addresses[0], Path: "/mcp"}
			return pool.RoundTrip(again)
		}
		return response, err
	})
	connect := func(i int, address string, via http.RoundTripper) *server {
		s, err := connectTo(t, address, issuer.Token(fmt.Sprint("user", i), object{"groups": "sre"}), []string{"", "2025-11-25"}[i%2], via)
		must(t, err)
		return s
	}
	id := regexp.MustCompile(`"request":"(\w+)"`).FindStringSubmatch(connect(0, addresses[1], pool).run("cordon n1").text)[1]
	approveOnPage(t, "http://"+addresses[0]+"/requests/"+id, "max")
	connect(0, addresses[0], pool).ok("get pods")
	before := privateMemory(t, survivor)

	c, users := &crowd{codes: map[string]int{}, times: map[string][]time.Duration{}}, []*server{}
	for i := range sessions {
		users = append(users, connect(i, addresses[0], balancer))
	}
	var all sync.WaitGroup
	end := time.Now().Add(lasts)
	for i, user := range users {
		all.Go(func() {
			time.Sleep(pause * time.Duration(i) / time.Duration(sessions))
			for n := 0; time.Now().Before(end); n++ {
				if name := fmt.Sprint(i, "-", n); (i+n)%10 == 0 {
					c.call(user, "", "rollout", "restart", "deploy/"+name)
				} else {
					c.call(user, "", "get", "pod", name)
				}
				time.Sleep(min(pause, time.Until(end)))
			}
		})
	}
	baseline, err := connectTo(t, bareServer(bed, standIn), "", "", pool)
	must(t, err)
	timed := connect(sessions, addresses[0], balancer)
	all.Go(func() { // by turns, so that both meet the same load
		for time.Now().Before(end) {
			for range 5 {
				time.Sleep(20 * time.Millisecond)
				c.call(timed, "script", "get", "pod", "web")
				time.Sleep(20 * time.Millisecond)
				c.call(baseline, "bare script", "get", "pod", "web")
			}
			if whole {
				c.call(timed, "kubectl", "get", "namespaces")
				c.call(baseline, "bare kubectl", "get", "namespaces")
			}
		}
	})
	time.Sleep(lasts / 3)
	must(t, victim.Process.Kill())
	_ = victim.Wait() // it was killed
	time.Sleep(lasts / 3)
	postgres.Restart()
	all.Wait()

	last := connect(0, addresses[0], pool)
	last.ok("cordon n1")
	wantIn(t, last.run("cordon n1").text, "preapproval_denied")
	for i := 0; i <= budget && last.run(fmt.Sprint("rollout restart deploy/last-", i)).OK; i++ { // what the outage has left
		c.done = append(c.done, fmt.Sprint("rollout restart deploy/last-", i))
	}
	each := (privateMemory(t, survivor) - before) / sessions
	t.Logf("%d sessions of %d kB each; %d calls done, and otherwise %v", sessions, each, len(c.done), c.codes)
	for _, name := range []string{"script", "kubectl"} {
		t.Logf("%s: %s a call, beside %s (%d and %d calls)", name, c.median(name), c.median("bare "+name), len(c.times[name]), len(c.times["bare "+name]))
	}
	if whole && each >= 1000 {
		t.Errorf("a session takes %d kB", each)
	}

	recorded, started := map[string]int{}, 0
	must(t, books.Search(t.Context(), ledger.Filter{}, func(e ledger.Entry) error {
		if e.Event == ledger.Read || e.Event == ledger.Started {
			recorded[strings.Join(e.Argv, " ")]++
		}
		if e.Event == ledger.Started && e.Approval == "grant" {
			started++
		}
		return nil
	}))
	for _, command := range append(c.done, strings.Split(strings.TrimSpace(bed.Read("~/changes")), "\n")...) {
		if recorded[command] != 1 {
			t.Errorf("%s has run, and has %d records", command, recorded[command])
		}
	}
	if ran := strings.Count(bed.Read("~/changes"), "restart"); (ran > budget || started != budget) && day == time.Now().UTC().Day() {
		t.Errorf("on a budget of %d, %d changes were paid for and %d have run", budget, started, ran)
	}
	if report, err := books.Verify(t.Context(), ""); err != nil || report.Losses > 0 || len(c.done) < sessions {
		t.Errorf("%d calls were done, and verify gives %+v, %v", len(c.done), report, err)
	}
}

// bareServer is the baseline over HTTP: go-sdk, and one tool that runs the program with no policy.
func bareServer(bed *testbed.Bed, program string) (address string) {
	s := mcp.NewServer(&mcp.Implementation{Name: "baseline"}, nil)
	type input struct {
		Argv []string `json:"argv"`
	}
	mcp.AddTool(s, &mcp.Tool{Name: "run"}, func(_ context.Context, _ *mcp.CallToolRequest, in input) (*mcp.CallToolResult, any, error) {
		cmd := bed.Command(program, in.Argv...)
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // as ours has: on a busy machine, Linux gives each session its own share
		out, err := cmd.Output()
		return nil, object{"ok": true, "stdout": string(out)}, err
	})
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return s }, &mcp.StreamableHTTPOptions{Stateless: true})
	return strings.TrimPrefix(bed.Serve(handler), "http://")
}

func approveOnPage(t *testing.T, page, user string) {
	jar, err := cookiejar.New(nil)
	must(t, err)
	client := &http.Client{Jar: jar}
	read := func(response *http.Response, err error) (address, text string) {
		must(t, err)
		body, err := io.ReadAll(response.Body)
		must(t, errors.Join(err, response.Body.Close()))
		return response.Request.URL.String(), string(body)
	}
	atIssuer, _ := read(client.Get(page))
	_, form := read(client.Get(atIssuer + "&user=" + user))
	_, after := read(client.PostForm(page, url.Values{"answer": {"approve"}, "token": regexp.MustCompile(`"token" value="(\w+)"`).FindStringSubmatch(form)[1:]}))
	wantIn(t, after, "Approved by")
}

// privateMemory is in kB.
func privateMemory(t *testing.T, cmd *exec.Cmd) int {
	status, err := os.ReadFile(fmt.Sprint("/proc/", cmd.Process.Pid, "/status"))
	must(t, err)
	size, err := strconv.Atoi(string(regexp.MustCompile(`RssAnon:\s*(\d+)`).FindSubmatch(status)[1]))
	must(t, err)
	return size
}
