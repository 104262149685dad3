package redact

import "bytes"

// This file reads XML.

// tagEnd returns where the opening tag ends whose element has this name, with any namespace and attributes.
func (p *pass) tagEnd(name span) (end int, ok bool) {
	open := name.from
	if p.at(open-1) == ':' {
		open -= 1 + runBack(p.text[:open-1], inToken)
	}
	if p.at(open-1) != '<' || !in("> ", p.at(name.to)) {
		return 0, false
	}
	end = indexFrom(p.text[:min(name.to+maxMargin, len(p.text))], name.to, '>')
	return end, p.at(end) == '>' && p.at(end-1) != '/'
}

// element masks the text of an element, which starts at i.
func (p *pass) element(l label, i int, st style) {
	from := i + run(p.text[i:], isSpace)
	shut := "</"
	if hasPrefix(p.text[from:], "<![CDATA[") {
		from, shut = from+len("<![CDATA["), "]]>"
	}
	to := indexFrom(p.text[:min(from+overlap, len(p.text))], from, shut[0])
	if hasPrefix(p.text[to:], shut) {
		p.mask(l, span{from, to - runBack(p.text[from:to], isSpace)}, st)
	}
}

// elementAfter masks the text that follows a tag which ends at i and has named a secret: the element's own, or
// that of a <value> or <string> after it.
func (p *pass) elementAfter(l label, i int) {
	next := i + run(p.text[i:], isSpace)
	for _, tag := range []string{"<value>", "<string>"} {
		if rest := p.text[next:]; bytes.EqualFold(rest[:min(len(tag), len(rest))], []byte(tag)) {
			p.element(l, next+len(tag), inSettings)
			return
		}
	}
	p.element(l, i, inCode) // as often the text of a user interface
}
