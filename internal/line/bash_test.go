//go:build unix

package line

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cligate/cligate/internal/refusal"
)

// The stand-ins record how they were started. say prints its arguments, fail fails, and shout prints its input in capitals.
const standIn = `#!/bin/sh
record="${0##*/} in ${PWD#"$TOP"} with ${V-none}"
for word; do record="$record <$word>"; done
printf '%s\0' "$record" >>"$LOG"
case ${0##*/} in
say) for word; do printf '%s\n' "$word"; done ;;
fail) echo failed >&2; exit 3 ;;
shout) tr a-z A-Z ;;
esac
`

// A trace is all that a line did.
type trace struct {
	started        []string // sorted, since bash starts the parts of a pipeline together
	stdout, stderr string
	status         int
	written        string
}

type bench struct{ top, bin string }

func newBench(t testing.TB) bench {
	top, err := filepath.EvalSymlinks(t.TempDir())
	b := bench{top, t.TempDir()}
	err = errors.Join(err, os.MkdirAll(filepath.Join(top, "sub"), 0o700))
	for _, name := range []string{"a.txt", "b c.txt", ".hidden.txt", "sub/d.txt", "-n.md"} {
		err = errors.Join(err, os.WriteFile(filepath.Join(top, name), []byte("one two\nthree\n"), 0o600))
	}
	for _, name := range []string{"say", "fail", "shout"} {
		err = errors.Join(err, os.WriteFile(filepath.Join(b.bin, name), []byte(standIn), 0o700))
	}
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func (b bench) takeWritten() string {
	text, _ := os.ReadFile(filepath.Join(b.bin, "out"))
	_ = os.Remove(filepath.Join(b.bin, "out"))
	return string(text)
}

func (b bench) inBash(text string) (tr trace) {
	log := filepath.Join(b.bin, "log")
	var stdout, stderr strings.Builder
	cmd := exec.Command("bash", "-c", text)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.top, &stdout, &stderr
	cmd.Env = []string{"PATH=" + b.bin + ":" + os.Getenv("PATH"), "LOG=" + log, "TOP=" + b.top, "HOME=" + b.bin, "LC_ALL=C"}
	_ = cmd.Run()
	records, _ := os.ReadFile(log)
	_ = os.Remove(log)
	tr.started = slices.Sorted(strings.FieldsFuncSeq(string(records), func(r rune) bool { return r == 0 }))
	tr.stdout, tr.stderr, tr.status, tr.written = stdout.String(), stderr.String(), cmd.ProcessState.ExitCode(), b.takeWritten()
	return tr
}

func (b bench) shell() Shell {
	return Shell{
		Dir: b.top, Home: b.bin,
		Unsupported: func(what *refusal.Error) error { return what },
		Exported:    func(string) bool { return false },
		Ahead:       func() bool { return false },
		Holds:       func(string) bool { return true },
		Installed:   func(string) bool { return true },
		TempFile:    func(string) (string, error) { return "file", nil },
	}
}

// inOurs does in Go what the stand-ins, and the two programs for redirections, do.
func (b bench) inOurs(l *Line, heard func(Command)) (tr trace, err error) {
	sh := b.shell()
	sh.Exec = func(c Command) (out Output, err error) {
		heard(c)
		input, path := cmp.Or(c.Stdin, &Text{}).Masked, absolute(c.Dir, c.Argv[len(c.Argv)-1])
		switch c.Argv[0] {
		case "cat":
			text, err := os.ReadFile(path)
			return Output{Stdout: Text{Masked: string(text)}}, err
		case "tee":
			if old := b.takeWritten(); c.Argv[1] == "-a" {
				input = old + input
			}
			return out, os.WriteFile(path, []byte(input), 0o600)
		case "say":
			for _, word := range c.Argv[1:] {
				out.Stdout.Masked += word + "\n"
			}
		case "fail":
			out = Output{Stderr: "failed\n", Status: 3}
		case "shout":
			out.Stdout.Masked = strings.ToUpper(input)
		default:
			return out, fmt.Errorf("%q is no stand-in", c.Argv)
		}
		variable := "none"
		for _, pair := range c.Env {
			if value, ok := strings.CutPrefix(pair, "V="); ok {
				variable = value
			}
		}
		record := c.Argv[0] + " in " + strings.TrimPrefix(c.Dir, b.top) + " with " + variable
		for _, word := range c.Argv[1:] {
			record += " <" + word + ">"
		}
		tr.started = append(tr.started, record)
		return out, nil
	}
	out, err := sh.Run(l)
	slices.Sort(tr.started)
	tr.stdout, tr.stderr, tr.status, tr.written = out.Stdout.Masked, out.Stderr, out.Status, b.takeWritten()
	return tr, err
}

// grammar makes lines. A name in angle brackets stands for one of its choices, of which the first leads to no other.
var grammar = map[string][]string{
	"line": {"‹simple›", "‹list›", "‹list›; ‹list›", "‹list›\n‹list› # ‹word›x", "set -e; ‹list›; ‹list›", "set -o pipefail; ‹list›",
		"‹list›; ‹simple› ‹write›", "cd sub && ‹list›; cd ..; ‹simple›", "X=‹word›; ‹list›", "export V=‹part›; ‹list›",
		"X=$( ‹list›) || ‹simple›; ‹simple›",
		// bash 5.2 misreads a here-document that lies deeper in a substitution.
		"( shout <<EOF\n$X \\$X 'q' $(‹simple›)\nEOF\n)", "( shout <<'EOF'\n$X \\$X \\\\\nEOF\n)", "( shout <<-EOF\n\t\ta $X\n\tEOF\n)",
		"say \"$(shout <<'EOF'\nit's (a) $X\nEOF\n)\""},
	"list": {"‹simple›", "‹pipe›", "‹list› && ‹pipe›", "‹list› || ‹pipe›", "! ‹pipe›", "( ‹list›; exit 4)", "{ ‹list›; ‹list›; }",
		"if ‹list›; then ‹list›; fi", "if ‹list›; then ‹list›; elif ‹list›; then ‹list›; else ‹list›; fi",
		"for X in ‹words›; do ‹list›; done", "for X in a b c; do ‹list› && continue; ‹list› || break; done",
		"case ‹word› in a*|b) ‹list›;; *) ‹list›;; esac", "[[ $X == a* && $X != ab ]] && ‹simple›",
		"say ‹words› | while read -r X Y; do say \"$Y\" ‹word›; done", "while IFS= read -r X; do say \"$X\"; done < ~/text",
		"shout <<< ‹word›"},
	"pipe": {"‹simple›", "‹simple› | shout", "‹simple› 2>&1 | shout", "‹simple› 2>/dev/null", "‹simple› >/dev/null 2>&1",
		"‹simple› &>/dev/null",
		"say a 'b c' d | xargs say x", "say a b c | xargs -n2 say", "say 'a b' c | xargs -I{} say x{}y", "say | xargs -r say",
		"shout < ~/text"},
	"simple": {"say", "say ‹words›", "say ‹words›", "fail ‹word›", "V=‹word› say ‹word›", "env V=1 say ‹words›", "timeout 50 say ‹word›",
		"command say ‹word›",
		"nice -n 1 fail", "echo x ‹words›", "echo -n ‹word›", "printf '%s-%s\\n' ‹words›", "true",
		`bash -c 'say "$1" $X; fail' zero ‹word›`},
	"write": {"> ~/out", ">> ~/out", "> ~/out 2>&1", "2>&1 > ~/out", "&> ~/out", "2> ~/out", ">| ~/out"},
	"words": {"a", "‹word›", "‹word› ‹word›", "‹words› ‹word›"},
	"word":  {"b", "‹part›", "‹part›‹part›", "~", "~/x", "*.txt", "sub/*", "?.t[a-z]t", "none*", "{a,b}.txt", "{1..3}", "x=~/y"},
	"part": {"ab", "'a  b'", `"a  b"`, `""`, `a\ b`, `\$X`, `'$X'`, "$X", `"$X"`, `"${X:-d e}"`, "${X:-d}", `"${X#a}"`, `"${X/a/z}"`,
		"${#X}", "$?", `"\a\"\\"`,
		`$'a\tb'`, "$(‹simple›)", `"$(‹pipe›)"`, "`say a b`", "$((1+2))", `"*"`, "-n", "a#b"},
}

func generate(t *rapid.T, name string, depth int) string {
	text := grammar[name][0]
	if depth < 7 {
		text = rapid.SampledFrom(grammar[name]).Draw(t, name)
	}
	for {
		before, rest, found := strings.Cut(text, "‹")
		if !found {
			return text
		}
		inner, after, _ := strings.Cut(rest, "›")
		text = before + generate(t, inner, depth+1) + after
	}
}

// agreesWithBash also checks that reading the line foresees each command that running it starts.
func (b bench) agreesWithBash(t *rapid.T) {
	text := "X=a; " + generate(t, "line", 0)
	l, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	var foreseen []Command
	reader := b.shell()
	reader.Unsupported = func(*refusal.Error) error { return nil }
	reader.Exec = func(c Command) (Output, error) {
		foreseen = append(foreseen, c)
		return Output{Status: Unknown}, nil
	}
	if _, err := reader.Run(l); err != nil {
		t.Skip(err) // it is over a limit
	}
	ours, err := b.inOurs(l, func(c Command) {
		if !slices.ContainsFunc(foreseen, func(old Command) bool {
			return old.ID == c.ID && (old.Open() || slices.Equal(old.Argv, c.Argv) && old.Dir == c.Dir && slices.Equal(old.Env, c.Env))
		}) {
			t.Errorf("%s\nreading it does not foresee %q", text, c.Argv)
		}
	})
	if want := b.inBash(text); err != nil || !reflect.DeepEqual(ours, want) {
		t.Fatalf("%s\n got %#v, %v\nwant %#v", text, ours, err, want)
	}
}

func benchWithText(t testing.TB) bench {
	b := newBench(t)
	if err := os.WriteFile(filepath.Join(b.bin, "text"), []byte(" a  b\\\n\nc"), 0o600); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestWeReadALineAsBashDoes(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "400")
	}
	rapid.Check(t, benchWithText(t).agreesWithBash)
}

func FuzzAgainstBash(f *testing.F) { f.Fuzz(rapid.MakeFuzz(benchWithText(f).agreesWithBash)) }

// Any text may be read. None is given to bash.
func FuzzReading(f *testing.F) {
	for _, choices := range grammar {
		for _, text := range choices {
			f.Add(strings.NewReplacer("‹", "", "›", "").Replace(text))
		}
	}
	sh := newBench(f).shell()
	sh.Unsupported = func(*refusal.Error) error { return nil }
	sh.Inherit, sh.Ahead = func(string, bool) bool { return true }, func() bool { return true }
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Parse(text)
		if err != nil || strings.Contains(text, "/*") { // that would list the machine's folders
			return
		}
		l.Words()
		commands := 0
		sh.Exec = func(c Command) (Output, error) {
			if commands++; len(c.Argv) == 0 || commands > MaxCommands || marksIn(c.Guessed().Argv...) != "" {
				t.Fatalf("command %d is %q", commands, c.Argv)
			}
			return Output{Status: Unknown}, nil
		}
		_, _ = sh.Run(l)
	})
}
