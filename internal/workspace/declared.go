package workspace

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/redact"
)

// declaredName stands in the ledger for the tracker that a rule's `state` and `reverse` make.
const declaredName = "facts"

type declaredReverse struct {
	Steps []pack.Step `json:"steps"`
	Fact  string      `json:"fact"`            // that gives the state
	State string      `json:"state,omitempty"` // a hash, from after the change
}

// declared makes a tracker of two facts. The change can be undone for as long as the state is as it left it.
func (p *Plan) declared(state, reverse string) *pack.StoredTracker {
	t := pack.Tracker[declaredReverse]{
		Preview: func(l pack.Look) (preview pack.Preview[declaredReverse], err error) {
			preview.State, err = p.stateOf(l, state)
			if err != nil || reverse == "" {
				return preview, err
			}
			preview.Before.Fact = state
			if preview.Before.Steps, err = p.stepsOf(l, reverse); err != nil {
				preview.NoUndo = strings.TrimPrefix(err.Error(), "error: ") // as jq's error() words it
			}
			return preview, nil
		},
		After: func(l pack.Look, kept declaredReverse, ran pack.Ran) (_ declaredReverse, err error) {
			if !ran.OK {
				return kept, errors.New("it failed, so what it has changed is not known")
			}
			kept.State, err = p.stateOf(l, kept.Fact)
			return kept, err
		},
		Undo: func(l pack.Look, kept declaredReverse) (pack.Reverse, error) {
			now, err := p.stateOf(l, kept.Fact)
			if err == nil && now != kept.State {
				err = errors.New("what it changed has been changed again since")
			}
			return pack.Reverse{Steps: kept.Steps}, err
		},
	}
	if reverse == "" && state != "" {
		t.Undo = nil
	}
	return t.Stored()
}

// stateOf masks before it hashes, since the hash of a short secret gives it away.
func (p *Plan) stateOf(l pack.Look, fact string) (string, error) {
	values, err := p.live(l, fact)
	for i, value := range values {
		values[i] = labelsOnly().String(value) // the same in every process, whatever it has seen
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", values))), err
}

func (p *Plan) stepsOf(l pack.Look, fact string) (steps []pack.Step, err error) {
	values, err := p.live(l, fact)
	if err != nil {
		return nil, err
	}
	for _, value := range values {
		step, ok := parseStep([]byte(value))
		if !ok {
			return nil, fmt.Errorf("the fact %s must give arrays of strings, or objects with args and stdin", fact)
		}
		if p.namesSecret(step.Args) {
			return nil, errNeedsSecret
		}
		steps = append(steps, step)
	}
	if len(steps) == 0 {
		return nil, errors.New("its pack knows no reverse for it")
	}
	return steps, nil
}

// parseStep takes an array of arguments, or an object with args and stdin.
func parseStep(text []byte) (step pack.Step, ok bool) {
	err := json.Unmarshal(text, &step.Args)
	if err != nil {
		err = json.Unmarshal(text, &step)
	}
	return step, err == nil && len(step.Args) > 0
}

// namesSecret reports arguments that the ledger would mask, by an option's name or as the pack's typed-secrets.
func (p *Plan) namesSecret(args []string) bool {
	step, err := p.workspace.Judge(Command{Argv: append([]string{p.CLI.Name}, args...), Dir: p.Given.Dir})
	if err != nil {
		return false // it is refused when it is to run
	}
	mask := step.Masker()
	return slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(mask(arg), redact.Mask) })
}

// live evaluates a jq fact anew, and every fact that it rests on: one that does not look at the call is otherwise kept
// for a minute. A fact in Go says itself how long it holds.
func (p *Plan) live(l pack.Look, fact string) ([]string, error) {
	w := p.workspace
	if strings.HasPrefix(p.CLI.Facts[fact], "go:") {
		return w.Fact(p.CLI, fact, p.Call)
	}
	return w.newFacts(p.CLI, w.settingWith(p.CLI, p.Call.Env).facts.Env).Beside(l.Context(), fact, p.Call, nil)
}
