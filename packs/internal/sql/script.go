package sql

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// maxFiles bounds the files of one script, which may include each other.
const maxFiles = 64

// A Script is all that one call has its client do.
type Script struct {
	Steps      []Step
	Files      []string // that it reads, as it names them
	ReadsInput bool
	Err        error // why some of it cannot be told

	dialect *Dialect
	scope   *facts.Scope
}

// NewScript returns an empty script for a call.
func NewScript(d *Dialect, s *facts.Scope) *Script { return &Script{dialect: d, scope: s} }

// Doubt notes why some of the script cannot be told. It keeps the first error, and passes over nil.
func (s *Script) Doubt(err error) { s.Err = cmp.Or(s.Err, err) }

// Add adds a step.
func (s *Script) Add(step Step) { s.Steps = append(s.Steps, step) }

// AddTokens adds a statement, unless it is empty, and reports whether it has.
func (s *Script) AddTokens(tokens Nodes) bool {
	n, err := Nest(tokens)
	s.Doubt(err)
	if len(n) > 0 {
		s.Add(s.dialect.Classify(n))
	}
	return len(n) > 0
}

// AddSQL adds the statements of a text that goes to the server as it is.
func (s *Script) AddSQL(text string) {
	for text != "" {
		tokens, rest, err := s.dialect.Cut(text)
		s.Doubt(err)
		if strings.HasPrefix(rest, `\`) {
			s.Doubt(errors.New("it has a backslash where the client takes no commands"))
		}
		s.AddTokens(tokens)
		text = PastEnd(rest)
	}
}

// Input returns the standard input, from which the client takes its commands.
func (s *Script) Input() string {
	s.ReadsInput = true
	text, _, _ := s.scope.Read("-") // this name is never opened
	if text == "" {
		s.Doubt(errors.New("its statements come from its input"))
	}
	return text
}

// File returns the text of a file that the client runs.
func (s *Script) File(name string) string {
	if policy.IsInput(name) {
		return s.Input()
	}
	if len(s.Files) >= maxFiles {
		s.Doubt(fmt.Errorf("it runs over %d files", maxFiles))
		return ""
	}
	s.Files = append(s.Files, name)
	if strings.HasPrefix(name, "~") || policy.IsRemote(s.scope.Dir, name) {
		s.Doubt(errors.New("it runs a file that is elsewhere"))
		return ""
	}
	text, found, err := s.scope.ReadNamed(name)
	s.Doubt(err)
	if !found {
		s.Doubt(fmt.Errorf("there is no file %.80s", name))
	}
	return text
}

// OnlyReads reports whether the script can run under the guard.
func (s *Script) OnlyReads() bool {
	return s.Err == nil && !slices.ContainsFunc(s.Steps, func(step Step) bool { return !step.harmless() })
}

// Databases returns those that the script works in, given the one that it starts in.
func (s *Script) Databases(first string) []string {
	names := []string{first}
	for i, step := range s.Steps {
		if step.Database == "" {
			continue
		}
		if i == 0 { // nothing runs in the first: if the move fails, the client stops
			names = nil
		}
		names = AppendNew(names, step.Database)
	}
	return names
}

// Commands names what the script does, the changes first. What only frames the others or sets their format is left out.
func (s *Script) Commands() []string {
	var changes, reads, rest []string
	for _, step := range s.Steps {
		switch {
		case !step.harmless() && step.Role != Framing:
			changes = AppendNew(changes, step.Commands...)
		case step.Role == Read:
			reads = AppendNew(reads, step.Commands...)
		default:
			rest = AppendNew(rest, step.Commands...)
		}
	}
	if len(changes)+len(reads) == 0 {
		return rest
	}
	return append(changes, reads...)
}

// IsNull reports whether a file's name is that of the null device.
func IsNull(name string) bool { return name == os.DevNull || name == "/dev/null" }
