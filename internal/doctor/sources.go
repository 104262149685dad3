package doctor

import (
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/redact"
)

// maxSource bounds a file that is searched for the credentials that it gave.
const maxSource = 16 << 20

// sources says where a CLI's credentials come from. It holds none of them.
type sources struct {
	Places    []string // files, and variables with a $ before them
	Elsewhere int      // values that were decoded, or that a program gave
	TooShort  int      // values that are not masked
	Suspects  []string // the files that were read, if none gave a value and one does not parse
}

// findSources finds the credentials that the CLI's pack names. With an error come those that could be read.
func findSources(w *workspace.Workspace, cli *workspace.CLI) (s sources, err error) {
	values, err := w.Fact(cli, "credentials", nil)
	values = slices.Compact(slices.Sorted(slices.Values(values)))
	redactor := w.Redactor()
	masked := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return !redactor.Holds(value) })
	s.TooShort = len(values) - len(masked)
	unplaced := slices.Clone(masked)
	look := func(place, text string) {
		within := func(value string) bool { return strings.Contains(text, value) }
		if slices.ContainsFunc(masked, within) {
			s.Places, unplaced = append(s.Places, place), slices.DeleteFunc(unplaced, within)
		}
	}
	for _, pair := range w.Env {
		name, value, _ := strings.Cut(pair, "=")
		look("$"+name, value)
	}
	for _, path := range w.Facts(cli).Files("credentials") {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() <= maxSource {
			text, _ := os.ReadFile(path) // the fact reports a file that it cannot read
			look(path, string(text))
			s.Suspects = append(s.Suspects, path)
		}
	}
	if len(values) > 0 || s.Suspects != nil && !w.Facts(cli).PassesOver("credentials") {
		s.Suspects = nil
	}
	s.Elsewhere = len(unplaced)
	return s, err
}

// secretVariables names the variables that are masked for every CLI, because they look like secrets.
func secretVariables(env environ.Env) (names []string) {
	for _, pair := range env {
		if name, _, _ := strings.Cut(pair, "="); len(redact.FromEnv([]string{pair})) > 0 {
			names = append(names, "$"+name)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
