package gate

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A Shown is a command of a line as it was judged beforehand. What runs in its place may be no more than that.
type Shown struct {
	Argv         []string // with the program; a line.Guess stands for what was not known
	Open         bool
	Command, Dir string
	Options      []string
	Effects      []policy.Effect
	Irreversible bool
	Switches     bool // it may choose another default target
	Target       []string
	Input        string // a hash
	Sight        Sight  // if it is to find things as its prompt showed them
}

func (j *job) shown() Shown {
	s := Shown{
		Argv: j.Given.Argv, Open: j.request.step != nil && j.request.step.Open(), Command: j.Command, Dir: j.Call.Dir,
		Options: slices.Clone(j.Call.Unknown), Effects: j.Effects, Irreversible: j.Irreversible, Switches: j.Switches(),
		Target: j.target, Input: j.inputHash(),
	}
	for _, given := range j.Call.Given {
		s.Options = append(s.Options, given.Option.Names[0])
	}
	return s
}

func (j *job) inputHash() string {
	if j.Given.Stdin == nil {
		return ""
	}
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(*j.Given.Stdin)))
}

// Fits reports whether argv may be what the command has come to.
func (s Shown) Fits(argv []string) bool {
	if !s.Open {
		return slices.Equal(s.Argv, argv)
	}
	known := slices.IndexFunc(s.Argv, func(word string) bool { return strings.Contains(word, line.Guess) })
	if known < 0 {
		known = 1 // an expansion may have cut the mark out of any word
	}
	return len(argv) >= known && slices.Equal(s.Argv[:known], argv[:known])
}

// exceededBy says how a change goes beyond the one that was shown, or returns "". before are those that the line has ahead of it.
func (s Shown) exceededBy(j *job, before []Shown) string {
	now := j.shown()
	isOutside := func(name string) bool { return !j.Holds(name) }
	switch {
	case !s.Open && (!s.Fits(now.Argv) || now.Dir != s.Dir || now.Input != s.Input && now.Input != ""):
		return "its arguments or its input are other than those shown"
	case now.Argv[0] != s.Argv[0] || now.Command != s.Command || s.Open && j.Opaque && j.Call.Stray:
		return "it is another command"
	case slices.ContainsFunc(now.Options, func(name string) bool { return !slices.Contains(s.Options, name) }):
		return "it has another option"
	case now.Irreversible && !s.Irreversible:
		return "it cannot be undone"
	case j.CLI.Tool && !slices.Equal(now.Argv, s.Argv) && slices.ContainsFunc(j.Call.Operands, isOutside):
		return "it reaches outside the workspace"
	}
	for _, effect := range now.Effects {
		if !slices.Contains(s.Effects, effect) {
			return "it " + j.Why(effect)
		}
	}
	if why := s.movedTarget(j, before); why != "" {
		return why
	}
	if s.Sight == (Sight{}) || now.Input != s.Input { // there is no preview of this very call to compare with
		return ""
	}
	return s.Sight.outdatedBy(sightOf(j.lastLook()))
}

// movedTarget passes a part of the target that a change before it has chosen by name, as `git checkout -b` does a branch.
// That is not enough for a remote change that cannot be undone, or that would go to another context.
func (s Shown) movedTarget(j *job, before []Shown) string {
	shown, now := domain.Pairs(s.Target), domain.Pairs(j.target)
	for _, name := range slices.Sorted(maps.Keys(now)) {
		chooses := func(earlier Shown) bool {
			risky := j.Has(policy.ChangesRemote) && (j.Irreversible || earlier.Switches)
			return !risky && earlier.Argv[0] == s.Argv[0] && slices.Contains(earlier.Argv, now[name])
		}
		unknown := strings.Contains(shown[name], line.Guess) || shown["target"] == "unknown"
		if now[name] != shown[name] && !unknown && !slices.ContainsFunc(before, chooses) {
			return fmt.Sprintf("its target has %s=%s, which the prompt did not show", name, j.show(now[name], 200))
		}
	}
	return ""
}

func (j *job) errBeyond(why string) error {
	return refusal.New(refusal.StaleApproval, j.show(j.Line(), 300)+" is more than was approved: "+why).
		WithFix("Run the rest of the line again, with its values written out, to get a new prompt.")
}

// A Sight is what a person has been shown of a change, beyond its command.
type Sight struct {
	State string // empty if it was not known
	Undo  string // empty unless they were told that it can be undone
}

func sightOf(p *workspace.Preview) (s Sight) {
	s.State = p.State
	if p.Undoable() {
		s.Undo = "promised"
	}
	return s
}

// outdatedBy says why an approval of this sight does not hold for the one that there is now, or returns "".
func (s Sight) outdatedBy(now Sight) string {
	switch {
	case s.State != "" && now.State != s.State:
		return "what it would change is no longer as the prompt showed it"
	case s.Undo != "" && now.Undo == "":
		return "the prompt said that it can be undone, and now it cannot"
	}
	return ""
}
