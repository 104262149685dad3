package policy

import (
	"cmp"
	"slices"
)

// A Verdict says whether a command may run.
type Verdict string

const (
	ReadOnly   Verdict = "read-only"
	Confirm    Verdict = "confirm"
	BuildFence Verdict = "build-fence"
	Never      Verdict = "never"
)

// Stricter reports whether v outranks other.
func (v Verdict) Stricter(other Verdict) bool {
	order := []Verdict{ReadOnly, Confirm, BuildFence, Never}
	return slices.Index(order, v) > slices.Index(order, other)
}

// A Decision is the judgement of one command line.
type Decision struct {
	Verdict      Verdict  `json:"verdict"`
	Command      string   `json:"command"`
	Reasons      []string `json:"reasons"`
	Irreversible bool     `json:"irreversible"`
	Fix          string   `json:"fix,omitempty"`

	Call       *Call    `json:"-"` // the reading that the verdict is about; its Argv is what runs
	Readings   []*Call  `json:"-"` // every reading
	Effects    []Effect `json:"-"`
	Rules      []*Rule  `json:"-"` // those that apply
	Paths      []string `json:"-"` // what the command is known to read in the workspace
	Terminal   string   `json:"-"` // what to do instead, if it needs a person at a terminal
	NeedsInput string   `json:"-"` // why it reads its standard input, if it does
	Help       bool     `json:"-"`
	Opaque     bool     `json:"-"` // it is unknown, or an alias that cannot be seen into
}

// Has reports whether the command has any of these effects.
func (d Decision) Has(effects ...Effect) bool {
	return slices.ContainsFunc(d.Effects, func(e Effect) bool { return slices.Contains(effects, e) })
}

// stricter joins the decisions for two readings. Whichever is the real one, the result is safe for it.
func (d Decision) stricter(other Decision) Decision {
	if other.Verdict.Stricter(d.Verdict) {
		d, other = other, d
	}
	d.Irreversible, d.Opaque = d.Irreversible || other.Irreversible, d.Opaque || other.Opaque
	d.NeedsInput = cmp.Or(d.NeedsInput, other.NeedsInput)
	d.Readings = append(d.Readings, other.Readings...)
	d.Effects, d.Paths = union(d.Effects, other.Effects...), append(d.Paths, other.Paths...)
	for _, rule := range other.Rules {
		if rule.Masks() || rule.WindDown > 0 {
			d.Rules = union(d.Rules, rule)
		}
	}
	return d
}

func union[T comparable](list []T, more ...T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
