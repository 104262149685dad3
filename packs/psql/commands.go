package psql

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

// This file reads psql's backslash commands.

// ownVariables are those of psql that the guard sets, or that would get in its way.
const ownVariables = "ON_ERROR_STOP ON_ERROR_ROLLBACK QUIET SHOW_ALL_RESULTS AUTOCOMMIT SINGLESTEP FETCH_COUNT"

// command reads the one that text begins with, and returns the rest. The text is that of file, if it has a name.
func (r *reader) command(text, file string) (rest string) {
	line, _, _ := strings.Cut(text, "\n")
	nameEnd := 1 + strings.IndexAny(line[1:]+" ", sql.Blanks+`\`)
	name := strings.TrimRight(line[1:nameEnd], ";")
	if strings.EqualFold(name, "copy") {
		return r.copy(line[1:], text[len(line):])
	}
	end := nameEnd + argumentsLength(name, line[nameEnd:])
	arguments, rest := strings.TrimSpace(line[nameEnd:end]), text[end:]

	var step sql.Step
	switch name {
	case "g", "gx":
		return r.sendAs(name, arguments, rest)
	case "i", "include", "ir", "include_relative":
		path, isPlain := plain(arguments)
		if isPlain && r.pending == nil && path != "-" {
			r.include(name, path, file)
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
	step.Text = strings.TrimSpace(line[:nameEnd] + " " + arguments)
	step.Note(sql.Program, strings.Contains(arguments, "`"))
	r.Add(step)
	return rest
}

// include reads the file at path. \ir looks for it beside the file that includes it.
func (r *reader) include(command, path, from string) {
	isRelative := command == "ir" || command == "include_relative"
	if isRelative && from != "" && !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(from), path)
	}
	r.read(r.File(path), path)
}

// argumentsLength returns where a backslash that is not quoted begins the next command. A shell gets the whole line.
func argumentsLength(command, line string) int {
	if command == "!" || strings.HasPrefix(strings.TrimSpace(line), "|") {
		return len(line)
	}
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
	if step, isReport := report(name); isReport {
		return step
	}
	switch name {
	case "x":
		r.setExpanded(arguments)
		return sql.NewStep(`\x`, sql.Display)
	case "encoding":
		if arguments == "" {
			return sql.NewStep(`\conninfo`, sql.Read)
		}
	case "timing":
		return sql.NewStep(`\timing`, sql.Display)
	case "a", "C", "f", "H", "pset", "t", "T":
		return sql.NewStep(`\pset`, sql.Display)
	case "q", "quit":
		return sql.NewStep(`\q`, sql.Display)
	case "set", "unset":
		return r.setVariable(name, arguments)
	case "c", "connect":
		return connect(arguments)
	case "o", "out":
		if sql.IsNull(arguments) {
			arguments = ""
		}
		return sendsTo(sql.NewStep(`\o`, sql.Display), arguments)
	case "!":
		return sql.NewStep(`\!`, sql.Change)
	case "e", "edit", "ef", "ev", "password", "prompt":
		return sql.NewStep(`\edit`, sql.Change)
	case "restrict", "unrestrict": // a dump has these
		return sql.NewStep(`\set`, sql.Framing)
	}
	return sql.Unknown()
}

// report classifies the commands that only print, under the names that the pack's table has for them.
func report(name string) (step sql.Step, isReport bool) {
	command := strings.TrimRight(name, "+xS") // these only ask for more detail
	if strings.HasPrefix(name, "dx") {        // but here the x is for extensions
		command = "dx"
	}
	switch command {
	case "dt", "di", "dv", "dm", "ds", "df", "dn", "du", "dp", "dx", "dconfig":
	case "sf", "sv":
		command = "sf"
	case "l", "list":
		command = "l"
	case "z":
		command = "dp"
	case "h", "help", "?":
		command = "h"
	case "conninfo", "copyright", "errverbose":
		command = "conninfo"
	case "echo", "warn", "qecho":
		command = "echo"
	case "lo_list":
		command = "d"
	default:
		if !strings.HasPrefix(name, "d") {
			return sql.Step{}, false
		}
		command = "d"
	}
	step = sql.NewStep(`\`+command, sql.Read)
	// In detail, user mappings and subscriptions show their passwords.
	step.Note(sql.Hashes, strings.Contains(name, "+") && (strings.HasPrefix(name, "deu") || strings.HasPrefix(name, "dRs")))
	return step, true
}

// setExpanded follows \x, which toggles if it has no argument.
func (r *reader) setExpanded(argument string) {
	switch {
	case argument == "on", argument == "auto":
		r.expanded = argument
	case argument == "" && r.expanded == "off":
		r.expanded = "on"
	default:
		r.expanded = "off"
	}
}

// setVariable follows \set and \unset.
func (r *reader) setVariable(command, arguments string) sql.Step {
	name, rest, _ := strings.Cut(strings.ReplaceAll(arguments, "\t", " "), " ")
	_, isPlainName := plain(name)
	value, isPlainValue := plain(strings.TrimSpace(rest))
	if !isPlainName || !isPlainValue || strings.HasPrefix(name, "'") {
		r.Doubt(errors.New("it sets a variable to what cannot be followed"))
	}
	if command == "unset" {
		delete(r.variables, name)
	} else {
		r.variables[name] = value
	}
	if name == "SINGLELINE" {
		r.Doubt(errSingleLine)
	}
	if sql.Listed(ownVariables, name) {
		return sql.NewStep(`\set`, sql.Framing)
	}
	return sql.NewStep(`\set`, sql.Display)
}

// connect classifies \connect. With more than a database's name it may lead to another server.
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
