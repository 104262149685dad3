package hook

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
)

const memoLife = 10 * time.Minute

// A memo lets a line of reads be allowed again without reading a pack or asking a program, while its grounds hold.
// It clears no change: each command is judged once more when it runs.
type memo struct {
	facts.Grounds
	Command, Shell string // of the answer
	Notes          string
	Note           note
}

func (h Hook) memoFile(e event) string {
	surroundings := []string{h.Client, e.name, e.session, e.dir, e.command, strings.Join(h.CLIs, " "), strconv.FormatBool(h.isWrapped())}
	return h.folder(memosFolder, hash(slices.Concat(surroundings, h.Args(), h.Env)...))
}

func recall(file string) (a answer, ok bool) {
	m, err := read[memo](file)
	if err != nil || !m.Hold() {
		return a, false
	}
	if err := m.Note.write(m.Notes); err != nil {
		return a, false
	}
	return answer{decision: allow, command: m.Command, shell: m.Shell}, true
}

// remember leaves a memo if it may. One that is cut short does not parse, and is none.
func (j *hearing) remember(a answer, n note) {
	if a.decision != allow || n.RequestID != "" || slices.ContainsFunc(j.plan.Steps, j.mayTurn) {
		return
	}
	m := memo{
		Grounds: facts.Grounds{Until: time.Now().Add(memoLife)},
		Command: a.command, Shell: a.shell, Notes: j.notesFolder(j.text), Note: n,
	}
	w := j.gate.Workspace
	for _, cli := range w.CLIs {
		m.Include(w.Facts(cli))
	}
	m.Watch(j.setup.Self, filepath.Join(n.Shims, setupFile))
	m.Watch(w.Catalog.SystemFile(), filepath.Join(j.Env.ConfigDir(), "config.yaml"), w.Catalog.UserDir)
	for dir := w.Dir; under(w.Root, dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		m.Watch(filepath.Join(dir, ".cligate.yaml"))
	}
	if os.MkdirAll(filepath.Dir(j.memo), 0o700) == nil {
		_ = os.WriteFile(j.memo, render.JSON(m), 0o600)
	}
}

// mayTurn reports whether a step is more than a read, or could become so unnoticed: it has no shim, and may name a file.
func (j *hearing) mayTurn(s workspace.Step) bool {
	if s.Plan == nil || s.Plan.IsChange() || s.Kind != line.Typed || len(s.Env) > 0 {
		return true
	}
	name := s.Plan.CLI.Name
	hasValue := func(arg string) bool { return !strings.HasPrefix(arg, "-") || strings.ContainsAny(arg, "=/.") }
	return !slices.Contains(j.setup.CLIs, name) && !slices.Contains(j.setup.Tools, name) && slices.ContainsFunc(s.Argv[1:], hasValue)
}
