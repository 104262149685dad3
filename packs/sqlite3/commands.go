package sqlite3

import (
	"errors"
	"strings"

	"github.com/cligate/cligate/packs/internal/sql"
)

// This file reads sqlite3's dot commands.

// Each dot command is in one of these lists. The table has fewer names: see tableName.
const (
	displays = "bail binary changes crlf echo eqp explain headers mode nullvalue print quit exit separator stats timeout timer width"
	prints   = "databases dbinfo dump fullschema help indexes indices lint schema sha3sum show tables version"
	others   = `
archive auth backup cd check clone connection dbconfig dbtotxt excel expert filectrl import imposter intck limit load log nonce
once open output parameter progress prompt read recover restore save scanstats selftest session shell system testcase testctrl
trace vfsinfo vfslist vfsname www`
)

// fullName returns the one command that begins so, or "". The guard sends that name, so sqlite3 cannot take it for another.
func fullName(prefix string) string {
	var names []string
	for known := range strings.FieldsSeq(displays + " " + prints + " " + others) {
		if known == prefix {
			return known
		}
		if strings.HasPrefix(known, prefix) && known != "indices" { // it is the same as indexes
			names = append(names, known)
		}
	}
	if len(names) != 1 {
		return ""
	}
	return names[0]
}

// tableName returns the name under which the pack's table has a command.
func tableName(name string) string {
	switch name {
	case "headers", "timer":
		return "." + name
	case "quit", "exit":
		return ".quit"
	case "indices":
		return ".indexes"
	case "fullschema":
		return ".schema"
	case "once":
		return ".output"
	case "save", "clone":
		return ".backup"
	case "system":
		return ".shell"
	case "lint", "sha3sum", "show", "version":
		return ".dbinfo"
	}
	if sql.Listed(displays, name) {
		return ".mode"
	}
	return "." + name
}

// command reads a line that begins with a dot.
func (r reader) command(line string) {
	words := strings.Fields(line[1:])
	if len(words) == 0 {
		return
	}
	name := fullName(words[0])
	argument := strings.Trim(strings.Join(words[1:], " "), `'"`)
	step := sql.NewStep(tableName(name), sql.Change)
	_, typed, _ := strings.Cut(line, words[0])
	step.Text = "." + name + strings.TrimRight(typed, sql.Blanks)
	piped := strings.Contains(argument, "|")
	switch {
	case strings.Contains(step.Text, "\n"):
		r.Doubt(errors.New("a dot command takes one line"))
	case sql.Listed(displays, name):
		step.Role = sql.Display
	case sql.Listed(prints, name):
		step.Role = sql.Read
	case name == "recover":
		step.Note(sql.Unmasks, true)
	case name == "output" && (argument == "" || argument == "stdout"):
		step.Role = sql.Framing
	case name == "output" || name == "once":
		opens := strings.HasPrefix(argument, "-") && !strings.HasPrefix(argument, "--bom") // as -e opens an editor
		step.Note(sql.Program, piped || opens)
		step.Note(sql.WritesFile, !piped)
	case name == "read" && !piped && len(words) == 2 && !strings.Contains(argument, `\`):
		r.read(r.File(argument))
		return
	case name == "import" || name == "restore":
		step.Note(sql.Program, piped)
		for _, word := range words[1:] { // one of them is the file
			r.Files = append(r.Files, strings.Trim(word, `'"`))
		}
	}
	r.Add(step)
}
