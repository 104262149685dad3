package hook

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/policy"
)

// Shell runs a line that the hook has rewritten, and returns its exit code. notes is the folder that the hook named.
func Shell(ctx context.Context, o launch.Options, notes, text string) (int, error) {
	bash, err := exec.LookPath("bash", o.Env.AbsolutePath().Get("PATH"))
	if err != nil {
		return 0, err
	}
	c := claim(notes)
	if !slices.ContainsFunc(c.notes, func(n note) bool { return n.settles(o, notes, text) }) {
		return 0, errors.New("the hook has not cleared this line, or it has run already: give the line itself to the shell tool again")
	}
	return c.run(ctx, o, bash, text)
}

// settles reports whether the note in a folder is the hook's own, and clears this very text. A client may have a rule
// that lets [Shell] run unasked.
func (n note) settles(o launch.Options, folder, text string) bool {
	s, err := readSetup(n.Shims)
	dir, _ := os.Getwd() // a folder that is gone is no line's
	return err == nil && n.Settled && folder == (Hook{Options: o}).folder(linesFolder, hash(s.Client, n.In, text)) &&
		(!startsAfresh(s.Client) || policy.RealPath(dir) == n.In)
}

// Rerun is Shell for the prelude, which hands over all that the client gave to its shell. A line that no hook has seen,
// such as one that the user has typed, runs as a script does.
func Rerun(ctx context.Context, o launch.Options, shell, shims, text string) (int, error) {
	s, err := readSetup(shims)
	if err != nil {
		return 0, fmt.Errorf("the hook's setup has gone, so start a new session: %w", err)
	} else if text == "" {
		return 0, errors.New("the client's shell is neither bash nor zsh, and cannot be gated")
	}
	dir, _ := os.Getwd() // a folder that is gone has no notes
	typed := text
	readsPrelude := s.Client != "opencode" && s.Client != "codex"
	if readsPrelude {
		typed = typedIn(cmp.Or(o.Env.Get(hiddenText), text))
	}
	c := claim(filepath.Join(shims, "..", "..", linesFolder, hash(s.Client, policy.RealPath(dir), typed)))
	if len(c.notes) == 0 {
		c = call{notes: []note{{Shims: shims}}}
	}
	c.rerun = readsPrelude
	return c.run(ctx, o, shell, text)
}

// typedIn returns the line that Claude Code has wrapped in an eval.
func typedIn(text string) string {
	typed := text
	for _, words := range calls(text) {
		if len(words) > 1 && words[0] == "eval" {
			typed = words[1]
		}
	}
	return typed
}

// calls returns the simple commands of a text whose words are all literal.
func calls(text string) (all [][]string) {
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return nil
	}
	for node := range syntax.Preorder(file) {
		if c, ok := node.(*syntax.CallExpr); ok {
			if words, err := expand.Fields(&expand.Config{NoUnset: true}, c.Args...); err == nil {
				all = append(all, words)
			}
		}
	}
	return all
}

// A call is one run of a line.
type call struct {
	folder string
	notes  []note
	rerun  bool // the text reads the prelude again
}

// claim takes the notes out of the next run's reach if they hold an approval. A sandbox forbids that, and then
// the hook replaces them before the next run.
func claim(folder string) call {
	c := call{folder: folder, notes: readNotes(folder)}
	approves := func(n note) bool {
		return slices.ContainsFunc(n.Steps, func(step gate.Cleared) bool { return step.Asked })
	}
	if !slices.ContainsFunc(c.notes, approves) {
		return c
	}
	own := folder + "-" + rand.Text()
	if err := os.Rename(folder, own); err == nil {
		c.folder = own
	}
	return c
}

func (c call) run(ctx context.Context, o launch.Options, shell, text string) (int, error) {
	var shims, names, studied []string
	for _, n := range c.notes {
		s, err := readSetup(n.Shims)
		if err != nil {
			return 0, err
		}
		shims = append(shims, n.Shims)
		names = slices.Concat(names, s.CLIs, s.Tools)
		studied = append(studied, n.Reads...)
		o.Settings, o.Dir = s.Settings, cmp.Or(n.Dir, o.Dir)
	}
	w, err := Hook{Options: o}.masking()
	if err != nil {
		return 0, err
	}
	defer w.Close()
	m, err := newMasker(ctx, w, studied)
	if err != nil {
		return 0, err
	}
	path := strings.Join(shims, string(os.PathListSeparator))
	env := o.Env.With("PATH="+path+string(os.PathListSeparator)+o.Env.Get("PATH"), callVariable+"="+c.folder, learntVariable+"="+m.learnt)
	if c.rerun {
		env = env.With(setupVariable + "=" + afterSetup(path, names))
	} else if filepath.Base(shell) == "zsh" { // which reads .zshenv even for one line
		text = afterSetup(path, names) + "; " + text
	}
	exit, err := shim.Run(shell, []string{"-c", text}, env.Unique(), os.Stdin, m.stdout, m.stderr)
	return exit, errors.Join(err, m.finish(ctx, exit != 0))
}

// afterSetup puts the shims first again, and ahead of any alias or function with their names.
func afterSetup(shims string, names []string) string {
	putFirst := fmt.Sprintf(`case "$PATH" in %[1]s:*) ;; *) export PATH=%[1]s:"$PATH" ;; esac`, quote(shims))
	unshadow := fmt.Sprintf(`{ unalias %[1]s; unset -f %[1]s; } 2>/dev/null || true`, strings.Join(names, " "))
	return putFirst + "; " + unshadow
}
