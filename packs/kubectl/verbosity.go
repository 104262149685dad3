package kubectl

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// logsBodies holds if the client may log what the server sends, as it does from level 8 up.
func logsBodies(s *facts.Scope) ([]string, error) {
	return facts.Of(slices.ContainsFunc(s.Option("--v"), mayBeLoud) || len(s.Option("--vmodule")) > 0 || hidesLevel(s)), nil
}

func mayBeLoud(level string) bool { return len(level) != 1 || level < "0" || level > "7" }

// hidesLevel reports a level inside another option's value, as in `-L -v 9` and `-L a-v=9`.
// kubectl searches the raw words for one before it parses them.
func hidesLevel(s *facts.Scope) bool {
	values := s.OptionValues()
	return slices.Contains(values, "-v") || slices.Contains(values, "--v") || slices.ContainsFunc(s.Words(), func(word string) bool {
		_, value, _ := strings.Cut(word, "=")
		value = strings.TrimPrefix(value, "+")
		level := strings.TrimSuffix(value, strings.TrimLeft(value, "0123456789"))
		return strings.Contains(word, "-v=") && level != "" && mayBeLoud(level)
	})
}
