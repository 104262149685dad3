// Package sql says what a text of SQL does, for the packs of the database clients. It knows each dialect's quotes
// and comments and as little of its grammar as it can: what it does not know to be a read is none.
//
// A pack reads its client's input into a [Script], registers [Facts] of it, and runs the reads through [Guard].
package sql

import (
	"errors"
	"strings"
	"unicode/utf8"
)

// A Syntax is one dialect's way to quote and to comment.
type Syntax uint8

const (
	Postgres Syntax = iota
	MySQL
	SQLite
)

// Blanks are the white space of every dialect.
const Blanks = " \t\n\r\f"

var (
	errOpen      = errors.New("a quote or a comment is not closed")
	errAmbiguous = errors.New("it has a spelling that servers read in different ways")
	errRuns      = errors.New("it has a comment that the server runs")
	errBytes     = errors.New("it is not plain text in UTF-8")
)

type scanner struct {
	Syntax
	rest   string
	gap    string // before the next token
	tokens Nodes
	err    error
}

// Cut reads tokens up to a semicolon or a backslash that is not quoted, with which rest begins.
// With an error come the tokens as they were most likely meant.
func (x Syntax) Cut(text string) (tokens Nodes, rest string, err error) {
	s := scanner{Syntax: x, rest: text, gap: " "}
	for s.skip(); s.rest != "" && s.rest[0] != ';' && s.rest[0] != '\\'; s.skip() {
		s.token()
	}
	if read := text[:len(text)-len(s.rest)]; !utf8.ValidString(read) || strings.Contains(read, "\x00") {
		s.err = errBytes
	}
	return s.tokens, s.rest, s.err
}

// Skip returns text from its first token on. A comment that Cut would object to counts as one.
func (x Syntax) Skip(text string) string {
	s := scanner{Syntax: x, rest: text}
	if s.skip(); s.err != nil {
		return text
	}
	return s.rest
}

func (s *scanner) starts(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

// skip passes over white space and comments.
func (s *scanner) skip() {
	for s.rest != "" {
		length := 0
		switch dashes := s.starts("--") && (s.Syntax != MySQL || len(s.rest) == 2 || s.rest[2] <= ' ' || s.rest[2] == 0x7f); {
		case strings.Contains(Blanks, s.rest[:1]):
			length = 1
		case dashes && s.Syntax == Postgres:
			length = span(s.rest, func(c byte) bool { return c != '\r' && c != '\n' })
		case dashes, s.Syntax == MySQL && s.starts("#"):
			line, _, _ := strings.Cut(s.rest, "\n")
			length = len(line)
		case s.Syntax == MySQL && (s.starts("/*!") || s.starts("/*M!")):
			s.err, length = errRuns, len(s.rest)-len(strings.TrimLeft(s.rest[len("/*"):], "M!0123456789"))
		case s.starts("/*"):
			length = s.comment()
		default:
			return
		}
		s.widenGap(s.rest[:length])
		s.rest = s.rest[length:]
	}
}

// widenGap keeps of what is skipped only what the server heeds: a line break between two strings, and a plain hint.
func (s *scanner) widenGap(skipped string) {
	switch {
	case s.Syntax == Postgres && skipped == "\n":
		s.gap = "\n"
	case s.Syntax == MySQL && isPlainHint(skipped):
		s.gap = " " + skipped + " "
	case s.gap == "":
		s.gap = " "
	}
}

func isPlainHint(comment string) bool {
	inner, isHint := strings.CutPrefix(strings.TrimSuffix(lower(comment), "*/"), "/*+")
	return isHint && strings.Trim(inner, "abcdefghijklmnopqrstuvwxyz0123456789_ (),@") == "" &&
		!strings.Contains(inner, "set_var") && !strings.Contains(inner, "_time")
}

func (s *scanner) comment() (length int) {
	for at, depth := len("/*"), 1; at+1 < len(s.rest); at++ {
		switch pair := s.rest[at : at+2]; {
		case pair == "/*" && s.Syntax == Postgres:
			at, depth = at+1, depth+1
		case pair == "*/" && depth == 1:
			return at + 2
		case pair == "*/":
			at, depth = at+1, depth-1
		}
	}
	s.err = errOpen
	return len(s.rest)
}

func (s *scanner) token() {
	switch c, tag := s.rest[0], s.dollarTag(); {
	case c == '\'':
		s.quoted(String, "", '\'', s.Syntax == MySQL)
	case s.Syntax == Postgres && (s.starts("e'") || s.starts("E'")):
		s.quoted(String, s.rest[:1], '\'', true)
	case c == '"', c == '`' && s.Syntax != Postgres: // in MySQL a mode says whether "a" is a name or a string
		s.quoted(Name, "", c, c == '"' && s.Syntax == MySQL)
	case c == '[' && s.Syntax == SQLite:
		s.between(Name, "[", "]")
	case tag != "":
		s.between(String, tag, tag)
	case isDigit(c):
		s.number()
	case isLetter(c) || c == '$' && s.Syntax == MySQL:
		s.word()
	case c == '@' && s.Syntax == MySQL:
		length := span(s.rest, func(c byte) bool { return inWord(c) || c == '.' || c == '@' })
		s.emit(Variable, length, s.rest[:length], strings.TrimLeft(s.rest[:length], "@"))
	default:
		s.symbol()
	}
}

func (s *scanner) emit(kind Kind, length int, text, value string) {
	s.tokens = append(s.tokens, Node{Kind: kind, Gap: s.gap, Text: text, Value: value, Key: lower(value)})
	s.rest, s.gap = s.rest[length:], ""
}

// follows reports whether the next token stands directly after this symbol.
func (s *scanner) follows(symbol string) bool { return s.gap == "" && s.tokens.Last().Is(symbol) }

func (s *scanner) word() {
	word, kind := s.rest[:span(s.rest, inWord)], Word
	if s.follows(".") {
		kind = Name
	}
	// SQLite takes a byte order mark for white space, and MySQL has begun to quote with dollars.
	if strings.Contains(word, "\ufeff") || word[0] == '$' {
		s.err = errAmbiguous
	}
	s.emit(kind, len(word), word, word)
}

func (s *scanner) symbol() {
	text := s.rest[:1]
	switch {
	case s.starts("::"), s.starts(":="):
		text = s.rest[:2]
	case text == "-" && s.follows("-"): // a blank after the two would make them a comment
		s.gap = " "
	}
	// A parameter of SQLite may have any characters in brackets after it.
	if c := text[0]; c < ' ' || c == 0x7f || c == '`' || s.Syntax == SQLite && strings.Contains("$@#:", text[:1]) {
		s.err = errAmbiguous
	}
	s.emit(Symbol, len(text), text, text)
}

// number leaves no letter directly after one, since servers differ on where 1e1into ends.
func (s *scanner) number() {
	whole := span(s.rest, isDigit)
	length := whole
	if strings.HasPrefix(s.rest[length:], ".") {
		length += 1 + span(s.rest[length+1:], isDigit)
	}
	if after := s.rest[length:]; after != "" && (after[0] == 'e' || after[0] == 'E') {
		sign := min(1, span(after[1:], func(c byte) bool { return c == '+' || c == '-' }))
		if digits := span(after[1+sign:], isDigit); digits > 0 {
			length += 1 + sign + digits
		}
	}
	text := s.rest[:length+span(s.rest[length:], inWord)]
	qualifier := s.tokens.At(len(s.tokens) - 2)
	qualified := s.Syntax == MySQL && qualifier.IsName() && qualifier.Text == qualifier.Value && s.tokens.Last().Gap == "" // as in t.2fa
	plain := length == whole && (!s.follows(".") || qualified)
	switch tail := lower(text[length:]); {
	case tail == "":
	case plain && s.Syntax == MySQL:
		s.emit(Name, len(text), text, text)
		return
	case !plain || strings.Trim(strings.TrimPrefix(tail, "x"), "0123456789abcdef_") != "" || strings.HasPrefix(s.rest[len(text):], "'"):
		s.err = errAmbiguous
	}
	s.emit(Number, len(text), text, text)
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c >= utf8.RuneSelf }
func inWord(c byte) bool   { return isLetter(c) || isDigit(c) || c == '$' }

func span(text string, holds func(byte) bool) (length int) {
	for length < len(text) && holds(text[length]) {
		length++
	}
	return length
}

// lower folds only ASCII, as servers do with keywords.
func lower(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}
