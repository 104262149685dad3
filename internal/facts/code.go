package facts

import (
	"fmt"
	"slices"
	"strings"
)

// A Func is a fact in Go. With an error it returns the values that could still be had.
type Func func(*Scope) ([]string, error)

var registered = map[string]Func{}

// Register lets any pack name these facts as go:PACK.NAME. Call it from init.
func Register(pack string, funcs map[string]Func) {
	for name, f := range funcs {
		registered[pack+"."+name] = f
	}
}

// compile returns the Go function that a program names, or one that runs it as jq.
func (s *Set) compile(name string) (Func, error) {
	program, ok := s.Programs[name]
	if !ok {
		return nil, fmt.Errorf("the pack has no fact %q", name)
	}
	if id, ok := strings.CutPrefix(program, "go:"); ok {
		if registered[id] == nil {
			return nil, fmt.Errorf("the fact %s: cligate has no fact %s", name, program)
		}
		return registered[id], nil
	}
	f, err := compileJQ(program, s.Env)
	if err != nil {
		return nil, fmt.Errorf("the fact %s: %w", name, err)
	}
	return f, nil
}

// Shared returns f with its result kept as a fact's is. It is for what several facts need, such as a parsed
// file, so callers must not change the value. The name must be unique among all packs.
func Shared[T any](name string, f func(*Scope) (T, error)) func(*Scope) (T, error) {
	name = "go:" + name
	return func(s *Scope) (T, error) {
		other := s.set.result(name, s.call, s.asking, func(inner *Scope) {
			inner.result.shared, inner.result.err = f(inner)
		})
		s.result.include(other)
		value, _ := other.shared.(T)
		return value, other.err
	}
}

// Of returns the values of a fact that has one if a condition holds.
func Of(holds bool) []string {
	if holds {
		return []string{"true"}
	}
	return nil
}

func withoutEmpty(values []string) []string {
	if !slices.Contains(values, "") {
		return values
	}
	return slices.DeleteFunc(slices.Clone(values), func(v string) bool { return v == "" })
}
