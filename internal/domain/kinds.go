package domain

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/cligate/cligate/policy"
)

// A test is one kind of condition. run returns nil if it holds, and an error if that cannot be told.
type test interface {
	fmt.Stringer
	prepare() error
	run(*scene) (*breach, error)
}

// needs checks the jq programs that a test cannot do without.
func needs(keys string, programs ...string) error {
	if slices.Contains(programs, "") {
		return errors.New("it needs " + keys)
	}
	return checkPrograms(programs...)
}

func among(v value, set []value) bool {
	return slices.ContainsFunc(set, func(other value) bool { return gojq.Compare(v, other) == 0 })
}

// An Expression is a free condition.
type Expression struct {
	Require string `yaml:"require"`
	Value   string `yaml:"value"` // if set, Require is about each of its results, and a refusal shows the one that fails
}

func (e *Expression) prepare() error {
	return cmp.Or(needs("`require`", e.Require), checkPrograms(e.Value))
}

func (e *Expression) limits() string { return e.Require }

func (e *Expression) String() string { return strings.TrimPrefix(e.Value+" | "+e.Require, " | ") }

func (e *Expression) run(s *scene) (*breach, error) {
	if e.Value == "" {
		results, err := s.truths(e.Require)
		if err != nil || !among(false, results) {
			return nil, err
		}
		return &breach{Expected: e.Require, Actual: false}, nil
	}
	values, err := s.some(e.Value)
	if err != nil {
		return nil, err
	}
	for _, v := range values {
		results, err := s.over(e.Require, v)
		if err != nil {
			return nil, err
		}
		if len(results) == 0 || slices.ContainsFunc(results, func(result value) bool { return gojq.Compare(result, true) != 0 }) {
			return &breach{Expected: e.Require, Actual: v}, nil
		}
	}
	return nil, nil
}

// Referential holds if every value is among those that exist.
type Referential struct {
	Value string `yaml:"value"`
	In    string `yaml:"in"`
}

func (r *Referential) prepare() error { return needs("`value` and `in`", r.Value, r.In) }

func (r *Referential) String() string { return r.Value + " must be among " + r.In }

func (r *Referential) run(s *scene) (*breach, error) {
	values, err := s.some(r.Value)
	if err != nil {
		return nil, err
	}
	existing, err := s.all(r.In)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(values, func(v value) bool { return !among(v, existing) }); i >= 0 {
		return &breach{Expected: append([]value{}, existing...), Actual: values[i]}, nil
	}
	return nil, nil
}

// A Transition holds if each present state may become each new one.
type Transition struct {
	From    string                         `yaml:"from"`
	To      string                         `yaml:"to"`
	Allowed map[string]policy.Many[string] `yaml:"allowed"`
}

func (t *Transition) prepare() error {
	if len(t.Allowed) == 0 {
		return errors.New("it needs `allowed`")
	}
	return needs("`from` and `to`", t.From, t.To)
}

func (t *Transition) limits() string {
	var steps []string
	for _, from := range slices.Sorted(maps.Keys(t.Allowed)) {
		for _, to := range t.Allowed[from] {
			steps = append(steps, from+" → "+to)
		}
	}
	return strings.Join(steps, ", ")
}

func (t *Transition) String() string { return "only " + t.limits() }

func (t *Transition) run(s *scene) (*breach, error) {
	froms, err := s.some(t.From)
	if err != nil {
		return nil, err
	}
	tos, err := s.some(t.To)
	if err != nil {
		return nil, err
	}
	for _, from := range froms {
		for _, to := range tos {
			if !slices.Contains(t.Allowed[plain(from)], plain(to)) {
				return &breach{Expected: t.limits(), Actual: plain(from) + " → " + plain(to)}, nil
			}
		}
	}
	return nil, nil
}

// Cardinality bounds how many results a program has.
type Cardinality struct {
	Count string `yaml:"count"`
	Range `yaml:",inline"`
}

func (c *Cardinality) prepare() error { return cmp.Or(needs("`count`", c.Count), c.bounded()) }

func (c *Cardinality) String() string { return c.limits() + " of " + c.Count }

func (c *Cardinality) run(s *scene) (*breach, error) {
	values, err := s.all(c.Count)
	if err != nil {
		return nil, err
	}
	if len(values) == 1 && gojq.TypeOf(values[0]) == "array" { // it would count as one, however long
		return nil, errors.New("`count` gives an array; end it in [] to count the items")
	}
	return c.test(float64(len(values))), nil
}

// An Aggregate bounds the sum of a program's results.
type Aggregate struct {
	Sum   string `yaml:"sum"`
	Range `yaml:",inline"`
}

func (a *Aggregate) prepare() error { return cmp.Or(needs("`sum`", a.Sum), a.bounded()) }

func (a *Aggregate) String() string { return "the sum of " + a.Sum + " must be " + a.limits() }

func (a *Aggregate) run(s *scene) (*breach, error) {
	values, err := s.all(a.Sum)
	if err != nil {
		return nil, err
	}
	sum := new(big.Rat) // as floats, 0.1 and 0.2 would be over 0.3
	for _, v := range values {
		term, ok := new(big.Rat).SetString(show(v))
		if !ok {
			return nil, fmt.Errorf("`sum` gives %s, which is not a number", gojq.Preview(v))
		}
		sum.Add(sum, term)
	}
	total, _ := sum.Float64()
	return a.test(total), nil
}

// Ownership holds if everything that the call touches has the right owner.
type Ownership struct {
	Owner string `yaml:"owner"`
	Is    string `yaml:"is"` // by default the user
}

func (o *Ownership) prepare() error {
	o.Is = cmp.Or(o.Is, "$user")
	return needs("`owner`", o.Owner, o.Is)
}

func (o *Ownership) String() string { return o.Owner + " must be " + o.Is }

func (o *Ownership) run(s *scene) (*breach, error) {
	rightful, err := s.some(o.Is)
	if err != nil {
		return nil, err
	}
	owners, err := s.all(o.Owner)
	if err != nil {
		return nil, err
	}
	if len(owners) == 0 {
		return nil, errors.New("`owner` gives nothing")
	}
	if i := slices.IndexFunc(owners, func(v value) bool { return !among(v, rightful) }); i >= 0 {
		return &breach{Expected: rightful, Actual: owners[i]}, nil
	}
	return nil, nil
}
