package facts

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
)

type bench struct {
	*Set
	t      *testing.T
	probes int
	age    time.Duration
}

func newBench(t *testing.T, programs map[string]string) *bench {
	dir := filepath.Join(t.TempDir(), "a[1]")
	b := &bench{t: t, age: time.Hour, Set: &Set{Programs: programs, Start: dir, Env: environ.Env{"HOME=" + dir, "LIST=x:y"}}}
	b.Run = func(_ context.Context, p Probe) (string, bool, error) {
		b.probes++
		if p.Program == "broken" {
			return "", false, errors.New("it failed")
		}
		return strings.Join(p.Args, " ") + p.Input, true, nil
	}
	b.write("other", "")
	return b
}

// write dates the file back, since one that has only just changed is never cached.
func (b *bench) write(name, text string) {
	path := filepath.Join(b.Start, name)
	b.age -= time.Second
	then := time.Now().Add(-b.age)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600),
		os.Chtimes(path, then, then), os.Chtimes(filepath.Dir(path), then, then)); err != nil {
		b.t.Fatal(err)
	}
}

func (b *bench) want(name string, call *policy.Call, probes int, want ...string) {
	b.t.Helper()
	if got, err := b.Values(name, call); err != nil || !slices.Equal(got, want) || b.probes != probes {
		b.t.Errorf("%s: got %q, %v after %d probes; want %q after %d", name, got, err, b.probes, want, probes)
	}
}

func TestAResultHoldsUntilWhatItLookedAtChanges(t *testing.T) {
	b := newBench(t, map[string]string{
		"inner": `("watched" | watch), ("." | watch), run(["ask"])`,
		"outer": `fact("inner"), ("${LIST}:~/z", "*/*.tf" | files | read)`,
	})
	b.want("outer", nil, 1, "ask")
	b.write("other", "changed")
	b.want("outer", nil, 1, "ask")
	b.write("y", "\ufefflisted")
	b.write("sub/a.tf", "matched")
	b.want("outer", nil, 1, "ask", "listed", "matched")
	b.write("sub/b.tf", "new")
	b.write("watched", "")
	b.want("outer", nil, 2, "ask", "listed", "matched", "new")
}

func TestFactsOfACall(t *testing.T) {
	b := newBench(t, map[string]string{"plain": `operands[0]`, "through": `fact("plain")`, "live": `run("x"; operands; "!")`})
	one, two := &policy.Call{Operands: []string{"one"}}, &policy.Call{Operands: []string{"two"}}
	b.want("through", one, 0, "one")
	b.want("through", two, 0, "two")
	b.want("through", nil, 0)
	b.want("live", one, 1, "one!")
	b.want("live", one, 2, "one!")
}

func TestEachOptionIsRemembered(t *testing.T) {
	entries, _ := policy.ParseTable("", ".: -a= -b=")
	p := policy.New(policy.Spec{
		Grammar: policy.Pflag, Load: func(string) (policy.Part, error) { return policy.Part{Entries: entries}, nil },
	})
	b := newBench(t, map[string]string{"both": `option("-a"), option("-b")`})
	for _, argv := range [][]string{{}, {"-a", "1"}, {"-b", "2"}, {}} {
		call, _ := p.Resolve(argv)
		b.want("both", call, 0, argv[min(1, len(argv)):]...)
	}
}

func TestAFailureKeepsTheOtherValues(t *testing.T) {
	b := newBench(t, map[string]string{
		"some": `"a", run("broken"; []), "b"`, "loop": `fact("loop")`, "yaml": `"secret: [hunter2" | fromyaml`,
	})
	if got, err := b.Values("some", nil); err == nil || !slices.Equal(got, []string{"a", "b"}) {
		t.Errorf("got %q, %v", got, err)
	}
	for _, name := range []string{"loop", "yaml"} {
		if _, err := b.Values(name, nil); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestINI(t *testing.T) {
	b := newBench(t, map[string]string{"ini": `"f" | read | fromini`})
	b.write("f", "top=1\r\n; note\r\n[profile a]\r\n  key = x=y\r\n  long:\r\n    one\r\n    two\r\n")
	b.want("ini", nil, 0, `{"":{"top":"1"},"profile a":{"key":"x=y","long":"one\ntwo"}}`)
}

func TestFilesAsTheirCLIsReadThem(t *testing.T) {
	b := newBench(t, map[string]string{"ini": `"i" | read | fromini`, "yaml": `"y" | read | fromyaml`})
	b.write("i", "[a]\rkey = x\r")
	b.want("ini", nil, 0, `{"":{},"a":{"key":"x"}}`)
	b.write("y", "a: {b: 1}\nc: 2\na: {d: 3}\n")
	b.want("yaml", nil, 0, `{"a":{"d":3},"c":2}`)
}
