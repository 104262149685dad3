package redact

import (
	"bytes"
	"slices"
)

// This file reads values of several lines: a block of YAML, a here-document, and what "describe" prints under a rule.

const maxHeredoc = 1000 // lines, if its end does not come

// opensBlock reports whether the header of a YAML block, such as | or >-, stands at i.
func (p *pass) opensBlock(i int) bool {
	if c := p.at(i); c != '|' && c != '>' {
		return false
	}
	return p.endsLine(skip(p.text, i+1, func(c byte) bool { return in("+-123456789", c) }))
}

// heredoc masks the lines after <<EOT. If no such word follows the "<<", it is the start of a bare value.
func (p *pass) heredoc(a assignment) {
	if a.value < p.blockEnd { // it is inside one, whose lines have been dealt with
		return
	}
	word := bytes.Trim(p.text[a.value:p.lineEnd(a.value)], `<-~'"`)
	if len(word) > 0 && every(word, inWord) {
		p.block(a, string(word))
	} else {
		p.bare(a)
	}
}

// block masks the lines under a key: up to the word end or, if that is empty, as far as they are indented.
func (p *pass) block(a assignment, end string) {
	m, ok := marginAt(p.text, a.key.from)
	if !ok {
		return
	}
	var lines []span
	for r := range m.below(p.text, a.value) {
		if end == "" && r.column <= m.column {
			break
		}
		if end != "" && (p.has(r.from, end) || len(lines) > maxHeredoc) {
			break
		}
		lines = append(lines, r.span)
	}
	before := len(p.spans)
	p.maskLines(a.label, lines)
	if len(p.spans) > before || len(lines) > maxHeredoc {
		p.blockEnd = lines[len(lines)-1].to
	}
}

// described masks a value under its key and a rule, and reports whether there is one. It goes up to the next title that has a rule:
//
//	password:
//	----
//	x
//
//	BinaryData
//	====
func (p *pass) described(a assignment, m margin) bool {
	from := min(indexFrom(p.text, a.value, '\n')+1, len(p.text))
	next := withoutBlanks(firstLine(atMost(p.text[from:], maxMargin)))
	prefix, ruled := bytes.CutSuffix(next, []byte("----"))
	inDiff := len(prefix) == 1 && in("+- ", prefix[0]) && m.column == 1
	if !ruled || !inDiff && len(prefix) != toolPrefix(next) {
		return false
	}
	from = indexFrom(p.text, from, '\n')
	var value []span
	for at, line := range lines(p.text[from:]) {
		if len(line) == 0 {
			continue
		}
		start := 0
		if inDiff && in("+- ", line[0]) {
			start = 1
		} else if len(prefix) > 0 {
			start = toolPrefix(line)
		}
		if start == 0 && len(prefix) > 0 { // the hunk or the file has ended
			break
		}
		if isOneOf(line[start:], "----", "====") {
			value = value[:max(len(value)-1, 0)] // the line before was that title
			break
		}
		if start < len(line) {
			value = append(value, span{at + start, at + len(line)}.shift(from))
		}
	}
	p.maskLines(a.label, value)
	return true
}

// maskLines masks one value that has several lines. Each gets its own mask, so that their prefixes stay.
func (p *pass) maskLines(l label, lines []span) {
	if len(lines) == 0 {
		return
	}
	last := lines[len(lines)-1]
	if p.more && last.to > len(p.text)-maxMargin {
		p.notes.starved = true
	}
	if len(lines) == 1 {
		p.mask(l, last, inSettings)
		return
	}
	var value []byte
	for _, line := range lines {
		value = append(value, line.of(p.text)...)
		value = append(value, '\n')
	}
	if !p.linesAreSecret(l, lines, value) {
		return
	}
	p.learn(value)
	for _, line := range lines {
		v := line.of(p.text)
		if blankValue(v) {
			continue
		}
		p.spans = append(p.spans, line)
		if generated(v) && len(lines) <= 8 { // in a diff, these are the old value and the new
			p.learn(v)
		}
	}
}

// linesAreSecret is isSecret for a value of several lines, which it takes both apart and joined.
func (p *pass) linesAreSecret(l label, lines []span, value []byte) bool {
	isSetting := func(line span) bool {
		_, isKey := p.keyAt(line.from)
		return isKey && p.at(line.to-1) != '=' // and no padded base64
	}
	switch {
	case l.level < certain && slices.ContainsFunc(lines, isSetting): // a file under a name like auth has labels of its own
		return false
	case reference(bytes.TrimSpace(value)), hasPrefix(value, "-----BEGIN CERT"):
		return false
	}
	return l.level != possible || opaque(value)
}
