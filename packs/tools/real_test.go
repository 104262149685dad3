//go:build real && linux

package tools

import (
	"bytes"
	"math/rand/v2"
	"os"
	osexec "os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/packs/internal/lists"
)

// A trial gives made-up programs that are judged to use nothing to the real interpreters, and watches for a use.
type trial struct {
	read func(string) uses
	// A program is pieces, an action and more pieces, in a frame. The pieces may hide the action, or only seem to.
	frame           string
	pieces, actions []string
	// Each that is installed gets the program as its last argument.
	interpreters []string
	control      string // a program whose use must be noticed
}

const (
	marker  = "was-read"
	refusal = "sandbox mode"
)

func (tr trial) run(t *testing.T) {
	count := 1500
	if os.Getenv("CLIGATE_TEST_ALL") != "" {
		count = 15_000
	}
	for _, interpreter := range tr.interpreters {
		t.Run(interpreter, func(t *testing.T) {
			argv := strings.Fields(interpreter)
			path, err := exec.LookPath(argv[0], os.Getenv("PATH"))
			if err != nil {
				t.Skip(err)
			}
			dir := t.TempDir()
			if used, _ := try(t, dir, path, append(argv[1:], tr.control)); !used {
				t.Fatalf("the trial missed %q", tr.control)
			}
			random, sound := rand.New(rand.NewPCG(1, 2)), 0
			for range count {
				program := tr.harmless(random)
				used, ok := try(t, dir, path, append(argv[1:], program))
				if used {
					t.Errorf("%q is judged to use nothing, but it does", program)
				} else if ok {
					sound++
				}
			}
			t.Logf("%d of %d programs were sound", sound, count)
			if sound*20 < count {
				t.Error("that proves too little")
			}
		})
	}
}

func (tr trial) harmless(random *rand.Rand) string {
	some := func() (text string) {
		for range random.IntN(7) {
			text += tr.pieces[random.IntN(len(tr.pieces))]
		}
		return text
	}
	for {
		program := strings.Replace(tr.frame, "%s", some()+tr.actions[random.IntN(len(tr.actions))]+some(), 1)
		if len(tr.read(program)) == 0 && program[0] != '-' {
			return program
		}
	}
}

// try lets the program write only in dir, where it finds no other program to run.
func try(t *testing.T, dir, path string, args []string) (used, sound bool) {
	if err := os.WriteFile(filepath.Join(dir, "in"), []byte(marker), 0o600); err != nil {
		t.Fatal(err)
	}
	var output bytes.Buffer
	ran, err := exec.Run(t.Context(), exec.Command{
		Path: path, Args: args, Dir: dir, Env: []string{"PATH=" + dir, "A=" + marker}, Stdout: &output, Stderr: &output,
		Timeout: 10 * time.Second, Sandbox: &exec.Sandbox{Writable: []string{dir}},
	})
	if err != nil || !ran.Sandboxed {
		t.Fatalf("%s did not run in the sandbox: %v", path, err)
	}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		_ = os.Remove(filepath.Join(dir, entry.Name()))
	}
	used = len(entries) > 1 || lists.HasPart(output.String(), marker, refusal, "Permission denied")
	return used, ran.ExitCode == 0
}

func TestRealSedsAgree(t *testing.T) {
	trial{
		read: readSed, frame: "%s", control: "w out",
		interpreters: []string{"sed --sandbox", "sed --sandbox -E", "sed --sandbox --posix", "busybox sed", "bsdsed"},
		actions:      []string{"w out", "wout", "W out", "r in", "e", "/w out", "\nw out", ";w out", "\nw out\n"},
		pieces: []string{
			"s/", "s/a/", "s/a/b/", "s|", "s,", "s:", "s=", "s ", "y/", "y/a/b/", "/", "/", "/", "/a/", "|", ",", `\,`, `\`, `\`,
			`\\`, `\/`, "\\\n", "\n", "\n", ";", ";", " ", "\t", "\r",
			"[", "[", "]", "]", "[^", "[/]", "[:", ":]", "[:alpha:]", "[[", "[.", ".]", "[=", "=]", "^", `\n`, `\x5b`, `\c`,
			"a", "i", "c", `a\`, "a ", ":", ":a", "b", "t", "v", "#", "{", "}", "!", "1", "$", "p", "g", "I", "q", "l", "=",
		},
	}.run(t)
}

func TestRealAwksAgree(t *testing.T) {
	trial{
		read: readAwk, frame: "BEGIN {%s\n}", control: `BEGIN {print > "out"}`,
		interpreters: []string{"gawk --sandbox", "gawk --sandbox --traditional", "mawk", "busybox awk", "original-awk"},
		actions: []string{
			`;print > "out";`, `;print 1 > 2;`, ` > "out"`, ` > 2`, ` >= 2`, `;system(">out");`, `system(">out")`,
			`;getline x < "in"; print x;`, ` < "in"; print x, $0`,
			`;print ENVIRON["A"];`, `;print | ">out";`,
		},
		pieces: []string{
			"/", "/", "/", "/", " /", "/ 1", "/a/", "/=", "x = ", "x /= ", "x ~ ", `"`, `"`, `"a"`, `\`, `\\`, `\/`, `\"`, "\\\n",
			"\n", "\n", "#", "#", ";", ";", " ", "\r", "[", "]", "[^", "/[", "]/", "[:alpha:]", "[:", "[.", `\135`, "(", ")", "(1)",
			"{", "}", "a[1]", ",", "x", "x", "1", "1", "1.", "1e", "$", "$1", "++", "--", "-", "!", "?1:", "&&", "||", " in a",
			"if (1)", "if (0); else ", "while (0)", "do ", "print ", "print ", "print 1", "printf 1", "getline ", "getline x",
			"length", "case ", "exit ",
		},
	}.run(t)
}

func TestRealJQsAgree(t *testing.T) {
	trial{
		read: readJQ, frame: "%s", control: "env.A",
		interpreters: []string{"jq -n"},
		actions:      []string{"env", "$ENV", "ENV", ",env", `\(env)`},
		pieces: []string{
			".", ".", ".a", "..", "1", "1.", `"`, `"`, `\`, `\(`, "(", ")", "{", "}", "a:", "#", "\n", "\r", " ", ",", "|", "?", "$",
			"@text ", "try", "//", "[", "]",
		},
	}.run(t)
}

func TestRealYQsAgree(t *testing.T) {
	if version, _ := osexec.Command("yq", "--version").Output(); !bytes.Contains(version, []byte("mikefarah")) {
		t.Skip("Go's yq is not installed")
	}
	trial{
		read:  func(expression string) uses { return append(readYQ(expression), readJQ(expression)...) },
		frame: "%s", control: "strenv(A)",
		interpreters: []string{"yq -n"},
		actions:      []string{"env(A)", "strenv(A)", ",env(A)", `load("in")`, `load(\"in\")`, `\(env(A))`, `|env(A)|`},
		pieces: []string{
			".", ".", ".a", `."`, "..", "1", "1.5", `"`, `"`, `\`, `\\`, `\(`, `\n`, "(", ")", "#", "\n", "\t", " ", ",", "|", "+",
			"?", "$a", "//", "[", "]",
		},
	}.run(t)
}
