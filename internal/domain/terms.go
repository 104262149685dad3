package domain

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

// A GrantRequest is what a person gives `cligate grant`.
type GrantRequest struct {
	Words                          []string // the command, and perhaps operands
	Operands                       []string
	Allow, Max, DailySum, Target   []string // each NAME=VALUE
	DailyCalls                     *uint64
	Users, Groups                  []string
	NoOperands, Irreversible, Once bool
}

// Terms works out the terms of a grant, all but who gives it and until when.
func (cli *CLI) Terms(r GrantRequest) (ledger.Terms, error) {
	d, err := cli.Check(r.Words)
	if err != nil {
		return ledger.Terms{}, err
	}
	call := Call{Decision: d, CLI: cli}
	t := ledger.Terms{
		CLI: cli.Policy.Name, Command: d.Command, Operands: slices.Concat(d.Call.Operands, r.Operands), Irreversible: r.Irreversible,
		Users: r.Users, Groups: r.Groups, Once: r.Once,
		Allow: map[string][]string{}, Max: ledger.Amounts{}, Daily: ledger.Amounts{}, Target: map[string][]string{},
	}
	switch {
	case d.Opaque && len(r.Words) > 0: // with no words, its options say what it does
		return t, call.errUnknown()
	case len(d.Call.Given)+len(d.Call.Unknown) > 0:
		return t, errors.New("name the command's options with --allow or --max")
	case d.Call.Command.IsGroup() && d.Verdict == policy.ReadOnly && len(r.Allow) == 0: // some, as kubectl apply, are commands too
		return t, fmt.Errorf("%s is a group of commands; name one of them", call.name())
	case slices.Contains(r.Users, "") || slices.Contains(r.Groups, ""):
		return t, errors.New("--user or --group is empty")
	case r.NoOperands && t.Operands != nil:
		return t, errors.New("give either operands or --no-operands")
	case r.NoOperands:
		t.Operands = []string{}
	}
	if r.DailyCalls != nil {
		t.Daily[ledger.Calls] = ledger.Count(*r.DailyCalls)
	}
	err = cmp.Or(
		policy.CheckGlobs(slices.Concat(t.Operands, t.Users)...),
		call.readAllowed(r.Allow, t.Allow),
		call.readLimits(r.Max, t.Max),
		call.readLimits(r.DailySum, t.Daily),
	)
	if err != nil {
		return t, err
	}
	if err := call.survey(&t); err != nil {
		return t, err
	}
	if err := readTarget(r.Target, t.Target); err != nil {
		return t, err
	}
	if slices.Equal(t.Target["target"], []string{"unknown"}) {
		return t, fmt.Errorf("the target of %s cannot be read here, so a grant cannot be bound to it", call.name())
	}
	return t, nil
}

func (c Call) errUnknown() error {
	return fmt.Errorf("%s is not a command that the pack knows, so a grant could not tell what it covers", c.name())
}

// readTarget lays what the person gives over the target that the survey has found.
func readTarget(pairs []string, into map[string][]string) error {
	for _, pair := range pairs {
		name, list, ok := strings.Cut(pair, "=")
		if meant := suggest.Nearest(name, slices.Sorted(maps.Keys(into))); meant != "" && meant != name {
			return fmt.Errorf("--target %s: the target has no %s, but it has a %s", pair, name, meant)
		}
		if !ok {
			return fmt.Errorf("--target %s: want NAME=GLOB, such as namespace=staging", pair)
		}
		into[name] = splitGlobs(list)
		if err := policy.CheckGlobs(into[name]...); err != nil {
			return err
		}
	}
	return nil
}

func (c Call) readAllowed(pairs []string, into map[string][]string) error {
	for _, pair := range pairs {
		o, list, hasValue, err := c.named(pair)
		if !hasValue {
			list = "*"
		}
		if err := cmp.Or(err, policy.CheckGlobs(splitGlobs(list)...)); err != nil {
			return err
		}
		into[o.Names[0]] = append(into[o.Names[0]], splitGlobs(list)...)
	}
	return nil
}

func (c Call) readLimits(pairs []string, into ledger.Amounts) error {
	for _, pair := range pairs {
		o, text, _, err := c.named(pair)
		if err != nil {
			return err
		}
		if _, twice := into[o.Names[0]]; twice || o.Arity == policy.Flag {
			return fmt.Errorf("%s: a limit needs an option that takes a number, and can be given once", pair)
		}
		if into[o.Names[0]], err = ledger.ParseAmount(text); err != nil {
			return fmt.Errorf("%s: %w", pair, err)
		}
	}
	return nil
}
