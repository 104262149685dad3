//go:build mutation

package packs_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

// A mutant is a pack without one rule or fact. Its name says where that is written, so packs that share a file share its mutants.
type mutant struct {
	name  string
	apply func(*pack.Pack)
}

func place(r *policy.Rule) string { return fmt.Sprintf("the rule at %s:%d", r.File, r.Line) }

func withoutRule(name string) mutant {
	return mutant{name, func(p *pack.Pack) {
		whole := p.Policy.Load
		p.Policy.Load = func(word string) (policy.Part, error) {
			part, err := whole(word)
			part.Rules = slices.DeleteFunc(part.Rules, func(r *policy.Rule) bool { return place(r) == name })
			return part, err
		}
	}}
}

func withoutFact(p *pack.Pack, fact string) mutant {
	return mutant{"the fact " + fact + " at " + p.At("facts", fact), func(p *pack.Pack) { p.Facts[fact] = "empty" }}
}

// examplesTrial tries the examples of the rule that stands at the same place in another copy of the pack.
func examplesTrial(of *policy.Rule) trial {
	return func(p *pack.Pack, _ func(policy.Decision)) []error {
		for _, example := range of.Matches { // loads the part that holds the rule
			_, _ = p.Policy.Resolve(strings.Fields(example))
		}
		for _, rule := range p.Policy.Rules() {
			if place(rule) == place(of) {
				return p.Policy.TryExamples(rule, theatre(p, nil).Stage)
			}
		}
		return nil
	}
}

// TestMutantsFail deletes each rule that restricts and empties each fact. A case, a scene or another rule's example
// must notice. CLIGATE_TEST_PACKS limits it to some packs, and "tools" there stands for all of those.
func TestMutantsFail(t *testing.T) {
	caught := map[string]bool{}
	for _, name := range chosenPacks() {
		tryMutants(t, name, caught)
	}
	for _, name := range slices.Sorted(maps.Keys(caught)) {
		if !caught[name] {
			t.Errorf("no test misses %s", name)
		}
	}
	t.Logf("tried %d mutants", len(caught))
}

func chosenPacks() []string {
	chosen := strings.Fields(os.Getenv("CLIGATE_TEST_PACKS"))
	if len(chosen) == 0 {
		chosen = slices.Concat(names, tools)
	}
	if at := slices.Index(chosen, "tools"); at >= 0 {
		chosen = slices.Replace(chosen, at, at+1, tools...)
	}
	return chosen
}

// tryMutants notes of each of a pack's mutants whether it is caught, unless the tests of another pack have caught it.
func tryMutants(t *testing.T, name string, caught map[string]bool) {
	try := func(m mutant, trials []trial) {
		if caught[m.name] {
			return
		}
		p := load(t, name)
		m.apply(p)
		caught[m.name] = slices.ContainsFunc(trials, func(try trial) bool { return try(p, func(policy.Decision) {}) != nil })
	}
	p := load(t, name)
	var scenes, cases, examples []trial
	for _, s := range readScenes(t, name) {
		scenes = append(scenes, s.trial)
	}
	for some := range slices.Chunk(readCases(t, name), 50) {
		cases = append(cases, casesTrial(some))
	}
	hearing := trialsByRule(t, p, slices.Concat(cases, scenes))
	if _, err := p.Policy.Commands(); err != nil { // loads every part
		t.Fatal(err)
	}
	for _, rule := range p.Policy.Rules() {
		if rule.Restricts() {
			try(withoutRule(place(rule)), hearing[place(rule)])
		}
		if len(rule.Facts()) > 0 {
			examples = append(examples, examplesTrial(rule))
		}
	}
	for fact := range p.Facts {
		try(withoutFact(p, fact), slices.Concat(examples, scenes, cases))
	}
}

// trialsByRule returns, by each rule's place, the trials in which it had a say. Only those can miss it.
func trialsByRule(t *testing.T, p *pack.Pack, trials []trial) map[string][]trial {
	hearing := map[string][]trial{}
	for _, try := range trials {
		heard := map[string]bool{}
		faults := try(p, func(d policy.Decision) {
			for _, rule := range d.Rules {
				heard[place(rule)] = true
			}
		})
		if faults != nil {
			t.Fatalf("%s fails as it is: %v", p.Name, faults)
		}
		for rule := range heard {
			hearing[rule] = append(hearing[rule], try)
		}
	}
	return hearing
}
