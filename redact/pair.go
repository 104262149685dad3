package redact

import (
	"bytes"
	"iter"
)

// This file finds a value that stands near its label: in the same object, or nested under it.

const (
	maxObject   = 4 << 10 // how far from a label its object is read, if that is on one line
	maxSiblings = 64      // and how many lines, if it is not
)

// isValueKey reports whether a key only says that here is the value.
func (p *pass) isValueKey(name span) bool {
	key := p.text[name.from:name.to]
	return endsInWord(key, "value", "values", "default", "plaintext") || string(key) == "S" || string(key) == "val"
}

// namingKey returns the key whose value the label is, if that key is a "name", a "key" or a password's "type".
func (p *pass) namingKey(l label) (key span, ok bool) {
	text := p.text
	at := l.name.from - runBack(text[:l.name.from], func(c byte) bool { return inDotted(c) || c == '/' })
	at -= runBack(text[:at], func(c byte) bool { return isQuote(c) || isSpace(c) })
	separator := runBack(text[:at], func(c byte) bool { return c == ':' || c == '=' || c == '>' })
	at -= separator + runBack(text[:at-separator], isBlank)
	quotes := runBack(text[:at], isQuote)
	name := span{at - quotes - runBack(text[:at-quotes], inWord), at - quotes}
	key = span{max(name.from-quotes, 0), at}
	if p.at(key.from-1) == '<' {
		key.from--
	}
	return key, separator > 0 && endsInWord(text[name.from:name.to], "name", "key") || separator > 0 && string(text[name.from:name.to]) == "type" && l.level == certain
}

// pair masks the value beside "name: LABEL", or in ("LABEL", "value"), and reports whether the label is such a name.
func (p *pass) pair(l label) bool {
	end := l.name.to + p.quoteAt(l.name.to)
	key, ok := p.namingKey(l)
	if !ok {
		named := end > l.name.to || p.at(l.name.from-1) == '{' // in quotes, or an atom
		return named && p.at(l.name.from) != '-' && (p.tuple(l, end) || p.declaration(l, end))
	}
	if hasPrefix(p.text[end:], "</") {
		end = min(indexFrom(p.text, end, '>')+1, len(p.text))
		p.elementAfter(l, end)
	} else if p.at(end) == '>' && !endsInWord(p.text[:key.to], "type") {
		p.elementAfter(l, end+1)
	} else if bytes.HasSuffix(p.text[:key.from], []byte("form-data; ")) {
		p.standalone(l, end, inSettings)
	}
	alone := p.endsLine(end) || p.at(end) == ',' && p.endsLine(end+1) || hasPrefix(p.text[end:], " -> ")
	if alone && p.pairInLines(l, key) || p.pairInFlow(l, key, end) {
		return true
	}
	if start, ok := p.objectStart(key.from); ok {
		p.pairInFlow(l, key, start)
	}
	return true
}

// pairInLines masks the values among the keys that are aligned with the name's. A diff shows two.
func (p *pass) pairInLines(l label, key span) (found bool) {
	m, ok := marginAt(p.text, key.from)
	if !ok {
		return false
	}
	if bytes.HasSuffix(m.prefix, []byte("{")) { // an object's first key, which the others are aligned with
		m.prefix, m.column, m.item = nil, key.from-m.line, true
	}
	_, _, plan := bytes.Cut(p.text[key.to:l.name.from], []byte("=")) // there a dash marks what goes, and starts no item
	visit := func(rows iter.Seq[row], upwards bool) {
		count := 0
		for r := range rows {
			starts := r.item && !plan && r.column == m.column
			if count++; r.column < m.column || starts && !upwards || count > maxSiblings {
				return
			}
			if name, ok := p.keyAt(r.from); ok && r.column == m.column && p.repeats(key, name) {
				return
			} else if ok && r.column == m.column && p.isValueKey(name) {
				found = p.assignment(l, name)
			}
			if starts {
				return
			}
		}
	}
	visit(m.below(p.text, key.to), false)
	if !found && (!m.item || plan) {
		visit(m.above(p.text), true)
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
	return (name.from < key.from || name.from >= key.to) && bytes.Equal(bytes.Trim(p.text[key.from:key.to], `"'\<`), p.text[name.from:name.to])
}

// flowKeys yields the keys from i to the end of their object. It goes on to a new line only after a comma or a colon.
func (p *pass) flowKeys(i int) iter.Seq[span] {
	return func(yield func(span) bool) {
		for end, depth, last := min(i+maxObject, len(p.text)), 0, byte(0); i < end; {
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
				if next = max(name.to, next); isKey {
					next += p.quoteAt(next)
				} else if !isLetter(c) {
					_, next, _ = p.stringAt(i)
				}
				if isKey && depth == 0 && !yield(name) {
					return
				}
			}
			if depth < 0 {
				return
			}
			if i = next; !isSpace(c) {
				last = c
			}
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
			i = near + quoteBefore(p.text[near:], i-near, true)
		case '}', ']', ')':
			depth++
		case '{', '[', '(', '<':
			if depth--; depth < 0 {
				return i + 1, true
			}
		}
	}
	return 0, false
}

// tuple masks the second of two strings in brackets, whose first is the label and ends at i.
func (p *pass) tuple(l label, i int) bool {
	open := l.name.from - (i - l.name.to)
	if p.at(open-1) == 'b' {
		open--
	}
	inBrackets := open >= 0 && in("([{", p.at(open-1-runBack(p.text[:open], isSpace)))
	if m, ok := marginAt(p.text, max(open, 0)); ok && m.leads() && m.line > 0 { // the line may have a prefix
		inBrackets = inBrackets || p.at(m.line-1-runBack(p.text[:m.line], isSpace)) == '('
	}
	if p.at(i) != ',' || !inBrackets {
		return false
	}
	i = p.nextWord(i)
	if i += p.wrapperAt(i); p.quoteAt(i) == 0 {
		return false
	}
	content, end, ok := p.stringAt(i)
	if v := p.text[content.from:content.to]; ok && in(")]}>", p.at(p.nextWord(end))) && !isSecretWord(v) {
		p.mask(l, content, inProse)
	}
	return true
}

// declaration masks the default in `variable "LABEL" {`, where the label's quote ends at i.
func (p *pass) declaration(l label, i int) bool {
	m, ok := marginAt(p.text, l.name.from)
	if !ok || !hasPrefix(p.text[i:], " {") {
		return false
	}
	keyword := max(l.name.from-len(` "`), m.line)
	keyword -= runBack(p.text[m.line:keyword], isLetter)
	p.nested(assignment{label: l, key: span{keyword, i}, value: i + 1})
	return true
}

// nested masks what stands under a label: its "value" or "default", a list's items, and the values of a
// group such as "secrets". Other keys say something about the secret, or have labels of their own.
func (p *pass) nested(a assignment) {
	flow := p.at(a.value) == '{' || p.at(a.value) == '['
	if flow && !p.endsLine(a.value+1) {
		p.nestedInFlow(a)
		return
	}
	m, ok := marginAt(p.text, p.phraseStart(a))
	if !ok || !m.leads() && a.level < certain {
		return
	}
	if next := indexFrom(p.text, a.value, '\n'); indicator(p.text, next, "\n----") {
		p.described(a.label, next+len("\n----"))
		return
	}
	column, count := -1, 0
	for r := range m.below(p.text, a.value) {
		if column < 0 {
			column = r.column
		}
		if count++; r.column < column || r.column <= m.column || count > 4*maxSiblings {
			break
		}
		if name, isKey := p.keyAt(r.from); r.column > column || in("#{}[]", p.at(r.from)) {
			continue
		} else if isKey {
			p.child(a.label, name)
		} else if r.item || flow || count == 1 && a.separator == ':' {
			p.item(a.label, r.span)
		}
	}
}

func (p *pass) nestedInFlow(a assignment) {
	if p.at(a.value) == '{' {
		for name := range p.flowKeys(a.value + 1) {
			p.child(a.label, name)
		}
		return
	}
	for at := p.skipBlanks(a.value + 1); p.quoteAt(at) > 0; {
		_, end, _ := p.stringAt(at)
		p.item(a.label, span{at, end})
		if p.at(end) != ',' {
			return
		}
		at = p.skipBlanks(end + 1)
	}
}

// child masks the value of a key under a label.
func (p *pass) child(l label, name span) {
	a, _ := p.readAssignment(name)
	if p.endsLine(a.value) || in("{[", p.at(a.value)) {
		return
	}
	parent, key := p.text[l.name.from:l.name.to], string(p.text[name.from:name.to])
	switch a.label = l; {
	case p.isValueKey(name):
	case !endsInWord(parent, "secrets", "passwords", "tokens", "keys", "credentials", "secureJsonData") || pointerName(key) || key == "key":
		return
	}
	p.assigned(a)
}

// item masks a value that has no key of its own under a label.
func (p *pass) item(l label, place span) {
	if p.quoteAt(place.from) > 0 {
		place, _, _ = p.stringAt(place.from)
	} else if v := p.text[place.from:place.to]; bytes.ContainsAny(v, "( ") || in(",;", v[len(v)-1]) {
		return
	}
	if l.level == certain && !isSecretWord(p.text[place.from:place.to]) {
		p.mask(l, place, inCode)
	} else {
		p.mask(l, place, inProse)
	}
}
