package mysql

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/packs/internal/sql"
)

// strict overrides what an option file may say, so that the client reads the statements as they were judged, and stops at an error.
var strict = []string{"--delimiter=;", "--skip-named-commands", "--skip-force", "--skip-reconnect", "--comments", "--local-infile=0"}

// limits sets the timeout, unless it is shorter already. MariaDB runs only the first comment, and MySQL only the second.
const limits = "SET @cligate = 1 " +
	"/*M!100101 , max_statement_time = IF(@@max_statement_time BETWEEN 0.000001 AND %[1]f, @@max_statement_time, %[1]f) */ " +
	"/*!50708 , max_execution_time = CAST(IF(@@max_execution_time BETWEEN 1 AND %[2]d, @@max_execution_time, %[2]d) AS UNSIGNED) */;"

// guarded returns the input: the steps, in a transaction that is read-only and is rolled back.
func guarded(call pack.PendingCall, steps []sql.Step, text func(sql.Step) string) string {
	limit := fmt.Sprintf(limits, call.Deadline.Seconds(), sql.Milliseconds(call.Deadline))
	lines := []string{"SET SESSION TRANSACTION READ ONLY; START TRANSACTION READ ONLY; " + limit}
	for _, step := range steps {
		if step.Text == "quit" || step.Text == "exit" {
			break
		}
		lines = append(lines, text(step))
		if step.Role == sql.Session { // it may have lifted the limit
			lines = append(lines, limit)
		}
	}
	return strings.Join(append(lines, "ROLLBACK;\n"), "\n")
}

func ended(step sql.Step) string { return step.Text + cmp.Or(step.End, ";") }

func options(call pack.PendingCall, keep func(name string) bool) []string {
	args := sql.Options(call.Scope, keep)
	if !has(call.Scope, "--default-character-set") {
		args = append(args, "--default-character-set=utf8mb4")
	}
	return append(args, strict...)
}

func launch(call pack.PendingCall, steps []sql.Step) (pack.Launch, error) {
	args := options(call, func(name string) bool { return name != "--execute" && name != "--init-command" })
	input := guarded(call, steps, ended)
	return pack.Launch{Args: slices.Concat(args, []string{"--"}, call.Operands()), Input: &input}, nil
}

// describe asks for no rows of each query. With --quick, the client prints the names even so.
func describe(call pack.PendingCall, steps []sql.Step) (string, error) {
	format := []string{"--batch", "--quick", "--column-names", "--skip-table", "--skip-vertical", "--skip-html", "--skip-xml"}
	args := slices.Concat(options(call, isForConnecting), format, []string{"--"}, call.Operands())
	output, err := call.Ask(args, guarded(call, steps, withoutRows))
	if strings.HasPrefix(output, "-----") {
		return "", errors.New("an option file has `verbose`, so the names of the columns cannot be told from the rest")
	}
	return output, err
}

func isForConnecting(option string) bool {
	const others = "skip-password default-character-set default-auth enable-cleartext-plugin plugin-dir server-public-key-path tls-version"
	name := option[len("--"):]
	return sql.Listed(loginOptions, name) || sql.Listed(others, name) || strings.Contains(name, "ssl") || strings.Contains(name, "defaults")
}

func withoutRows(step sql.Step) string {
	if step.Query == nil {
		return ended(step)
	}
	return fmt.Sprintf("%s LIMIT 0; SELECT 1 AS `%s` LIMIT 0;", step.Query.Unlimited(), sql.EndOfColumns)
}

func columns(described string) (all []sql.Column) {
	for name := range strings.SplitSeq(strings.TrimSuffix(described, "\n"), "\t") {
		all = append(all, sql.Column{Name: name})
	}
	return all
}
