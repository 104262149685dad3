package kube

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/policy"
)

// Start asks a CLI while the caller goes on, and returns what waits for the answer.
func Start(ask func([]string, string) (string, error), args []string, input string) (wait func() (string, error)) {
	var output string
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		output, err = ask(args, input)
	}()
	return func() (string, error) {
		<-done
		if failure, failed := errors.AsType[*pack.Failure](err); failed {
			return output, complaint{failure}
		}
		return output, err
	}
}

// A complaint is a failure without the objects and values that kubectl and helm quote, which may be a Secret's.
type complaint struct{ *pack.Failure }

func (c complaint) Unwrap() error { return c.Failure }

func (c complaint) Error() string {
	for line := range strings.Lines(c.Stderr) {
		if !strings.HasPrefix(strings.ToLower(line), "error") && !strings.HasPrefix(line, "The ") {
			continue
		}
		for _, quote := range []string{"{", "map[", `Invalid value: "`} {
			line, _, _ = strings.Cut(line, quote)
		}
		return strings.TrimRight(line, ": \r\n")
	}
	return (&pack.Failure{Exit: c.Exit}).Error()
}

// Options writes a call's options, but for some, so that no value can pass for an option or swallow one.
func Options(all []policy.Given, without ...string) (args []string) {
	for _, given := range all {
		switch name := given.Option.Names[0]; {
		case slices.Contains(without, name):
		case given.Value == "" && given.Option.Arity != policy.Value:
			args = append(args, name)
		default:
			args = append(args, name+"="+given.Value)
		}
	}
	return args
}
