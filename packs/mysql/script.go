package mysql

import (
	"cmp"
	"errors"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

// A reader follows the client through its options, files and input.
type reader struct{ *sql.Script }

func has(s *facts.Scope, options ...string) bool { return s.InOrder(options...) != nil }

var script = facts.Shared("mysql.script", func(s *facts.Scope) (*sql.Script, error) {
	sent := readCall(s, dialect)
	if usesSystem(sent.Databases(loginOf(s)["database"])) {
		sent = readCall(s, systemDialect)
	}
	return sent, nil
})

// plainCharsets are those in which no character has the byte of a quote or a backslash as a part.
const plainCharsets = "utf8 utf8mb3 utf8mb4 latin1 ascii binary"

func readCall(s *facts.Scope, d *sql.Dialect) *sql.Script {
	r := reader{sql.NewScript(d, s)}
	charset := cmp.Or(s.Last("--default-character-set"), "utf8")
	if has(s, "--delimiter", "--named-commands") || !sql.Listed(plainCharsets, charset) {
		r.Doubt(errors.New("an option changes where its statements end"))
	}
	for _, text := range s.Option("--init-command") {
		r.AddSQL(text)
	}
	switch {
	case has(s, "--execute"):
		r.read(strings.Join(s.Option("--execute"), " "))
	case !has(s, "--help", "--version", "--print-defaults"):
		r.read(r.Input())
	}
	if has(s, "--tee") {
		r.Add(sql.Step{Role: sql.Display, Findings: []sql.Finding{sql.WritesFile}})
	}
	return r.Script
}

// read takes statements from a text, and the client's commands.
// One that is spelled out begins a statement, and one with a backslash stands anywhere.
func (r reader) read(text string) {
	text = sql.MySQL.Skip(text)
	for text != "" {
		rest, isCommand := r.command(text)
		if !isCommand {
			rest = r.statement(text)
		}
		text = sql.MySQL.Skip(rest)
	}
}

// statement reads the one that text begins with, and returns the rest.
func (r reader) statement(text string) string {
	tokens, rest, err := sql.MySQL.Cut(text)
	r.Doubt(err)
	if at := tokens.Index("infile"); tokens.At(at - 1).Is("local") {
		r.Files = append(r.Files, tokens.At(at+1).Value)
	}
	added := r.AddTokens(tokens)
	vertical := strings.HasPrefix(rest, `\G`)
	if added && vertical {
		r.Steps[len(r.Steps)-1].End = `\G`
	}
	switch {
	case vertical, strings.HasPrefix(rest, `\g`):
		return rest[len(`\g`):]
	case strings.HasPrefix(rest, `\`) && len(tokens) > 0:
		r.Doubt(errors.New("it has a command of the client within a statement"))
		return rest
	}
	return sql.PastEnd(rest)
}

// commandName returns the long name of the command that a line would begin with, and where it ends in the line.
// A backslash and a letter that is not known have the name "?".
func commandName(line string) (name string, end int) {
	end = strings.IndexAny(line+" ", sql.Blanks+";")
	name = strings.ToLower(line[:end])
	if !strings.HasPrefix(name, `\`) || strings.HasPrefix(name, `\g`) { // \g and \G end a statement
		return name, end
	}
	longNames := map[string]string{
		`\u`: "use", `\.`: "source", `\!`: "system", `\s`: "status", `\q`: "quit",
		`\r`: "connect", `\T`: "tee", `\P`: "pager", `\W`: "warnings", `\w`: "nowarning",
	}
	end = min(len(`\u`), len(line))
	return cmp.Or(longNames[line[:end]], "?"), end
}

// command reads one of the client's own, if text begins with one.
func (r reader) command(text string) (rest string, isCommand bool) {
	const longest = 8192 // a dump's lines are far longer, and are no commands
	line, _, _ := strings.Cut(text[:min(len(text), longest)], "\n")
	name, end := commandName(line)
	argument, _, _ := strings.Cut(line[end:], ";")
	rest = text[end+len(argument):]
	argument = strings.Trim(argument, sql.Blanks)
	step := sql.NewStep(name, sql.Change)
	switch name {
	case "use":
		database := strings.Trim(argument, "`")
		if database == "" || strings.ContainsAny(database, sql.Blanks+"`'\"\\#/") {
			r.Doubt(errors.New("its USE has more than a plain name"))
		}
		step.Role, step.Database, step.Text = sql.Session, database, "use "+sql.MySQL.QuoteName(database)
	case "source":
		r.read(r.File(argument))
		return rest, true
	case "status", "quit", "exit", "warnings", "nowarning":
		if argument != "" {
			return "", false
		}
		step = sql.Step{Commands: []string{"status"}, Role: sql.Display, Text: name}
	case "tee":
		step = sql.Step{Commands: []string{"status"}, Role: sql.Display, Findings: []sql.Finding{sql.WritesFile}}
	case "system", "pager", "edit":
		step.Commands = []string{"system"}
	case "connect":
		step.Database = sql.Other
	case "?", "delimiter", "charset":
		r.Doubt(errors.New("it has a command of the client that changes how the rest is read, or is not known"))
		return text[len(line):], true
	default:
		return "", false
	}
	r.Add(step)
	return rest, true
}
