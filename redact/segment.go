package redact

import "bytes"

// A segment is the text between two double quotes, or a quote and a line's end. If it is a string, it is read
// as a text of its own: so a document inside it is understood, and no mask takes the quote that ends it.
type segment struct {
	span
	isString bool
	read     bool
}

// readString reads the string that a name stands in, and reports whether that dealt with the name.
// A name that ends its string is a key or an argument, whose value is outside.
func (p *pass) readString(name span) bool {
	if p.at(name.to) == '"' {
		return false
	}
	if name.from >= p.segment.to {
		p.segment = segmentAround(p.text, name, p.more, p.nesting == 0)
	}
	s := &p.segment
	if !s.isString || s.read {
		return s.isString
	}
	s.read = true
	if p.nesting == maxStrings {
		p.spans = append(p.spans, s.span)
		return true
	}
	var content layer
	text := content.decode(s.of(p.text), inDoubleQuotes)
	inner := *p.search
	inner.more = p.more && s.to == len(p.text)
	first := len(p.spans)
	p.spans = inner.findLabels(p.spans, text, p.nesting+1)
	for i := first; i < len(p.spans); i++ {
		m := content.source(p.spans[i])
		p.spans[i] = span{s.from + m.from, s.from + m.to}
	}
	return true
}

// segmentAround returns the segment that holds a name. A window may cut a string: at its end if
// more follows, and at its start if it is the outermost text.
func segmentAround(text []byte, name span, more, outermost bool) segment {
	s := segment{span: span{quoteBefore(text, name.from, true) + 1, quoteAfter(text, name.to, true)}}
	escaped := bytes.Contains(text[s.from:s.to], []byte(`\n`)) || bytes.Contains(text[s.from:s.to], []byte(`\"`))
	long := s.to-s.from > overlap/2
	opened := opensString(text, s.from-1) || s.from == 0 && outermost && (escaped || long) && (closesString(text, s.to) || more && s.to == len(text))
	if s.isString = opened && (closesString(text, s.to) || s.to == len(text) && (more || escaped)); s.isString || !escaped {
		return s
	}
	// YAML folds a long string over several lines.
	open, end := quoteBefore(text, s.from, false), quoteAfter(text, s.to, false)
	if open >= 2 && text[open-1] == ' ' && in(":- ", text[open-2]) && end < len(text) && closesString(text, end) && isFolded(text[open:end]) {
		return segment{span: span{open + 1, end}, isString: true}
	}
	return s
}

// isFolded reports whether each line but the first is indented.
func isFolded(text []byte) bool {
	return bytes.Count(text, []byte("\n")) == bytes.Count(text, []byte("\n "))
}

func opensString(text []byte, i int) bool {
	return i >= 0 && text[i] == '"' && (i == 0 || isSpace(text[i-1]) || in(":,[{(=+>", text[i-1]))
}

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

// quoteBefore returns the offset of the last double quote before i that is not escaped, or -1.
// With inLine, a line's end counts too.
func quoteBefore(text []byte, i int, inLine bool) int {
	for i--; i >= 0; i-- {
		if text[i] == '"' && !isEscaped(text, i) || text[i] == '\n' && inLine {
			break
		}
	}
	return i
}

// quoteAfter is quoteBefore from i on. It returns len(text) if there is none.
func quoteAfter(text []byte, i int, inLine bool) int {
	for ; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"', c == '\n' && inLine:
			return i
		case c == '\\' && i+1 < len(text) && text[i+1] != '\n':
			i++
		}
	}
	return len(text)
}
