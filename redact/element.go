package redact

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
	from, closer := skip(p.text, i, isSpace), "</"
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
	next := skip(p.text, i, isSpace)
	for _, tag := range []string{"<value>", "<string>"} {
		if hasPrefixFold(p.text[next:], tag) {
			p.element(l, next+len(tag), inSettings)
			return
		}
	}
	p.element(l, i, inCode) // as often the text of a user interface
}
