package sqlite3

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

// A reader follows sqlite3 through its arguments, files and input.
type reader struct{ *sql.Script }

func has(s *facts.Scope, options ...string) bool { return s.InOrder(options...) != nil }

var script = facts.Shared("sqlite3.script", func(s *facts.Scope) (*sql.Script, error) {
	r := reader{sql.NewScript(dialect, s)}
	if file := s.Last("-init"); file != "" && !sql.IsNull(file) {
		r.read(r.File(file))
	}
	texts := s.Operands()[min(1, len(s.Operands())):]
	for _, text := range slices.Concat(s.Option("-cmd"), texts) {
		if strings.HasPrefix(text, ".") {
			r.command(text)
		} else {
			r.AddSQL(text)
		}
	}
	if len(texts) == 0 && !has(s, "-help", "-version", "-A") {
		r.read(r.Input())
	}
	return r.Script, nil
})

// read takes statements from a file's text, and the dot commands that begin a line between them.
func (r reader) read(text string) {
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		switch {
		case strings.HasPrefix(line, "."):
			r.command(line)
		case strings.HasPrefix(line, "#"):
		case strings.HasPrefix(strings.TrimLeft(line, sql.Blanks), "/*") && sql.SQLite.Skip(text) != text:
			rest = r.statements(sql.SQLite.Skip(text))
		case sql.SQLite.Skip(line) != "":
			rest = r.statements(text)
		}
		text = rest
	}
}

// statements reads up to the end of a line that ends one, and returns the lines after it.
func (r reader) statements(text string) string {
	if strings.HasPrefix(text, ".") { // after a comment
		return text
	}
	for {
		tokens, rest, err := sql.SQLite.Cut(text)
		if r.Doubt(err); strings.HasPrefix(rest, `\`) || hasOldTerminator(text[:len(text)-len(rest)]) {
			r.Doubt(errors.New("it has a backslash, or a line of only GO or /"))
		}
		r.AddTokens(tokens)
		text = sql.PastEnd(rest)
		if line, after, _ := strings.Cut(text, "\n"); sql.SQLite.Skip(line) == "" {
			return after
		}
	}
}

// hasOldTerminator reports whether a line may end a statement as a semicolon does, so that a dot command could follow.
func hasOldTerminator(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.ToLower(strings.TrimLeft(line, sql.Blanks))
		if rest := strings.TrimPrefix(strings.TrimPrefix(line, "go"), "/"); rest != line && !strings.HasPrefix(line, "/*") && sql.SQLite.Skip(rest) == "" {
			return true
		}
	}
	return false
}

// Each dot command is in one of these lists. The table has fewer names: see tableName.
const (
	displays = "bail binary changes crlf echo eqp explain headers mode nullvalue print quit exit separator stats timeout timer width"
	prints   = "databases dbinfo dump fullschema help indexes indices lint schema sha3sum show tables version"
	others   = `archive auth backup cd check clone connection dbconfig dbtotxt excel expert filectrl import imposter intck limit load log nonce once open output
parameter progress prompt read recover restore save scanstats selftest session shell system testcase testctrl trace vfsinfo vfslist vfsname www`
)

// fullName returns the one command that begins so, or "". The guard sends that name, so sqlite3 cannot take it for another.
func fullName(prefix string) (name string) {
	for known := range strings.FieldsSeq(displays + " " + prints + " " + others) {
		if known == prefix {
			return known
		} else if strings.HasPrefix(known, prefix) && known != "indices" {
			name += " " + known
		}
	}
	if names := strings.Fields(name); len(names) == 1 {
		return names[0]
	}
	return ""
}

func tableName(name string) string {
	same := map[string]string{"indices": "indexes", "fullschema": "schema", "exit": "quit", "once": "output", "save": "backup", "clone": "backup", "system": "shell"}
	switch {
	case same[name] != "":
		return "." + same[name]
	case sql.Listed(displays, name) && !sql.Listed("headers quit timer", name):
		return ".mode"
	case sql.Listed("lint sha3sum show version", name):
		return ".dbinfo"
	}
	return "." + name
}

func (r reader) command(line string) {
	words := strings.Fields(line[1:])
	if len(words) == 0 {
		return
	}
	name, argument := fullName(words[0]), strings.Trim(strings.Join(words[1:], " "), `'"`)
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
		opens := strings.HasPrefix(argument, "-") && !strings.HasPrefix(argument, "--bom")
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
