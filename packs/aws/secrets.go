package aws

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/container"
	"github.com/cligate/cligate/redact"
)

// A setting is a variable, a parameter or the like.
type setting struct{ name, value string }

// settingsIn returns each scalar under its key, and each pair of a name and a value.
func settingsIn(document value) (all []setting) {
	for _, object := range document.all() {
		if pair, ok := pairIn(object); ok {
			all = append(all, pair)
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(object.fields)) {
			if field := object.fields[name]; field.isScalar() {
				all = append(all, setting{name, field.text})
			}
		}
	}
	return all
}

func pairIn(object value) (setting, bool) {
	for _, keys := range []setting{
		{"ParameterKey", "ParameterValue"}, {"HeaderName", "HeaderValue"}, {"OptionName", "Value"}, {"Name", "Value"}, {"Key", "Value"},
	} {
		pair := setting{object.at(keys.name).text, object.at(keys.value).text}
		if pair.name != "" && pair.value != "" {
			return pair, true
		}
	}
	return setting{}, false
}

// typedSecrets gives the secrets that stand in the call's own words.
func typedSecrets(s *facts.Scope) (secrets []string, _ error) {
	if s.Is("ssm put-parameter") {
		secrets = s.Option("--value")
	}
	for _, word := range s.OptionValues() {
		typed, _ := parseStructure(word) // most values are no structures, and a broken one is recorded all the same
		for _, setting := range settingsIn(typed) {
			secrets = append(secrets, redact.FromEnv([]string{setting.name + "=" + setting.value})...)
		}
	}
	return secrets, nil
}

func printed(s *facts.Scope) ([]string, error) {
	return container.PrintedByScript(s.Last("--command")), nil
}

// sources gives a function's settings before its log is shown, since it may log them.
func sources(s *facts.Scope) ([]string, error) {
	if !s.Is("logs *") {
		return nil, nil
	}
	group := cmp.Or(append(s.Operands(), s.Last("--log-group-name"))...)
	function, isFunction := strings.CutPrefix(group, "/aws/lambda/")
	if !isFunction {
		return nil, nil
	}
	settings, _, err := ask(s, "lambda", "get-function-configuration", "--function-name="+function)
	return []string{settings}, err
}
