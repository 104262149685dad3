package redact

import (
	"bytes"
	"iter"
)

// This file reads a label that is itself a value, and names the value beside it:
//
//	name: DB_PASSWORD
//	value: x
//
// The two keys may come in either order, on lines of their own or in a flow such as {"name": "DB_PASSWORD", "value": "x"}.

const (
	maxObject   = 4 << 10 // how far from a label its object is read, if that is on one line
	maxSiblings = 64      // and how many lines, if it is not
)

// pair masks the value that a label names, and reports whether the label is such a name.
func (p *pass) pair(l label) bool {
	end := l.name.to + p.quoteAt(l.name.to)
	if key, ok := p.namingKey(l); ok {
		end = p.pairInMarkup(l, key, end)
		p.pairInObject(l, key, end)
		from := skip(p.text, key.from, isQuote)
		if !isLooseKey(p.text[from:skip(p.text, from, inWord)]) {
			return true
		}
	}
	isLiteral := end > l.name.to || p.at(l.name.from-1) == '{' // in quotes, or an atom of Erlang's
	if !isLiteral || p.at(l.name.from) == '-' {
		return false
	}
	return p.tuple(l, end) || p.declaration(l, end) || p.serialized(l, end) || p.nextString(l, end)
}

// namingKey returns the key whose value the label is, if that key is a "name", a "key" or a password's "type".
// It reads `"name": "app/LABEL"` backwards.
func (p *pass) namingKey(l label) (key span, ok bool) {
	text := p.text
	value := skipBack(text, l.name.from, inPath)
	separatorEnd := skipBack(text, value, func(c byte) bool { return isQuote(c) || isSpace(c) })
	separator := skipBack(text, separatorEnd, func(c byte) bool { return c == ':' || c == '=' || c == '>' })
	if separator == separatorEnd {
		return span{}, false
	}
	keyEnd := skipBack(text, separator, isBlank)
	nameEnd := skipBack(text, keyEnd, isQuote)
	name := span{skipBack(text, nameEnd, inWord), nameEnd}

	quoteLen := keyEnd - nameEnd
	key = span{max(name.from-quoteLen, 0), keyEnd}
	if p.at(key.from-1) == '<' {
		key.from--
	}
	own := name.of(text)
	return key, endsInWord(own, "name", "key") || isLooseKey(own) || string(own) == "type" && l.level == certain
}

// isLooseKey reports whether a key may name a pair, but may as well come before a label of any other form.
func isLooseKey(key []byte) bool { return isOneOf(key, "property", "variable", "setting", "path") }

// isValueKey reports whether a key only says that here is the value. "S" is DynamoDB's, for a string.
func (p *pass) isValueKey(name span) bool {
	key := name.of(p.text)
	return endsInWord(key, "value", "values", "default", "plaintext") || string(key) == "S" || string(key) == "val"
}

// pairInMarkup masks the value in XML or in a posted form, where it has no key.
// The label ends at end. It returns that, or the end of the tag that closes it.
func (p *pass) pairInMarkup(l label, key span, end int) int {
	switch {
	case p.has(end, "</"): // <name>LABEL</name>
		end = min(indexFrom(p.text, end, '>')+1, len(p.text))
		p.elementAfter(l, end)
	case p.at(end) == '>' && !endsInWord(p.text[:key.to], "type"): // <entry name="LABEL">
		p.elementAfter(l, end+1)
	case hasSuffix(p.text[:key.from], "setvariable "): // ##vso[task.setvariable variable=LABEL]x
		if bracket := indexFrom(p.upTo(end+maxName), end, ']'); p.at(bracket) == ']' {
			p.mask(l, p.shellWord(bracket+1), inSettings)
		}
	case hasSuffix(p.text[:key.from], "form-data; "): // form-data; name="LABEL"
		p.standalone(l, end, inSettings)
	case p.at(key.to) == '=' && p.quoteAt(key.to+1) > 0:
		p.restOfTag(l, end)
	}
	return end
}

// pairInObject looks for the value on the lines around the label, then after it, and then before it.
func (p *pass) pairInObject(l label, key span, end int) {
	found := false
	if p.endsLine(end) || p.at(end) == ',' && p.endsLine(end+1) || p.has(end, " -> ") {
		found = p.pairInLines(l, key)
	}
	found = found || p.pairInFlow(l, key, end)
	if found {
		return
	}
	if start, ok := p.objectStart(key.from); ok {
		p.pairInFlow(l, key, start)
	}
}

// pairInLines masks the values among the keys that are aligned with the name's. A diff shows two.
func (p *pass) pairInLines(l label, key span) (found bool) {
	m, ok := marginAt(p.text, key.from)
	if !ok {
		return false
	}
	if hasSuffix(m.prefix, "{") { // an object's first key, which the others are aligned with
		m.prefix, m.column, m.item = nil, key.from-m.line, true
	}
	inPlan := hasByte(p.text[key.to:l.name.from], '=') // there a dash marks what goes, and starts no item
	startsItem := func(r row) bool { return r.item && !inPlan && r.column == m.column }

	// read takes the next row in one direction, and reports whether the object may go on.
	rows := 0
	read := func(r row) bool {
		rows++
		if r.column < m.column || rows > maxSiblings {
			return false
		}
		if r.column > m.column {
			return true
		}
		name, isKey := p.keyAt(r.from)
		if isKey && p.repeats(key, name) {
			return false
		}
		if isKey && p.isValueKey(name) {
			found = p.assignment(l, name)
		}
		return true
	}

	for r := range m.below(p.text, key.to) {
		goesOn := !startsItem(r) && read(r) // that row is the next item's
		if !goesOn {
			break
		}
	}
	if found || m.item && !inPlan {
		return found
	}
	rows = 0
	for r := range m.above(p.text) {
		goesOn := read(r) && !startsItem(r) // that row is this item's first
		if !goesOn {
			break
		}
	}
	return found
}

// pairInFlow masks the first value from i on in an object that is not laid out in lines.
func (p *pass) pairInFlow(l label, key span, i int) bool {
	for name := range p.flowKeys(i) {
		if p.repeats(key, name) {
			break
		}
		if p.isValueKey(name) {
			return p.assignment(l, name)
		}
	}
	return false
}

// repeats reports whether a name is the key's, met again, and so belongs to another object.
func (p *pass) repeats(key, name span) bool {
	elsewhere := name.from < key.from || name.from >= key.to
	return elsewhere && bytes.Equal(bytes.Trim(key.of(p.text), `"'\<`), name.of(p.text))
}

// flowKeys yields the keys from i to the end of their object, without those of the objects inside it.
// It goes on to a new line only after a comma or a colon.
func (p *pass) flowKeys(i int) iter.Seq[span] {
	return func(yield func(span) bool) {
		end := min(i+maxObject, len(p.text))
		depth, last := 0, byte(0)
		for i < end && depth >= 0 {
			c, next := p.text[i], i+1
			switch {
			case c == '{' || c == '[' || c == '(':
				depth++
			case c == '}' || c == ']' || c == ')' || c == '/' && p.at(next) == '>':
				depth--
			case c == '\n' && last != ',' && last != ':':
				return
			case c == '"' || c == '\'' || isLetter(c):
				name, isKey := p.keyAt(i)
				if isKey && depth == 0 && !yield(name) {
					return
				}
				switch {
				case isKey:
					next = name.to + p.quoteAt(name.to)
				case isLetter(c):
					next = name.to
				default:
					_, next, _ = p.stringAt(i)
				}
			}
			if !isSpace(c) {
				last = c
			}
			i = next
		}
	}
}

// objectStart returns the offset after the bracket that opens the object around i, if that is near and on the same line.
func (p *pass) objectStart(i int) (int, bool) {
	near := max(i-maxObject/4, 0)
	for depth := 0; i > near; {
		i--
		switch p.text[i] {
		case '\n':
			return 0, false
		case '"':
			i = near + quoteBefore(p.text[near:], i-near, inOneLine)
		case '}', ']', ')':
			depth++
		case '{', '[', '(', '<':
			if depth == 0 {
				return i + 1, true
			}
			depth--
		}
	}
	return 0, false
}

// tuple masks the value in ("LABEL", "value"), where the label's quote ends at i. It reports whether a second string is there.
func (p *pass) tuple(l label, i int) bool {
	if p.at(i) != ',' || !p.opensTuple(l.name, i-l.name.to) {
		return false
	}
	i = p.nextWord(i)
	i += p.wrapperAt(i)
	if p.quoteAt(i) == 0 {
		return false
	}
	content, end, ok := p.stringAt(i)
	isLast := in(")]}>", p.at(p.nextWord(end)))
	inCall := p.at(l.name.from-2) == '(' && l.level >= likely // which may have further arguments
	if v := content.of(p.text); ok && (isLast || inCall && isMadeUp(v)) && !isSecretWord(v) {
		p.maskListed(l, content)
	}
	return true
}

// opensTuple reports whether a name, in quotes of this length, is the first thing after a bracket.
func (p *pass) opensTuple(name span, quoteLen int) bool {
	start := name.from - quoteLen
	if p.at(start-1) == 'b' { // Python's bytes
		start--
	}
	if start < 0 {
		return false
	}
	if in("([{", p.lastBefore(start, isSpace)) {
		return true
	}
	// The bracket may end the line before, with this line's prefix in between.
	m, ok := marginAt(p.text, start)
	return ok && m.leads() && p.lastBefore(m.line, isSpace) == '('
}

// declaration masks the default in `variable "LABEL" {`, where the label's quote ends at i.
func (p *pass) declaration(l label, i int) bool {
	if !p.has(i, " {") {
		return false
	}
	m, ok := marginAt(p.text, l.name.from)
	if !ok {
		return false
	}
	keywordEnd := max(l.name.from-len(` "`), m.line)
	if p.at(keywordEnd-1) == '"' && !isInGroup(l.name.of(p.text), nil) { // resource "type" "LABEL" {
		keywordEnd = max(skipBack(p.text, keywordEnd-1, inWord)-len(` "`), m.line)
	}
	start := keywordEnd - runBack(p.text[m.line:keywordEnd], isLetter)
	p.nested(assignment{label: l, key: span{start, i}, value: i + len(" ")})
	return true
}

// serialized masks the x in PHP's s:8:"LABEL";s:1:"x", where the label's quote ends at i.
func (p *pass) serialized(l label, i int) bool {
	const size = ";s:"
	if !p.has(i, size) {
		return false
	}
	value := skip(p.text, i+len(size), func(c byte) bool { return isDigit(c) || c == ':' })
	if p.quoteAt(value) > 0 {
		p.quoted(assignment{label: l, key: l.name, separator: '=', value: value})
	}
	return true
}

// nextString masks the string after the label's own, whose quote ends at i, and reports whether it did:
//
//	'Host', 'a', 'LABEL', 'x'     a flat list
//	set "LABEL" "x"               arguments
//	1) "LABEL"                    the reply of Redis, or of a language's prompt
//	2) "x"
func (p *pass) nextString(l label, i int) bool {
	inList := p.at(i) == ','
	if inList || p.at(i) == ')' && p.endsLine(i+1) {
		i++
	}
	next := p.nextContent(i)
	if mark := skip(p.text, next, isDigit); p.endsLine(i) && !inList {
		if !p.has(mark, ") ") && !p.has(mark, "=> ") {
			return false
		}
		next = indexFrom(p.text, mark, ' ') + 1
	}
	if next == i || p.quoteAt(next) == 0 {
		return false
	}
	word := p.shellWord(next)
	v := word.of(p.text)
	isKey := p.at(word.to+p.quoteAt(word.to)) == ':'
	if isKey || !isMadeUp(v) || isSecretWord(v) || inList && !isHeaderValue(l, l.name.of(p.text), v) {
		return false
	}
	if string(l.name.of(p.text)) == "AUTH" { // Redis's command
		l.level = certain
	}
	return p.mask(l, word, inCode)
}

// isHeaderValue takes the next string of a flat list. As a rule that is another name, unless the list is one of headers.
func isHeaderValue(l label, name, v []byte) bool {
	return l.level >= likely && hasByte(name, '-') && opaque(v)
}
