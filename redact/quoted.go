package redact

import "bytes"

// This file reads values in quotes.

// quoteAt returns the length of the quote at i, or 0. Inside another string a quote is
// longer than one byte: it has backslashes before it, or is doubled as in YAML.
func (p *pass) quoteAt(i int) int {
	switch c := p.at(i); {
	case !isQuote(c):
		return 0
	case c == '"':
		return 1
	}
	const maxBackslashes = 7 // three strings deep
	end := i
	for p.at(end) == '\\' && end-i < maxBackslashes {
		end++
	}
	switch c := p.at(end); {
	case c == '\'' && p.at(end+1) == c && isAlnum(p.at(i-1)) != isAlnum(p.at(end+2)): // with a word on just one side
		return end - i + 2
	case c == '"' || c == '\'':
		return end - i + 1
	}
	return 0
}

// quoted masks a value in quotes. In a plan's "old" -> "new" it masks both.
func (p *pass) quoted(a assignment) {
	content, end, ok := p.stringAt(a.value)
	if !ok {
		return
	}
	if isOneOf(a.name.of(p.text), "pwd") { // a string is no variable, and a folder stays by its look
		a.level = likely
	}
	const arrow = " -> "
	if p.has(end, arrow) && p.quoteAt(end+len(arrow)) > 0 {
		a.value = end + len(arrow)
		p.quoted(a)
	}
	isField := a.separator == ':' && p.at(end) == ',' && p.quoteAt(a.key.from) == 0 // as in a program's {password: "x", …}
	if !a.padded && !isField || p.isPlainSetting(a, content, end) {
		p.mask(a.label, content, inSettings)
	} else if v := content.of(p.text); !hasByte(v, '\n') || opaque(v) { // else it is a program's block of text
		p.mask(a.label, content, inCode)
	}
}

// isPlainSetting reports whether a line is like HCL's or TOML's admin_token = "swordfish". Its string ends at end.
// A program that keeps a plain word calls it just "token", or makes it a constant.
func (p *pass) isPlainSetting(a assignment, content span, end int) bool {
	name := a.name.of(p.text)
	return hasByte(name, '_') && !some(name, isUpper) && p.endsLine(end) && isRareWord(content.of(p.text))
}

// stringAt reads the string whose quote is at i, and returns where it ends. It is none if that quote closes another.
//
// A string of several lines counts only if it ends soon, and where a value would. Otherwise its
// quote is taken to be unclosed, and the string ends with its first line.
func (p *pass) stringAt(i int) (content span, end int, ok bool) {
	text := p.text
	quote := text[i : i+p.quoteAt(i)]
	if p.has(i, `"""`) || p.has(i, "'''") {
		quote = text[i : i+3]
	}
	from := i + len(quote)
	if p.closesEarlier(i, quote) {
		return span{}, from, false
	}
	firstEnd := len(text) // of the first line; it stays so until a line end is met
scan:
	for at := from; at < len(text); at++ {
		switch c := text[at]; {
		case c == quote[0] && bytes.HasPrefix(text[at:], quote):
			if string(quote) == "'" && p.at(at+1) == '\'' { // doubled, it stands for itself
				at++
				continue
			}
			end = at + len(quote)
			if firstEnd == len(text) || p.endsLine(end) || in(",}", p.at(end)) {
				return span{from, at}, end, true
			}
			break scan
		case c == '\\':
			at++
		case c == '\n' && firstEnd == len(text):
			firstEnd = at - runBack(text[from:at], isSpace)
		case c == '\n' && at-from > overlap/2:
			break scan
		}
	}
	return span{from, firstEnd}, firstEnd, true
}

// closesEarlier reports whether the quote at i ends a string that began earlier on its line, as in prompt('Password: ').
func (p *pass) closesEarlier(i int, quote []byte) bool {
	next := p.at(i + len(quote))
	if isAlnum(next) || !isSpace(next) && !in(",)]+%.;", next) {
		return false
	}
	m, ok := marginAt(p.text, i)
	return ok && bytes.Count(p.text[m.line:i], quote)%2 == 1
}
