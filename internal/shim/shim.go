// Package shim puts cligate in the place of another program. [Make] creates a shim, [Find] looks behind
// shims for the real program, [Exec] becomes it, and [Callers] says who started this process.
//
// A shim is the cligate program under the CLI's name.
package shim

import (
	"crypto/rand"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io"
	"os"
	osexec "os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/cligate/cligate/exec"
)

const (
	mainPackage = "github.com/cligate/cligate/cmd/cligate"
	leastSize   = 8 << 20 // of any cligate; smaller programs need not be read
)

// Name returns the name of the program at a path.
func Name(path string) string {
	if runtime.GOOS != "windows" {
		return filepath.Base(path)
	}
	return strings.TrimSuffix(strings.ToLower(filepath.Base(path)), ".exe")
}

// Reserved reports whether cligate is itself under this name.
func Reserved(name string) bool { return strings.HasPrefix(strings.ToLower(name), "cligate") }

// Is reports whether the file is cligate, of any version, under any name.
func Is(path string) bool {
	if self, err := os.Executable(); err == nil && sameFile(self, path) {
		return true
	}
	if file, err := os.Stat(path); err != nil || file.Size() < leastSize {
		return false
	}
	info, err := buildinfo.ReadFile(path)
	return err == nil && strings.HasPrefix(info.Path, mainPackage)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// Find returns the first program of this name on path, a value of PATH, that is no shim, or "".
func Find(name, path string) string { return find(name, filepath.SplitList(path)) }

// Behind is Find for the shim that was started as argv0. It looks first in the folders after the shim's
// own, since a wrapper in an earlier one may be what started it.
func Behind(argv0, path string) string {
	dirs := filepath.SplitList(path)
	after := 0
	if filepath.IsAbs(argv0) {
		after = 1 + slices.IndexFunc(dirs, func(dir string) bool { return filepath.Clean(dir) == filepath.Dir(argv0) })
	}
	return find(Name(argv0), slices.Concat(dirs[after:], dirs[:after]))
}

func find(name string, dirs []string) string {
	for _, dir := range dirs {
		if program, err := exec.LookPath(name, dir); err == nil && !Is(program) {
			return program
		}
	}
	return ""
}

// Self returns the path that a shim should lead to. The name on PATH beats the real path, which a
// package manager changes at each upgrade.
func Self(path string) (string, error) {
	self, err := os.Executable()
	if onPath, _ := exec.LookPath("cligate", path); err == nil && sameFile(self, onPath) {
		return onPath, nil
	}
	return self, err
}

// Make puts a shim that leads to self in dir, and returns its path. It replaces only another shim.
func Make(self, dir, name string) (string, error) {
	path := filepath.Join(dir, name+extension)
	if sameFile(self, path) {
		return path, nil
	}
	if _, err := os.Lstat(path); err == nil && !Is(path) {
		if target, _ := os.Readlink(path); !Reserved(Name(target)) { // else its cligate has moved
			return "", fmt.Errorf("%s exists and is not a shim: choose a folder of its own for the shims", path)
		}
	}
	draft := filepath.Join(dir, ".cligate-"+rand.Text())
	defer func() { _ = os.Remove(draft) }()
	if err := link(self, draft); err != nil {
		return "", fmt.Errorf("cannot make %s: %w", path, err)
	}
	return path, os.Rename(draft, path)
}

// InFront reports whether a shell with this PATH would start a shim for the name.
func InFront(name, path string) bool {
	first, err := exec.LookPath(name, path)
	return err == nil && Is(first)
}

// MakeAll puts a shim for each name in dir, and returns their paths.
func MakeAll(dir, path string, names []string) (made []string, err error) {
	if i := slices.IndexFunc(names, Reserved); i >= 0 {
		return nil, fmt.Errorf("a shim cannot be named %s, since under that name the program is cligate", names[i])
	}
	self, errSelf := Self(path)
	dir, errDir := filepath.Abs(dir)
	if err := errors.Join(errSelf, errDir, os.MkdirAll(dir, 0o755)); err != nil {
		return nil, err
	}
	for _, name := range names {
		shim, err := Make(self, dir, name)
		if err != nil {
			return made, err
		}
		made = append(made, shim)
	}
	return made, nil
}

// Run starts a program with the caller's terminal and process group, passes signals on to it, and returns its exit code.
func Run(program string, args, env []string, stdin io.Reader, stdout, stderr io.Writer) (int, error) {
	cmd := osexec.Command(program, args...)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = env, stdin, stdout, stderr
	cmd.WaitDelay = 100 * time.Millisecond // for what it leaves running with its output open
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer func() { signal.Stop(signals); close(signals) }()
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	go func() {
		for s := range signals {
			// An interrupt goes to the whole group, and a second one would make some programs stop without cleaning up.
			if s != os.Interrupt {
				_ = cmd.Process.Signal(s) // it may have ended
			}
		}
	}()
	_ = cmd.Wait() // the state says it all
	if status, ok := cmd.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal()), nil
	}
	return cmd.ProcessState.ExitCode(), nil
}
