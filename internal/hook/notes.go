package hook

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/natefinch/atomic"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/shim"
)

// What the three parts tell each other lies in the state folder, which the agent may not write:
//
//	hook/shims/HASH/     shims, and the setup that they stand for
//	hook/lines/HASH/     a note on one line from each hook that has judged it
//	hook/memos/HASH      an answer that may be given again
//	hook/sessions/HASH/  a session's pins, and whether its shell is wrapped
const (
	shimsFolder, linesFolder, memosFolder, sessionsFolder = "shims", "lines", "memos", "sessions"

	setupFile = "setup.json"
	keepFor   = 7 * 24 * time.Hour // after its last use
)

// The variables of a wrapped shell.
const (
	callVariable   = "CLIGATE_CALL"   // the folder of the line's notes; a script's commands have none
	learntVariable = "CLIGATE_LEARNT" // the file in which commands tell the shell of the secrets that they have seen
	setupVariable  = "CLIGATE_SETUP"  // what the shell is to do once it has read the user's own setup
)

// Wrapped reports whether env is that of an agent's shell.
func Wrapped(env environ.Env) bool { return env.Get(learntVariable) != "" }

// A setup is how a hook was started.
type setup struct {
	Client   string
	Flags    []string
	Settings environ.Env // a line may set another HOME, and the config stays the same
	CLIs     []string    // those that are installed
	Tools    []string    // that get a shim too
	Self     string
}

// A note is what a hook has settled about a line.
type note struct {
	gate.Clearance
	Shims           string
	Session, Dir    string
	Pins            string
	Root            string   // of the workspace
	Event, Redeemer string   // for which its request was used up, and by which hook
	In              string   // the folder that it was judged in
	Settled         bool     // the hook has allowed it, or has had it asked about
	Reads           []string // the files that the shell itself opens
	Scripts         bool     // it starts programs whose own commands nobody has seen
}

func hash(texts ...string) string {
	return fmt.Sprintf("%.10x", sha256.Sum256(fmt.Appendf(nil, "%q", texts)))
}

func (h Hook) folder(kind, name string) string {
	return filepath.Join(h.Env.StateDir(), "hook", kind, name)
}

func (h Hook) sessionFolder() string { return h.folder(sessionsFolder, hash(h.Client, h.Session)) }

// makeShims returns the folder of a setup's shims. It is whole once its setup is in it.
func (h Hook) makeShims(s setup) (folder string, err error) {
	text := render.JSON(s)
	folder = h.folder(shimsFolder, hash(string(text)))
	if _, err := os.Stat(filepath.Join(folder, setupFile)); err == nil {
		return folder, os.Chtimes(folder, time.Time{}, time.Now())
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	for _, name := range slices.Concat(s.CLIs, s.Tools) {
		if _, err := shim.Make(s.Self, folder, name); err != nil {
			return "", err
		}
	}
	if s.Client == "opencode" {
		script := fmt.Appendf(nil, launcher, quote(s.Self), quote(folder))
		if err := os.WriteFile(filepath.Join(folder, launcherFile), script, 0o700); err != nil {
			return "", err
		}
	}
	return folder, atomic.WriteFile(filepath.Join(folder, setupFile), bytes.NewReader(text))
}

func isShims(folder string) bool {
	kind := filepath.Dir(folder)
	return filepath.Base(kind) == shimsFolder && filepath.Base(filepath.Dir(kind)) == "hook"
}

// options returns o as the hook had them.
func (s setup) options(o launch.Options) (launch.Options, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	o.Flags(flags)
	o.Client, o.Settings = s.Client, s.Settings
	err := flags.Parse(s.Flags)
	return o, err
}

func read[T setup | note | memo](file string) (value T, err error) {
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

func readSetup(shims string) (setup, error) { return read[setup](filepath.Join(shims, setupFile)) }

// write does not wait for the disk: a note that is lost clears nothing.
func (n note) write(folder string) error {
	file, text := filepath.Join(folder, filepath.Base(n.Shims)), render.JSON(n)
	if old, _ := os.ReadFile(file); bytes.Equal(old, text) {
		return errors.Join(os.Chtimes(file, time.Time{}, time.Now()), os.Chtimes(folder, time.Time{}, time.Now()))
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(folder), "draft-")
	if err != nil {
		return err
	}
	_, err = draft.Write(text)
	return errors.Join(err, draft.Close(), os.Rename(draft.Name(), file))
}

// readNotes returns those of the last time that the line was judged.
func readNotes(folder string) (notes []note) {
	const together = time.Minute
	entries, _ := os.ReadDir(folder) // no hook has seen the line
	written, last := map[string]time.Time{}, time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			written[entry.Name()] = info.ModTime()
			if info.ModTime().After(last) {
				last = info.ModTime()
			}
		}
	}
	for _, entry := range entries {
		if n, err := read[note](filepath.Join(folder, entry.Name())); err == nil && last.Sub(written[entry.Name()]) < together {
			notes = append(notes, n)
		}
	}
	return notes
}

// sweep removes what has not been used for long.
func (h Hook) sweep() {
	old, _ := filepath.Glob(h.folder("*", "*")) // the pattern is well formed
	for _, path := range old {
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > keepFor {
			_ = os.RemoveAll(path) // the next session tries again
		}
	}
}
