package aws

import (
	"slices"

	"github.com/cligate/cligate/packs/internal/lists"
)

// fetched gives the addresses that version 1 would download, to use what it gets as a parameter's value.
func fetched(s session) []string {
	if !s.v1 || s.profile().has("cli_follow_urlparam") && s.profile()["cli_follow_urlparam"] != "true" {
		return nil
	}
	values := append(s.OptionValues(), s.Operands()...)
	for _, plain := range s.plainValues() {
		if i := slices.Index(values, plain); i >= 0 {
			values = slices.Delete(values, i, i+1) // once, since another option may have the same
		}
	}
	return slices.DeleteFunc(values, func(value string) bool { return !lists.HasPrefix(value, "http://", "https://") })
}

// plainValues returns the values that it takes as they stand. It knows of a few more, which then ask without need.
func (s session) plainValues() []string {
	values := s.Option("--endpoint-url")
	switch {
	case s.Is("sqs *"):
		return append(values, s.Option("--queue-url")...)
	case s.Is("cloudformation {create,update}-{stack,stack-set,change-set}",
		"cloudformation {validate-template,estimate-template-cost,get-template-summary}"):
		return append(values, s.Option("--template-url")...)
	case s.Is("sns subscribe"):
		return append(values, s.Option("--notification-endpoint")...)
	case s.Is("iam create-open-id-connect-provider"):
		return append(values, s.Option("--url")...)
	case s.Is("configure set"):
		return append(values, lists.Rest(s.Operands())...)
	}
	return values
}
