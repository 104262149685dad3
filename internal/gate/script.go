package gate

import (
	"cmp"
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

// A script is what the rehearsal of a line has found: the changes that it will make, and what its reads gave.
type script struct {
	line    *line.Line
	steps   []workspace.Step // as they were judged before anything ran
	changes []*job
	outputs map[binding][]line.Output
	size    int // of those
	result  Result

	changed []*job // that have run since
}

func outputKey(c line.Command) binding {
	var input string
	if c.Stdin != nil && c.Direct {
		input = c.Stdin.Masked
	}
	return sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %s", c.Source, c.Argv, c.Dir, c.Env, input))
}

func (s *script) remember(c line.Command, out line.Output) {
	key := outputKey(c)
	s.outputs[key] = append(s.outputs[key], out)
	s.size += len(out.Stdout.Masked) + len(out.Stdout.Raw) + len(out.Stderr)
}

// replay returns what a read gave in the rehearsal, so that the changes get the values that were shown.
func (s *script) replay(c line.Command) (out line.Output, ok bool) {
	key := outputKey(c)
	if len(s.outputs[key]) == 0 {
		return out, false
	}
	out, s.outputs[key] = s.outputs[key][0], s.outputs[key][1:]
	return out, true
}

// mayAlter reports whether a change before it could make a difference to a read.
func (s *script) mayAlter(read *job) bool {
	return slices.ContainsFunc(s.changes, func(change *job) bool {
		touchesFiles := change.Has(policy.ChangesLocal, policy.WritesFile, policy.RunsCode) || change.Opaque
		readsFiles := len(read.Paths) > 0 || read.CLI.Tool && read.Given.Stdin == nil && read.CLI.Name != "date"
		bothRemote := change.Has(policy.ChangesRemote) && !read.CLI.Tool // helm changes what kubectl reads
		return change.CLI == read.CLI || bothRemote || touchesFiles && (readsFiles || change.CLI.Tool && !read.CLI.Tool)
	})
}

func (s *script) asked() []*job {
	return slices.DeleteFunc(slices.Clone(s.changes), func(j *job) bool { return !j.request.step.asked })
}

func (s *script) asks(id int) bool {
	return slices.ContainsFunc(s.changes, func(j *job) bool { return j.request.step.asked && j.request.step.ID == id })
}

// covers returns nil if a change is no more than one that the prompt listed.
func (s *script) covers(j *job) error {
	why := "the prompt did not list it"
	for _, shown := range s.asked() {
		if shown.request.step.ID != j.request.step.ID {
			continue
		}
		if why = s.exceeds(j, shown); why == "" {
			return nil
		}
	}
	return refusal.New(refusal.StaleApproval, j.show(j.Line(), 300)+" is more than was approved: "+why).
		WithFix("Call run with the rest of the line, to get a new prompt.")
}

// exceeds says how a change goes beyond the one that was shown, or returns "".
func (s *script) exceeds(j, shown *job) string {
	step := shown.request.step
	isNew := func(given policy.Given) bool {
		return !slices.ContainsFunc(shown.Call.Given, func(old policy.Given) bool { return old.Option == given.Option })
	}
	switch {
	case !step.Open() && (j.Line() != shown.Line() || j.Call.Dir != shown.Call.Dir || *cmp.Or(j.Given.Stdin, new("")) != *cmp.Or(shown.Given.Stdin, new(""))):
		return "its arguments or its input are other than those shown"
	case j.CLI != shown.CLI || j.Command != shown.Command || j.Opaque && step.Open():
		return "it is another command"
	case slices.ContainsFunc(j.Call.Given, isNew) || len(j.Call.Unknown) > len(shown.Call.Unknown):
		return "it has another option"
	case j.Irreversible && !shown.Irreversible:
		return "it cannot be undone"
	case j.CLI.Tool && step.Kind == line.WritesFile && !j.Holds(j.Argv[len(j.Argv)-1]) && j.Line() != shown.Line():
		return "it writes outside the workspace"
	}
	for _, effect := range j.Effects {
		if !shown.Has(effect) {
			return "it " + j.Why(effect)
		}
	}
	return s.movesTarget(j, shown)
}

// movesTarget passes a part of the target that a change before it has chosen by name, as `git checkout -b` does a branch.
func (s *script) movesTarget(j, shown *job) string {
	before, now := domain.Pairs(shown.target), domain.Pairs(j.target)
	for _, name := range slices.Sorted(maps.Keys(now)) {
		chosen := func(earlier *job) bool { return earlier.CLI == j.CLI && slices.Contains(earlier.Argv, now[name]) }
		guessed := strings.Contains(before[name], line.Guess)
		if now[name] != before[name] && !guessed && !slices.ContainsFunc(s.changed, chosen) {
			return fmt.Sprintf("its target has %s=%s, which the prompt did not show", name, j.show(now[name], 200))
		}
	}
	return ""
}
