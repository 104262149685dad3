package redact

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
)

const (
	maxNesting = 500
	maxNodes   = 8 << 20
)

// A parser reads JSON and YAML the way programs print them: several values in
// a row, prose between them, the end cut off. Unlike a library's, it keeps the
// span of each value, and it goes on past text that it cannot read, which it
// keeps as loose nodes.
type parser struct {
	text    []byte
	at      int
	line    int // where the line of text[at] starts
	nodes   []node
	anchors map[string]int32
	depth   int
	err     error
}

// A node is a value. Its children follow it in the parser's nodes.
type node struct {
	from, to       int32 // a scalar's text, inside any quotes; for an alias, from is its target
	keyFrom, keyTo int32 // with any quotes; empty for a list item
	end            int32 // the index after its last descendant
	kind           kind
	flags          flags
}

func (n *node) span() span { return span{int(n.from), int(n.to)} }

type kind uint8

const (
	collection kind = iota // an object or a list
	alias
	plain
	singleQuoted
	doubleQuoted
	literal // a | or > block, with its header
)

type flags uint8

const (
	flow    flags = 1 << iota // it is, or is in, {} or []
	loose                     // text that is neither JSON nor YAML
	open                      // the text ended before it did
	broken                    // a syntax error ended it
	masked                    // set by the walk, like the next two
	scanned                   // as a value with a harmless name
	swept                     // as a value with a secret name
)

// document reads the next document into p.nodes, and reports whether there was one.
func (p *parser) document() bool {
	p.nodes, p.anchors = p.nodes[:0], nil
	if !p.skipToContent() {
		return false
	}
	if p.atMarker() {
		p.at += len("---")
	}
	p.block(-1, false)
	return p.err == nil
}

func (p *parser) add(n node) int32 {
	if len(p.nodes) >= maxNodes {
		p.fail(fmt.Errorf("a document has over %d values", maxNodes))
	}
	if len(p.nodes) == cap(p.nodes) { // append's smaller steps copy a large document five times over
		p.nodes = slices.Grow(p.nodes, len(p.nodes))
	}
	n.end = int32(len(p.nodes) + 1)
	p.nodes = append(p.nodes, n)
	return n.end - 1
}

func (p *parser) scalar(k kind, f flags, from, to int) {
	p.add(node{kind: k, flags: f, from: int32(from), to: int32(to)})
}

// enter starts a collection, and leave ends it.
func (p *parser) enter(f flags) int32 {
	if p.depth++; p.depth > maxNesting {
		p.fail(fmt.Errorf("values are nested over %d deep", maxNesting))
	}
	return p.add(node{flags: f, from: int32(p.at)})
}

func (p *parser) leave(id int32, f flags) {
	p.depth--
	p.nodes[id].end = int32(len(p.nodes))
	p.nodes[id].flags |= f
}

// fail stops the parser: peek and skipToContent find nothing more.
func (p *parser) fail(err error) { p.err = cmp.Or(p.err, err) }

func (p *parser) peek() byte {
	if p.at < len(p.text) && p.err == nil {
		return p.text[p.at]
	}
	return 0
}

// skipToContent passes white space and comments, and reports whether text is left.
func (p *parser) skipToContent() bool {
	for p.at < len(p.text) && p.err == nil {
		switch c := p.text[p.at]; {
		case c == '\n':
			p.at++
			p.line = p.at
		case isSpace(c):
			p.at++
		case c == '#':
			p.at = indexFrom(p.text, p.at, '\n')
		default:
			return true
		}
	}
	return false
}

// atLineEnd passes blanks and reports whether only a comment is left of the line.
func (p *parser) atLineEnd() bool {
	p.at += run(p.text[p.at:], isBlank)
	return p.at == len(p.text) || in("\r\n#", p.text[p.at])
}

// indicator reports whether text[i:] is s and then white space.
func indicator(text []byte, i int, s string) bool {
	return hasPrefix(text[i:], s) && (i+len(s) == len(text) || isSpace(text[i+len(s)]))
}

func (p *parser) atMarker() bool {
	return p.at == p.line && (indicator(p.text, p.at, "---") || indicator(p.text, p.at, "..."))
}

// block reads the entries that are indented further than parent. A list may
// instead stand level with its key.
func (p *parser) block(parent int, level bool) {
	id := p.enter(0)
	for p.skipToContent() {
		column, item := p.at-p.line, indicator(p.text, p.at, "-")
		if p.atMarker() || column < parent || column == parent && (!level || !item) {
			p.leave(id, 0)
			return
		}
		if item {
			p.at++
			p.value(column, true)
		} else if key, next, ok := p.key(); ok {
			p.at = next
			first := len(p.nodes)
			p.value(column, false)
			p.nodes[first].keyFrom, p.nodes[first].keyTo = int32(key.from), int32(key.to)
		} else {
			p.looseLine()
		}
	}
	p.leave(id, open)
}

// key is readKey at p.at, with the two-line form that writers use for long keys.
func (p *parser) key() (key span, next int, ok bool) {
	if indicator(p.text, p.at, "?") {
		end := indexFrom(p.text, p.at, '\n')
		if colon := end + run(p.text[end:], isSpace); indicator(p.text, colon, ":") {
			return span{p.at + 2, p.at + 2 + len(bytes.TrimSpace(p.text[min(p.at+2, end):end]))}, colon + 1, true
		}
	}
	return readKey(p.text, p.at)
}

// readKey reads "key:" at text[i] and returns the offset after it.
func readKey(text []byte, i int) (key span, next int, ok bool) {
	line := text[:min(len(text), i+1024)] // YAML's own limit
	at := i
	if at < len(line) && in(`"'`, line[at]) {
		end, closed := closingQuote(line, at, func(int) bool { return true })
		if at = end + 1; closed {
			at += run(line[at:], isBlank)
			if indicator(text, at, ":") {
				return span{i, end + 1}, at + 1, true
			}
		}
		return span{}, i, false
	}
	for ; at < len(line); at++ {
		c := line[at]
		if c == '\n' || at == i && in("{[|>", c) || c == '{' && startsJSON(text[at:]) || c == '#' && at > i && isBlank(line[at-1]) {
			break
		}
		if c == ':' && at > i && indicator(text, at, ":") {
			return span{i, i + len(withoutBlanks(line[i:at]))}, at + 1, true
		}
	}
	return span{}, i, false
}

// closingQuote returns where the string that opens at text[i] ends. It gives
// up at a line end for which stop, given the next line's offset, says so.
func closingQuote(text []byte, i int, stop func(next int) bool) (end int, closed bool) {
	quote := text[i]
	for i++; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && quote == '"', c == '\'' && quote == c && hasPrefix(text[i:], "''"):
			i++
		case c == quote:
			return i, true
		case c == '\n' && (i+1 == len(text) || stop(i+1)):
			return i, false
		}
	}
	return len(text), false
}

// value reads one node: what follows a key or a dash in the given column.
func (p *parser) value(column int, item bool) {
	fresh := item // a collection may start here
	for {
		if p.atLineEnd() {
			end := p.at
			more := p.skipToContent() && !p.atMarker()
			if c := p.at - p.line; !more || c < column || c == column && (item || !indicator(p.text, p.at, "-")) {
				p.scalar(plain, 0, end, end)
				return
			}
			fresh = true
		}
		if !p.property() {
			break
		}
	}
	if fresh {
		if _, _, isKey := p.key(); isKey || indicator(p.text, p.at, "-") {
			p.block(column, p.at-p.line == column)
			return
		}
	}
	from, first := p.at, len(p.nodes)
	switch c := p.peek(); c {
	case '|', '>':
		p.indented(column)
		p.scalar(literal, 0, from, p.at)
		return
	case '"', '\'':
		p.quoted(0, func(next int) bool { return indicator(p.text, next, "---") })
		if p.atLineEnd() {
			return
		}
	case '{', '[':
		if hasPrefix(p.text[p.at:], "{{") { // a template
			break
		}
		p.flowValue()
		if p.nodes[first].flags&broken == 0 && p.atLineEnd() || startsJSON(p.text[from:]) || p.line > from {
			return
		}
	case '*':
		if p.alias() {
			return
		}
	}
	// It is plain, or it only began like something else.
	var f flags
	if p.at > from {
		p.nodes, f = p.nodes[:first], loose
	}
	end := indexFrom(p.text, p.at, '\n')
	if n := bytes.Index(p.text[p.at:end], []byte(" #")); n >= 0 && f == 0 && startOfJSON(p.text[from:end]) == end-from {
		p.at += n
	} else {
		p.indented(column)
	}
	text := withoutBlanks(p.text[from:p.at])
	if bytes.Contains(text, []byte(": ")) || bytes.Contains(text, []byte(":\n")) {
		f = loose
	}
	p.scalar(plain, f, from, from+len(text))
}

// indented passes the rest of the line and the lines indented further than column.
func (p *parser) indented(column int) {
	for {
		p.at = indexFrom(p.text, p.at, '\n')
		next := p.at + run(p.text[p.at:], isSpace)
		if next == len(p.text) || next-p.at-bytes.LastIndexByte(p.text[p.at:next], '\n')-1 <= column {
			break
		}
		p.at = next
	}
	if p.at > 0 && p.text[p.at-1] == '\r' {
		p.at--
	}
}

func (p *parser) word() []byte {
	return p.text[p.at : p.at+run(p.text[p.at:], func(c byte) bool { return !isSpace(c) && !in(",[]{}", c) })]
}

// property passes an anchor or a tag of YAML's own. Other text that starts
// with "!" or "&" and ends its line may be a password, and is read as a value.
func (p *parser) property() bool {
	c := p.peek()
	if c != '&' && c != '!' {
		return false
	}
	word := p.word()
	if c == '&' && len(word) > 1 && run(word[1:], inDotted) == len(word)-1 {
		if p.anchors == nil {
			p.anchors = map[string]int32{}
		}
		p.anchors[string(word[1:])] = int32(len(p.nodes))
	} else if c == '&' || !hasPrefix(word, "!!") && !hasPrefix(p.text[p.at+len(word):], " ") {
		return false
	}
	p.at += len(word)
	return true
}

func (p *parser) alias() bool {
	word := p.word()
	target, ok := p.anchors[string(word[1:])]
	if ok = ok && int(target) < len(p.nodes) && p.nodes[target].kind != alias; ok {
		p.add(node{kind: alias, from: target})
		p.at += len(word)
	}
	return ok
}

// quoted reads a string and reports whether it was closed.
func (p *parser) quoted(f flags, stop func(next int) bool) bool {
	k, from := doubleQuoted, p.at+1
	if p.peek() == '\'' {
		k = singleQuoted
	}
	end, closed := closingQuote(p.text, p.at, stop)
	if p.at = end; closed {
		p.at++
	} else {
		f |= open
	}
	p.scalar(k, f, from, end)
	return closed
}
