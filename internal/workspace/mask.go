package workspace

import (
	"context"
	"io"
	"os"
	"slices"

	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/screen"
)

// This file masks text that no plan has printed, such as a shell's output or a file tool's result.

// Relay masks what any program prints, by all that the workspace knows and by the values that recall gives.
func (w *Workspace) Relay(store *output.Store, stdout, stderr io.Writer, recall func() []string) *screen.Relay {
	return &screen.Relay{
		Masks: screen.Masks{Store: store, Redactor: w.outputRedactor, Memory: w.memory}, Stdout: stdout, Stderr: stderr, Broken: func() {},
		Before: func() {
			for _, value := range recall() {
				w.memory.Add(value)
			}
		},
	}
}

// Mask returns a text as a command's output would be shown. The secrets of the texts beside it are masked too.
func (w *Workspace) Mask(ctx context.Context, text string, beside ...string) string {
	store := output.NewStore()
	defer store.Close()
	s := screen.New(ctx, screen.Masks{
		Store: store, Redactor: w.outputRedactor, Memory: w.memory, Sources: func(func() io.Reader) []string { return beside },
	})
	_, _ = io.WriteString(s.Stdout, text) // a capture takes every write
	s.Finish(ctx, false)
	if s.Stdout.Withheld != nil {
		return "[not shown: it may hold secrets that could not be masked]"
	}
	masked, _ := io.ReadAll(s.Stdout.Capture.Reader())
	return string(masked)
}

// Learn has the secrets in the texts masked from now on.
func (w *Workspace) Learn(ctx context.Context, texts ...string) {
	for _, text := range texts {
		w.Mask(ctx, text)
	}
}

// Sources returns the texts of those files that hold settings, as they are studied for cat.
func (w *Workspace) Sources(paths ...string) []string {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		info, err := os.Stat(path)
		return err != nil || !info.Mode().IsRegular()
	})
	if len(paths) == 0 {
		return nil
	}
	cat, err := w.Visitor("cat")
	if err != nil {
		return nil
	}
	d, _ := w.decide(cat, append([]string{"--"}, paths...), w.world) // with no call there are none
	texts, _ := w.Fact(cat, "sources", d.Call)
	return texts
}
