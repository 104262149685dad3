package git

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// listedFiles gives each from the top of the work tree, where git has moved by the time that it reads the list.
func listedFiles(s *facts.Scope, r *repository) (paths []string, err error) {
	input, _ := s.Input()
	for _, name := range lines(input) {
		name = strings.TrimSuffix(name, "\r")
		if strings.HasPrefix(name, `"`) {
			name, err = strconv.Unquote(name)
			if err != nil {
				return nil, errors.New("a name in the input is quoted in an unusual way")
			}
		}
		name, _, _ = strings.Cut(name, "\x00") // where a name ends in C
		paths = append(paths, under(r.base(), name))
	}
	return paths, nil
}

// revisions gives the operands that are no paths: those before a --, or else those that name no file.
func revisions(s *facts.Scope) ([]string, error) {
	operands := s.Operands()
	if paths := afterDashes(s.Words()); paths >= 0 {
		return operands[:max(len(operands)-paths, 0)], nil
	}
	return slices.DeleteFunc(operands, func(operand string) bool { return s.Stat(operand) != nil }), nil
}

// afterDashes returns how many words follow a --, or -1 if there is none.
func afterDashes(words []string) int {
	dashes := slices.Index(words, "--")
	if dashes < 0 {
		return -1
	}
	return len(words) - dashes - 1
}
