package hook

import (
	"context"
	"strings"

	"github.com/cligate/cligate/policy"
)

// maskOutput replaces what a tool has returned, if it holds a secret.
func (h Hook) maskOutput(ctx context.Context, e event) (a answer, err error) {
	if e.output == nil || e.ranLine && h.isWrapped() { // which was masked as it came
		return a, nil
	}
	w, err := h.masking()
	if err != nil {
		return a, err
	}
	defer w.Close()
	paths := h.fileCall(e).paths
	for _, text := range stringsIn(e.output) {
		paths = append(paths, filesNamedIn(text, e.dir)...)
	}
	w.Learn(ctx, w.Sources(paths...)...) // a part of a file may lack its labels
	changed := false
	masked := mapStrings(e.output, func(text string) string {
		shown := w.Mask(ctx, text)
		changed = changed || shown != text
		return shown
	})
	if changed {
		a.output = masked
	}
	return a, nil
}

// filesNamedIn returns what stands before the lines of a search.
func filesNamedIn(text, dir string) (paths []string) {
	const most = 2000
	for line := range strings.Lines(text) {
		name, _, found := strings.Cut(line, ":")
		if !found || !strings.Contains(name, ".") || strings.ContainsAny(name, "\t\"'=") || len(paths) == most {
			continue
		}
		if path := policy.PathFrom(dir, strings.TrimSpace(name)); len(paths) == 0 || paths[len(paths)-1] != path {
			paths = append(paths, path)
		}
	}
	return paths
}
