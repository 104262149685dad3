package redact

import (
	"bytes"
	"slices"
)

// An assignment is a key, a separator and the start of a value.
type assignment struct {
	label
	key       span // with its quotes; the label's own name, or the "value" of a pair
	separator byte // ':', '=' or '>'
	padded    bool // a blank stands before the separator
	value     int
}

// readAssignment reads what follows a key's name, if that is a separator.
func (p *pass) readAssignment(name span) (a assignment, ok bool) {
	a.key = span{name.from, name.to + p.quoteAt(name.to)}
	if quote := p.text[name.to:a.key.to]; len(quote) > 0 { // the key may have several words
		near := max(name.from-maxName, 0)
		if before := p.text[near:name.from]; bytes.HasSuffix(before, quote) {
			a.key.from -= len(quote)
		} else if open := bytes.LastIndex(before, quote); open >= 0 {
			a.key.from = near + open
		}
	}
	if end, ok := p.tagEnd(name); ok {
		return assignment{key: span{name.from - 1, name.to}, separator: '>', value: end + 1}, true
	}
	at := a.key.to + run(p.text[a.key.to:min(a.key.to+2, len(p.text))], func(c byte) bool { return c == ']' || c == '*' })
	end := p.skipBlanks(at)
	a.separator, a.padded = p.at(end), end > at
	switch next := p.at(end + 1); {
	case a.separator == '=' && next == '>', in(":?", a.separator) && next == '=':
		a.separator, a.padded, end = '=', true, end+1
	case a.separator == '=':
		if next == '=' && (a.padded || !isAlnum(p.at(end+2))) {
			return a, false
		}
	case a.separator != ':' || in(":/?", next):
		return a, false
	}
	a.value = end + 1
	if a.padded || a.separator == ':' || p.quoteAt(p.skipBlanks(a.value)) > 0 {
		if p.at(name.from-1) == '*' && hasPrefix(p.text[a.value:], "**") { // Markdown's bold
			a.value += len("**")
		}
		a.value = p.skipBlanks(a.value)
	}
	return a, true
}

// quoteAt returns the length of the quote at i: one character, with any backslashes, or doubled as in YAML.
func (p *pass) quoteAt(i int) int {
	if c := p.at(i); !isQuote(c) {
		return 0
	} else if c == '"' {
		return 1
	}
	n := 0
	for p.at(i+n) == '\\' && n < 7 {
		n++
	}
	switch c := p.at(i + n); {
	case c == '\'' && p.at(i+n+1) == c && isAlnum(p.at(i+n+2)) != isAlnum(p.at(i-1)):
		return n + 2
	case c == '"' || c == '\'':
		return n + 1
	}
	return 0
}

// assignment masks the value that is assigned to the key with this name, and reports whether there is a separator.
func (p *pass) assignment(l label, name span) bool {
	a, ok := p.readAssignment(name)
	if ok {
		a.label = l
		p.assigned(a)
	}
	return ok
}

func (p *pass) assigned(a assignment) {
	if value, ok := p.afterType(a.value); ok && a.separator == ':' {
		a.value, a.padded = value, true
	}
	if hasPrefix(p.text[a.key.to:], ":-$") { // the default of a shell's variable is another
		return
	}
	a.value += p.wrapperAt(a.value)
	if a.key.from != a.name.from && endsInWord(p.text[a.name.from:a.name.to], "authorization") { // a header, as a name and a value
		if credential, ok := authorization(p.text, a.value+p.quoteAt(a.value)); ok {
			p.spans = append(p.spans, credential)
			p.learn(p.text[credential.from:credential.to])
			return
		}
	}
	switch c := p.at(a.value); {
	case a.separator == '>':
		p.element(a.label, a.value, inSettings)
	case p.quoteAt(a.value) > 0:
		p.quoted(a)
	case p.endsLine(a.value), c == '{' && p.at(a.value+1) != '{' && a.value > a.key.to+1 || c == '{' && p.at(a.key.to-1) == '"',
		c == '[' && (p.endsLine(a.value+1) || p.quoteAt(p.skipBlanks(a.value+1)) > 0):
		p.nested(a)
	case a.separator == ':' && (c == '|' || c == '>') && p.endsLine(a.value+1+run(p.text[a.value+1:], func(c byte) bool { return in("+-123456789", c) })):
		p.block(a, "")
	case hasPrefix(p.text[a.value:], "<<") && p.heredoc(a):
	default:
		p.bare(a)
	}
}

// afterType returns where a literal stands that a declaration assigns, if its type is at i.
func (p *pass) afterType(i int) (int, bool) {
	end := i + run(p.text[i:min(i+32, len(p.text))], func(c byte) bool { return isLetter(c) || in("&'[]<>?* ", c) })
	value := p.skipBlanks(min(end+1, len(p.text)))
	return value, end > i && p.at(end-1) == ' ' && p.at(end) == '=' && p.quoteAt(value+p.wrapperAt(value)) > 0
}

// wrappers stand between a separator and the quote of a literal, in dumps and in programs.
var wrappers = []string{"b", "u", "r", "SecretStr(", "String(", "Some(", "[]byte(", "sensitive(", "<<"}

func (p *pass) wrapperAt(i int) int {
	if space := run(p.text[i:min(i+maxName, len(p.text))], isSpace); hasPrefix(p.text[i+space:], "string(") { // PHP's dumps
		return space + len("string(") + run(p.text[i+space+len("string("):], func(c byte) bool { return isDigit(c) || in(") ", c) })
	}
	if !isLetter(p.at(i)) && !in("[<", p.at(i)) {
		return 0
	}
	for _, w := range wrappers {
		if hasPrefix(p.text[i:], w) && p.quoteAt(i+len(w)) > 0 {
			return len(w)
		}
	}
	return 0
}

// quoted masks a value in quotes, and the one that a plan changes it to.
func (p *pass) quoted(a assignment) {
	content, end, ok := p.stringAt(a.value)
	if !ok {
		return
	}
	st := inSettings
	if bareKey := p.quoteAt(a.key.from) == 0; a.padded || bareKey && p.at(end) == ',' && a.separator == ':' {
		st = inCode
	}
	if rest := p.text[end:]; hasPrefix(rest, " -> ") && p.quoteAt(end+len(" -> ")) > 0 {
		a.value = end + len(" -> ")
		p.quoted(a)
	}
	if v := p.text[content.from:content.to]; st == inSettings || bytes.IndexByte(v, '\n') < 0 || opaque(v) { // else it is a program's block of text
		p.mask(a.label, content, st)
	}
}

// stringAt reads the string whose quote is at i. It is none if that quote ends another, as in prompt('Password: ').
func (p *pass) stringAt(i int) (content span, end int, ok bool) {
	text := p.text
	quote := text[i : i+p.quoteAt(i)]
	if hasPrefix(text[i:], `"""`) || hasPrefix(text[i:], "'''") {
		quote = text[i : i+3]
	}
	from := i + len(quote)
	if next := p.at(from); !isAlnum(next) && (isSpace(next) || in(",)]+%.;", next)) {
		if m, ok := marginAt(text, i); ok && bytes.Count(text[m.line:i], quote)%2 == 1 {
			return span{}, from, false
		}
	}
	firstLine := -1
	for at := from; at < len(text); at++ {
		switch c := text[at]; {
		case c == quote[0] && hasPrefix(text[at:], string(quote)):
			if doubled := string(quote) == "'" && p.at(at+1) == '\''; doubled {
				at++
			} else if firstLine < 0 || p.endsLine(at+len(quote)) || in(",}", p.at(at+len(quote))) {
				return span{from, at}, at + len(quote), true
			} else {
				return span{from, firstLine}, firstLine, true
			}
		case c == '\\':
			at++
		case c == '\n' && firstLine < 0:
			firstLine = at - runBack(text[from:at], isSpace)
		case c == '\n' && at-from > overlap/2:
			return span{from, firstLine}, firstLine, true
		}
	}
	if firstLine < 0 {
		firstLine = len(text)
	}
	return span{from, firstLine}, firstLine, true
}

// heredoc masks the lines of a here-document, and reports whether there is one.
func (p *pass) heredoc(a assignment) bool {
	if a.value < p.blockEnd { // it is inside one, whose lines have been dealt with
		return true
	}
	word := bytes.Trim(p.text[a.value:p.lineEnd(a.value)], `<-~'"`)
	if len(word) == 0 || run(word, inWord) < len(word) {
		return false
	}
	p.block(a, string(word))
	return true
}

// block masks each line of a value that stands under its key: up to the word end, or as far as they are indented.
func (p *pass) block(a assignment, end string) {
	m, ok := marginAt(p.text, a.key.from)
	if !ok {
		return
	}
	var lines []span
	for r := range m.below(p.text, a.value) {
		if end == "" && r.column <= m.column || end != "" && (hasPrefix(p.text[r.from:], end) || len(lines) > 1000) {
			break
		}
		lines = append(lines, r.span)
	}
	masks := len(p.spans)
	if p.maskLines(a.label, lines); len(p.spans) > masks || len(lines) > 1000 {
		p.blockEnd = lines[len(lines)-1].to
	}
}

// maskLines masks one value that has several lines. Each gets its own mask, so that their prefixes stay.
func (p *pass) maskLines(l label, lines []span) {
	if len(lines) == 0 {
		return
	}
	last := lines[len(lines)-1]
	p.notes.starved = p.notes.starved || p.more && last.to > len(p.text)-maxMargin
	if len(lines) == 1 {
		p.mask(l, last, inSettings)
		return
	}
	var value []byte
	for _, line := range lines {
		value = append(append(value, p.text[line.from:line.to]...), '\n')
	}
	// A file of settings under a name like auth or credentials has labels of its own.
	isSetting := func(line span) bool { _, ok := p.keyAt(line.from); return ok && p.at(line.to-1) != '=' }
	if l.level < certain && slices.ContainsFunc(lines, isSetting) || reference(bytes.TrimSpace(value)) || hasPrefix(value, "-----BEGIN CERT") ||
		l.level == possible && !opaque(value) {
		return
	}
	p.learn(value)
	for _, line := range lines {
		if v := p.text[line.from:line.to]; !blankValue(v) {
			p.spans = append(p.spans, line)
			if generated(v) && len(lines) <= 8 { // in a diff, these are the old value and the new
				p.learn(v)
			}
		}
	}
}
