package sql

import "strings"

// quoted reads a string or a name. An escaped quote is written doubled, so that the text ends at the same place
// whether or not the server heeds backslashes.
func (s *scanner) quoted(kind Kind, prefix string, quote byte, escapes bool) {
	var value []byte
	text := append([]byte(prefix), quote)
	for at := len(text); at < len(s.rest); at++ {
		c := s.rest[at]
		hasNext := at+1 < len(s.rest)
		isEscape := escapes && c == '\\'
		switch {
		case hasNext && s.rest[at+1] == quote && (c == quote || isEscape):
			at++
			text, value = append(text, quote, quote), append(value, quote)
		case hasNext && isEscape:
			at++
			text, value = append(text, c, s.rest[at]), append(value, s.rest[at])
		case c != quote:
			text, value = append(text, c), append(value, c)
		default:
			if !escapes && s.mayHaveEscapes(kind) && strings.Contains(s.rest[:at], `\`) {
				s.err = errAmbiguous
			}
			s.emit(kind, at+1, string(append(text, quote)), string(value))
			return
		}
	}
	s.err, s.rest = errOpen, ""
}

// mayHaveEscapes reports whether what stands before the next token could make an escape of a backslash in it.
// That is so in U&"name", and in a string that continues an E'string'.
func (s *scanner) mayHaveEscapes(kind Kind) bool {
	return s.Syntax == Postgres && (kind == Name || s.tokens.Last().Kind == String)
}

// between reads a text that has no escapes.
func (s *scanner) between(kind Kind, opening, closing string) {
	value, _, closed := strings.Cut(s.rest[len(opening):], closing)
	if !closed {
		s.err, s.rest = errOpen, ""
		return
	}
	length := len(opening) + len(value) + len(closing)
	s.emit(kind, length, s.rest[:length], value)
}

// dollarTag returns the $tag$ that opens a string here, if any.
func (s *scanner) dollarTag() string {
	if s.Syntax != Postgres || !s.starts("$") {
		return ""
	}
	end := 1 + span(s.rest[1:], func(c byte) bool { return isLetter(c) || isDigit(c) })
	if end == len(s.rest) || s.rest[end] != '$' || isDigit(s.rest[1]) {
		return ""
	}
	return s.rest[:end+1]
}

// QuoteName writes a name so that it stays one.
func (x Syntax) QuoteName(name string) string {
	quote := `"`
	if x == MySQL {
		quote = "`"
	}
	return quote + strings.ReplaceAll(name, quote, quote+quote) + quote
}

// Quote writes a string as the standard has it.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
