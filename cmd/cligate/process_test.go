//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/refusal"
)

func (c *client) begin(command string) {
	c.request("tools/call", object{"name": "run", "arguments": object{"command": command}})
}

// standIn makes a script the program of the intellia pack.
func (c *client) standIn(script string) {
	c.write(filepath.Join(c.home, "bin/intellia"), "#!/bin/sh\ncase $* in *--help) exit; esac\n"+script+"\n")
	c.env = append(c.env, "PATH="+filepath.Join(c.home, "bin")+":"+os.Getenv("PATH"))
}

func TestServerEndsThoughNobodyReads(t *testing.T) {
	for name, stop := range map[string]func(*client){
		"SIGTERM":      func(c *client) { c.must(c.server.Process.Signal(syscall.SIGTERM)) },
		"end of input": func(c *client) { c.must(c.in.Close()) },
		"a bad line, then the end of input": func(c *client) {
			_, err := io.WriteString(c.in, "nonsense\n")
			c.must(err)
			c.must(c.in.Close())
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, temp := newClient(t), t.TempDir()
			c.env = append(c.env, "TMPDIR="+temp)
			c.start("intellia").begin("guide bytes 150000") // more than a pipe holds
			_, err := c.out.ReadByte()
			c.must(err)
			stop(c)
			eventually(t, "it ends", func() bool { return !alive(c.server.Process.Pid) })
			c.must(c.server.Wait())
			left, _ := os.ReadDir(temp)
			equal(t, "files left", len(left), 0)
			contains(t, c.terminal(true, "audit"), "guide bytes")
		})
	}
}

func TestSlowReaderGetsTheLastReply(t *testing.T) {
	t.Parallel()
	c := newClient(t).start("intellia")
	c.begin("guide bytes 190000")
	_, err := c.out.Peek(1)
	c.must(err)
	c.must(c.in.Close())
	var line strings.Builder
	for err == nil {
		time.Sleep(50 * time.Millisecond)
		_, err = io.CopyN(&line, c.out, 8<<10)
	}
	equal(t, "output", len(c.reply(parse[toolResult](t, parse[message](t, []byte(line.String())).Result)).Stdout), 190000)
}

func TestCancelledCallGetsNoReply(t *testing.T) {
	for _, revision := range revisions {
		t.Run(revision, func(t *testing.T) {
			t.Parallel()
			c := newClient(t)
			c.revision = revision
			c.standIn("echo started >ran.log; exec sleep 600")
			c.start("intellia", "--allow-writes").begin("hang")
			eventually(t, "it starts", func() bool { return c.ran() != "" })
			c.send(object{"method": "notifications/cancelled", "params": object{"requestId": c.lastID}})
			eventually(t, "it ends", func() bool { return strings.Contains(c.terminal(true, "audit"), "finished") })
			equal(t, "the next reply", string(c.call("tools/list", object{}).ID), fmt.Sprint(c.lastID))
			c.must(c.in.Close())
			rest, err := io.ReadAll(c.out)
			c.must(err)
			equal(t, "after that", string(rest), "")
		})
	}
}

func TestTimeoutCoversTheWaitForATurn(t *testing.T) {
	const turns = 32
	c := newClient(t)
	c.standIn(`echo "$1" >>ran.log; exec sleep 600`)
	c.start("intellia", "--allow-writes")
	for range turns {
		c.begin("hang")
	}
	eventually(t, "every turn is taken", func() bool { return strings.Count(c.ran(), "hang") == turns })
	r := c.runWith(object{"command": "late", "timeout": "100ms"})
	if r.Code != string(refusal.CannotStart) || !r.TimedOut || strings.Contains(c.ran(), "late") {
		t.Errorf("got %+v", r)
	}
}

func TestNextServerClearsAKilledOnesFolders(t *testing.T) {
	temp := t.TempDir()
	folders := func() string {
		names, _ := filepath.Glob(filepath.Join(temp, "*"))
		return strings.Join(names, "\n")
	}
	start := func() *client {
		c := newClient(t)
		c.env = append(c.env, "TMPDIR="+temp)
		return c.start("git", "--build-fence")
	}
	living := start()
	living.run("version")
	living.write(filepath.Join(temp, "cligate-notes/file"), "not a server's")
	kept := folders()

	killed := start()
	killed.run("version")
	killed.must(killed.server.Process.Kill())
	_ = killed.server.Wait() // it was killed
	equal(t, "folders more", strings.Count(folders(), "\n")-strings.Count(kept, "\n"), 2)

	next := start()
	eventually(t, "only the killed server's are gone", func() bool { return folders() == kept })
	next.must(next.in.Close())
	next.must(next.server.Wait())
	equal(t, "folders", folders(), kept)
}
