package exec

import (
	"fmt"
	"path/filepath"
	"strings"
)

func isBatch(path string) bool {
	// Windows drops dots and spaces from the end of a name.
	ext := strings.ToLower(filepath.Ext(strings.TrimRight(path, ". ")))
	return ext == ".cmd" || ext == ".bat"
}

// batchLine is the cmd.exe command line that runs a batch file. Quotes keep
// every character as text but a few, which are refused.
func batchLine(argv []string) (string, error) {
	words := make([]string, len(argv))
	for i, arg := range argv {
		if at := strings.IndexAny(arg, "\"%!\r\n"); at >= 0 {
			return "", fmt.Errorf("%s is a batch file, and cmd.exe would interpret the %q in argument %d", argv[0], arg[at], i)
		}
		// Backslashes ahead of a quote are doubled, or they would escape it.
		lastBackslashes := arg[len(strings.TrimRight(arg, `\`)):]
		words[i] = `"` + arg + lastBackslashes + `"`
	}
	return `cmd.exe /d /v:off /s /c "` + strings.Join(words, " ") + `"`, nil
}
