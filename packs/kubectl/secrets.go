package kubectl

import (
	"regexp"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/container"
	"github.com/cligate/cligate/packs/internal/lists"
)

// printed says what the command after the pod's name shows.
func printed(s *facts.Scope) ([]string, error) {
	argv := s.Operands()
	if len(s.Option("--filename")) == 0 {
		argv = lists.Rest(argv)
	}
	input := ""
	if s.Last("--stdin") != "" {
		input, _ = s.Input()
	}
	return container.Printed(argv, input), nil
}

// harmlessTemplate matches a JSONPath or columns that are made of text and of paths to what every listing shows.
var harmlessTemplate = sync.OnceValue(func() *regexp.Regexp {
	const (
		items   = `\.items\[[*\d]*\]`
		field   = `\.(?:kind|type|metadata\.(?:name|namespace|uid|creationTimestamp|resourceVersion|labels[\w.\\/-]*))`
		action  = `\{ *(?:range +` + items + `|end|"[^"]*"|(?:` + items + `)?` + field + `) *\}`
		columns = `[\w -]+:` + field + `(?:,[\w -]+:` + field + `)*`
	)
	return regexp.MustCompile(`\A(?:jsonpath=(?:[^{}]*` + action + `)+[^{}]*|custom-columns=` + columns + `)\z`)
})

func onlyNames(s *facts.Scope) ([]string, error) {
	return facts.Of(s.Last("--template") == "" && harmlessTemplate().MatchString(s.Last("--output"))), nil
}
