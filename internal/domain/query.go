package domain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/itchyny/gojq"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

const (
	queryTimeout = 30 * time.Second
	maxValues    = 100_000
	maxProbes    = 32 // for one call
)

// A value is what jq takes and gives.
type value = any

// A scene is what the jq programs of a declaration can see.
type scene struct {
	ctx     context.Context
	call    Call
	user    string
	asAgent bool
	peeked  bool // a probe has seen what the agent may not
	hides   bool // the role limits reads
	probes  map[string]value
}

func (s *scene) compile(program string) (*gojq.Code, error) {
	query, err := gojq.Parse(program)
	if err != nil {
		return nil, fmt.Errorf("in %q: %w", program, err)
	}
	function := func(name string, f func(value) (value, error)) gojq.CompilerOption {
		return gojq.WithFunction(name, 1, 1, func(_ value, args []value) value {
			result, err := f(args[0])
			if err != nil {
				return err
			}
			return result
		})
	}
	code, err := gojq.Compile(query, gojq.WithVariables([]string{"$call", "$user"}),
		function("option", s.option), function("number", s.number), function("read", s.read), function("json", s.json))
	if err != nil {
		return nil, fmt.Errorf("in %q: %w", program, err)
	}
	return code, nil
}

func checkPrograms(programs ...string) error {
	for _, program := range programs {
		if _, err := new(scene).compile(program); err != nil && program != "" {
			return err
		}
	}
	return nil
}

// over runs a program on each input, and returns all its results.
func (s *scene) over(program string, inputs ...value) (results []value, err error) {
	code, err := s.compile(program)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(s.ctx, queryTimeout)
	defer cancel()
	call := s.call.value()
	for _, input := range inputs {
		iter := code.RunWithContext(ctx, input, call, s.user)
		for result, ok := iter.Next(); ok; result, ok = iter.Next() {
			if err, failed := result.(error); failed {
				return nil, err
			}
			results = append(results, result)
			if len(results) > maxValues {
				return nil, fmt.Errorf("it gives over %d values", maxValues)
			}
		}
	}
	return results, nil
}

// all runs a program on the call.
func (s *scene) all(program string) ([]value, error) { return s.over(program, s.call.value()) }

// some is all, for a program that must give values. A missing field must not pass for one.
func (s *scene) some(program string) ([]value, error) {
	results, err := s.all(program)
	if err == nil && (len(results) == 0 || slices.ContainsFunc(results, func(v value) bool { return v == nil })) {
		err = fmt.Errorf("%q gives null or nothing", program)
	}
	return results, err
}

// truths returns the results of a program that must say true or false.
func (s *scene) truths(program string) ([]value, error) {
	results, err := s.some(program)
	for _, result := range results {
		if _, ok := result.(bool); !ok && err == nil {
			err = fmt.Errorf("%q gives a %s, not true or false", program, gojq.TypeOf(result))
		}
	}
	return results, err
}

func list[T ~string](texts []T) []value {
	values := make([]value, len(texts))
	for i, text := range texts {
		values[i] = string(text)
	}
	return values
}

func (c Call) value() value {
	options, target := map[string]value{}, map[string]value{}
	for _, g := range c.Call.Given {
		options[g.Option.Names[0]] = givenValue(g)
	}
	for name, text := range c.target() {
		target[name] = text
	}
	return map[string]value{
		"command": c.Command, "operands": list(c.Call.Operands), "options": options, "target": target,
		"verdict": string(c.Verdict), "effects": list(c.Effects), "irreversible": c.Irreversible,
	}
}

func givenValue(g policy.Given) value {
	if g.Option.Arity == policy.Flag {
		return g.Value == "true"
	}
	return g.Value
}

func (s *scene) option(name value) (last value, err error) {
	o, _, _, err := s.call.named(fmt.Sprint(name))
	if err != nil {
		return nil, err
	}
	for _, g := range s.call.Call.Given {
		if g.Option.Names[0] == o.Names[0] {
			last = givenValue(g)
		}
	}
	return last, nil
}

func (s *scene) number(name value) (value, error) {
	given, err := s.option(name)
	if err != nil {
		return nil, err
	}
	text, ok := given.(string)
	if !ok {
		return nil, fmt.Errorf("the call does not give %s a value", name)
	}
	if _, err := ledger.ParseAmount(text); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return strconv.ParseFloat(text, 64)
}

// read runs a probe at the call's own target, once for all conditions.
func (s *scene) read(args value) (value, error) {
	items, _ := args.([]value)
	var argv []string
	for _, item := range items {
		if word, ok := item.(string); ok {
			argv = append(argv, word)
		}
	}
	if len(argv) == 0 || len(argv) != len(items) {
		return nil, fmt.Errorf("a probe must be an array of strings, not %s", gojq.Preview(args))
	}
	s.peeked = s.peeked || s.hides && !s.asAgent
	key := fmt.Sprintf("%q %t", argv, s.asAgent)
	if text, ok := s.probes[key]; ok {
		return text, nil
	}
	if len(s.probes) >= maxProbes {
		return nil, fmt.Errorf("one call can have at most %d probes", maxProbes)
	}
	argv, err := s.call.CLI.with(argv, s.call.steering())
	if err != nil {
		return nil, err
	}
	text, err := s.call.CLI.Read(s.ctx, argv, s.asAgent)
	if err == nil {
		s.probes[key] = text
	}
	return text, err
}

func (s *scene) json(args value) (value, error) {
	text, err := s.read(args)
	if err != nil {
		return nil, err
	}
	documents, err := policy.Documents(text.(string))
	if err != nil || len(documents) != 1 {
		return nil, errors.New("a probe did not print one JSON or YAML value")
	}
	return documents[0], nil
}

// show writes a value as JSON.
func show(v value) string {
	text, _ := gojq.Marshal(v) // it never fails
	return string(text)
}

// plain is show, but leaves a string as it is.
func plain(v value) string {
	if text, ok := v.(string); ok {
		return text
	}
	return show(v)
}
