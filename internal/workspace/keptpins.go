package workspace

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/cligate/cligate/internal/environ"
)

// keptPins returns the pins in the PinFolder, which the first process to need them puts there. They count only for the
// same variables, so that a line can still choose another target. It reports false if there is no such folder to use.
func (w *Workspace) keptPins(cli *CLI) (pins environ.Env, ok bool) {
	if w.PinFolder == "" || !cli.HasFact("pins") {
		return nil, false
	}
	given := sha256.New()
	for _, name := range cli.Reading() {
		_, _ = fmt.Fprintf(given, "%q ", w.Env.Get(name)) // a hash takes every write
	}
	_, _ = fmt.Fprint(given, w.Root)
	record := filepath.Join(w.PinFolder, fmt.Sprintf("%s-%.8x.json", cli.Name, given.Sum(nil)))
	if text, err := os.ReadFile(record); err == nil && json.Unmarshal(text, &pins) == nil {
		return pins, true
	}
	facts := w.newFacts(cli, w.baseEnv(cli))
	facts.TempFile = func(text string) (string, error) {
		path := filepath.Join(w.PinFolder, fmt.Sprintf("file-%.8x", sha256.Sum256([]byte(text))))
		return path, atomic.WriteFile(path, strings.NewReader(text))
	}
	if os.MkdirAll(w.PinFolder, 0o700) != nil {
		return nil, false
	}
	pins, err := facts.Values("pins", nil)
	text, _ := json.Marshal(pins) // strings always encode
	return pins, err == nil && atomic.WriteFile(record, bytes.NewReader(text)) == nil
}
