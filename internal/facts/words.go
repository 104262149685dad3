package facts

import (
	"encoding/csv"
	"strings"

	"github.com/cligate/cligate/policy"
)

// Words returns every word of the call, as it was given.
func (s *Scope) Words() []string { return s.ofCall(func(c *policy.Call) []string { return c.Argv }) }

// OptionValues returns the values of all the call's options.
func (s *Scope) OptionValues() []string {
	return s.ofCall(func(c *policy.Call) (values []string) {
		for _, given := range c.Given {
			values = append(values, given.Value)
		}
		return values
	})
}

// Fields is Option for one whose values are lists in CSV, as pflag's string slices are.
func (s *Scope) Fields(name string) (all []string) {
	for _, value := range s.Option(name) {
		fields, err := csv.NewReader(strings.NewReader(value)).Read()
		if err != nil {
			fields = strings.Split(value, ",")
		}
		all = append(all, fields...)
	}
	return all
}
