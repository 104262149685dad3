package redact

import "bytes"

// This file is the parser's half for YAML that is laid out by indentation.

const maxKey = 1024 // YAML's own limit

// block reads the entries that are indented further than parent. With level, the items
// of a list may instead stand in that column, as they do under their key in kubectl's output.
func (p *parser) block(parent int, level bool) {
	id := p.enter(0)
	for p.skipToContent(); p.more(); p.skipToContent() {
		column, isItem := p.column(), p.atDash()
		belongs := column > parent || column == parent && level && isItem
		if p.atMarker() || !belongs {
			p.leave(id, 0)
			return
		}
		if isItem {
			p.at++
			p.value(column, true)
		} else if key, next, ok := p.peekKey(); ok {
			p.at = next
			value := len(p.nodes)
			p.value(column, false)
			p.nodes[value].setKey(key)
		} else {
			p.looseLine()
		}
	}
	p.leave(id, open)
}

func (p *parser) atDash() bool { return indicator(p.text, p.at, "-") }

func (p *parser) skipBlanks() { p.at = skip(p.text, p.at, isBlank) }

// atLineEnd reports whether the line ends here, or a comment starts.
func (p *parser) atLineEnd() bool { return p.at == len(p.text) || in("\r\n#", p.text[p.at]) }

// peekKey is readKey at p.at. It also knows the form that writers use for long keys: "? key", and ": value" on the next line.
func (p *parser) peekKey() (key span, next int, ok bool) {
	if indicator(p.text, p.at, "?") {
		from, end := p.at+len("? "), indexFrom(p.text, p.at, '\n')
		if colon := skip(p.text, end, isSpace); indicator(p.text, colon, ":") {
			name := bytes.TrimSpace(p.text[min(from, end):end])
			return span{from, from + len(name)}, colon + 1, true
		}
	}
	return readKey(p.text, p.at)
}

// readKey reads "key:" at text[i] and returns the offset after it. If there is none, that is i.
func readKey(text []byte, i int) (key span, next int, ok bool) {
	near := atMost(text, i+maxKey)
	if i == len(near) {
		return span{}, i, false
	}
	switch near[i] {
	case '"', '\'':
		return readQuotedKey(text, i)
	case '{', '[', '|', '>':
		return span{}, i, false
	}
	for at := i; at < len(near); at++ {
		c := near[at]
		if c == '\n' || c == '{' && startsJSON(text[at:]) || c == '#' && at > i && isBlank(near[at-1]) {
			break
		}
		if c == ':' && at > i && indicator(text, at, ":") {
			return span{i, i + len(withoutBlanks(near[i:at]))}, at + 1, true
		}
	}
	return span{}, i, false
}

func readQuotedKey(text []byte, i int) (key span, next int, ok bool) {
	near := atMost(text, i+maxKey)
	end, closed := closingQuote(near, i, func(int) bool { return true })
	if !closed {
		return span{}, i, false
	}
	colon := skip(near, end+1, isBlank)
	if !indicator(text, colon, ":") {
		return span{}, i, false
	}
	return span{i, end + 1}, colon + 1, true
}

// value reads one node: what follows a key, or an item's dash, in the given column.
func (p *parser) value(column int, isItem bool) {
	mayBeBlock := isItem // after a key, a block can only start on a new line
	for {
		p.skipBlanks()
		if p.atLineEnd() {
			end := p.at
			p.skipToContent()
			if !p.standsUnder(column, isItem) { // the value is empty
				p.scalar(plain, 0, end, end)
				return
			}
			mayBeBlock = true
		}
		if !p.atProperty() {
			break
		}
		p.property()
	}
	if mayBeBlock {
		if _, _, isKey := p.peekKey(); isKey || p.atDash() {
			p.block(column, p.column() == column)
			return
		}
	}

	from, first := p.at, len(p.nodes)
	whole := p.markedValue(column)
	if !whole {
		p.nodes = p.nodes[:first]
		p.plainValue(from, column)
	}
}

// standsUnder reports whether the line that comes next belongs to a key, or an item's dash, in the given column.
func (p *parser) standsUnder(column int, isItem bool) bool {
	if !p.more() || p.atMarker() {
		return false
	}
	return p.column() > column || p.column() == column && !isItem && p.atDash()
}

// markedValue reads a value whose first byte says what it is. It reports false if the value
// is plain, or only began like something else, as in `note: "a" or "b"` or `note: [1] failed`.
func (p *parser) markedValue(column int) bool {
	from, first := p.at, len(p.nodes)
	switch p.peek() {
	case '|', '>':
		p.skipIndented(column)
		p.scalar(literal, 0, from, p.at)
		return true
	case '"', '\'':
		p.quoted(0, func(next int) bool { return indicator(p.text, next, "---") })
		p.skipBlanks()
		return p.atLineEnd()
	case '{', '[':
		if hasPrefix(p.text[from:], "{{") { // a template
			return false
		}
		p.flowValue()
		if !p.nodes[first].is(broken) {
			p.skipBlanks()
			if p.atLineEnd() {
				return true
			}
		}
		return startsJSON(p.text[from:]) || p.line > from // it is JSON for sure, or has several lines
	case '*':
		return p.alias()
	}
	return false
}

// plainValue reads a value without quotes, which starts at from. It is loose if
// it began like something else, or holds what looks like a key.
func (p *parser) plainValue(from, column int) {
	var f flags
	if p.at > from {
		f = loose
	}
	line := p.text[from:indexFrom(p.text, p.at, '\n')]
	// A " #" may also stand in a string of some JSON in the line.
	if comment := bytes.Index(line, []byte(" #")); comment >= 0 && f != loose && startOfJSON(line) == len(line) {
		p.at += comment
	} else {
		p.skipIndented(column)
	}
	text := withoutBlanks(p.text[from:p.at])
	if contains(text, ": ") || contains(text, ":\n") {
		f = loose
	}
	p.scalar(plain, f, from, from+len(text))
}

// skipIndented passes the rest of the line and the lines indented further than column.
func (p *parser) skipIndented(column int) { p.at = indentedEnd(p.text, p.at, column) }

// indentedEnd returns the end of the line at i, or of the last of those after it that are indented further than column.
func indentedEnd(text []byte, i, column int) int {
	for {
		i = indexFrom(text, i, '\n')
		next := skip(text, i, isSpace)
		if next == len(text) {
			break
		}
		nextLine := i + bytes.LastIndexByte(text[i:next], '\n') + 1
		if next-nextLine <= column {
			break
		}
		i = next
	}
	if i > 0 && text[i-1] == '\r' {
		i--
	}
	return i
}
