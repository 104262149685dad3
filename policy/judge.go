package policy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// maxReasons keeps a thousand bad operands from becoming a thousand reasons.
const maxReasons = 8

// A hearing gathers what the rules say about one reading.
type hearing struct {
	Decision
	policy *Policy
	world  World
	dryRun bool
}

func (p *Policy) judge(call *Call, opaque string, w World) Decision {
	h := hearing{policy: p, world: w, Decision: Decision{
		Verdict: ReadOnly, Command: strings.Join(call.Words(), " "), Call: call, Readings: []*Call{call},
	}}
	s := p.standing(call.Command)
	if call.Stray {
		s = p.ownStanding(call.Command, call.Words()).with(p.layered, call.Words())
	}
	outside := p.move(call, w)
	if outside != "" {
		h.add(ReadsOutside, "works in a folder outside the workspace ("+outside+")", "")
	}
	if opaque == "" {
		h.hearLifts(s.rules)
	}
	h.hear(s.rules, "")
	h.doubt(s.read, opaque)
	h.doubtStart()
	if h.Verdict == ReadOnly {
		h.hearAsRead(s.rules)
	}
	switch {
	case h.Verdict != ReadOnly:
		h.hear(s.rules, "changes")
	case h.Help || call.Command.IsGroup() && !s.read:
		h.Reasons = []string{"prints help"}
	case h.dryRun:
		h.Reasons = []string{"is a dry run"}
	default:
		h.Reasons = []string{"only reads"}
	}
	return h.Decision
}

// hearLifts finds out whether the call is help or a dry run. It comes first, because the other rules depend on that.
func (h *hearing) hearLifts(rules []*Rule) {
	for _, rule := range rules {
		if !rule.Lifts() {
			continue
		}
		if ok, _, _ := rule.applies(h.Call, h.world); ok {
			h.Help = h.Help || rule.Help
			h.dryRun = h.dryRun || rule.DryRun
			h.Rules = append(h.Rules, rule)
		}
	}
}

// hearAsRead applies the rules that are for reads. If they show that the call is no read after all,
// those that only steer a read are dropped, so that it runs as the user would run it.
func (h *hearing) hearAsRead(rules []*Rule) {
	before := len(h.Rules)
	h.hear(rules, "reads")
	if h.Verdict == ReadOnly {
		return
	}
	kept := slices.DeleteFunc(h.Rules[before:], func(r *Rule) bool { return !r.Restricts() && !r.Masks() && !r.Stores })
	h.Rules = append(h.Rules[:before], kept...)
}

// move sets the call's folder, and returns the value that takes it out of the workspace, if any.
func (p *Policy) move(call *Call, w World) (outside string) {
	call.Dir, call.Env, call.Input = cmp.Or(w.Folder, w.Workspace), w.Env, w.Input
	if call.Dir != w.Workspace && !w.Holds(call.Dir) {
		outside = call.Dir
	}
	for _, rule := range p.standing(call.Command).rules {
		if len(rule.chdir) == 0 {
			continue
		}
		if ok, _, _ := rule.applies(call, w); !ok {
			continue
		}
		in := scope{call, w, rule}
		for _, s := range rule.chdir {
			dirs, _ := s.values(in)
			for _, dir := range dirs {
				if dir == "-" { // a folder, not the input
					dir = "./-"
				}
				outside = ""
				if in.outside(dir) {
					outside = dir
				}
				call.Dir = RealPath(call.path(dir))
			}
		}
	}
	return outside
}

// hear applies the rules whose `for` is phase.
func (h *hearing) hear(rules []*Rule, phase string) {
	for _, rule := range rules {
		if rule.For != phase || len(rule.Retry) > 0 || h.Help && !rule.global() {
			continue
		}
		if rule.Lifts() && !rule.Restricts() || h.world.OnlyRefusals && !rule.Fence && !rule.refuses() {
			continue
		}
		if ok, option, open := rule.applies(h.Call, h.world); ok {
			h.Rules = union(h.Rules, rule)
			h.apply(rule, option, open)
		}
	}
}

// apply gives the call a rule's effects. option and open are as [Rule.applies] returns them.
func (h *hearing) apply(rule *Rule, option string, open error) {
	note := ""
	if open != nil {
		note = " (assumed, since " + open.Error() + ")"
	} else if option != "" && !strings.Contains(rule.Why, option) {
		note = " (" + option + ")"
	}
	instead := strings.ReplaceAll(rule.Instead, "{cli}", h.policy.Name)
	for _, effect := range rule.Effect {
		if !h.dryRun || effect != ChangesLocal && effect != ChangesRemote {
			h.add(effect, cmp.Or(rule.Why, effect.Reason())+note, instead)
		}
	}
	if rule.Input && open == nil {
		h.NeedsInput = cmp.Or(h.NeedsInput, rule.Why, "reads its standard input"+note)
	}
	if rule.Terminal && !h.dryRun {
		h.Terminal = instead
		h.add(Ask, cmp.Or(rule.Why, "needs a person at a terminal")+note, "")
	}
	if !h.dryRun {
		h.Irreversible = h.Irreversible || rule.Irreversible
		if rule.Fence && h.world.Fence {
			h.raise(BuildFence, cmp.Or(rule.Why, "changes a live resource")+note, instead)
		} else if rule.Fence && len(rule.Effect) == 0 {
			h.add(ChangesRemote, cmp.Or(rule.Why, ChangesRemote.Reason())+note, "")
		}
	}
	h.checkPaths(rule)
}

// checkPaths judges each file that the rule says the call reads.
func (h *hearing) checkPaths(rule *Rule) {
	in := scope{h.Call, h.world, rule}
	for _, s := range rule.paths {
		values, err := s.values(in)
		if err != nil {
			h.add(ReadsOutside, "may read outside the workspace ("+err.Error()+")", "")
		}
		for _, value := range values {
			switch {
			case IsInput(value) && !in.outside(value):
				h.NeedsInput = cmp.Or(h.NeedsInput, "reads its standard input ("+value+")")
			case isURL(value):
				h.add(Redirects, "fetches from another server ("+value+")", "")
			case in.isCredentialFile(value):
				h.add(PrintsSecret, "reads a credential file ("+value+")",
					"Leave that file out. Each CLI finds its own credentials, and the user can look at them in a terminal.")
			case in.outside(value):
				h.add(ReadsOutside, ReadsOutside.Reason()+" ("+value+")", "")
			case value != "":
				h.Paths = append(h.Paths, h.Call.path(value))
			}
		}
	}
}

// doubt makes the call ask for whatever the pack does not vouch for.
func (h *hearing) doubt(read bool, opaque string) {
	call, p := h.Call, h.policy
	if call.tangled {
		h.add(Forbidden, fmt.Sprintf("has over %d unknown options ahead of its command, so what it would run cannot be told", maxGuesses),
			"Put the command words first and the options after them.")
	}
	if opaque == "" && call.Stray && !h.Help {
		opaque = strings.TrimSpace(p.Name+" "+h.Command) + " is not a known command"
	} else if opaque == "" && call.Command.Traits&Unreviewed != 0 && !h.Help {
		opaque = "nobody has reviewed this command yet"
	}
	h.Opaque = opaque != ""
	if h.Opaque {
		h.add(Ask, opaque, "")
		if h.world.Fence && !p.UnknownAsks {
			h.raise(BuildFence, "cannot be seen into, so it may change a live resource",
				"Spell out the built-in command that it stands for, or leave it to the user.")
		}
	}
	if len(call.Unknown) > 0 && !call.Stray {
		shown := union(nil, call.Unknown[:min(len(call.Unknown), 5)]...)
		h.add(Ask, "has an unknown option ("+strings.Join(shown, ", ")+")", "")
	}
	if p.root.Traits&Sends != 0 && len(call.words) > 0 {
		h.Terminal = "See an example of how " + p.Name + " is given a statement. To name a database so, use an option or a path."
		h.add(Ask, "has a statement's name where a database belongs, so the target may be wrong", "")
	}
	if p.Draft {
		h.add(Ask, "the pack is a draft", "")
	}
	if h.Verdict == ReadOnly && !read && !h.Help && !h.dryRun && !call.bareGroup() {
		h.add(Ask, "is not known to be read-only", "")
	}
}

// doubtStart hears of what lies outside the arguments, and of a name for the standard input in any of them.
func (h *hearing) doubtStart() {
	for _, doubt := range h.world.Doubts {
		h.Opaque = true
		h.add(doubt.Effect, doubt.Reason, "")
		if h.world.Fence && doubt.Effect == Ask {
			h.raise(BuildFence, doubt.Reason+", so it may change a live resource", "Leave that out, or leave the command to the user.")
		}
	}
	for _, arg := range h.Call.Argv {
		if name := inputNamedIn(arg); name != "" && !h.Help {
			h.NeedsInput = cmp.Or(h.NeedsInput, "reads its standard input ("+name+")")
		}
	}
}

// bareGroup reports whether the call names a group of commands and gives it nothing of its own, which prints help.
func (c *Call) bareGroup() bool {
	return c.Command.printsHelp() && len(c.Operands) == 0 && !slices.ContainsFunc(c.Given, func(g Given) bool {
		return !g.Option.Inherited && c.Command.parent != nil && c.Command.option(g.Option.Names[0]) == g.Option
	})
}

func (h *hearing) add(effect Effect, reason, fix string) {
	h.Effects = union(h.Effects, effect)
	h.raise(effect.Verdict(), reason, fix)
}

// raise records a reason. Those for the strictest verdict come first.
func (h *hearing) raise(verdict Verdict, reason, fix string) {
	if !verdict.Stricter(h.Verdict) {
		if len(h.Reasons) < maxReasons {
			h.Reasons = union(h.Reasons, reason)
		}
		return
	}
	h.Verdict, h.Reasons = verdict, union([]string{reason}, h.Reasons...)
	if verdict != Confirm {
		h.Fix = fix
	}
}
