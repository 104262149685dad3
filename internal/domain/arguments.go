package domain

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// Argv checks a tool's arguments against its schema, and returns its command, which begins with the program.
// Its error is a *refusal.Error.
func (t Tool) Argv(arguments map[string]json.RawMessage) ([]string, error) {
	argv, err := t.argv(arguments)
	if err != nil {
		refused := refusal.Invalid("%s: %v", t.Name, err).WithFix("Give " + t.Name + " the arguments that its input schema lists.")
		refused.Reason = "parameter_validation"
		return nil, refused
	}
	return append([]string{t.cli.Policy.Name}, argv...), nil
}

func (t Tool) argv(arguments map[string]json.RawMessage) ([]string, error) {
	values, err := t.values(arguments)
	if err != nil {
		return nil, err
	}
	argv, err := t.intent.fill(values)
	if err != nil {
		return nil, err
	}
	if err := t.checkShape(argv, values); err != nil {
		return nil, err
	}
	return argv, nil
}

// values checks the arguments against the schema, and returns the text of each parameter that has one.
func (t Tool) values(arguments map[string]json.RawMessage) (map[string]string, error) {
	instance, values := map[string]value{}, map[string]string{}
	for name, p := range t.intent.Parameters {
		if p.Default != nil {
			values[name] = *p.Default
		}
	}
	for name, raw := range arguments {
		var v value
		if err := json.Unmarshal(raw, &v); err != nil {
			return nil, fmt.Errorf("%s is out of range", name)
		}
		if v != nil { // some clients send null for what they leave out
			instance[name] = v
			values[name] = argumentText(raw, v)
		}
	}
	if err := t.resolved.Validate(instance); err != nil {
		return nil, errors.New(strings.NewReplacer("validating root: ", "", "validating /properties/", "").Replace(err.Error()))
	}
	return values, nil
}

func argumentText(raw json.RawMessage, decoded value) string {
	number, ok := decoded.(float64)
	if !ok {
		return plain(decoded)
	}
	if _, err := strconv.ParseInt(string(raw), 10, 64); err == nil {
		return string(raw) // a float would round a long id
	}
	return decimal(number)
}

// checkShape reports a value that changes how argv is read, as the "drop" of "stash drop" does.
func (t Tool) checkShape(argv []string, values map[string]string) error {
	usual, _ := t.intent.fill(t.intent.neutral(values)) // these have no dash that values had not
	got, err := t.cli.Policy.Resolve(argv)
	want, usualErr := t.cli.Policy.Resolve(usual)
	if err := cmp.Or(err, usualErr); err != nil {
		return err
	}
	sameOptions := slices.EqualFunc(got.Given, want.Given, func(a, b policy.Given) bool { return a.Option == b.Option })
	if got.Command != want.Command || len(got.Operands) != len(want.Operands) || !sameOptions {
		return errors.New("a value would be read as a command or an option")
	}
	return nil
}
