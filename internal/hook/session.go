package hook

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"
	"mvdan.cc/sh/v3/syntax"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// prelude starts the shell anew under [Shell]. The second time round it undoes what the user's own setup has done to PATH.
// Claude Code keeps a line with pkill out of the arguments, in a variable that it has unset by now.
const prelude = `
if [ -n "${CLIGATE_SETUP-}" ]; then
  eval "$CLIGATE_SETUP"; unset CLIGATE_SETUP; _cligate_wrapped=1
elif [ -z "${_cligate_wrapped-}" ]; then
  case "${BASH_EXECUTION_STRING:-${ZSH_EXECUTION_STRING-}}" in '\eval '*)
    while IFS= read -rd '' _pair; do case "$_pair" in ` + hiddenText + `=*) export "$_pair" ;; esac; done </proc/self/environ ;;
  esac
  exec %s shell --in "${BASH:-${ZSH_ARGZERO:-bash}}" %s "${BASH_EXECUTION_STRING:-${ZSH_EXECUTION_STRING-}}"
fi
`

const hiddenText = "__CLAUDE_CC_COMMAND_TEXT"

// threadPrelude is what Codex's bash reads at its start, by BASH_ENV. It passes over scripts, the shell that only restores
// Codex's snapshot, a line that has been rewritten, a terminal, and a sandbox in which nothing can be recorded.
const threadPrelude = `case "${BASH_EXECUTION_STRING-}" in
'' | __CODEX_SNAPSHOT* | *"shell_snapshots/"* | %[1]s*) ;;
*) if [ -z "${CLIGATE_LEARNT-}" ] && [ ! -t 1 ] && [ -w %[2]s ]; then exec %[3]s shell --in "$BASH" %[4]s "$BASH_EXECUTION_STRING"; fi ;;
esac
`

// wrapThread gives the lines that are left to Codex's own rules a shell with shims, behind those rules.
func (j *hearing) wrapThread(shims string) error {
	if j.Client != "codex" || !filepath.IsLocal(j.Session) || filepath.Base(j.Session) != j.Session {
		return nil
	}
	self := quote(j.setup.Self)
	text := fmt.Sprintf(threadPrelude, quote(self+" shell "), quote(j.Env.StateDir()), self, quote(shims))
	return atomic.WriteFile(j.folder(sessionsFolder, "codex-"+j.Session), strings.NewReader(text))
}

// launcher is the prelude for a client that lets us name its shell. It is started as `launcher -c LINE`.
// The client joins the two streams, and only one pipe keeps their order.
const launcher = `#!/bin/sh
exec %s shell --in "$CLIGATE_SHELL" %s "$2" 2>&1
`

const wrappedFile, launcherFile = "wrapped", "cligate-shell"

// concerns reports whether the event is this hook's to answer. A session that has been within its folder stays so.
func (h Hook) concerns(e event) (bool, error) {
	if h.Within == "" {
		return true, nil
	}
	within := policy.RealPath(h.Within)
	mark := filepath.Join(h.sessionFolder(), "within-"+hash(within))
	if _, err := os.Stat(mark); err == nil && h.Session != "" {
		return true, nil
	}
	place, err := workspace.Locate(e.dir, h.Env)
	if err == nil && !under(within, place.Dir) && place.Main() != within {
		return false, nil
	}
	err = errors.Join(h.touchSession(), os.WriteFile(mark, nil, 0o600))
	return err == nil, err
}

// startSession has the client's shell wrapped behind its back, if the client can do that. Its rules then see the line as typed.
func (h Hook) startSession() error {
	envFile := h.Env.Get("CLAUDE_ENV_FILE")
	if envFile == "" {
		return nil
	}
	catalog, err := h.Catalog()
	if err != nil {
		return err
	}
	s, err := h.setup(catalog)
	if err != nil {
		return err
	}
	shims, err := h.makeShims(s)
	if err := errors.Join(err, h.touchSession()); err != nil {
		return err
	}
	file, err := os.OpenFile(envFile, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(file, prelude, quote(s.Self), quote(shims))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(h.sessionFolder(), wrappedFile), nil, 0o600)
}

func (h Hook) isWrapped() bool {
	_, err := os.Stat(filepath.Join(h.sessionFolder(), wrappedFile))
	return err == nil || h.Client == "opencode"
}

// touchSession keeps the session's folder from being swept. A new session sweeps.
func (h Hook) touchSession() error {
	if h.Env.StateDir() == "" {
		return errors.New("there is no home folder for the hook's notes: set HOME")
	}
	if os.Chtimes(h.sessionFolder(), time.Time{}, time.Now()) == nil {
		return nil
	}
	h.sweep()
	return os.MkdirAll(h.sessionFolder(), 0o700)
}

// gated returns the CLIs that this hook stands before.
func (h Hook) gated(catalog *pack.Catalog) []string {
	if len(h.CLIs) > 0 {
		return h.CLIs
	}
	return catalog.Configured()
}

// installed keeps a shim from making a program seem to be there.
func installed(names []string, path string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		_, err := exec.LookPath(name, path)
		return err != nil
	})
}

func (h Hook) setup(catalog *pack.Catalog) (setup, error) {
	flags, path := h.Options, h.Env.Get("PATH")
	flags.Dir = "" // each line has its own
	self, err := shim.Self(path)
	err = errors.Join(err, catalog.Known(h.CLIs...))
	return setup{
		Client: h.Client, Flags: flags.Args(), CLIs: installed(h.gated(catalog), path), Self: self,
		Settings: []string{"XDG_CONFIG_HOME=" + filepath.Dir(h.Env.ConfigDir()), "XDG_STATE_HOME=" + filepath.Dir(h.Env.StateDir())},
	}, err
}

// quote keeps line ends as they are, so that a person can read the text in a prompt.
func quote(word string) string {
	if quoted, err := syntax.Quote(word, syntax.LangPOSIX); err == nil && quoted == word {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
