package psql

import (
	"errors"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

// This file reads psql's backslash commands.

// reports gives the table's name for each command that only prints. All that begin with d are like \d.
const reports = `l=l list=l sf=sf sv=sf z=dp h=h help=h ?=h conninfo=conninfo copyright=conninfo errverbose=conninfo lo_list=d echo=echo warn=echo qecho=echo`

// ownVariables are those of psql that the guard sets, or that would get in its way.
const ownVariables = "ON_ERROR_STOP ON_ERROR_ROLLBACK QUIET SHOW_ALL_RESULTS AUTOCOMMIT SINGLESTEP FETCH_COUNT"

// command reads the one that text begins with, and returns the rest.
func (r *reader) command(text, file string) (rest string) {
	line, _, _ := strings.Cut(text, "\n")
	end := strings.IndexAny(line[1:]+" ", sql.Blanks+`\`) + 1
	spelled, name := line[:end], strings.TrimRight(line[1:end], ";")
	if strings.EqualFold(name, "copy") {
		return r.copy(line[1:], text[len(line):])
	}
	arguments, length := line[end:], len(line)-end
	if name != "!" && !strings.HasPrefix(strings.TrimSpace(arguments), "|") {
		length = argumentsLength(arguments)
	}
	arguments, rest = strings.TrimSpace(arguments[:length]), text[end+length:]

	var step sql.Step
	switch name {
	case "g", "gx":
		return r.sendAs(name, arguments, rest)
	case "i", "include", "ir", "include_relative":
		if name == "i" || name == "include" {
			file = ""
		}
		if path, ok := plain(arguments); ok && r.pending == nil && path != "-" {
			r.include(path, file)
			return rest
		}
		step = sql.NewStep(`\i`, sql.Change)
		r.Doubt(errors.New("it includes a file that cannot be followed"))
	case "gexec":
		r.send("")
		step = sql.NewStep(`\gexec`, sql.Change)
	default:
		step = r.classify(name, arguments)
	}
	step.Text = strings.TrimSpace(spelled + " " + arguments)
	step.Note(sql.Program, strings.Contains(arguments, "`"))
	r.Add(step)
	return rest
}

// argumentsLength returns where a backslash that is not quoted begins the next command.
func argumentsLength(line string) int {
	var quote byte
	for at := 0; at < len(line); at++ {
		switch c := line[at]; {
		case c == '\\' && quote == 0:
			return at
		case c == '\\' && quote == '\'':
			at++
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"' || c == '`'):
			quote = c
		}
	}
	return len(line)
}

// plain returns the value of one argument in which psql fills in nothing.
func plain(argument string) (value string, ok bool) {
	if inner, isQuoted := strings.CutPrefix(argument, "'"); isQuoted && strings.HasSuffix(inner, "'") {
		value = strings.TrimSuffix(inner, "'")
		return value, !strings.ContainsAny(value, `'\`)
	}
	return argument, !strings.ContainsAny(argument, sql.Blanks+"'\"`:\\")
}

func (r *reader) classify(name, arguments string) sql.Step {
	base := strings.TrimRight(name, "+xS")
	for report := range strings.FieldsSeq(reports) {
		if spelling, command, _ := strings.Cut(report, "="); spelling == base {
			return sql.NewStep(`\`+command, sql.Read)
		}
	}
	switch {
	case strings.HasPrefix(name, "d"):
		step := sql.NewStep(`\d`, sql.Read)
		if sql.Listed("dt di dv dm ds df dn du dp dx dconfig", base) {
			step.Commands = []string{`\` + base}
		}
		step.Note(sql.Hashes, strings.Contains(name, "+") && (strings.HasPrefix(name, "deu") || strings.HasPrefix(name, "dRs")))
		return step
	case name == "x":
		if arguments == "" && r.expanded == "off" {
			arguments = "on"
		}
		if r.expanded = arguments; arguments != "on" && arguments != "auto" {
			r.expanded = "off"
		}
		return sql.NewStep(`\x`, sql.Display)
	case name == "encoding" && arguments == "":
		return sql.NewStep(`\conninfo`, sql.Read)
	case name == "timing":
		return sql.NewStep(`\timing`, sql.Display)
	case sql.Listed("a C f H pset t T", name):
		return sql.NewStep(`\pset`, sql.Display)
	case name == "q" || name == "quit":
		return sql.NewStep(`\q`, sql.Display)
	case name == "set" || name == "unset":
		return r.set(name, arguments)
	case name == "c" || name == "connect":
		return connect(arguments)
	case name == "o" || name == "out":
		if sql.IsNull(arguments) {
			arguments = ""
		}
		return sendsTo(sql.NewStep(`\o`, sql.Display), arguments)
	case name == "!":
		return sql.NewStep(`\!`, sql.Change)
	case sql.Listed("e edit ef ev password prompt", name):
		return sql.NewStep(`\edit`, sql.Change)
	case name == "restrict" || name == "unrestrict": // a dump has these
		return sql.NewStep(`\set`, sql.Framing)
	}
	return sql.NewStep("?", sql.Change)
}

func (r *reader) set(command, arguments string) sql.Step {
	name, rest, _ := strings.Cut(strings.ReplaceAll(arguments, "\t", " "), " ")
	value, ok := plain(strings.TrimSpace(rest))
	if _, isPlain := plain(name); !ok || !isPlain || strings.HasPrefix(name, "'") {
		r.Doubt(errors.New("it sets a variable to what cannot be followed"))
	}
	if r.variables[name] = value; command == "unset" {
		delete(r.variables, name)
	}
	if name == "SINGLELINE" {
		r.Doubt(errSingleLine)
	}
	if sql.Listed(ownVariables, name) {
		return sql.NewStep(`\set`, sql.Framing)
	}
	return sql.NewStep(`\set`, sql.Display)
}

func connect(arguments string) sql.Step {
	step := sql.NewStep(`\connect`, sql.Session)
	database, ok := plain(strings.Trim(arguments, `";`))
	if !ok || strings.ContainsAny(database, "=:,") || strings.HasPrefix(database, "-") {
		database = sql.Other
	}
	step.Database = database
	step.Note(sql.Redirects, database == sql.Other)
	return step
}

// sendAs ends a statement with \g, which may name a file, or with \gx, which expands its rows.
func (r *reader) sendAs(name, arguments, rest string) string {
	if r.pending == nil || strings.HasPrefix(arguments, "(") {
		r.Doubt(errors.New(`it has a \g that cannot be followed`))
	}
	expand := func(to string) {
		if name == "gx" {
			r.Add(sql.Step{Role: sql.Display, Text: `\x ` + to})
		}
	}
	expand("on")
	rest = r.send(rest)
	expand(r.expanded)
	if arguments != "" {
		step := sendsTo(sql.NewStep(`\o`, sql.Display), arguments)
		step.Note(sql.Program, strings.Contains(arguments, "`"))
		r.Add(step)
	}
	return rest
}

// copy reads \copy, which takes the whole line, and in which psql fills in nothing.
func (r *reader) copy(line, rest string) string {
	tokens, after, err := sql.Postgres.Cut(line)
	n, nestErr := sql.Nest(tokens)
	if r.Doubt(errors.Join(err, nestErr)); strings.Trim(after, sql.Blanks+";") != "" {
		r.Doubt(errors.New(`its \copy has more after it`))
	}
	step := copyStep(dialect, n, true)
	r.Add(step)
	switch from := n.From(n.Index("from") + 1); {
	case len(from) == 0 || from[0].Is("program"):
	case from[0].Is("stdin", "pstdin"):
		r.ReadsInput = r.ReadsInput || rest == "" || from[0].Is("pstdin")
		return r.skipRows(rest)
	case from[0].Kind == sql.String:
		r.Files = append(r.Files, from[0].Value)
	default:
		r.Files = append(r.Files, strings.Fields(from.String())[0])
	}
	return rest
}
