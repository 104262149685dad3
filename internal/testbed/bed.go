// Package testbed gives a test a scratch machine: a home, a workspace, and real or recording servers on loopback.
//
//	bed := testbed.New(t)
//	api := bed.Cluster()
//	bed.Run("kubectl", "get", "pods")
//	requests := api.Take()
//
// Programs come from PATH, and a missing one fails the test. Everything is stopped and removed when the test ends.
package testbed

import (
	"bytes"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A Bed is an environment with nothing of the user's in it but PATH.
type Bed struct {
	Root string // holds Home and Dir
	Home string
	Dir  string // the workspace, where commands start
	// Outside is the proxy for every host but loopback. It records each attempt and refuses it.
	Outside *Recorder

	t   testing.TB
	env map[string]string
}

// New makes an empty bed.
func New(t testing.TB) *Bed {
	t.Helper()
	b := &Bed{t: t, Outside: newRecorder(failing(http.StatusForbidden))}
	b.Root = b.tempDir()
	b.Home, b.Dir = filepath.Join(b.Root, "home"), filepath.Join(b.Root, "workspace")
	b.must(os.Mkdir(b.Home, 0o700))
	b.must(os.Mkdir(b.Dir, 0o700))
	proxy := b.Serve(b.Outside)
	b.env = map[string]string{
		"HOME": b.Home, "PATH": os.Getenv("PATH"), "TMPDIR": b.tempDir(), "LANG": "C.UTF-8",
		"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "http_proxy": proxy, "https_proxy": proxy,
		"NO_PROXY": "127.0.0.1,localhost", "no_proxy": "127.0.0.1,localhost",
		"AWS_EC2_METADATA_DISABLED": "true", "CHECKPOINT_DISABLE": "1", "GIT_CONFIG_NOSYSTEM": "1",
		"GIT_AUTHOR_NAME": "test", "GIT_AUTHOR_EMAIL": "test@example.com",
		"GIT_COMMITTER_NAME": "test", "GIT_COMMITTER_EMAIL": "test@example.com",
	}
	return b
}

// Setenv sets a variable for the commands that start from now on.
func (b *Bed) Setenv(name, value string) { b.env[name] = value }

// Getenv returns a variable of the bed.
func (b *Bed) Getenv(name string) string { return b.env[name] }

// Env returns the whole environment.
func (b *Bed) Env() (env []string) {
	for _, name := range slices.Sorted(maps.Keys(b.env)) {
		env = append(env, name+"="+b.env[name])
	}
	return env
}

// Path makes a path absolute. A relative one starts at the workspace, and ~/ at the home.
func (b *Bed) Path(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		return filepath.Join(b.Home, rest)
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(b.Dir, path)
}

// Write makes a file and its folders, and returns its [Bed.Path]. A text that starts with #! is executable.
func (b *Bed) Write(path, text string) string {
	b.t.Helper()
	path, mode := b.Path(path), os.FileMode(0o600)
	if strings.HasPrefix(text, "#!") {
		mode = 0o700
	}
	b.must(os.MkdirAll(filepath.Dir(path), 0o700))
	b.must(os.WriteFile(path, []byte(text), mode))
	return path
}

// Read returns a file's text, or nothing if it is missing.
func (b *Bed) Read(path string) string {
	b.t.Helper()
	text, err := os.ReadFile(b.Path(path))
	if !os.IsNotExist(err) {
		b.must(err)
	}
	return string(text)
}

// Command prepares a program to run in the workspace.
func (b *Bed) Command(program string, args ...string) *exec.Cmd {
	b.t.Helper()
	cmd := exec.CommandContext(b.t.Context(), program, args...)
	b.must(cmd.Err)
	cmd.Dir, cmd.Env, cmd.WaitDelay = b.Dir, b.Env(), time.Second
	return cmd
}

// Run runs a program in the workspace and returns its output, trimmed. The test fails if the program does.
func (b *Bed) Run(program string, args ...string) string {
	b.t.Helper()
	cmd := b.Command(program, args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		b.t.Fatalf("%s %q: %v\n%s%s", program, args, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// Serve starts an HTTP server on loopback and returns its URL.
func (b *Bed) Serve(handler http.Handler) string {
	server := httptest.NewServer(handler)
	b.t.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	return server.URL
}

// Await waits until a condition holds. The limit is generous, because only a failure should reach it.
func (b *Bed) Await(what string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// tempDir has a shorter name than the test's own, so that a socket's path fits.
func (b *Bed) tempDir() string {
	dir, err := os.MkdirTemp("", "bed")
	b.must(err)
	b.t.Cleanup(func() { _ = os.RemoveAll(dir) })
	real, err := filepath.EvalSymlinks(dir)
	b.must(err)
	return real
}

func (b *Bed) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}
