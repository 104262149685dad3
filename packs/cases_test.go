package packs_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

// A verdictCase is a model-labelled command line. It is judged and never run.
type verdictCase struct {
	CLI, Why            string
	Argv                []string
	Want                policy.Verdict
	Fence, Irreversible *bool
}

func readCases(t testing.TB, cli string) (cases []verdictCase) {
	t.Helper()
	for _, name := range []string{cli + "/cases.jsonl", "testdata/verdicts.jsonl", "tools/cases.jsonl"} {
		text, err := os.ReadFile(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			var c verdictCase
			if err := json.Unmarshal([]byte(line), &c); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if c.CLI == cli {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

// casesTrial judges cases in an empty folder, with no CLI installed.
func casesTrial(cases []verdictCase) trial {
	return func(p *pack.Pack, heard func(policy.Decision)) (faults []error) {
		empty := theatre(p, nil)
		empty.Path = ""
		w, strike, err := empty.Stage(policy.Scene{})
		if err != nil {
			return []error{err}
		}
		defer strike()
		for _, c := range cases {
			d, fenced, err := decide(p, c.Argv, w)
			heard(d)
			wantFenced := c.underFence(fenced.Verdict)
			wrongMark := c.Irreversible != nil && d.Irreversible != *c.Irreversible
			if err != nil || d.Verdict != c.Want || fenced.Verdict != wantFenced || wrongMark {
				faults = append(faults, errors.Join(fmt.Errorf("%s (%s): got %s %q, under the fence %s, irreversible %t; want %s and %s",
					policy.Quote(c.Argv...), c.Why, d.Verdict, d.Reasons, fenced.Verdict, d.Irreversible, c.Want, wantFenced), err))
			}
		}
		return faults
	}
}

// underFence returns the verdict that the case wants there. With no label, the fence may hold a change or let it ask.
func (c verdictCase) underFence(got policy.Verdict) policy.Verdict {
	held := got == policy.BuildFence
	if c.Fence != nil {
		held = *c.Fence
	}
	if c.Want == policy.Confirm && held {
		return policy.BuildFence
	}
	return c.Want
}

// decide judges argv without the fence and under it.
func decide(p *pack.Pack, argv []string, w policy.World) (plain, fenced policy.Decision, err error) {
	plain, err = p.Policy.Decide(argv, w)
	if err != nil {
		return plain, fenced, err
	}
	w.Fence = true
	fenced, err = p.Policy.Decide(argv, w)
	return plain, fenced, err
}

func TestVerdictCases(t *testing.T) {
	eachPack(t, func(t *testing.T, p *pack.Pack) { casesTrial(readCases(t, p.Name)).mustPass(t, p) })
}
