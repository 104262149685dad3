package sql

import "strings"

// Skip returns text from its first token on. A comment that Cut would object to counts as a token.
func (x Syntax) Skip(text string) string {
	s := scanner{Syntax: x, rest: text}
	s.skip()
	if s.err != nil {
		return text
	}
	return s.rest
}

// skip passes over white space and comments.
func (s *scanner) skip() {
	for s.rest != "" {
		var length int
		switch {
		case strings.Contains(Blanks, s.rest[:1]):
			length = 1
		case s.startsLineComment():
			length = s.lineComment()
		case s.Syntax == MySQL && (s.starts("/*!") || s.starts("/*M!")):
			// The server runs what is inside, so only the opening and its version are passed over.
			s.err = errRuns
			inside := strings.TrimLeft(s.rest[len("/*"):], "M!0123456789")
			length = len(s.rest) - len(inside)
		case s.starts("/*"):
			length = s.blockComment()
		default:
			return
		}
		s.widenGap(s.rest[:length])
		s.rest = s.rest[length:]
	}
}

func (s *scanner) startsLineComment() bool {
	if s.Syntax != MySQL {
		return s.starts("--")
	}
	// MySQL wants a blank after the dashes, since 1--1 is a subtraction.
	after, hasDashes := strings.CutPrefix(s.rest, "--")
	return s.starts("#") || hasDashes && (after == "" || after[0] == ' ' || isControl(after[0]))
}

// lineComment measures the comment that begins here. Only PostgreSQL ends one at a carriage return.
func (s *scanner) lineComment() (length int) {
	if s.Syntax == Postgres {
		return span(s.rest, func(c byte) bool { return c != '\r' && c != '\n' })
	}
	line, _, _ := strings.Cut(s.rest, "\n")
	return len(line)
}

// blockComment measures the comment that begins here. Only in PostgreSQL do they nest.
func (s *scanner) blockComment() (length int) {
	depth := 1
	for at := len("/*"); at+1 < len(s.rest); at++ {
		switch pair := s.rest[at : at+2]; {
		case pair == "/*" && s.Syntax == Postgres:
			depth++
			at++
		case pair == "*/" && depth == 1:
			return at + len("*/")
		case pair == "*/":
			depth--
			at++
		}
	}
	s.err = errOpen
	return len(s.rest)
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

// isPlainHint reports whether a comment is a hint to MySQL's planner that sets no variable and no timeout.
func isPlainHint(comment string) bool {
	inner, isHint := strings.CutPrefix(strings.TrimSuffix(lower(comment), "*/"), "/*+")
	if !isHint || !consistsOf(inner, "abcdefghijklmnopqrstuvwxyz0123456789_ (),@") {
		return false
	}
	return !strings.Contains(inner, "set_var") && !strings.Contains(inner, "_time")
}
