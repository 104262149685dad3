package tofu

import (
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// openedByInput takes each line for an expression, as console does. A call that goes on over several lines does not parse.
func openedByInput(s *facts.Scope) ([]string, error) {
	input, _ := s.Input()
	t := trail{scope: s}
	for line := range strings.Lines(input) {
		if !strings.Contains(line, "file") && !strings.Contains(line, "template") {
			continue
		}
		expr, err := parseTemplate("the input", "${"+line+"}")
		if err != nil {
			return nil, err
		}
		for _, call := range t.fileCalls(expr) {
			t.open(module{dir: "."}, call)
		}
	}
	return t.paths, t.err
}
