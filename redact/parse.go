package redact

import (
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
//
// yaml.go reads what is laid out by indentation, and flow.go what is in brackets. This file has what they share.
type parser struct {
	text    []byte
	at      int
	line    int // where the line of text[at] starts
	nodes   []node
	anchors map[string]int32
	depth   int
	err     error
}

// A node is a value. A document is one list of them, in which a node's descendants follow it:
//
//	index   0           1      2         3   4
//	node    {           a: 1   b: [      2   3 ] }
//	end     5           2      5         4   5
//
// So a collection's first child is the next node, and a node's next sibling is at its end.
type node struct {
	from, to       int32 // a scalar's text, inside any quotes; for an alias, from is its target
	keyFrom, keyTo int32 // with any quotes; zero for a list's item
	end            int32 // the index after its last descendant
	kind           kind
	flags          flags
}

func (n *node) span() span      { return span{int(n.from), int(n.to)} }
func (n *node) isScalar() bool  { return n.kind >= plain }
func (n *node) hasKey() bool    { return n.keyTo != 0 }
func (n *node) setKey(key span) { n.keyFrom, n.keyTo = int32(key.from), int32(key.to) }

// is reports whether the node has any of these flags.
func (n *node) is(f flags) bool { return n.flags&f != 0 }

type kind uint8

const (
	collection kind = iota // an object or a list
	alias
	plain // this and the rest are scalars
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
	p.skipToContent()
	if !p.more() {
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
	p.depth++
	if p.depth > maxNesting {
		p.fail(fmt.Errorf("values are nested over %d deep", maxNesting))
	}
	return p.add(node{flags: f, from: int32(p.at)})
}

func (p *parser) leave(id int32, f flags) {
	p.depth--
	p.nodes[id].end = int32(len(p.nodes))
	p.nodes[id].flags |= f
}

// fail stops the parser: it finds no more text.
func (p *parser) fail(err error) { p.err = cmp.Or(p.err, err) }

// more reports whether text is left.
func (p *parser) more() bool { return p.at < len(p.text) && p.err == nil }

// peek returns the next byte, or 0 if there is none.
func (p *parser) peek() byte {
	if p.more() {
		return p.text[p.at]
	}
	return 0
}

func (p *parser) column() int { return p.at - p.line }

// skipToContent passes white space and comments.
func (p *parser) skipToContent() {
	for p.more() {
		switch c := p.text[p.at]; {
		case c == '\n':
			p.at++
			p.line = p.at
		case isSpace(c):
			p.at++
		case c == '#':
			p.at = indexFrom(p.text, p.at, '\n')
		default:
			return
		}
	}
}

// indicator reports whether text[i:] is s and then white space. Only so is a "-" or a ":" part of YAML's syntax.
func indicator(text []byte, i int, s string) bool {
	return hasPrefix(text[i:], s) && (i+len(s) == len(text) || isSpace(text[i+len(s)]))
}

// atMarker reports whether a line that parts two documents comes next.
func (p *parser) atMarker() bool {
	return p.at == p.line && (indicator(p.text, p.at, "---") || indicator(p.text, p.at, "..."))
}

// word returns the anchor, alias or tag that comes next.
func (p *parser) word() []byte {
	end := skip(p.text, p.at, func(c byte) bool { return !isSpace(c) && !in(",[]{}", c) })
	return p.text[p.at:end]
}

// atProperty reports whether an anchor (&name) or a tag (!!binary, !Ref x) comes next.
// Other text that starts with "&" or "!" may be a password, and is read as a value.
func (p *parser) atProperty() bool {
	c := p.peek()
	if c != '&' && c != '!' {
		return false
	}
	word := p.word()
	if c == '&' {
		return len(word) > 1 && every(word[1:], inDotted)
	}
	return hasPrefix(word, "!!") || hasPrefix(p.text[p.at+len(word):], " ")
}

// property passes that anchor or tag. An anchor names the node that is added next.
func (p *parser) property() {
	word := p.word()
	if word[0] == '&' {
		if p.anchors == nil {
			p.anchors = map[string]int32{}
		}
		p.anchors[string(word[1:])] = int32(len(p.nodes))
	}
	p.at += len(word)
}

// alias reads *name, and reports whether there is such an anchor. If not, it reads nothing.
func (p *parser) alias() bool {
	word := p.word()
	target, ok := p.anchors[string(word[1:])]
	if !ok || int(target) >= len(p.nodes) || p.nodes[target].kind == alias {
		return false
	}
	p.add(node{kind: alias, from: target})
	p.at += len(word)
	return true
}

// quoted reads a string and reports whether it was closed. stop is as for closingQuote.
func (p *parser) quoted(f flags, stop func(next int) bool) bool {
	k, from := doubleQuoted, p.at+1
	if p.peek() == '\'' {
		k = singleQuoted
	}
	end, closed := closingQuote(p.text, p.at, stop)
	p.at = end
	if closed {
		p.at++
	} else {
		f |= open
	}
	p.scalar(k, f, from, end)
	return closed
}

// closingQuote returns where the string that opens at text[i] ends. It gives
// up at a line end for which stop, given the next line's offset, says so.
func closingQuote(text []byte, i int, stop func(next int) bool) (end int, closed bool) {
	quote := text[i]
	for i++; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && hasPrefix(text[i+1:], "\n"): // an escaped line end may stop the string like any other
		case c == '\\' && quote == '"', c == '\'' && quote == c && hasPrefix(text[i:], "''"): // an escape
			i++
		case c == quote:
			return i, true
		case c == '\n' && (i+1 == len(text) || stop(i+1)):
			return i, false
		}
	}
	return len(text), false
}
