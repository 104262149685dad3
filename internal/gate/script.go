package gate

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A script is what the rehearsal of a line has found: the changes that it will make, and what its reads gave.
type script struct {
	line    *line.Line
	steps   []workspace.Step // as they were judged before anything ran
	changes []*job
	outputs map[digest][]line.Output
	size    int // of those
	result  Result

	denied    error   // why some of the changes need a request
	requestID string  // under which they are approved
	changed   []Shown // that have run since
}

func outputKey(c line.Command) digest {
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

func (s *script) hasChanges() bool { return len(s.changes) > 0 }

func (s *script) asked() []*job {
	return slices.DeleteFunc(slices.Clone(s.changes), func(j *job) bool { return !j.request.step.asked })
}

func (s *script) asks(id int) bool {
	return slices.ContainsFunc(s.changes, func(j *job) bool { return j.request.step.asked && j.request.step.ID == id })
}

// covers is the consent for a change that is no more than one which the prompt listed.
func (s *script) covers(j *job) (means string, err error) {
	why := "the prompt did not list it"
	for _, asked := range s.asked() {
		step := asked.request.step
		fitsEnv := step.Open() || slices.Equal(asked.Given.Env, j.Given.Env)
		if step.ID != j.request.step.ID || !fitsEnv {
			continue
		}
		why = asked.shown().exceededBy(j, s.changed)
		if why == "" {
			why = s.outdated(asked, j)
		}
		if why == "" {
			return j.approvedUnder(s.requestID), nil
		}
	}
	return "", j.errBeyond(why)
}

// outdated says why a change may no longer run on the strength of its preview, or returns "".
// After an earlier change of the line things are bound to be otherwise, and only a promised undo still counts.
func (s *script) outdated(asked, j *job) string {
	if len(s.changed) == 0 && (asked.sure || s.requestID != "") && !asked.request.step.Open() {
		j.seen, j.sure = asked.seen, asked.sure // it has only just been taken
	}
	if !j.Irreversible {
		return ""
	}
	return Sight{Undo: sightOf(asked.preview()).Undo}.outdatedBy(sightOf(j.lastLook()))
}
