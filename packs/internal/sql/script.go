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

// Doubt keeps the first error.
func (s *Script) Doubt(err error) { s.Err = cmp.Or(s.Err, err) }

// Add adds a step.
func (s *Script) Add(step Step) { s.Steps = append(s.Steps, step) }

// AddTokens adds a statement, unless it is empty, and reports whether it has.
func (s *Script) AddTokens(tokens Nodes) bool {
	n, err := Nest(tokens)
	if s.Doubt(err); len(n) > 0 {
		s.Add(s.dialect.Classify(n))
	}
	return len(n) > 0
}

// AddSQL adds the statements of a text that goes to the server as it is.
func (s *Script) AddSQL(text string) {
	for text != "" {
		tokens, rest, err := s.dialect.Cut(text)
		if s.Doubt(err); strings.HasPrefix(rest, `\`) {
			s.Doubt(errors.New("it has a backslash where the client takes no commands"))
		}
		s.AddTokens(tokens)
		text = rest[min(1, len(rest)):]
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
	} else if len(s.Files) >= maxFiles {
		s.Doubt(fmt.Errorf("it runs over %d files", maxFiles))
		return ""
	}
	s.Files = append(s.Files, name)
	if strings.HasPrefix(name, "~") || policy.IsRemote(s.scope.Dir, name) {
		s.Doubt(errors.New("it runs a file that is elsewhere"))
		return ""
	}
	text, found, err := s.scope.ReadNamed(name)
	if s.Doubt(err); !found {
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
		if i == 0 && step.Database != "" { // if that fails, the client stops
			names = nil
		}
		if step.Database != "" && !slices.Contains(names, step.Database) {
			names = append(names, step.Database)
		}
	}
	return names
}

// Commands names what the script does, the changes first. What only frames the others or sets their format is left out.
func (s *Script) Commands() []string {
	var changes, reads, rest []string
	for _, step := range s.Steps {
		list := &rest
		if step.Role == Change || step.Role != Framing && len(step.Findings) > 0 {
			list = &changes
		} else if step.Role == Read {
			list = &reads
		}
		for _, command := range step.Commands {
			if !slices.Contains(*list, command) {
				*list = append(*list, command)
			}
		}
	}
	if len(changes)+len(reads) == 0 {
		return rest
	}
	return append(changes, reads...)
}

func gather[T ~string](s *Script, of func(Step) []T) (all []string) {
	for _, step := range s.Steps {
		for _, value := range of(step) {
			all = append(all, string(value))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// summary says in a prompt what the command line does not show.
func (s *Script) summary() (text string) {
	counts := map[string]int{}
	var changes []string
	for _, step := range s.Steps {
		for _, command := range step.Commands {
			if command = strings.TrimSpace(command); step.Role == Change {
				if counts[command]++; counts[command] == 1 {
					changes = append(changes, command)
				}
			}
		}
	}
	var parts []string
	for _, command := range changes {
		parts = append(parts, fmt.Sprintf("%d %s", counts[command], command))
	}
	if len(parts) > 0 && (s.ReadsInput || len(s.Files) > 0) {
		text = "changes: " + strings.Join(parts, ", ") + ". "
	}
	if functions := gather(s, func(step Step) []string { return step.Functions }); len(functions) > 0 {
		text += "calls: " + strings.Join(functions, ", ")
	}
	return strings.TrimSpace(text)
}

// Facts returns the facts that every database client has, and the pack's own beside them.
func Facts(script func(*facts.Scope) (*Script, error), own map[string]facts.Func) map[string]facts.Func {
	of := func(values func(*Script) []string) facts.Func {
		return func(scope *facts.Scope) ([]string, error) {
			s, err := script(scope)
			if err != nil {
				return nil, err
			}
			return values(s), nil
		}
	}
	own["commands"] = func(scope *facts.Scope) ([]string, error) {
		s, err := script(scope)
		if err != nil {
			return nil, err
		}
		return s.Commands(), s.Err
	}
	own["findings"] = of(func(s *Script) []string { return gather(s, func(step Step) []Finding { return step.Findings }) })
	own["secret-strings"] = of(func(s *Script) []string { return gather(s, func(step Step) []string { return step.Secrets }) })
	own["files"] = of(func(s *Script) []string { return s.Files })
	own["reads-input"] = of(func(s *Script) []string { return facts.Of(s.ReadsInput) })
	own["summary"] = of(func(s *Script) []string { return []string{s.summary()} })
	return own
}

// IsNull reports whether a file's name is that of the null device.
func IsNull(name string) bool { return name == os.DevNull || name == "/dev/null" }
