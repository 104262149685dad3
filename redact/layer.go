package redact

import (
	"sort"
	"unicode/utf8"
)

// A layer is a text with one level of escapes undone. It remembers each change, so that a secret found in it
// can be masked in the source: the source a\u0026b becomes a&b, and the & leads back to all six bytes.
//
// A layer with no changes, such as the zero one, leads each offset back to itself.
type layer struct {
	text  []byte
	edits []edit
	value [utf8.UTFMax]byte // room for the value of one escape
}

// An edit records that source[src:src+srcLen] became text[dst:dst+dstLen].
type edit struct {
	src, dst       int32
	srcLen, dstLen uint8
}

// maxEscape bounds the white space that is read as one escape, whose length must fit an edit.
const maxEscape = 250

func (e edit) source() span { return span{int(e.src), int(e.src) + int(e.srcLen)} }
func (e edit) result() span { return span{int(e.dst), int(e.dst) + int(e.dstLen)} }

// A syntax is a set of escapes.
type syntax struct {
	starts [3]byte // the bytes that an escape can start with; one is repeated if there are fewer
	// read appends the value of the escape at the start of b to dst and returns
	// the escape's length, which is 0 if it is none.
	read func(dst, b []byte) ([]byte, int)
}

// decode returns src with its escapes undone. If it has none, that is src itself, and nothing is copied.
func (l *layer) decode(src []byte, syn syntax) []byte {
	l.text, l.edits = l.text[:0], l.edits[:0]
	next := [3]int{-1, -1, -1} // where each of syn.starts comes next
	copied := 0                // src[:copied] is in l.text
	for i := 0; ; {
		for k, c := range syn.starts {
			if next[k] < i {
				next[k] = indexFrom(src, i, c)
			}
		}
		i = min(next[0], next[1], next[2])
		if i == len(src) {
			break
		}
		value, n := syn.read(l.value[:0], src[i:])
		if n > 0 {
			l.text = append(l.text, src[copied:i]...)
			l.edits = append(l.edits, edit{src: int32(i), dst: int32(len(l.text)), srcLen: uint8(n), dstLen: uint8(len(value))})
			l.text = append(l.text, value...)
			copied = i + n
		}
		i += max(n, 1)
	}
	if !l.changed() {
		return src
	}
	l.text = append(l.text, src[copied:]...)
	return l.text
}

// changed reports whether the last source had any escape.
func (l *layer) changed() bool { return len(l.edits) > 0 }

// source returns the span of the source that a span of the decoded text came from.
func (l *layer) source(s span) span {
	return span{l.origin(s.from).from, l.origin(s.to - 1).to}
}

// origin returns what the decoded byte at i came from.
func (l *layer) origin(i int) span {
	after := sort.Search(len(l.edits), func(n int) bool { return int(l.edits[n].dst) > i })
	if after > 0 {
		e := l.edits[after-1]
		if i < e.result().to {
			return e.source()
		}
		i += e.source().to - e.result().to
	}
	return span{i, i + 1}
}

// widen grows a span of the source so that it splits no escape. Half an escape would leave JSON invalid.
func (l *layer) widen(s span) span {
	for _, i := range [...]int{s.from, s.to} {
		n := sort.Search(len(l.edits), func(n int) bool { return l.edits[n].source().to > i })
		if n < len(l.edits) && int(l.edits[n].src) < i {
			split := l.edits[n].source()
			s = span{min(s.from, split.from), max(s.to, split.to)}
		}
	}
	return s
}

// spareQuotes shrinks a span of src that starts or ends with a quote that is not escaped.
// That quote may belong to a JSON string, which must keep it.
func (l *layer) spareQuotes(src []byte, s span) span {
	isBareQuote := func(i int) bool { return src[i] == '"' && l.widen(span{i, i + 1}).from == i }
	for s.len() > 1 && isBareQuote(s.from) {
		s.from++
	}
	for s.len() > 1 && isBareQuote(s.to-1) {
		s.to--
	}
	return s
}
