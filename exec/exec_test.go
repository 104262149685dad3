//go:build unix

package exec

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	osexec "os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// job is a Command for a stand-in server: this test binary, run again.
type job struct {
	Path, Dir string
	Args, Env []string
	WindDown  time.Duration
	Sandbox   *Sandbox
	Others    int // how many more run at the same time
}

func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "serve" {
		os.Exit(m.Run())
	}
	var j job
	if err := json.Unmarshal([]byte(os.Args[2]), &j); err != nil {
		panic(err)
	}
	term, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	var calls sync.WaitGroup
	for range 1 + j.Others {
		calls.Go(func() {
			if _, err := Run(term, Command{Path: j.Path, Args: j.Args, Env: j.Env, Dir: j.Dir, Stdout: os.Stdout,
				WindDown: j.WindDown, Sandbox: j.Sandbox, Shutdown: term.Done()}); err != nil {
				panic(err)
			}
		})
	}
	calls.Wait()
}

func startServer(t *testing.T, c Command, others int) *osexec.Cmd {
	t.Helper()
	arg, err := json.Marshal(job{c.Path, c.Dir, c.Args, c.Env, c.WindDown, c.Sandbox, others})
	must(t, err)
	server := osexec.Command(os.Args[0], "serve", string(arg))
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Process.Kill() })
	return server
}

// stopServer runs c in a server and sends the server sig once ready holds.
func stopServer(t *testing.T, c Command, ready func() bool, sig syscall.Signal) {
	t.Helper()
	server := startServer(t, c, 0)
	eventually(t, "the command runs", ready)
	must(t, syscall.Kill(-server.Process.Pid, sig))
	if err := server.Wait(); sig != syscall.SIGKILL {
		must(t, err)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("never true: %s", what)
		}
	}
}

func script(t *testing.T, text string) Command {
	return Command{Path: "/bin/sh", Args: []string{"-c", text}, Dir: t.TempDir()}
}

func run(t *testing.T, ctx context.Context, c Command) (res Result, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	c.Stdout, c.Stderr = &out, &errs
	res, err := Run(ctx, c)
	must(t, err)
	return res, out.String(), errs.String()
}

func file(c Command, name string) string {
	b, _ := os.ReadFile(filepath.Join(c.Dir, name))
	return string(b)
}

func wrote(c Command, name string) func() bool {
	return func() bool { return file(c, name) != "" }
}

// once is a context that ends when ready holds.
func once(t *testing.T, ready func() bool) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		for ctx.Err() == nil && !ready() {
			time.Sleep(5 * time.Millisecond)
		}
	}()
	return ctx
}

func pidIn(t *testing.T, c Command) int {
	t.Helper()
	pid, err := strconv.Atoi(strings.TrimSpace(file(c, "pid")))
	must(t, err)
	return pid
}

func alive(pid int) bool {
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	return syscall.Kill(pid, 0) == nil && !bytes.Contains(stat, []byte(") Z "))
}

// wantGone checks the process whose id the script wrote to the file pid.
func wantGone(t *testing.T, c Command) {
	t.Helper()
	pid := pidIn(t, c)
	eventually(t, "the process is gone", func() bool { return !alive(pid) })
}

// eachWay runs f with every way of starting a command.
func eachWay(t *testing.T, text string, f func(*testing.T, Command)) {
	for name, set := range map[string]func(*Command){
		"plain":   func(*Command) {},
		"pty":     func(c *Command) { c.PTY = true },
		"sandbox": func(c *Command) { c.Sandbox = &Sandbox{Writable: []string{c.Dir}} },
		"kept":    func(c *Command) { c.WindDown = 100 * time.Millisecond },
		"all": func(c *Command) {
			c.PTY, c.Sandbox, c.WindDown = true, &Sandbox{Writable: []string{c.Dir}}, 100*time.Millisecond
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := script(t, text)
			set(&c)
			f(t, c)
		})
	}
}

func TestArgumentsEnvironmentAndExitCode(t *testing.T) {
	eachWay(t, `printf '%s\n' "$@" "$A$HOME" >/dev/stdout; echo here >mark; echo bad >&2; exit 3`, func(t *testing.T, c Command) {
		c.Args, c.Env = append(c.Args, "sh", "a b", "$(x); *", "", "\xff"), []string{"A=1"}
		res, out, errs := run(t, t.Context(), c)
		want := Result{ExitCode: 3, Sandboxed: c.Sandbox != nil && SandboxAvailable()}
		if res != want || out != "a b\n$(x); *\n\n\xff\n1\n" || errs != "bad\n" || file(c, "mark") != "here\n" {
			t.Errorf("got %+v, %q, %q", res, out, errs)
		}
	})
}

func TestCannotStart(t *testing.T) {
	eachWay(t, "echo ran >mark", func(t *testing.T, c Command) {
		missing, nul, nowhere := c, c, c
		missing.Path, nul.Args, nowhere.Dir = "/no/such/program", []string{"\x00"}, "/no/such/folder"
		for cause, bad := range map[string]Command{"/no/such/program": missing, "invalid argument": nul, "/no/such/folder": nowhere} {
			if _, err := Run(t.Context(), bad); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %s", err, cause)
			}
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := Run(ctx, c); !errors.Is(err, context.Canceled) || file(c, "mark") != "" {
			t.Errorf("a cancelled call gave %v", err)
		}
	})
}

func TestPromptsFail(t *testing.T) {
	const script = `read a || echo stdin; (read a </dev/tty) 2>/dev/null || echo tty; if test -t 1; then read a <&1 || echo pty; fi`
	eachWay(t, script, func(t *testing.T, c Command) {
		want := "stdin\ntty\n"
		if c.PTY {
			want += "pty\n"
		}
		c.Timeout = time.Minute
		if res, out, _ := run(t, t.Context(), c); out != want || res.TimedOut {
			t.Errorf("got %+v, %q", res, out)
		}
	})
}

func TestCancelStopsAStubbornGroup(t *testing.T) {
	eachWay(t, `trap '' INT TERM; printf early; sleep 600 & echo $! >pid; wait`, func(t *testing.T, c Command) {
		res, out, _ := run(t, once(t, wrote(c, "pid")), c)
		if !res.Interrupted || res.TimedOut || res.ExitCode != 128+9 || out != "early" {
			t.Errorf("got %+v, %q", res, out)
		}
		wantGone(t, c)
	})
}

func TestTimeout(t *testing.T) {
	eachWay(t, `sleep 600`, func(t *testing.T, c Command) {
		c.Timeout = 20 * time.Millisecond
		if res, _, _ := run(t, t.Context(), c); !res.TimedOut || res.Interrupted || res.ExitCode == 0 {
			t.Errorf("got %+v", res)
		}
	})
}

func TestShutdownAsksBeforeItKills(t *testing.T) {
	c := script(t, `trap 'exit 7' TERM; sleep 600 & echo $! >pid; wait`)
	c.Shutdown = once(t, wrote(c, "pid")).Done()
	if res, _, _ := run(t, t.Context(), c); res != (Result{ExitCode: 7, Interrupted: true}) {
		t.Errorf("got %+v", res)
	}
	wantGone(t, c)
}

func TestGrandchildHoldingTheOutput(t *testing.T) {
	eachWay(t, `sleep 600 & echo $! >pid; echo done`, func(t *testing.T, c Command) {
		if res, out, _ := run(t, t.Context(), c); res.ExitCode != 0 || out != "done\n" {
			t.Errorf("got %+v, %q", res, out)
		}
		wantGone(t, c)
	})
}

func TestDetachedDaemonStays(t *testing.T) {
	c := script(t, `exec >/dev/null 2>&1; (while test ! -e go; do sleep 0.05; done; echo yes >stayed) &`)
	run(t, t.Context(), c)
	must(t, os.WriteFile(filepath.Join(c.Dir, "go"), nil, 0o600))
	eventually(t, "the daemon goes on", wrote(c, "stayed"))
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(b []byte) (int, error) { return f(b) }

func TestSlowWriterLosesNothing(t *testing.T) {
	eachWay(t, `printf a; sleep 0.05; printf b; sleep 600 &`, func(t *testing.T, c Command) {
		var got []byte
		c.Stdout = writerFunc(func(b []byte) (int, error) {
			time.Sleep(3 * pipeGrace)
			got = append(got, b...)
			return len(b), nil
		})
		if _, err := Run(t.Context(), c); err != nil || string(got) != "ab" {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

func TestFailingWriter(t *testing.T) {
	eachWay(t, `head -c 1000000 /dev/zero`, func(t *testing.T, c Command) {
		c.Stdout = writerFunc(func([]byte) (int, error) { return 0, io.ErrShortWrite })
		if res, err := Run(t.Context(), c); err != nil || res.ExitCode != 0 {
			t.Errorf("got %+v, %v", res, err)
		}
		defer func() {
			if v := recover(); v != "fault" {
				t.Errorf("the caller recovered %v", v)
			}
		}()
		c.Stdout = writerFunc(func([]byte) (int, error) { panic("fault") })
		_, _ = Run(t.Context(), c)
	})
}

// windsDown logs each signal, and then prints more than a pipe holds. It goes
// on only when the file go exists, which shows who waits for it.
const windsDown = `trap 'echo INT >>log' INT; trap 'echo TERM >>log' TERM; echo $$ >pid
while test ! -s log || test ! -e go; do sleep 0.02; done
head -c 3000000 /dev/zero && head -c 3000000 /dev/zero >&2 && sleep 0.3 && echo saved >>log`

func TestWindDownAfterCancel(t *testing.T) {
	t.Parallel()
	c := script(t, "touch go;"+windsDown)
	c.WindDown = time.Minute
	res, out, _ := run(t, once(t, wrote(c, "pid")), c)
	if res != (Result{Interrupted: true}) || len(out) != 3000000 || file(c, "log") != "INT\nsaved\n" {
		t.Errorf("got %+v, %d bytes, log %q", res, len(out), file(c, "log"))
	}
}

func TestWindDownOutlivesTheCaller(t *testing.T) {
	for name, stop := range map[string]func(*testing.T, Command){
		"cancel, then shutdown": func(t *testing.T, c Command) {
			c.Shutdown = once(t, wrote(c, "log")).Done()
			if res, _, _ := run(t, once(t, wrote(c, "pid")), c); res != (Result{ExitCode: -1, Interrupted: true}) {
				t.Errorf("got %+v", res)
			}
		},
		"server exits":  func(t *testing.T, c Command) { stopServer(t, c, wrote(c, "pid"), syscall.SIGTERM) },
		"server killed": func(t *testing.T, c Command) { stopServer(t, c, wrote(c, "pid"), syscall.SIGKILL) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := script(t, windsDown)
			c.WindDown = time.Minute
			stop(t, c)
			must(t, os.WriteFile(filepath.Join(c.Dir, "go"), nil, 0o600))
			wantGone(t, c)
			if log := file(c, "log"); log != "INT\nsaved\n" {
				t.Errorf("log %q", log)
			}
		})
	}
}

func TestWindDownOutlivesAWrapperScript(t *testing.T) {
	t.Parallel()
	c := script(t, `touch go; sh -c "$0" & trap 'exit 1' INT; wait`)
	// A shell's background job ignores the interrupt, so the test writes the log.
	c.Args, c.WindDown = append(c.Args, "echo INT >log;"+windsDown), time.Minute
	run(t, once(t, wrote(c, "pid")), c)
	if log := file(c, "log"); !strings.HasSuffix(log, "saved\n") {
		t.Errorf("log %q", log)
	}
}

func TestWindDownEndsWithoutTheServer(t *testing.T) {
	c := script(t, `trap '' INT; sleep 600 & echo $! >pid; wait`)
	c.WindDown = 100 * time.Millisecond
	stopServer(t, c, wrote(c, "pid"), syscall.SIGKILL)
	wantGone(t, c)
}

func TestManyRunsLeakNothing(t *testing.T) {
	batch := func() {
		var all sync.WaitGroup
		for i := range 48 {
			all.Go(func() {
				c := Command{Path: "/bin/sh", Args: []string{"-c", "exit 4"}, PTY: i%3 == 0}
				if i%2 == 0 {
					c.Sandbox = &Sandbox{}
				}
				if i%16 == 0 {
					c.WindDown = time.Second
				}
				if res, err := Run(t.Context(), c); err != nil || res.ExitCode != 4 {
					t.Errorf("got %+v, %v", res, err)
				}
			})
		}
		all.Wait()
	}
	descriptors := func() int {
		fds, err := os.ReadDir("/dev/fd")
		must(t, err)
		return len(fds)
	}
	batch()
	fds, goroutines := descriptors(), runtime.NumGoroutine()
	batch()
	eventually(t, "nothing is left", func() bool { return descriptors() <= fds && runtime.NumGoroutine() <= goroutines })
}

func TestLookPath(t *testing.T) {
	work, plain, folder, bin := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	t.Chdir(work)
	must(t, os.WriteFile("tool", nil, 0o700))
	must(t, os.WriteFile(plain+"/tool", nil, 0o600))
	must(t, os.Mkdir(folder+"/tool", 0o700))
	must(t, os.WriteFile(bin+"/tool", nil, 0o700))
	skipped := ":.:../" + filepath.Base(work) + ":" + plain + ":" + folder
	if got, err := LookPath("tool", skipped+":"+bin); err != nil || got != bin+"/tool" {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := LookPath("tool", skipped); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, name := range []string{"", ".", "./tool", "../" + filepath.Base(work) + "/tool"} {
		if got, err := LookPath(name, bin); err == nil {
			t.Errorf("%q gave %q", name, got)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	path, err := LookPath("true", os.Getenv("PATH"))
	must(b, err)
	var out, errs bytes.Buffer
	b.Run("os-exec", func(b *testing.B) {
		for b.Loop() {
			cmd := osexec.CommandContext(b.Context(), path)
			cmd.Stdout, cmd.Stderr = &out, &errs
			must(b, cmd.Run())
		}
	})
	for _, way := range []struct {
		name string
		Command
	}{
		{"plain", Command{}},
		{"sandbox", Command{Sandbox: &Sandbox{Writable: []string{b.TempDir()}}}},
		{"kept", Command{WindDown: time.Minute}},
	} {
		b.Run(way.name, func(b *testing.B) {
			c := way.Command
			c.Path, c.Stdout, c.Stderr, c.Timeout = path, &out, &errs, time.Minute
			for b.Loop() {
				_, err := Run(b.Context(), c)
				must(b, err)
			}
		})
	}
}

// BenchmarkStop times a command that ignores SIGTERM, from start to Run's return.
func BenchmarkStop(b *testing.B) {
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		_, err := Run(ctx, Command{Path: "/bin/sh", Args: []string{"-c", "trap '' TERM; sleep 600 & echo; wait"},
			Stdout: writerFunc(func(p []byte) (int, error) { cancel(); return len(p), nil })})
		cancel()
		must(b, err)
	}
}
