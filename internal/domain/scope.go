package domain

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// anyOption is the key in Terms.Allow that names every option.
const anyOption = "*"

func outOfScope(subject, given string, allowed []string, format string, args ...any) *ledger.Denial {
	return &ledger.Denial{Reason: "not_in_scope", Subject: subject, Given: given, Allowed: allowed, Message: fmt.Sprintf(format, args...)}
}

// outside says why a call to the terms' command is not within them, or returns nil. Grants and roles share it.
func (c Call) outside(t ledger.Terms) *ledger.Denial {
	if denial := cmp.Or(c.unclear(), c.offTarget(t.Target)); denial != nil {
		return denial
	}
	if rel, err := filepath.Rel(t.Dir, c.Call.Dir); t.Dir != "" && (err != nil || !filepath.IsLocal(rel)) {
		return outOfScope("folder", c.Call.Dir, []string{t.Dir}, "it covers only the folder %s", t.Dir)
	}
	if given := policy.Quote(c.Call.Operands...); t.Operands != nil && !c.operandsFit(t.Operands) {
		return outOfScope("operands", given, t.Operands, "it covers the operands [%s], not [%.200s]", policy.Quote(t.Operands...), given)
	}
	if c.Irreversible && !t.Irreversible {
		return outOfScope("irreversible", "", nil, "this form cannot be undone, which it does not cover")
	}
	for _, o := range c.options() {
		if denial := c.unnamed(o, t); denial != nil {
			return denial
		}
	}
	for _, effect := range c.UnusualEffects() {
		if !slices.Contains(t.Effects, string(effect)) {
			return outOfScope("effect", string(effect), t.Effects,
				"it does not cover the effect %s, which this call has: it %s", effect, c.Why(effect))
		}
	}
	return c.omits(t.Allow)
}

// omits finds an option that is held to some values and is not given. To leave out a --selector widens a change.
func (c Call) omits(allow map[string][]string) *ledger.Denial {
	for _, name := range slices.Sorted(maps.Keys(allow)) {
		o := c.CLI.option(c.Call.Words(), name)
		if o == nil || len(c.values(name)) > 0 {
			continue
		}
		mayBeLeftOut := policy.Fits("", allow[name]...) || o.Arity == policy.Flag && policy.Fits("false", allow[name]...)
		if mayBeLeftOut || c.harmless(o) {
			continue
		}
		return outOfScope(name, "", allow[name], "it covers only calls that give %s as %s", name, strings.Join(allow[name], " or "))
	}
	return nil
}

// unclear says why the call's words cannot be relied on, if so.
func (c Call) unclear() *ledger.Denial {
	switch {
	case c.Unsandboxed:
		return outOfScope("unsandboxed", "", nil, "only a person can let a read out of the sandbox")
	case c.Opaque:
		return outOfScope("command", c.Command, nil, "the command is unknown, or cannot be seen into")
	case len(c.Call.Unknown) > 0:
		return outOfScope(c.Call.Unknown[0], "", nil, "the option %.60s is unknown", c.Call.Unknown[0])
	case len(c.Readings) > 1:
		return outOfScope("command", c.Command, nil, "the command can be read in several ways")
	}
	return nil
}

func (c Call) offTarget(allowed map[string][]string) *ledger.Denial {
	if len(allowed) == 0 {
		return nil
	}
	target := c.target()
	for _, name := range slices.Sorted(maps.Keys(allowed)) {
		if value := target[name]; !c.within(value, allowed[name]) {
			covered := cmp.Or(strings.Join(allowed[name], " or "), "that is used by default")
			return outOfScope("target "+name, value, allowed[name], "it covers the %s %s, not %.200q", name, covered, value)
		}
	}
	return nil
}

// within reports whether a part of the target fits, whole or in each place that it lists. A part that does not apply
// to the call, as a namespace does not to a node, limits nothing unless the call may change something remote.
func (c Call) within(value string, globs []string) bool {
	exempt := !c.Opaque && !c.Has(policy.ChangesRemote)
	return policy.Fits(value, globs...) || !slices.ContainsFunc(strings.Split(value, ","), func(place string) bool {
		return !policy.Fits(place, globs...) && (place != policy.NoPlace || !exempt)
	})
}

// unnamed denies an option that the terms do not name, or a value of it that they do not allow.
func (c Call) unnamed(o *policy.Option, t ledger.Terms) *ledger.Denial {
	name := o.Names[0]
	for _, spelling := range o.Names {
		allowed, ok := t.Allow[spelling]
		if !ok {
			continue
		}
		for _, value := range c.values(name) {
			if !policy.Fits(value, allowed...) {
				return outOfScope(name, value, allowed, "it covers %s only with %s, not %.200q", name, strings.Join(allowed, " or "), value)
			}
		}
		return nil
	}
	if isLimited(t, name) || t.Allow[anyOption] != nil || c.harmless(o) {
		return nil
	}
	return outOfScope(name, "", slices.Sorted(maps.Keys(t.Allow)), "it does not name the option %s", name)
}

// isLimited reports whether the terms cap or sum an option.
func isLimited(t ledger.Terms, option string) bool {
	_, capped := t.Max[option]
	_, summed := t.Daily[option]
	return capped || summed
}

// harmless reports whether an option needs no naming. A global one that chooses the target is judged by the
// target; a command's own, such as a manifest that names its namespace, chooses more than that.
func (c Call) harmless(o *policy.Option) bool {
	cosmetic := slices.Contains(c.CLI.Cosmetic, strings.TrimLeft(o.Names[0], "-"))
	return !c.Worsens(o) && (cosmetic || c.Harmless(o) || (o.Inherited || c.CLI.global(o)) && c.steers(o))
}
