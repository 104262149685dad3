//go:build linux

package exec

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestKilledServerLeavesNoGrandchild(t *testing.T) {
	for _, box := range []*Sandbox{nil, {Writable: []string{"/"}}} {
		c := script(t, `trap '' HUP INT TERM IO; sleep 600 & echo $! >pid; wait`)
		c.Sandbox = box
		stopServer(t, c, wrote(c, "pid"), syscall.SIGKILL)
		wantGone(t, c)
	}
}

// The server is killed as the first of its calls has a child, when the others are at every stage of starting.
func TestServerKilledAsItsCallsStart(t *testing.T) {
	for round := range 40 {
		c := script(t, `sleep 600 & echo $! >>pids; echo >started; wait`)
		if round%2 == 1 {
			c.Sandbox = &Sandbox{Writable: []string{c.Dir}}
		}
		started := filepath.Join(c.Dir, "started")
		must(t, syscall.Mkfifo(started, 0o600))
		server := startServer(t, c, 15)
		_, err := os.ReadFile(started)
		must(t, errors.Join(err, server.Process.Kill()))
		_ = server.Wait() // it was killed
		for text := range strings.FieldsSeq(file(c, "pids")) {
			pid, err := strconv.Atoi(text)
			must(t, err)
			eventually(t, "the grandchild is gone", func() bool { return !alive(pid) })
		}
	}
}

func TestEscapedGrandchildDoesNotHang(t *testing.T) {
	const script = `setsid sh -c 'echo $$ >pid; exec sleep 600' & while test ! -s pid; do sleep 0.01; done; echo done`
	eachWay(t, script, func(t *testing.T, c Command) {
		res, out, _ := run(t, t.Context(), c)
		must(t, syscall.Kill(pidIn(t, c), syscall.SIGKILL))
		if res.ExitCode != 0 || out != "done\n" {
			t.Errorf("got %+v, %q", res, out)
		}
	})
}

func needSandbox(t *testing.T) {
	if !SandboxAvailable() {
		t.Skip("this kernel has no Landlock")
	}
}

func TestSandbox(t *testing.T) {
	needSandbox(t)
	for text, allowed := range map[string]bool{
		"cat old >/dev/null":                true,
		"echo x >one":                       true,
		"mkdir cache/a; echo x >cache/a/b":  true,
		"echo x >cache/a && rm cache/a":     true,
		"echo x >new":                       false,
		"echo x >>old":                      false,
		"echo x >old":                       false,
		"rm old":                            false,
		"mv old cache/old":                  false,
		"mkdir new":                         false,
		"mkfifo new":                        false,
		"ln -s old new":                     false,
		"ln old cache/a":                    false,
		"ln -s ../old cache/a; : >>cache/a": false,
		"mkdir missing":                     false,
	} {
		c := script(t, text)
		in := func(name string) string { return filepath.Join(c.Dir, name) }
		must(t, os.Mkdir(in("cache"), 0o700))
		must(t, os.WriteFile(in("old"), []byte("kept"), 0o600))
		must(t, os.WriteFile(in("one"), nil, 0o600))
		c.Sandbox = &Sandbox{Writable: []string{in("missing"), in("cache"), in("one")}}
		res, _, errs := run(t, t.Context(), c)
		if !res.Sandboxed || (res.ExitCode == 0) != allowed || file(c, "old") != "kept" {
			t.Errorf("%s: got %+v, %q", text, res, errs)
		}
		c.Sandbox = nil
		if res, _, errs := run(t, t.Context(), c); !allowed && res.ExitCode != 0 {
			t.Errorf("%s fails without the sandbox too: %s", text, errs)
		}
	}
	status, err := os.ReadFile("/proc/self/status")
	must(t, err)
	parent, err := os.ReadFile("/proc/" + strconv.Itoa(os.Getppid()) + "/status")
	must(t, err)
	if confined := "NoNewPrivs:\t1"; strings.Contains(string(status), confined) && !strings.Contains(string(parent), confined) {
		t.Error("the main thread was confined")
	}
}

func TestPrivilegedLauncherRunsUnconfined(t *testing.T) {
	needSandbox(t)
	for name, mode := range map[string]os.FileMode{"setuid": 0o700 | os.ModeSetuid, "snap": 0o700} {
		c := script(t, "")
		launcher := filepath.Join(c.Dir, name)
		c.Path, c.Args, c.Sandbox = filepath.Join(c.Dir, "tool"), nil, &Sandbox{}
		must(t, os.WriteFile(launcher, []byte("#!/bin/sh\necho ran >mark\n"), 0o700))
		must(t, os.Chmod(launcher, mode))
		must(t, os.Symlink(launcher, c.Path))
		if res, _, _ := run(t, t.Context(), c); res != (Result{}) || file(c, "mark") != "ran\n" {
			t.Errorf("%s: got %+v", name, res)
		}
	}
}
