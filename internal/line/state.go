package line

import (
	"maps"
	"slices"
)

// maxStates bounds the ways that are followed side by side.
const maxStates = 32

// A state is all that one statement leaves for the next. A line that is run has one; one that is only read has
// one for each way that it can go.
type state struct {
	dir       string
	lost      string              // marks, if the folder is not known and dir only stands for it
	variables map[string]variable // never changed, but replaced
	arguments []string            // $1 and on
	status    int
	flow      flow

	errexit, pipefail bool
}

type variable struct {
	value    string
	exported bool
}

// A flow says whether the statements that follow are skipped.
type flow int

const (
	onwards flow = iota
	continuing
	breaking
	exiting
)

func (s state) with(status int) []state {
	s.status = status
	return []state{s}
}

func (s *state) set(name string, v variable) {
	s.variables = maps.Collect(maps.All(s.variables))
	s.variables[name] = v
}

func (s state) exported() (env []string) {
	for name, v := range s.variables {
		if v.exported {
			env = append(env, name+"="+v.value)
		}
	}
	slices.Sort(env)
	return env
}

func (s state) like(other state) bool {
	return s.dir == other.dir && s.lost == other.lost && s.flow == other.flow && s.errexit == other.errexit &&
		s.pipefail == other.pipefail && maps.Equal(s.variables, other.variables)
}

// merge joins the states that differ only in their status.
func (r *run) merge(states []state) (merged []state) {
	for _, s := range states {
		if i := slices.IndexFunc(merged, s.like); i < 0 {
			merged = append(merged, s)
		} else if merged[i].status != s.status {
			merged[i].status = Unknown
		}
	}
	if len(merged) > maxStates {
		r.overLimit("can go over %d different ways", maxStates)
		return merged[:1]
	}
	return merged
}

// branch parts the states by their status. One whose status is unknown goes both ways.
func (r *run) branch(states []state) (succeeded, failed, gone []state) {
	for _, s := range states {
		switch {
		case s.flow != onwards:
			gone = append(gone, s)
		case s.status == 0:
			succeeded = append(succeeded, s)
		case s.status == Unknown:
			r.forks++
			succeeded, failed = append(succeeded, s.with(0)...), append(failed, s)
		default:
			failed = append(failed, s)
		}
	}
	return succeeded, failed, gone
}

func statusOf(states []state) int {
	if len(states) == 0 || slices.ContainsFunc(states, func(s state) bool { return s.status != states[0].status }) {
		return Unknown
	}
	return states[0].status
}

// widen forgets what a round of a loop has changed, since nobody knows how many rounds there are.
func widen(before state, after []state) {
	for i := range after {
		s := &after[i]
		for name, v := range s.variables {
			if old, was := before.variables[name]; was && old != v {
				s.set(name, variable{marksIn(v.value, inheritedMark), v.exported})
			}
		}
		if s.dir != before.dir {
			s.lost = inheritedMark
		}
	}
}
