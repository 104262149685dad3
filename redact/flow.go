package redact

import "bytes"

// This file is the parser's half for JSON and for YAML's flow style.

// startsJSON reports whether b starts with an object that has a quoted key, or a list of such.
func startsJSON(b []byte) bool {
	brace := run(atMost(b, 8), func(c byte) bool { return c == '[' })
	if !hasPrefix(b[brace:], "{") {
		return false
	}
	key := skip(b, brace+1, isSpace)
	return key < len(b) && isQuote(b[key])
}

// startOfJSON returns the offset of the first JSON object in a line, or the line's length.
// For one in a string, as in body="{\"a\":1}", it returns that of the string.
func startOfJSON(line []byte) int {
	for i := indexFrom(line, 0, '{'); i < len(line); i = indexFrom(line, i+1, '{') {
		rest := line[i+1:]
		if hasPrefix(rest, `\`) {
			if i > 0 && line[i-1] == '"' {
				return i - 1
			}
		} else if startsJSON(line[i:]) || len(bytes.TrimSpace(rest)) == 0 { // its first key may be on the next line
			return i
		}
	}
	return len(line)
}

// looseLine reads a line that is no entry: JSON values, prose, or both.
func (p *parser) looseLine() {
	end := indexFrom(p.text, p.at, '\n')
	if in("{[", p.peek()) && !hasPrefix(p.text[p.at:], "{{") {
		p.flowValue()
	}
	for p.at < end && p.err == nil {
		from := p.at
		p.at += startOfJSON(p.text[from:end])
		if prose := withoutBlanks(p.text[from:p.at]); len(prose) > 0 {
			p.scalar(plain, loose, from, from+len(prose))
		}
		if p.at < end {
			p.flowValue()
		}
	}
}

// flowValue reads a JSON value or its YAML counterpart, and reports whether it was whole.
func (p *parser) flowValue() bool {
	for p.atProperty() {
		p.property()
		p.skipToContent()
	}
	switch p.peek() {
	case '{':
		return p.flowCollection('}')
	case '[':
		return p.flowCollection(']')
	case '"', '\'':
		return p.quoted(flow, func(next int) bool { return !isSpace(p.text[next]) })
	case '*':
		isAlias := p.alias()
		if isAlias {
			return true
		}
	}
	p.flowPlain()
	return true
}

// flowPlain reads a value without quotes, such as a number.
func (p *parser) flowPlain() {
	from, to := p.at, p.at // to leaves out the white space at its end
	for ; p.at < len(p.text); p.at++ {
		c := p.text[p.at]
		startsComment := c == '#' && p.at > to
		if in(",[]{}\n", c) || c == ':' && indicator(p.text, p.at, ":") || startsComment {
			break
		}
		if !isSpace(c) {
			to = p.at + 1
		}
	}
	p.scalar(plain, flow, from, to)
}

// flowCollection reads an object or a list, and reports whether it was whole.
func (p *parser) flowCollection(closer byte) bool {
	id, openLine := p.enter(flow), p.line
	p.at++
	for p.skipToContent(); p.more() && p.peek() != closer && !p.atMarker(); p.skipToContent() {
		from, entry := p.at, len(p.nodes)
		whole := p.flowValue()
		if closer == '}' && p.nodes[entry].isScalar() {
			whole = p.flowField(from, entry, whole)
		}
		if whole {
			p.skipToContent()
		}
		if whole && p.peek() == ',' {
			p.at++
			continue
		}
		if whole && p.peek() == closer {
			break
		}
		// A word before a colon on a later line may be a key of YAML, after a stray bracket. It is left to be read again.
		isWord := p.nodes[entry].kind == plain && !p.nodes[entry].hasKey()
		if isWord && p.peek() == ':' && p.line > openLine && from >= p.line {
			p.nodes, p.at = p.nodes[:entry], from
		}
		p.abandon(id)
		return false
	}
	if p.peek() != closer {
		p.abandon(id)
		return false
	}
	p.at++
	p.leave(id, 0)
	return true
}

// flowField reads the rest of a field, and reports whether it was whole. Its key
// starts at from, and has just been read as the node entry. The value takes that node's place.
func (p *parser) flowField(from, entry int, wholeKey bool) (whole bool) {
	key := span{from, int(p.nodes[entry].to)}
	if wholeKey {
		if p.nodes[entry].kind != plain {
			key.to++ // its closing quote
		}
		p.skipToContent()
	}
	switch {
	case wholeKey && p.peek() == ':':
		p.nodes = p.nodes[:entry]
		p.at++
		p.skipToContent()
		whole = p.flowValue()
	case p.at == len(p.text): // cut off in the key, so the value is empty
		p.nodes[entry].to = p.nodes[entry].from
		whole = wholeKey
	default:
		p.nodes[entry].flags |= loose
	}
	p.nodes[entry].setKey(key)
	return whole
}

// abandon ends a flow collection that has no closing bracket.
func (p *parser) abandon(id int32) {
	if skip(p.text, p.at, isSpace) == len(p.text) {
		p.leave(id, open)
	} else {
		p.leave(id, open|broken)
	}
}
