package policy

import (
	"slices"
	"strings"
)

var inputFiles = []string{"/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"}

// IsInput reports whether a file's name stands for the standard input.
func IsInput(name string) bool {
	return name == "-" || slices.Contains(inputFiles, name)
}

// inputNamedIn finds such a name at the end of a word like key=@/dev/stdin. A dash can mean too much else.
func inputNamedIn(word string) string {
	for _, name := range inputFiles {
		before, ok := strings.CutSuffix(word, name)
		if !ok || strings.Contains(before, " ") {
			continue
		}
		afterSeparator := strings.TrimRight(before, "=@,/") != before
		afterShortOption := len(before) == len("-f") && before[0] == '-'
		if before == "" || afterSeparator || afterShortOption {
			return name
		}
	}
	return ""
}
