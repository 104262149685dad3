package redact

import "bytes"

// This file reads XML.

// tagEnd returns the offset of the ">" in <ns:name attribute="…">, if the name is an element's and that is not empty.
func (p *pass) tagEnd(name span) (end int, ok bool) {
	from := name.from
	if p.at(from-1) == ':' {
		from = skipBack(p.text, from-1, inToken)
	}
	if p.at(from-1) != '<' || !in("> ", p.at(name.to)) {
		return 0, false
	}
	end = indexFrom(p.upTo(name.to+maxMargin), name.to, '>')
	return end, p.at(end) == '>' && p.at(end-1) != '/'
}

// element masks the text of an element, which starts at i.
func (p *pass) element(l label, i int, st style) {
	const cdata = "<![CDATA["
	from, closer := p.valueTagEnd(p.nextContent(i)), "</"
	if p.has(from, cdata) {
		from, closer = from+len(cdata), "]]>"
	}
	to := indexFrom(p.upTo(from+overlap), from, closer[0])
	if p.has(to, closer) {
		p.mask(l, span{from, to - runBack(p.text[from:to], isSpace)}, st)
	}
}

// elementAfter masks the text after a tag that has named a secret and ends at i:
//
//	<key>PASSWORD</key><string>x</string>
//	<entry name="PASSWORD">x</entry>
func (p *pass) elementAfter(l label, i int) {
	next := p.nextContent(i)
	if end := p.valueTagEnd(next); end > next {
		p.element(l, end, inSettings)
		return
	}
	p.element(l, i, inCode) // as often the text of a user interface
}

// valueTagEnd returns the end of a tag such as <value> or <param-value> that stands at i, or else i.
func (p *pass) valueTagEnd(i int) int {
	if p.at(i) != '<' {
		return i
	}
	end := skip(p.text, i+1, inToken)
	if p.at(end) != '>' || !endsInWord(p.text[i:end], "value", "<string") {
		return i
	}
	return end + 1
}

// restOfTag masks the value of a tag whose attribute has named a secret and ends at i.
// That is an attribute on the next line, or a <value> after further attributes.
func (p *pass) restOfTag(l label, i int) {
	if p.endsLine(i) {
		next := p.nextContent(i)
		end := skip(p.text, next, func(c byte) bool { return inToken(c) || c == ':' })
		if name := (span{next, end}); p.at(end) == '=' && p.isValueKey(name) {
			p.assignment(l, name)
		}
		return
	}
	end := indexFrom(p.upTo(i+maxName), i, '>')
	if p.at(end) != '>' || p.at(end-1) == '/' || bytes.ContainsAny(p.text[i:end], "<\n") {
		return
	}
	if next := p.nextContent(end + 1); p.valueTagEnd(next) > next {
		p.element(l, next, inSettings)
	}
}

// quoteEntities are the ways in which XML and HTML write a quote.
var quoteEntities = []string{"&quot;", "&#34;", "&#39;", "&#x27;", "&apos;"}

// inEntities masks the x in &quot;password&quot;: &quot;x&quot;, and reports whether the value has such quotes.
func (p *pass) inEntities(l label) bool {
	keyEnd := l.name.to + len(p.entityAt(l.name.to))
	open := skip(p.upTo(keyEnd+4), keyEnd, func(c byte) bool { return in(":= ", c) })
	quote := p.entityAt(open)
	if quote == "" || !bytes.ContainsAny(p.text[keyEnd:open], ":=") {
		return false
	}
	from := open + len(quote)
	value, _, closed := bytes.Cut(firstLine(atMost(p.text[from:], maxObject)), []byte(quote))
	if closed && !hasByte(value, '"') { // that quote may end a string of JSON
		p.mask(l, span{from, from + len(value)}, inSettings)
	}
	return closed
}

// entityAt returns the entity for a quote that stands at i, or "".
func (p *pass) entityAt(i int) string {
	if p.at(i) != '&' {
		return ""
	}
	for _, quote := range quoteEntities {
		if p.has(i, quote) {
			return quote
		}
	}
	return ""
}
