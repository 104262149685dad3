package redact

import (
	"bytes"
	"math/bits"
	"unicode/utf8"
)

// This file finds base64 and hex that stand for text, and searches that text. So a secret
// costs one needle and not one for each encoding, and a label is seen in a script's base64 too.

// minDecoded is the shortest text whose base64 is sure to cover a sample.
const minDecoded = 18

// findEncoded appends the places in src that are the base64 or hex of a secret. mem holds src, squeezed.
func (s *search) findEncoded(spans []span, src []byte, mem *scratch) []span {
	if s.depth == maxDepth {
		return spans
	}
	all, text := allCodes(), mem.squeezed.text
	var done [allPhases]int // how far each phase has been decoded
	for i, phases := all.phases.next(text, 0); i >= 0; i, phases = all.phases.next(text, i+encodedStride) {
		for ; phases != 0; phases &= phases - 1 { // each bit, from the lowest
			phase := bits.TrailingZeros8(phases)
			if i < done[phase] {
				continue
			}
			c, firstGroup := all.ofPhase(phase)
			stretch := c.stretch(text, i+firstGroup)
			if stretch.len() >= c.least*c.chars {
				done[phase] = stretch.to
				spans = s.findDecoded(spans, src, c, stretch, mem)
			}
		}
	}
	return spans
}

// findDecoded searches what a stretch of the squeezed text stands for.
func (s *search) findDecoded(spans []span, src []byte, c *code, stretch span, mem *scratch) []span {
	q := &mem.squeezed
	stretch = c.widen(q.text, stretch)
	stretch.to -= strayEnd(src, q.source(src, stretch))
	mem.decoded = c.decode(mem.decoded[:0], stretch.of(q.text))
	decoded := bytes.TrimRightFunc(mem.decoded, func(r rune) bool { return r >= utf8.RuneSelf || !isText(byte(r)) })

	inner := *s
	inner.depth++
	inner.more = s.more && stretch.to > len(q.text)-c.chars
	for _, secret := range inner.find(decoded, mem.deeper()) {
		place := c.source(secret).shift(stretch.from)
		place.to += padding(q.text[place.to:])
		spans = append(spans, q.source(src, place))
	}
	return spans
}

// strayEnd returns how many characters at the end of a stretch belong to the word or key that follows it.
// Squeezing joins them to it: "YWJj\nkind: x" becomes "YWJjkind:x".
func strayEnd(src []byte, stretch span) int {
	lastWord := runBack(stretch.of(src), isVisible)
	goesOn := stretch.to < len(src) && (inDotted(src[stretch.to]) || src[stretch.to] == ':')
	if goesOn && lastWord < min(gram, stretch.len()) {
		return lastWord
	}
	return 0
}
