package pack

import (
	"fmt"

	"github.com/cligate/cligate/policy"
)

// A Shaper lets a call that would print its reply without labels print it whole instead. It returns the options that
// do so, and a function that turns that output, once it is masked, into what the call asked for.
type Shaper func(*policy.Call) (options []string, shape func(masked []byte) ([]byte, error), err error)

var shapers = map[string]Shaper{}

// RegisterShaper lets a rule say `reshape: go:NAME`. Call it from init.
func RegisterShaper(name string, s Shaper) { shapers["go:"+name] = s }

// ShaperOf returns the Shaper that a rule names, or nil if it names none.
func ShaperOf(rule *policy.Rule) (Shaper, error) {
	if s := shapers[rule.Reshape]; s != nil || rule.Reshape == "" {
		return s, nil
	}
	return nil, fmt.Errorf("reshape: cligate has no %s", rule.Reshape)
}
