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
			if name, err = strconv.Unquote(name); err != nil {
				return nil, errors.New("a name in the input is quoted in an unusual way")
			}
		}
		name, _, _ = strings.Cut(name, "\x00") // where a name ends in C
		paths = append(paths, under(r.base(), name))
	}
	return paths, nil
}

func revisions(s *facts.Scope) ([]string, error) {
	operands, words := s.Operands(), s.Words()
	if dashes := slices.Index(words, "--"); dashes >= 0 {
		paths := len(words) - dashes - 1
		return operands[:max(len(operands)-paths, 0)], nil
	}
	return slices.DeleteFunc(operands, func(operand string) bool { return s.Stat(operand) != nil }), nil
}
