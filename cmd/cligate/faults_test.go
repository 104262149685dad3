//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until " + what)
		}
	}
}

func alive(pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return syscall.Kill(pid, 0) == nil && !strings.Contains(string(stat), ") Z")
}

func TestEveryWayOfStoppingReachesTheGrandchild(t *testing.T) {
	signal := func(s syscall.Signal) func(*client) { return func(c *client) { c.must(c.server.Process.Signal(s)) } }
	ways := map[string]func(*client){
		"cancel": func(c *client) {
			c.send(object{"method": "notifications/cancelled", "params": object{"requestId": c.lastID}})
		},
		"end of input": func(c *client) { c.must(c.in.Close()) },
		"SIGINT":       signal(syscall.SIGINT),
		"SIGTERM":      signal(syscall.SIGTERM),
	}
	if runtime.GOOS == "linux" {
		ways["SIGKILL"] = signal(syscall.SIGKILL)
	}
	for name, stop := range ways {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, temp, pid := newClient(t), t.TempDir(), 0
			c.env = append(c.env, "PID_FILE="+filepath.Join(c.dir, "pid"), "TMPDIR="+temp)
			c.start("intellia", "--allow-writes").request("tools/call", object{"name": "run", "arguments": object{"command": "hang"}})
			eventually(t, "it starts", func() bool {
				text, _ := os.ReadFile(filepath.Join(c.dir, "pid"))
				pid, _ = strconv.Atoi(strings.TrimSpace(string(text)))
				return pid > 0
			})
			stop(c)
			eventually(t, "it is gone", func() bool { return !alive(pid) })
			if name != "cancel" && name != "SIGKILL" {
				_, _ = io.Copy(io.Discard, c.out)
				c.must(c.server.Wait())
				left, _ := os.ReadDir(temp)
				equal(t, "files left", len(left), 0)
			}
		})
	}
}

func TestTimeoutKeepsTheOutput(t *testing.T) {
	c := newClient(t).start("intellia", "--timeout", "1s")
	read, change := c.runWith(object{"command": "guide hang", "timeout": "1h"}), c.runWith(object{"command": "hang", "timeout": 0.9})
	for _, r := range []reply{read, change} {
		if r.OK || !r.TimedOut || r.Stdout != "started\n" {
			t.Errorf("got %+v", r)
		}
	}
	contains(t, read.Hint, "after 1s")
	contains(t, change.Hint, "after 900ms", "outcome of the change is unknown")
	equal(t, "a read's outcome", strings.Contains(read.Hint, "unknown"), false)
}

func TestBadLinesGetAnErrorAndTheServerGoesOn(t *testing.T) {
	c := newClient(t).start("intellia")
	huge := `{"jsonrpc":"2.0","id":"big","method":"tools/call","params":{"x":"` + strings.Repeat("x", 17<<20) + `"}}`
	for line, id := range map[string]string{
		"nonsense": "null", "{": "null", "{}": "null", "[]": "null", "7": "null", `{"id":"a","method":5}`: `"a"`, huge: `"big"`,
	} {
		_, err := io.WriteString(c.in, line+" \r\n\n")
		c.must(err)
		if m := c.receive(); m.Error == nil || string(m.ID) != id {
			t.Errorf("%.40s: got %+v", line, m)
		}
		equal(t, "next call", c.run("webhooks", "list").OK, true)
	}
}

func TestLongCallReportsProgress(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.revision = "2025-11-25"
	c.start("intellia").request("tools/call",
		object{"name": "run", "arguments": object{"command": "guide hang"}, "_meta": object{"progressToken": "p"}})
	notice := c.receive()
	equal(t, "method", notice.Method, "notifications/progress")
	contains(t, notice.Params.Message, "still running after 10s")
}

func TestPinOutlivesAClearedTempFolder(t *testing.T) {
	c, temp := newClient(t), t.TempDir()
	use := func(name string) { c.write(filepath.Join(c.home, ".kube/config"), "current-context: "+name) }
	use("staging")
	c.write(filepath.Join(c.home, "bin/kubectl"), "#!/bin/sh\ncat \"${KUBECONFIG%%:*}\"\n")
	c.env = append(c.env, "TMPDIR="+temp, "PATH="+filepath.Join(c.home, "bin")+":"+os.Getenv("PATH"))
	contains(t, string(c.start("kubectl").run("version").JSON), "staging")

	use("production")
	c.must(os.RemoveAll(temp))
	c.must(os.Mkdir(temp, 0o700))
	r := c.run("delete", "pod", "web")
	contains(t, c.prompts[0], "context=staging")
	contains(t, string(r.JSON), "staging")
}

func TestBatch(t *testing.T) {
	c := newClient(t)
	c.revision = "2025-03-26"
	_, err := io.WriteString(c.start("intellia").in,
		`[{"jsonrpc":"2.0","id":"a","method":"ping"},5,{"jsonrpc":"2.0","id":"b","method":"tools/list"}]`+"\n")
	c.must(err)
	line, err := c.out.ReadBytes('\n')
	c.must(err)
	equal(t, "replies", len(parse[[]message](t, line)), 3)
}

func TestManyCallsAllAnswerAndLeakNothing(t *testing.T) {
	c := newClient(t).start("intellia")
	descriptors := func() int {
		open, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", c.server.Process.Pid))
		return len(open)
	}
	burst := func() {
		for range 200 {
			c.request("tools/call", object{"name": "run", "arguments": object{"command": "webhooks list"}})
		}
		for range 200 {
			equal(t, "ok", c.reply(parse[toolResult](t, c.receive().Result)).OK, true)
		}
	}
	burst()
	before := descriptors()
	burst()
	eventually(t, "the descriptors are closed", func() bool { return descriptors() <= before+8 }) // the ledger may have opened
}
