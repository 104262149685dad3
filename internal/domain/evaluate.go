package domain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// maxShown bounds the values that a refusal lists.
const maxShown = 20

const withheld = "not shown, since the role may hide it"

// Remarks are what conditions say about a call that they let through.
type Remarks struct {
	Prompt   []string // for the human
	Warnings []string // for the agent
}

// A breach is the details of a condition that does not hold.
type breach struct {
	Condition string `json:"condition"`
	Kind      string `json:"kind"`
	Expected  value  `json:"expected,omitempty"`
	Actual    value  `json:"actual"`
}

// Evaluate tests the call's conditions against the world as it is now. Its error is a *refusal.Error.
func (d *Domain) Evaluate(ctx context.Context, call Call) (remarks Remarks, err error) {
	if len(call.CLI.Conditions) == 0 {
		return remarks, nil
	}
	hides := slices.ContainsFunc(d.roles, func(r *Role) bool { return r.rights(call.CLI).hides() })
	s := &scene{ctx: ctx, call: call, user: d.User, hides: hides, probes: map[string]value{}}
	for _, c := range call.CLI.Conditions {
		if !c.binds(call) {
			continue
		}
		s.asAgent, s.peeked = c.untrusted, false
		preview, refused := c.evaluate(s)
		remarks.Prompt = append(remarks.Prompt, preview...)
		if refused == nil {
			continue
		}
		if c.blocks() {
			return remarks, refused
		}
		warning := c.Severity + ": " + refused.Message + "."
		remarks.Warnings = append(remarks.Warnings, warning)
		if !c.untrusted {
			remarks.Prompt = append(remarks.Prompt, warning)
		}
	}
	return remarks, nil
}

func (c *Condition) evaluate(s *scene) (preview []string, refused *refusal.Error) {
	call := s.call
	call.Unsandboxed = false // that leaves no doubt about what the words mean
	if unclear := call.unclear(); unclear != nil {
		return nil, c.cannotEvaluate(s, unclear)
	}
	if c.When != "" {
		applies, err := s.truths(c.When)
		if err != nil {
			return nil, c.cannotEvaluate(s, err)
		}
		if !slices.Contains(applies, value(true)) {
			return nil, nil
		}
	}
	if c.Preview != "" && s.call.Verdict != policy.ReadOnly {
		preview = []string{c.previewLine(*s)}
	}
	if c.test == nil {
		return preview, nil
	}
	b, err := c.test.run(s)
	switch {
	case err != nil:
		return preview, c.cannotEvaluate(s, err)
	case b != nil:
		return preview, c.breached(s, b)
	}
	return preview, nil
}

// previewLine takes a copy of the scene. That shares the probes, but does not count as a peek: only a person sees the line.
func (c *Condition) previewLine(s scene) string {
	lines, err := s.some(c.Preview)
	if err != nil {
		return "No preview: " + err.Error()
	}
	return plain(lines[0])
}

func (c *Condition) cannotEvaluate(s *scene, cause error) *refusal.Error {
	if s.peeked {
		cause = errors.New("the cause is " + withheld)
	}
	message := fmt.Sprintf("the condition %s cannot be evaluated for %s: %v", c.Name, s.call.name(), cause)
	details := breach{Condition: c.Name, Kind: cmp.Or(c.kind, "preview"), Expected: cmp.Or(c.Description, "that it can be evaluated")}
	return refuse(refusal.ConditionFailed, message, "cannot_evaluate", details).
		WithFix("Use the plain form of the command, on something that exists. If that fails too, tell the user.")
}

func (c *Condition) breached(s *scene, b *breach) *refusal.Error {
	if s.peeked {
		b.Expected = strings.TrimPrefix(c.summary(), c.Name+": ")
		b.Actual = "a value that is " + withheld
	}
	b.Condition, b.Kind = c.Name, c.kind
	b.Expected, b.Actual = brief(b.Expected), brief(b.Actual)
	title := strings.TrimSuffix(c.Name+", "+c.Description, ", ")
	message := fmt.Sprintf("%s breaks the condition %s: expected %.300s, got %.300s",
		s.call.name(), title, plain(b.Expected), plain(b.Actual))
	return refuse(refusal.ConditionFailed, message, c.kind, b).WithFix(c.Fix)
}

// brief keeps a probe's whole output out of a refusal.
func brief(v value) value {
	if items, ok := v.([]value); ok && len(items) > maxShown {
		v = append(slices.Clip(items[:maxShown]), fmt.Sprintf("and %d more", len(items)-maxShown))
	}
	if len(show(v)) > 2000 {
		return gojq.Preview(v)
	}
	return v
}
