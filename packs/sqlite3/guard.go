package sqlite3

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
	"github.com/cligate/cligate/policy"
)

// guarded returns the arguments that open the database so that nothing can be written, with no startup file.
// sqlite3 runs each of the texts by itself, and looks for no commands within it.
func guarded(s *facts.Scope, options []string, texts ...string) []string {
	return slices.Concat(options, []string{"-readonly", "-safe", "-bail", "-batch", "-init", os.DevNull, opened(s)}, texts)
}

func launch(call pack.PendingCall, steps []sql.Step) (pack.Launch, error) {
	var texts []string
	masks := 0
	for _, step := range steps {
		if slices.Contains(step.Commands, ".quit") {
			break
		}
		if call.Raw || !slices.Contains(step.Commands, ".dump") {
			texts = append(texts, step.Text)
			continue
		}
		create, drop, err := maskingViews(call)
		if err != nil {
			return pack.Launch{}, err
		}
		texts = slices.Concat(texts, create, []string{step.Text}, drop)
		masks += len(create)
	}
	return pack.Launch{Args: guarded(call.Scope, keptOptions(call.Scope), texts...), Masked: masks}, nil
}

// keptOptions returns the call's options, without those whose statements are among the steps.
func keptOptions(s *facts.Scope) (options []string) {
	for _, given := range s.Given() {
		switch name := given.Option.Names[0]; {
		case name == "-cmd" || name == "-init":
		case given.Option.Arity == policy.Flag:
			options = append(options, name)
		default:
			options = append(options, name, given.Value)
		}
	}
	return options
}

// describe makes a view of each query, in memory, which does not run it.
func describe(call pack.PendingCall, steps []sql.Step) (string, error) {
	const format = "CREATE TEMP VIEW cligate_%[1]d AS %[2]s; SELECT name FROM pragma_table_info('cligate_%[1]d', 'temp'); SELECT '%[3]s'"
	var texts []string
	for i, step := range steps {
		if step.Query != nil {
			texts = append(texts, fmt.Sprintf(format, i, step.Query, sql.EndOfColumns))
		}
	}
	return call.Ask(guarded(call.Scope, nil, texts...), "")
}

func columns(described string) (all []sql.Column) {
	for line := range strings.Lines(described) {
		name := strings.TrimSuffix(line, "\n")
		if first, ok := strings.CutSuffix(strings.TrimRight(name, "0123456789"), ":"); ok { // a view numbers the names that repeat
			name = first
		}
		all = append(all, sql.Column{Name: name})
	}
	return all
}
