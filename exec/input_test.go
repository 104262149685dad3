//go:build unix

package exec

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
	"time"
)

func TestInputByEveryNameAndFromEverySource(t *testing.T) {
	text := strings.Repeat("a line\x00\xff\n", 30_000) // more than a pipe holds
	fill := func(r, w *os.File) io.Reader {
		go func() {
			_, _ = io.WriteString(w, text) // the comparison shows a failure
			closeAll(w)
		}()
		t.Cleanup(func() { closeAll(r) })
		return r
	}
	sources := map[string]func(*testing.T) io.Reader{
		"memory": func(*testing.T) io.Reader { return strings.NewReader(text) },
		"file": func(t *testing.T) io.Reader {
			name := filepath.Join(t.TempDir(), "input")
			must(t, os.WriteFile(name, []byte(text), 0o600))
			file, err := os.Open(name)
			must(t, err)
			t.Cleanup(func() { closeAll(file) })
			return file
		},
		"pipe": func(t *testing.T) io.Reader {
			r, w, err := os.Pipe()
			must(t, err)
			return fill(r, w)
		},
		"socket": func(t *testing.T) io.Reader {
			syscall.ForkLock.RLock()
			defer syscall.ForkLock.RUnlock()
			ends, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
			must(t, err)
			syscall.CloseOnExec(ends[0])
			syscall.CloseOnExec(ends[1])
			return fill(os.NewFile(uintptr(ends[0]), "r"), os.NewFile(uintptr(ends[1]), "w"))
		},
	}
	eachWay(t, `cat "$0"`, func(t *testing.T, c Command) {
		for _, name := range []string{"-", "/dev/stdin", "/dev/fd/0"} {
			c.Args = append(c.Args[:2], name)
			for source, open := range sources {
				c.Stdin = open(t)
				if res, out, errs := run(t, t.Context(), c); res.ExitCode != 0 || out != text {
					t.Errorf("%s from %s: got %+v, %d bytes, %q", name, source, res, len(out), errs)
				}
			}
		}
	})
}

func TestInputThatHasEndedCanStillBeOpened(t *testing.T) {
	eachWay(t, `sleep 0.1; cat /dev/stdin /dev/fd/0`, func(t *testing.T, c Command) {
		c.Stdin = strings.NewReader("short")
		if res, out, errs := run(t, t.Context(), c); res.ExitCode != 0 || out != "short" {
			t.Errorf("got %+v, %q, %q", res, out, errs)
		}
	})
}

func TestUnreadInputHoldsNothingUp(t *testing.T) {
	eachWay(t, `exec 3<&0; sleep 600 <&3 & exit 3`, func(t *testing.T, c Command) {
		c.Stdin = bytes.NewReader(make([]byte, 1<<20))
		if res, _, _ := run(t, t.Context(), c); res.ExitCode != 3 {
			t.Errorf("got %+v", res)
		}
	})
}

func TestEndlessInputHoldsNothingUp(t *testing.T) {
	c := script(t, "exit 3")
	input, writer := io.Pipe()
	defer func() { must(t, writer.Close()) }()
	c.Stdin = input
	if res, _, _ := run(t, t.Context(), c); res.ExitCode != 3 {
		t.Errorf("got %+v", res)
	}
}

func TestWindDownNeverStartsOnHalfAnInput(t *testing.T) {
	stalled, writer := io.Pipe()
	defer func() { must(t, writer.Close()) }()
	for cause, rest := range map[string]io.Reader{
		"before its input had ended": stalled,
		"a fault":                    iotest.ErrReader(errors.New("a fault")),
		"over 64 MB":                 bytes.NewReader(make([]byte, maxKeptInput)),
	} {
		c := script(t, "echo ran >mark")
		c.Stdin, c.WindDown = io.MultiReader(strings.NewReader("half"), rest), time.Minute
		if rest == stalled {
			c.Timeout = 100 * time.Millisecond
		}
		if _, err := Run(t.Context(), c); err == nil || !strings.Contains(err.Error(), cause) || file(c, "mark") != "" {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}
