package redact

import "bytes"

// This file is the parser's half for JSON and for YAML's flow style.

// startsJSON reports whether b starts with an object that has a quoted key, or a list of such.
func startsJSON(b []byte) bool {
	b = b[run(b[:min(len(b), 8)], func(c byte) bool { return c == '[' }):]
	if !hasPrefix(b, "{") {
		return false
	}
	b = b[1+run(b[1:], isSpace):]
	return len(b) > 0 && in(`"'\`, b[0])
}

// startOfJSON returns the offset of the first JSON object in a line, or of the
// quote before it, or the line's length.
func startOfJSON(line []byte) int {
	for i := indexFrom(line, 0, '{'); i < len(line); i = indexFrom(line, i+1, '{') {
		quoted := hasPrefix(line[i+1:], `\`)
		if quoted && i > 0 && line[i-1] == '"' {
			return i - 1
		}
		if !quoted && (startsJSON(line[i:]) || len(bytes.TrimSpace(line[i+1:])) == 0) {
			return i
		}
	}
	return len(line)
}

// looseLine reads a line that is no entry: JSON values, prose, or both.
func (p *parser) looseLine() {
	end := indexFrom(p.text, p.at, '\n')
	for first := true; p.at < end && p.err == nil; first = false {
		from := p.at
		if !first || !in("{[", p.peek()) || hasPrefix(p.text[from:], "{{") {
			p.at += startOfJSON(p.text[from:end])
		}
		if text := bytes.TrimRight(p.text[from:p.at], " \t\r"); len(text) > 0 {
			p.scalar(plain, loose, from, from+len(text))
		}
		if p.at < end {
			p.flowValue()
		}
	}
}

// flowValue reads a JSON value or its YAML counterpart, and reports whether it was whole.
func (p *parser) flowValue() bool {
	for p.property() {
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
		if p.alias() {
			return true
		}
	}
	from, to := p.at, p.at
	for ; p.at < len(p.text); p.at++ {
		c := p.text[p.at]
		if in(",[]{}\n", c) || c == ':' && indicator(p.text, p.at, ":") || c == '#' && p.at > to {
			break
		}
		if !isSpace(c) {
			to = p.at + 1
		}
	}
	p.scalar(plain, flow, from, to)
	return true
}

func (p *parser) flowCollection(closer byte) bool {
	id, line := p.enter(flow), p.line
	p.at++
	for p.skipToContent() && p.peek() != closer && !p.atMarker() {
		from, first := p.at, len(p.nodes)
		whole := p.flowValue()
		if key := p.nodes[first]; closer == '}' && key.kind >= plain {
			to := int(key.to)
			if whole && key.kind != plain {
				to++
			}
			if whole && p.skipToContent() && p.peek() == ':' {
				p.nodes = p.nodes[:first]
				p.at++
				p.skipToContent()
				whole = p.flowValue()
			} else if p.at == len(p.text) { // cut off in a key
				p.nodes[first].to = key.from
			} else {
				p.nodes[first].flags |= loose
				whole = false
			}
			p.nodes[first].keyFrom, p.nodes[first].keyTo = int32(from), int32(to)
		}
		if whole && p.skipToContent() && p.peek() == ',' {
			p.at++
			continue
		}
		if whole && p.peek() == closer {
			break
		}
		// An entry that starts a line may be the key of YAML after a stray bracket.
		if p.peek() == ':' && p.line > line && from >= p.line && p.nodes[first].kind == plain && p.nodes[first].keyTo == 0 {
			p.nodes, p.at = p.nodes[:first], from
		}
		return p.abandon(id)
	}
	if p.peek() != closer {
		return p.abandon(id)
	}
	p.at++
	p.leave(id, 0)
	return true
}

// abandon ends a flow collection that has no closing bracket.
func (p *parser) abandon(id int32) bool {
	if p.at+run(p.text[p.at:], isSpace) == len(p.text) {
		p.leave(id, open)
	} else {
		p.leave(id, open|broken)
	}
	return false
}
