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
	texts := s.Operands()
	if len(texts) > 0 {
		texts = texts[1:] // the first is the database
	}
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
		r.Doubt(err)
		if strings.HasPrefix(rest, `\`) || hasOldTerminator(text[:len(text)-len(rest)]) {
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
		rest := strings.TrimPrefix(strings.TrimPrefix(line, "go"), "/")
		beginsSo := rest != line && !strings.HasPrefix(line, "/*")
		if beginsSo && sql.SQLite.Skip(rest) == "" {
			return true
		}
	}
	return false
}
