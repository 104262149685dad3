package redact

const (
	randomPart = 12  // this much of a generated secret is masked on its own
	anyPart    = 256 // and this much of any secret
)

// A needle is one form of a known secret: the secret itself, or its base64, say. It is matched without its white space.
type needle struct {
	text string
	part int // a match of this length counts though it is not the whole
	// text[:public] is a prefix that many credentials share, such as "sk-ant-api03-". It adds nothing to a part.
	public int
	// The base64 character before or after text holds some bits of the secret, and is masked with it.
	before, after bool
	word          bool // it counts only where it stands as a word of its own
}

// extend lays the needle over text from start, where the bytes of m are known to agree.
// It returns all the bytes around m that agree, and whether they are enough to mask.
func (n *needle) extend(text []byte, start int, m span) (span, bool) {
	end := start + len(n.text)
	for m.from > max(start, 0) && text[m.from-1] == n.text[m.from-1-start] {
		m.from--
	}
	for m.to < min(end, len(text)) && text[m.to] == n.text[m.to-start] {
		m.to++
	}
	if m != (span{start, end}) {
		private := m.to - max(m.from, start+n.public)
		return m, private >= n.part
	}
	if n.before && m.from > 0 && inBase64(text[m.from-1]) {
		m.from--
	}
	if n.after && m.to < len(text) && inBase64(text[m.to]) {
		m.to++
		m.to += padding(text[m.to:])
	}
	return m, true
}

// standsAlone reports whether a match is no part of a longer word, name or path, as "hello" is of "hello-world".
func standsAlone(text []byte, m span) bool {
	inText := func(i int) bool { return i >= 0 && i < len(text) }
	joins := func(next, beyond int) bool {
		if !inText(next) {
			return false
		}
		return isAlnum(text[next]) || in("-_./", text[next]) && inText(beyond) && isAlnum(text[beyond])
	}
	return !joins(m.from-1, m.from-2) && !joins(m.to, m.to+1)
}
