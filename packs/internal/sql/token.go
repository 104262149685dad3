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

// A scanner goes on after an error, and keeps the last one.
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
	s.skip()
	for s.rest != "" && s.rest[0] != ';' && s.rest[0] != '\\' {
		s.token()
		s.skip()
	}
	read := text[:len(text)-len(s.rest)]
	if !utf8.ValidString(read) || strings.Contains(read, "\x00") {
		s.err = errBytes
	}
	return s.tokens, s.rest, s.err
}

// PastEnd returns the rest that Cut gave, without the semicolon or the backslash that it begins with.
func PastEnd(rest string) string { return rest[min(1, len(rest)):] }

func (s *scanner) starts(prefix string) bool { return strings.HasPrefix(s.rest, prefix) }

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

// emit adds a token that takes up length bytes. Its text, which is what is sent, may be spelled otherwise.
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
	isParameter := s.Syntax == SQLite && strings.Contains("$@#:", text[:1])
	if isParameter || isControl(text[0]) || text == "`" {
		s.err = errAmbiguous
	}
	s.emit(Symbol, len(text), text, text)
}

// number leaves no letter directly after one, since servers differ on where 1e1into ends.
func (s *scanner) number() {
	length := numberLength(s.rest)
	suffix := s.rest[length : length+span(s.rest[length:], inWord)]
	text := s.rest[:length+len(suffix)]
	isFraction := s.follows(".") && !s.followsQualifier()
	isWhole := length == span(s.rest, isDigit) && !isFraction
	kind := Number
	switch {
	case suffix == "":
	case isWhole && s.Syntax == MySQL: // there a name may begin with digits
		kind = Name
	case !isWhole, !continuesNumber(suffix), strings.HasPrefix(s.rest[len(text):], "'"):
		s.err = errAmbiguous
	}
	s.emit(kind, len(text), text, text)
}

// numberLength measures the digits that text begins with, and any fraction and exponent.
func numberLength(text string) int {
	length := span(text, isDigit)
	if fraction, ok := strings.CutPrefix(text[length:], "."); ok {
		length += len(".") + span(fraction, isDigit)
	}
	return length + exponentLength(text[length:])
}

func exponentLength(text string) int {
	if text == "" || text[0] != 'e' && text[0] != 'E' {
		return 0
	}
	length := len("e")
	if strings.HasPrefix(text[length:], "+") || strings.HasPrefix(text[length:], "-") {
		length++
	}
	digits := span(text[length:], isDigit)
	if digits == 0 {
		return 0
	}
	return length + digits
}

// continuesNumber reports whether what follows some digits is still a part of the number, as in 0x1f and 1_000.
func continuesNumber(suffix string) bool {
	return consistsOf(strings.TrimPrefix(lower(suffix), "x"), "0123456789abcdef_")
}

// followsQualifier reports whether a name without quotes stands directly before the last token, as in MySQL's t.2fa.
func (s *scanner) followsQualifier() bool {
	name, dot := s.tokens.At(len(s.tokens)-2), s.tokens.Last()
	return s.Syntax == MySQL && name.IsName() && name.Text == name.Value && dot.Gap == ""
}
