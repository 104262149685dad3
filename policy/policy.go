// Package policy judges command lines. Build a [Policy] with [New] and call [Policy.Decide].
//
// It resolves argv the way the CLI would, against a table of commands, and applies rules to the resolved
// command. It starts no process: what it must know about the machine comes from [World.Fact].
package policy

import (
	"slices"
	"strings"
	"sync"
)

// A Spec describes one CLI.
type Spec struct {
	Name          string
	Grammar       Grammar
	Underscores   bool     // _ in an option's name equals -
	AliasesShadow bool     // a user's alias can replace a built-in command
	UnknownAsks   bool     // the fence lets an unknown command ask
	Draft         bool     // every call asks
	Reads         []string // patterns of the commands that are read-only unless a rule says more

	// Load returns the main part for "", and for a first command word what is kept apart under it.
	// It is called at most once for each, and only when a decision needs it.
	Load func(word string) (Part, error)
}

// A Part is a table, later entries laid over earlier ones, and the rules that go with it.
type Part struct {
	Entries []Entry
	Rules   []*Rule
}

// A Start is how a command is started, apart from its arguments.
type Start struct {
	Folder string   // absolute; empty means the workspace
	Env    []string // NAME=value, laid over the environment
	Input  *string  // nil for none
	Doubts []Doubt
}

// A Doubt is a reason to ask that lies outside the command's arguments. No grant or permit covers such a call.
type Doubt struct {
	Effect Effect
	Reason string
}

// A World is the setting in which a command would run.
type World struct {
	Workspace string // absolute, with no symlink in it
	Home      string // likewise, or empty
	Fence     bool

	// Annexes returns further folders that count as the workspace. Nil means none.
	Annexes func() []string

	Start

	// OnlyRefusals passes over the rules that cannot refuse, and their facts. A milder verdict then means nothing.
	OnlyRefusals bool

	// SecretName reports whether a variable or field with this name holds a secret. Nil means that none does.
	SecretName func(name string) bool
	// CredentialFile reports whether an absolute path is a file of credentials, or a folder of them. Nil means that none is.
	CredentialFile func(path string) bool

	// Fact returns the values of a named fact. Nil means that every fact is empty.
	Fact func(name string, call *Call) ([]string, error)
}

func (w World) fact(name string, call *Call) ([]string, error) {
	if w.Fact == nil {
		return nil, nil
	}
	return w.Fact(name, call)
}

// A Policy judges the command lines of one CLI. It is safe for concurrent use.
type Policy struct {
	Spec
	*commandTree
	layered []*Rule
}

// A commandTree is what a policy has loaded, which its layers share.
type commandTree struct {
	root   *Command
	forms  []*Command // the root, as other programs of the same name have it
	groups map[string]*Command
	main   Part
	load   func() error
}

// New returns the policy for spec. It loads nothing yet.
func New(spec Spec) *Policy {
	p := &Policy{Spec: spec, commandTree: &commandTree{root: &Command{}, groups: map[string]*Command{}}}
	p.load = sync.OnceValue(func() (err error) {
		if p.main, err = p.loadPart(""); err != nil {
			return err
		}
		p.addEntries(p.main.Entries)
		return nil
	})
	return p
}

// With returns a policy that has more rules, after those of p. Each must have passed [Rule.Validate].
func (p *Policy) With(rules []*Rule) *Policy {
	return &Policy{Spec: p.Spec, commandTree: p.commandTree, layered: slices.Concat(p.layered, rules)}
}

func (p *Policy) loadPart(word string) (Part, error) {
	part, err := p.Load(word)
	if err != nil {
		return part, err
	}
	for _, rule := range part.Rules {
		if err := rule.compile(); err != nil {
			return part, rule.Blame(err)
		}
	}
	return part, nil
}

// Decide judges argv, which does not begin with the program. It fails only if the pack is broken.
func (p *Policy) Decide(argv []string, w World) (Decision, error) {
	d, err := p.decide(argv, w)
	if err != nil || d.Verdict != Never || w.OnlyRefusals { // such a caller runs argv as it is
		return d, err
	}
	for _, rule := range p.standing(d.Call.Command).rules {
		if len(rule.Retry) == 0 {
			continue
		}
		if ok, _, _ := rule.applies(d.Call, w); !ok {
			continue
		}
		if again, err := p.decide(slices.Concat(argv, rule.Retry), w); err == nil && again.Verdict != Never {
			again.Rules = append(again.Rules, rule)
			return again, nil
		}
	}
	return d, nil
}

func (p *Policy) decide(argv []string, w World) (Decision, error) {
	readings, opaque, err := p.expand(argv, w)
	if err != nil {
		return Decision{}, err
	}
	d := p.judge(readings[0], opaque, w)
	for _, call := range readings[1:] {
		other := p.judge(call, opaque, w)
		if p.Grammar == Relay || p.root.Traits&Sends != 0 {
			d = d.and(other)
		} else {
			d = d.stricter(other)
		}
	}
	return d, nil
}

// Title returns the program and the words of a judged command, fit to be shown.
func (p *Policy) Title(d Decision) string {
	return strings.TrimSpace(p.Name + " " + Visible(d.Command))
}

// Resolve returns the likeliest reading of argv, with no alias expanded.
func (p *Policy) Resolve(argv []string) (*Call, error) {
	readings, err := p.readings(argv)
	if err != nil {
		return nil, err
	}
	return readings[0], nil
}

// Find returns the command with these words or their aliases, or nil.
func (p *Policy) Find(words ...string) (*Command, error) {
	if err := p.load(); err != nil {
		return nil, err
	}
	c := p.root
	for _, word := range words {
		child, err := p.enter(c, word)
		if child == nil {
			return nil, err
		}
		c = child
	}
	return c, nil
}

// Commands returns the command with these words and all below it, in the table's order.
func (p *Policy) Commands(words ...string) ([]*Command, error) {
	top, err := p.Find(words...)
	if top == nil {
		return nil, err
	}
	all := []*Command{top}
	for _, child := range top.children {
		if child.is != nil {
			continue
		}
		below, err := p.Commands(child.Path...)
		if err != nil {
			return nil, err
		}
		all = append(all, below...)
	}
	return all, nil
}

// Rules returns the rules that have been loaded. After Commands, that is all of them.
func (p *Policy) Rules() []*Rule {
	rules := slices.Concat(p.main.Rules, p.layered)
	for _, top := range p.root.children {
		rules = append(rules, top.rules...)
	}
	return rules
}
