package redact

// A pass is one reading of a text for shapes and labels. The readers of both are its methods, or take it.
// They look at the text around an offset, and append what they find to spans.
type pass struct {
	*search
	text  []byte
	spans []span

	nesting  int     // the number of strings that the text was taken from
	segment  segment // the one that the last label stood in
	blockEnd int     // where the last value of several lines ended
	named    int     // where the last name ended
}

// at returns a byte of the text. Beyond its ends there are line ends, so a look to either side needs no check.
func (p *pass) at(i int) byte {
	if uint(i) >= uint(len(p.text)) {
		return '\n'
	}
	return p.text[i]
}

// upTo returns the text up to an offset, which may lie past its end. It bounds a look ahead.
func (p *pass) upTo(end int) []byte { return atMost(p.text, end) }

// has reports whether the text goes on with s at i.
func (p *pass) has(i int, s string) bool { return hasPrefix(p.text[i:], s) }

// lastBefore returns the last byte before i that is not of a class.
func (p *pass) lastBefore(i int, skipped func(byte) bool) byte {
	return p.at(skipBack(p.text, i, skipped) - 1)
}

func (p *pass) skipBlanks(i int) int { return skip(p.text, i, isBlank) }

// endsLine reports whether only blanks and a comment are left of the line from i.
func (p *pass) endsLine(i int) bool {
	i = p.skipBlanks(i)
	c := p.at(i)
	return c == '\n' || c == '\r' || c == '#' && isBlank(p.at(i-1))
}

// lineEnd returns where the text of the line at i ends.
func (p *pass) lineEnd(i int) int {
	end := indexFrom(p.text, i, '\n')
	return end - runBack(p.text[i:end], isSpace)
}
