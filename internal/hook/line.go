package hook

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A hearing is the judging of one line.
type hearing struct {
	Hook
	event
	gate  *gate.Gate
	setup setup
	text  string // as it is to run
	plan  *workspace.LinePlan

	memo     string // the file in which the answer may be remembered
	redeemer string // the hook that has used up the line's request, or is to
}

func (h Hook) judgeLine(ctx context.Context, e event) (answer, error) {
	if err := h.touchSession(); err != nil {
		return answer{}, err
	}
	memo := h.memoFile(e)
	if a, ok := recall(memo); ok {
		return a, nil
	}
	h.Pins = filepath.Join(h.sessionFolder(), "pins")
	w, err := h.Workspace()
	if err != nil {
		return answer{}, err
	}
	if _, err := w.Catalog.Ledger(true); err != nil { // as in the home folder: no approval counts there, and the rest must work
		h.Preapproved = false
	}
	j := &hearing{Hook: h, event: e, memo: memo}
	if j.setup, err = h.setup(w.Catalog); err != nil {
		return answer{}, err
	}
	j.text = j.unwrapped(e.command)
	if err := w.Add(j.named(h.gated(w.Catalog))...); err != nil {
		return answer{}, err
	}
	if j.gate, err = h.GateOn(w); err != nil {
		return answer{}, err
	}
	defer j.gate.Close()
	if err := j.judge(); err != nil {
		return answer{}, err
	}
	approved := ""
	if h.Preapproved && j.plan.Verdict != policy.ReadOnly {
		defer j.takeTurn()()
		approved, j.redeemer = j.approvedBeside()
	}
	advice, err := j.gate.Advise(ctx, j.text, j.plan, e.canAsk, approved)
	if err != nil {
		return answer{}, err
	}
	return j.conclude(advice)
}

var word = regexp.MustCompile(`[\w.-]+`)

// named returns the gated CLIs that the line may start. Only their packs are read.
func (j *hearing) named(gated []string) []string {
	names := word.FindAllString(j.text, -1)
	if parsed, err := line.Parse(j.text); err == nil {
		for _, program := range parsed.Programs(j.dir) {
			names = append(names, shim.Name(program))
		}
	}
	return slices.DeleteFunc(slices.Clone(gated), func(name string) bool { return !slices.Contains(names, name) })
}

func (j *hearing) judge() (err error) {
	w := j.gate.Workspace
	if j.plan, err = w.JudgeText(j.text, j.dir); err != nil {
		return err
	}
	if byName := j.byName(); byName != j.text {
		j.text = byName
		if j.plan, err = w.JudgeText(j.text, j.dir); err != nil {
			return err
		}
	}
	return j.guardOwn()
}

// byName returns the line with its name for each judged program that it gives a path for, which would pass the shim by.
func (j *hearing) byName() string {
	text := j.text
	for _, s := range j.plan.Steps {
		if s.Plan != nil && s.Path != "" {
			text = strings.Replace(text, s.Source, strings.Replace(s.Source, s.Path, s.Plan.CLI.Name, 1), 1)
		}
	}
	return text
}

// conclude makes the answer of the gate's advice, and leaves a note for the shell that will run the line.
func (j *hearing) conclude(advice gate.Advice) (answer, error) {
	a, err := j.decide(advice)
	if err != nil {
		return a, err
	}
	settled := a.decision != "" || advice.Clearance.RequestID != ""
	if j.isSlashCommand() && (j.text != j.command || !j.isWrapped()) { // it would have to be rewritten
		a.decision, settled = "", false
	}
	if !settled {
		j.text = j.unwrapped(j.command)
		if err := j.checkMaskable(); err != nil {
			return a, err
		}
	}
	n, err := j.leaveNote(advice.Clearance, settled)
	if err != nil {
		return a, err
	}
	if err := j.wrapThread(n.Shims); err != nil {
		return a, err
	}
	a.shell = filepath.Join(n.Shims, launcherFile)
	if settled {
		a.command = j.replacement()
	}
	j.remember(a, n)
	return a, nil
}

// decide returns allow, ask, or no decision, which leaves the line to the client's own rules.
func (j *hearing) decide(advice gate.Advice) (a answer, err error) {
	clis := j.gate.Workspace.CLIs
	switch {
	case j.plan.Unread && len(clis) > 0:
		unread := j.plan.Unsupported[len(j.plan.Unsupported)-1]
		if !j.canAsk {
			return a, unread
		}
		a = answer{decision: ask, reason: "cligate cannot tell what this does with " + clis[0].Name + ": " + unread.Message}
	case advice.Prompt != "":
		a = answer{decision: ask, reason: advice.Prompt}
	case advice.Allow:
		a = answer{decision: allow}
	}
	if a.decision == ask && j.isSlashCommand() {
		return a, refusal.New(refusal.Declined, "a slash command's own line cannot ask for approval").
			WithFix("Run it with the shell tool: " + j.text)
	}
	return a, nil
}

// isSlashCommand reports whether the line is a slash command's own, which the client can neither rewrite nor ask about.
func (j *hearing) isSlashCommand() bool { return plain(j.name) == "preskillshellcommand" }

// checkMaskable refuses a line that is left to the client, if it would run without shims and needs them to be masked.
func (j *hearing) checkMaskable() error {
	if j.isWrapped() || j.Client == "claude" {
		return nil
	}
	for _, s := range j.plan.Steps {
		if s.Plan != nil && s.Plan.Unlabels() {
			const why = " may print secrets without their labels, and beside other programs it cannot be masked in this client"
			return refusal.New(refusal.Withheld, s.Plan.Name()+why).
				WithFix("Run it in a call of its own, with only text tools such as jq and grep after it, or ask for plain JSON.")
		}
	}
	return nil
}

// replacement returns what the client is to run in the place of a settled line, or "" for the line as it came.
func (j *hearing) replacement() string {
	switch {
	case !j.isWrapped():
		return j.wrapped(j.text) + j.staysThere()
	case j.text != j.command:
		return j.text
	}
	return ""
}

func (j *hearing) leaveNote(cleared gate.Clearance, settled bool) (n note, err error) {
	n = note{
		Clearance: cleared, Settled: settled, In: j.dir, Root: j.gate.Workspace.Root,
		Session: j.Session, Dir: j.Dir, Pins: j.Pins, Scripts: len(j.plan.Unsupported) > 0,
	}
	if cleared.RequestID != "" {
		n.Event, n.Redeemer = j.id, j.redeemer
	}
	switches := false
	for _, s := range j.plan.Steps {
		n.Scripts = n.Scripts || s.Plan == nil
		if s.Kind == line.ReadsFile || s.Argv[0] == "source" || s.Argv[0] == "." {
			n.Reads = append(n.Reads, policy.PathFrom(s.Dir, s.Argv[len(s.Argv)-1]))
		}
		switches = switches || s.Plan != nil && s.Plan.Switches()
		if needsToolShim(s) {
			j.setup.Tools = append(j.setup.Tools, s.Plan.CLI.Name)
		}
	}
	if n.Scripts || switches { // it may choose another target, for itself and for the lines after it
		n.Pins = ""
		if err := os.RemoveAll(j.Pins); err != nil {
			return n, err
		}
	}
	slices.Sort(j.setup.Tools)
	j.setup.Tools = slices.Compact(j.setup.Tools)
	if n.Shims, err = j.makeShims(j.setup); err != nil {
		return n, err
	}
	return n, n.write(j.notesFolder(j.text))
}

// needsToolShim reports whether a text tool must pass the gate as it runs: its arguments are not known yet,
// or it may print secrets without their labels.
func needsToolShim(s workspace.Step) bool {
	isInstalledTool := s.Plan != nil && s.Plan.CLI.Tool && s.Plan.CLI.Program != ""
	return isInstalledTool && s.Kind == line.Typed && (s.Open() || s.Plan.HasSources())
}

func (j *hearing) notesFolder(text string) string {
	return j.folder(linesFolder, hash(j.Client, j.dir, text))
}

func (j *hearing) wrapped(text string) string {
	return quote(j.setup.Self) + " shell " + quote(j.notesFolder(text)) + " " + quote(text)
}

// staysThere takes the client's own shell to the folder in which the line ends.
func (j *hearing) staysThere() string {
	if j.plan.EndsIn == "" || j.plan.EndsIn == j.dir || startsAfresh(j.Client) {
		return ""
	}
	return " && cd " + quote(j.plan.EndsIn)
}

// unwrapped returns the line itself if it comes as it was wrapped: to a second hook, or copied by the agent.
func (j *hearing) unwrapped(text string) string {
	if !strings.HasPrefix(text, quote(j.setup.Self)+" shell ") {
		return text
	}
	all := calls(text)
	if len(all) == 0 || len(all[0]) != 4 {
		return text
	}
	inner, then := all[0][3], ""
	if len(all) == 2 && len(all[1]) == 2 {
		then = " && cd " + quote(all[1][1])
	}
	if text == j.wrapped(inner)+then {
		return inner
	}
	return text
}
