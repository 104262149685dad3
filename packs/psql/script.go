package psql

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/sql"
)

// A reader follows psql through its options, files and input.
type reader struct {
	*sql.Script
	variables map[string]string
	pending   sql.Nodes // of a statement that has not ended
	expanded  string    // what \x was last set to
}

var errSingleLine = errors.New("single-line mode changes where its statements end")

func has(s *facts.Scope, options ...string) bool { return s.InOrder(options...) != nil }

var script = facts.Shared("psql.script", func(s *facts.Scope) (*sql.Script, error) {
	r := newReader(s)
	if has(s, "--list") {
		r.Add(sql.Step{Commands: []string{`\l`}, Role: sql.Read, Text: `\l`})
	}
	for action := range slices.Chunk(s.InOrder("--command", "--file"), 2) {
		switch option, value := action[0], action[1]; {
		case option == "--file":
			r.read(r.File(value), value)
		case strings.HasPrefix(value, `\`):
			r.read(value, "")
		default:
			r.AddSQL(value)
		}
	}
	if !has(s, "--command", "--file", "--list", "--help", "--version") {
		r.read(r.Input(), "")
	}
	for _, file := range slices.Concat(s.Option("--output"), s.Option("--log-file")) {
		if !sql.IsNull(file) {
			r.Add(sendsTo(sql.Step{Role: sql.Display}, file))
		}
	}
	return r.Script, nil
})

// newReader returns one in the state in which the call's options start psql.
func newReader(s *facts.Scope) *reader {
	r := &reader{Script: sql.NewScript(dialect, s), variables: map[string]string{}, expanded: "off"}
	for _, pair := range s.Option("--set") {
		name, value, _ := strings.Cut(pair, "=")
		r.variables[name] = value
	}
	if has(s, "--expanded") {
		r.expanded = "on"
	}
	if _, isSet := r.variables["SINGLELINE"]; isSet || has(s, "--single-line") {
		r.Doubt(errSingleLine)
	}
	return r
}

// sendsTo adds to a step that the output goes to a file or a program.
func sendsTo(step sql.Step, place string) sql.Step {
	piped := strings.HasPrefix(strings.TrimLeft(place, `'"`), "|")
	step.Note(sql.Program, piped)
	step.Note(sql.WritesFile, !piped && place != "")
	return step
}

// read takes statements and backslash commands from a file's text.
func (r *reader) read(text, file string) {
	for text != "" {
		tokens, rest, err := sql.Postgres.Cut(text)
		r.Doubt(err)
		r.pending = append(r.pending, tokens...)
		switch {
		case strings.HasPrefix(rest, `\\`):
			text = rest[len(`\\`):]
		case strings.HasPrefix(rest, ";"), strings.HasPrefix(rest, `\;`):
			_, text, _ = strings.Cut(rest, ";")
			text = r.send(text)
		case rest != "":
			text = r.command(rest, file)
		default:
			text = ""
		}
	}
	r.send("")
}

// send ends the pending statement. It returns the text that follows, without any rows that the statement takes from there.
func (r *reader) send(text string) string {
	tokens := r.pending
	r.pending = nil
	r.AddSQL(r.interpolated(tokens))
	if tokens.At(0).Is("copy") && tokens.At(tokens.Index("from")+1).Is("stdin") {
		return r.skipRows(text)
	}
	return text
}

// interpolated returns a statement with the values of its variables, as in :name, :'name' and :"name".
func (r *reader) interpolated(tokens sql.Nodes) string {
	var text strings.Builder
	for i := 0; i < len(tokens); i++ {
		token, name := tokens[i], tokens.At(i+1)
		value, isSet := r.variables[name.Value]
		text.WriteString(token.Gap)
		if !token.Is(":") || name.Gap != "" || !isSet {
			text.WriteString(token.Text)
			continue
		}
		i++
		switch name.Kind {
		case sql.String:
			value = " E" + sql.Quote(strings.ReplaceAll(value, `\`, `\\`))
		case sql.Name:
			value = sql.Postgres.QuoteName(value)
		}
		text.WriteString(value)
	}
	return text.String()
}
