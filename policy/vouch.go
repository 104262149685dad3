package policy

import "slices"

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
