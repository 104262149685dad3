package facts

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/cligate/cligate/policy"
)

const maxFile = 16 << 20

// A Scope is what a fact can look at. It notes each look, so that the result is kept until one would differ.
// A fact must not go round it to the os package.
type Scope struct {
	Dir string // where the command works

	set    *Set
	slot   *slot
	ctx    context.Context
	call   *policy.Call
	asking []string
	result *result
	output func() io.Reader
	timed  bool // the fact has said how long its result holds
	probed bool
}

// Start returns the folder that the server was started in.
func (s *Scope) Start() string { return s.set.Start }

// Holds reports whether a path with no symlink in it is part of the workspace, where the agent can write.
func (s *Scope) Holds(path string) bool {
	held := s.set.Place.Holds(filepath.Clean(path))
	if !held { // it may become a worktree
		s.stampFolder(filepath.Join(s.set.Place.Workspace, ".git", "worktrees"))
	}
	return held
}

// Home returns the user's home folder, or "".
func (s *Scope) Home() string { return s.set.Env.Home() }

// Homes returns the folders that git and kubectl may take for the home, in their order. Only Windows has several.
func (s *Scope) Homes() []string { return s.set.Env.Homes() }

// Getenv returns a variable of the command's environment, pins included. The pack must list it in `variables`.
func (s *Scope) Getenv(name string) string { return s.set.Env.Get(name) }

// LookupEnv is Getenv for a variable that the workspace names, and tells an empty one from none.
func (s *Scope) LookupEnv(name string) (value string, set bool) { return s.set.Env.Lookup(name) }

// Command returns the call's command words. Without a call, it and the next three give nothing.
func (s *Scope) Command() []string {
	words := s.ofCall((*policy.Call).Words)
	if s.Standalone() && s.call != nil {
		return slices.Insert(words, 0, s.set.Under)
	}
	return words
}

// Standalone reports whether the program is only one command of the CLI. Command has that word, but a probe must leave it out.
func (s *Scope) Standalone() bool { return s.set.Under != "" }

// Operands returns the call's operands.
func (s *Scope) Operands() []string {
	return s.ofCall(func(c *policy.Call) []string { return c.Operands })
}

// Input returns the call's standard input. A name for that, such as "-", is also what Read gives it for.
func (s *Scope) Input() (text string, given bool) {
	input := s.ofCall(func(c *policy.Call) []string {
		if c.Input == nil {
			return nil
		}
		return []string{*c.Input}
	})
	return strings.Join(input, ""), len(input) > 0
}

// Option returns each value that the call gives for an option.
func (s *Scope) Option(name string) []string {
	return s.ofCall(func(c *policy.Call) []string { return c.Values(name) })
}

// Last returns the last value of an option, or "".
func (s *Scope) Last(name string) string {
	if values := s.Option(name); len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

// ArgvWith returns the call's arguments with more options after the command words.
func (s *Scope) ArgvWith(options ...string) []string {
	return s.ofCall(func(c *policy.Call) []string { return c.With(options) })
}

// Is reports whether the call's command matches one of the patterns.
func (s *Scope) Is(patterns ...string) bool { return policy.MatchAny(patterns, s.Command()) }

// Forward returns the call's values for some options as --name=value, for a probe.
func (s *Scope) Forward(names ...string) (args []string) {
	for _, name := range names {
		for _, value := range s.Option(name) {
			args = append(args, name+"="+value)
		}
	}
	return args
}

func (s *Scope) ofCall(part func(*policy.Call) []string) []string {
	q := question{part: part}
	q.answer = q.ask(s.call)
	s.result.asked = append(s.result.asked, q)
	return slices.Clone(q.answer)
}

// Abs makes a path absolute, from Dir.
func (s *Scope) Abs(path string) string {
	if filepath.IsAbs(path) || isInputFile(path) {
		return path
	}
	return filepath.Clean(s.Opened(path))
}

// Files returns the absolute paths that a template names, whether or not they exist. It may hold globs, and
// a list as in PATH. The template must be the pack's own text: for a name from elsewhere use Abs or Glob.
func (s *Scope) Files(template string) (paths []string) {
	wild := strings.ContainsAny(template, "*?[")
	for _, pattern := range s.set.Env.ExpandList(template) {
		pattern = s.Abs(pattern)
		if !wild {
			paths = append(paths, pattern)
			continue
		}
		// The part that exists is taken as it stands, since a folder's name may hold a bracket.
		base := filepath.Dir(pattern)
		for !s.stampFolder(base) && base != filepath.Dir(base) {
			base = filepath.Dir(base)
		}
		rest, _ := filepath.Rel(base, pattern)
		paths = append(paths, s.Glob(base, filepath.ToSlash(rest))...)
	}
	return paths
}

// Glob returns the paths below dir that match a pattern, whose parts are joined by slashes.
func (s *Scope) Glob(dir, pattern string) (paths []string) {
	dir = s.Abs(dir)
	s.stampFolder(dir)
	for part := pattern; part != "." && part != "/"; part = path.Dir(part) {
		matches, _ := fs.Glob(os.DirFS(dir), part)
		for _, match := range matches {
			match = filepath.Join(dir, match)
			if part == pattern {
				paths = append(paths, match)
			} else {
				s.stampFolder(match) // a new match changes one of these folders
			}
		}
	}
	return paths
}

// Stat follows symlinks, and returns nil if there is nothing at path. The fact is stale once that changes, or the file does.
func (s *Scope) Stat(path string) fs.FileInfo {
	info, _ := s.stamp(s.Abs(path), false)
	return info
}

// Watch is Stat for files that a probe reads.
func (s *Scope) Watch(paths ...string) {
	for _, path := range paths {
		if path != "" {
			s.Stat(path)
		}
	}
}

// Read returns the text of a file, without a byte order mark. What is missing, or no plain file, is not found.
func (s *Scope) Read(path string) (text string, found bool, err error) {
	if path == "" {
		return "", false, nil
	}
	if policy.IsInput(path) {
		text, found = s.Input()
		return strings.TrimPrefix(text, "\ufeff"), found, nil
	}
	path = s.Abs(path)
	switch info, err := s.stamp(path, false); {
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || err == nil && !policy.IsFile(info.Mode()):
		return "", false, nil
	case err == nil && info.Size() > maxFile:
		return "", false, fmt.Errorf("%s is larger than %d MB", path, maxFile>>20)
	}
	data, err := os.ReadFile(path)
	return strings.TrimPrefix(string(data), "\ufeff"), err == nil, err
}

// PassOver notes that the fact goes on without a file that does not parse. doctor tells the user.
func (s *Scope) PassOver() { s.result.passedOver = true }

func (s *Scope) stampFolder(path string) (exists bool) {
	_, err := s.stamp(path, true)
	return err == nil
}

func (s *Scope) stamp(path string, glob bool) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	s.result.rest(stamp{path, info, glob})
	return info, err
}

// Run returns the output of a probe, which starts in Dir unless it says otherwise. There is no answer if the program
// is not installed or exits with 1. Any other failure is an error.
func (s *Scope) Run(p Probe) (output string, answered bool, err error) {
	if p.Dir == "" {
		p.Dir = s.Dir
	}
	s.probed = true
	ctx, cancel := context.WithTimeout(s.ctx, timeout)
	defer cancel()
	return s.set.Run(ctx, p)
}

// Output waits until the command has ended, and returns its standard output. Only the fact `sources` has one.
func (s *Scope) Output() io.Reader {
	if s.output == nil {
		return strings.NewReader("")
	}
	return s.output()
}

// Fact returns the values of another of the pack's facts.
func (s *Scope) Fact(name string) ([]string, error) {
	other := s.set.named(name, s.call, s.asking)
	s.result.include(other)
	return other.values, other.err
}

// Expires sets how long the result holds, whatever its files do.
func (s *Scope) Expires(age time.Duration) {
	s.timed = true
	s.result.expireBy(time.Now().Add(age))
}

// TempFile returns the path of a private file that holds text.
func (s *Scope) TempFile(text string) (string, error) { return s.set.TempFile(text) }
