package sql

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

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
	// Only this one fails for a script that cannot be told.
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

// gather returns the values of all the steps, sorted and each once.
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
func (s *Script) summary() string {
	var parts []string
	changes := s.countedChanges()
	if len(changes) > 0 && (s.ReadsInput || len(s.Files) > 0) {
		parts = append(parts, "changes: "+strings.Join(changes, ", ")+".")
	}
	functions := gather(s, func(step Step) []string { return step.Functions })
	if len(functions) > 0 {
		parts = append(parts, "calls: "+strings.Join(functions, ", "))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

// countedChanges returns texts such as "2 insert", in the order in which each command first comes.
func (s *Script) countedChanges() (texts []string) {
	var commands []string
	counts := map[string]int{}
	for _, step := range s.Steps {
		if step.Role != Change {
			continue
		}
		for _, command := range step.Commands {
			command = strings.TrimSpace(command)
			if counts[command] == 0 {
				commands = append(commands, command)
			}
			counts[command]++
		}
	}
	for _, command := range commands {
		texts = append(texts, fmt.Sprintf("%d %s", counts[command], command))
	}
	return texts
}
