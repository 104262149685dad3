package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// A verdict is what check prints.
type verdict struct {
	Verdict      policy.Verdict `json:"verdict"`
	Command      string         `json:"command"`
	Reasons      []string       `json:"reasons"`
	Irreversible bool           `json:"irreversible"`
	Fix          string         `json:"fix,omitempty"`
	Run          domain.Mode    `json:"run,omitempty"` // what the roles ask of a change
	Approvers    string         `json:"approvers,omitempty"`
	Rules        []string       `json:"rules,omitempty"` // FILE:LINE of what decided
}

func (v *verdict) cite(file string, line int) {
	if place := fmt.Sprintf("%s:%d", file, line); file != "" && !slices.Contains(v.Rules, place) {
		v.Rules = append(v.Rules, place)
	}
}

// citeRules names the rules that led to a decision. The rest of those that apply only say how it runs.
func (v *verdict) citeRules(d policy.Decision) {
	for _, r := range d.Rules {
		decides := slices.ContainsFunc(r.Effect, func(e policy.Effect) bool { return e.Verdict() == d.Verdict })
		switch d.Verdict {
		case policy.ReadOnly:
			decides = r.Lifts()
		case policy.Confirm:
			decides = decides || r.Fence || r.Terminal || r.Irreversible || len(r.Paths) > 0 && d.Has(policy.ReadsOutside)
		case policy.BuildFence:
			decides = r.Fence
		}
		if decides {
			v.cite(r.File, r.Line)
		}
	}
}

// applyRoles takes in what the roles say of one of the commands. The strictest counts.
func (c *checker) applyRoles(v *verdict, command workspace.Command, isChange bool) error {
	if v.Verdict.Stricter(policy.Confirm) {
		return nil
	}
	rule, err := c.ruler(command.Argv[0])
	if rule == nil {
		return err
	}
	ruling, err := rule(command)
	modes := []domain.Mode{"", domain.Unasked, domain.Ask, domain.Preapproved}
	switch {
	case err != nil && refusal.From(err).Code == refusal.RoleDenied:
		refused := refusal.From(err)
		v.Verdict, v.Reasons, v.Fix = policy.Never, []string{refused.Message}, refused.Fix
		v.Run, v.Approvers, v.Rules = domain.Refuse, "", nil
	case err != nil || !isChange:
		return err
	case slices.Index(modes, ruling.Mode) >= slices.Index(modes, v.Run):
		v.Run, v.Approvers = ruling.Mode, cmp.Or(v.Approvers, ruling.Approvers)
	}
	v.cite(ruling.By.File, ruling.By.Line)
	return nil
}
