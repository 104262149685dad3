package redact

import "bytes"

// This file reads labels inside strings, as in {"manifest": "user: ann\npassword: x\n"}. Such a string is read
// as a text of its own. So the document in it is understood, and no mask takes the quote that ends it.

// A segment is the text between two double quotes, or a quote and a line's end. It may be a string, or what lies between two.
type segment struct {
	span
	isString bool
	read     bool
}

// readString reads the string that a name stands in, and reports whether that dealt with the name.
func (p *pass) readString(name span) bool {
	if p.at(name.to) == '"' { // it is a key or an argument, whose value is outside
		return false
	}
	if name.from >= p.segment.to {
		p.segment = p.segmentAround(name)
	}
	if p.segment.isString && !p.segment.read {
		p.segment.read = true
		p.readInside(p.segment.span)
	}
	return p.segment.isString
}

// readInside masks what the labels in a string give away. One that lies too deep is masked whole.
func (p *pass) readInside(s span) {
	if p.nesting == maxStrings {
		p.spans = append(p.spans, s)
		return
	}
	var content layer
	text := content.decode(s.of(p.text), inDoubleQuotes)
	inner := *p.search
	inner.more = p.more && s.to == len(p.text)
	first := len(p.spans)
	p.spans = inner.findLabels(p.spans, text, p.nesting+1)
	for i := first; i < len(p.spans); i++ {
		p.spans[i] = content.source(p.spans[i]).shift(s.from)
	}
}

// segmentAround returns the segment that holds a name.
func (p *pass) segmentAround(name span) segment {
	s := span{quoteBefore(p.text, name.from, inOneLine) + 1, quoteAfter(p.text, name.to, inOneLine)}
	escaped := contains(s.of(p.text), `\n`) || contains(s.of(p.text), `\"`)
	if p.isString(s, escaped) {
		return segment{span: s, isString: true}
	}
	if escaped {
		if folded, ok := foldedString(p.text, s); ok {
			return segment{span: folded, isString: true}
		}
	}
	return segment{span: s}
}

// isString reports whether a segment is a string. One of its quotes may be missing, where a window or the output is cut.
// escaped says that it has escapes, as only a string would.
func (p *pass) isString(s span, escaped bool) bool {
	closed, atEnd := closesString(p.text, s.to), s.to == len(p.text)
	if opensString(p.text, s.from-1) {
		return closed || atEnd && (p.more || escaped)
	}
	startsWindow := s.from == 0 && p.nesting == 0
	return startsWindow && (escaped || s.len() > overlap/2) && (closed || atEnd && p.more)
}

// foldedString returns the string around one of its lines, if YAML has folded it over several.
func foldedString(text []byte, line span) (span, bool) {
	open, end := quoteBefore(text, line.from, acrossLines), quoteAfter(text, line.to, acrossLines)
	isValue := open >= 2 && text[open-1] == ' ' && in(":- ", text[open-2])
	return span{open + 1, end}, isValue && closesString(text, end) && isFolded(text[open:end])
}

// isFolded reports whether each line but the first is indented.
func isFolded(text []byte) bool {
	return bytes.Count(text, []byte("\n")) == bytes.Count(text, []byte("\n "))
}

// opensString reports whether a double quote is at i, after something that a string can follow.
func opensString(text []byte, i int) bool {
	return i >= 0 && text[i] == '"' && (i == 0 || isSpace(text[i-1]) || in(":,[{(=+>", text[i-1]))
}

// closesString reports whether a double quote is at i, before something that can follow a string.
func closesString(text []byte, i int) bool {
	return i < len(text) && text[i] == '"' && (i+1 == len(text) || isSpace(text[i+1]) || in(":,]});", text[i+1]))
}

func isEscaped(text []byte, i int) bool {
	n := 0
	for n < i && text[i-1-n] == '\\' {
		n++
	}
	return n%2 == 1
}

// A reach says whether the search for a quote stops at a line's end.
type reach bool

const inOneLine, acrossLines reach = true, false

// quoteBefore returns the offset of the last double quote before i that is not escaped, or of the line end that stops it, or -1.
func quoteBefore(text []byte, i int, r reach) int {
	for i--; i >= 0; i-- {
		if text[i] == '"' && !isEscaped(text, i) || text[i] == '\n' && r == inOneLine {
			break
		}
	}
	return i
}

// quoteAfter is quoteBefore from i on. It returns len(text) if there is none.
func quoteAfter(text []byte, i int, r reach) int {
	for ; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"', c == '\n' && r == inOneLine:
			return i
		case c == '\\' && i+1 < len(text) && text[i+1] != '\n':
			i++
		}
	}
	return len(text)
}
