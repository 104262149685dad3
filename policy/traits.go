package policy

import (
	"slices"
	"strings"
)

// This file says what the rules that apply make of a call, beyond its verdict. Roles and grants go by it.

func (d Decision) anyRule(test func(*Rule) bool) bool { return slices.ContainsFunc(d.Rules, test) }

// DryRun reports whether the call is a change that only says what it would do.
func (d Decision) DryRun() bool {
	return d.Verdict == ReadOnly && d.anyRule(func(r *Rule) bool { return r.DryRun })
}

// Reversible reports whether the call is local work that can be undone.
func (d Decision) Reversible() bool {
	return !d.Has(ChangesRemote) && d.anyRule(func(r *Rule) bool { return r.Reversible })
}

// Fenced reports whether the call is known to change a live resource, and not merely unknown.
func (d Decision) Fenced() bool { return d.anyRule(func(r *Rule) bool { return r.Fence }) }

// AskedByUser reports whether a rule in a config says to ask.
func (d Decision) AskedByUser() bool {
	return d.anyRule(func(r *Rule) bool { return r.Deep && slices.Contains(r.Effect, Ask) })
}

// MovesBy reports whether an option chooses the call's folder.
func (d Decision) MovesBy(o *Option) bool {
	names := func(selector string) bool { return slices.Contains(o.Names, strings.Fields(selector)[0]) }
	return d.anyRule(func(r *Rule) bool { return slices.ContainsFunc(r.Chdir, names) })
}

// Worsens reports whether an option gives the call an effect.
func (d Decision) Worsens(o *Option) bool {
	return d.anyRule(func(r *Rule) bool { return len(r.When) > 0 && len(r.Effect) > 0 && o.among(r.Options()) })
}

// Harmless reports whether the pack says that an option neither widens the change nor is the change.
func (d Decision) Harmless(o *Option) bool {
	return d.anyRule(func(r *Rule) bool { return o.among(r.Harmless) })
}

func (o *Option) among(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(o.Names, name) })
}

// Why says how this form of the command comes by an effect.
func (d Decision) Why(effect Effect) string {
	for _, rule := range d.Rules {
		if len(rule.When) > 0 && rule.Why != "" && slices.Contains(rule.Effect, effect) {
			return rule.Why
		}
	}
	return effect.Reason()
}

// UnusualEffects returns what this form of the command does beyond changing things, and other forms do not.
func (d Decision) UnusualEffects() []Effect {
	usual, special := []Effect{ChangesLocal, ChangesRemote}, []Effect{}
	for _, rule := range d.Rules {
		if len(rule.When)+len(rule.Target) == 0 {
			usual = append(usual, rule.Effect...)
		} else {
			special = append(special, rule.Effect...)
		}
	}
	return slices.DeleteFunc(slices.Clone(d.Effects), func(e Effect) bool {
		if e == Ask { // from no rule, it means only that the command is no read
			return !slices.Contains(special, e)
		}
		return slices.Contains(usual, e)
	})
}

// Vouches reports whether the decision's effects are all that the call does. They are not if it asks because
// something about it is unknown. A config's own rule to ask leaves no such doubt.
func (p *Policy) Vouches(d Decision) bool {
	if !d.Has(Ask) {
		return true
	}
	packAsks := d.anyRule(func(r *Rule) bool { return !r.Deep && (r.Terminal || slices.Contains(r.Effect, Ask)) })
	unclear := d.Opaque || p.Draft || len(d.Readings) > 1 || len(d.Call.Unknown) > 0
	known := d.Help || d.Has(ChangesRemote) || p.standing(d.Call.Command).read
	return d.AskedByUser() && known && !packAsks && !unclear
}
