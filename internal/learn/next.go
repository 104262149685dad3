package learn

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

const (
	stepWait     = 5 * time.Second
	perStep      = 3
	stepsAtMost  = 10 // for each CLI
	maxStepValue = 300
)

// A Suggestion is a command that the local state calls for.
type Suggestion struct {
	Command string         `json:"command"`
	Argv    []string       `json:"argv"`
	Why     string         `json:"why"`
	Verdict policy.Verdict `json:"verdict"`
}

// Suggestions are most urgent first.
type Suggestions struct {
	Suggestions []Suggestion      `json:"suggestions"`
	Own         map[string]Answer `json:"own,omitempty"` // from the CLIs that answer for themselves
	Problems    []string          `json:"problems,omitempty"`

	problem error
}

// Next suggests commands from the local state.
func (l *Library) Next(ctx context.Context, cli string) (Answer, error) {
	shelves, err := l.choose(cli)
	if err != nil {
		return nil, err
	}
	own, failed := ownOnes(ctx, shelves, func(own guides.Own) string { return own.Next })
	if len(shelves) == 1 && len(own)+len(failed) > 0 {
		return own[shelves[0].name], failed[shelves[0].name]
	}
	all := Suggestions{Suggestions: []Suggestion{}, Own: own}
	for i, some := range sideBySide(shelves, func(s *Shelf) Suggestions { return s.next(ctx, len(shelves) == 1) }) {
		all.Suggestions = append(all.Suggestions, some.Suggestions...)
		if err := cmp.Or(shelves[i].Absent, failed[shelves[i].name], some.problem); err != nil {
			all.Problems = append(all.Problems, render.Clip(shelves[i].name+": "+err.Error(), 400))
		}
	}
	return all, nil
}

// next falls back on the CLI's help if it stands alone, so that the answer is never empty.
func (s *Shelf) next(ctx context.Context, alone bool) (next Suggestions) {
	steps, err := s.loadSteps()
	if err != nil || s.Absent != nil {
		return Suggestions{problem: err}
	}
	offer := func(argv []string, why string) {
		line := s.line(argv)
		offered := slices.ContainsFunc(next.Suggestions, func(old Suggestion) bool { return old.Command == line })
		if offered || len(next.Suggestions) == stepsAtMost {
			return
		}
		if d, err := s.Check(argv); err == nil && (s.Refuses == nil || !s.Refuses(d)) {
			next.Suggestions = append(next.Suggestions, Suggestion{line, append([]string{s.name}, argv...), why, d.Verdict})
		}
	}
	if f := s.failed.Load(); f != nil {
		offer(s.afterFailure(f))
	}
	for i, o := range s.evaluate(ctx, steps) {
		for _, value := range o.values[:min(len(o.values), perStep)] {
			value = strings.TrimSpace(value)
			if len(value) <= maxStepValue {
				offer(fill(steps[i].Run, value), strings.ReplaceAll(steps[i].Why, "{}", value))
			}
		}
		if o.err != nil && next.problem == nil { // the others mostly have the same cause
			next.problem = fmt.Errorf("some state could not be read: %w", o.err)
		}
	}
	for _, step := range steps {
		if step.When == "" {
			offer(fill(step.Run, ""), step.Why)
		}
	}
	if len(next.Suggestions) == 0 && alone {
		offer(s.help(nil), cmp.Or(noPack([]*Shelf{s}), "Nothing in the local state calls for a command."))
	}
	return next
}

// An outcome is what a step's `when` gave.
type outcome struct {
	values []string
	err    error
}

// evaluate returns an outcome for each step. That of one with no `when` is empty.
func (s *Shelf) evaluate(ctx context.Context, steps []guides.Step) []outcome {
	ctx, cancel := context.WithTimeout(ctx, stepWait)
	defer cancel()
	return sideBySide(steps, func(step guides.Step) (o outcome) {
		if step.When != "" {
			o.values, o.err = s.Query(ctx, step.When, "", "")
		}
		return o
	})
}

// afterFailure returns the first command that the failure's fix names, or else the failed command's help.
func (s *Shelf) afterFailure(f *failure) (argv []string, why string) {
	why = fmt.Sprintf("The last command, `%s`, failed.", render.Clip(s.line(f.argv), 200))
	if f.known != nil {
		why += " " + f.known.advice()
		if lines := s.commandsIn(f.known.Fix); len(lines) > 0 && !slices.ContainsFunc(lines[0], isPlaceholder) {
			return lines[0], why
		}
	}
	return s.help(f.words), why
}

// help returns the command line that prints a command's help. Some CLIs take only the word.
func (s *Shelf) help(words []string) []string {
	for _, last := range []string{"--help", "help"} {
		argv := append(slices.Clip(words), last)
		if d, err := s.Check(argv); err == nil && d.Verdict == policy.ReadOnly {
			return argv
		}
	}
	return append(slices.Clip(words), "--help")
}

func isPlaceholder(word string) bool {
	return word != "HEAD" && regexp.MustCompile(`(^|[=/:])[A-Z][A-Z_]+\b`).MatchString(word)
}

// Text implements Answer.
func (s Suggestions) Text() string {
	var lines []string
	for _, suggestion := range s.Suggestions {
		lines = append(lines, fmt.Sprintf("%s  (%s)\n    %s", suggestion.Command, suggestion.Verdict, suggestion.Why))
	}
	return strings.Join(slices.Concat(lines, ownTexts(s.Own), s.Problems), "\n")
}
