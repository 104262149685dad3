package redact

import (
	"bytes"
	"math/bits"
	"sync"
)

// This file finds base64 and hex that stand for text, and searches that text. So a secret
// costs one needle and not one for each encoding, and a label is seen in a script's base64 too.

// minDecoded is the shortest text whose base64 is sure to cover a sample.
const minDecoded = 18

// A code writes each group of bytes as a group of characters.
type code struct {
	chars, bytes int
	least        int // groups in a row that are taken for text
	digit        *[256]int8
}

// A phaseTable says, for a character at each place of a sample, which alignments of base64 (the low four bits)
// and of hex (the next two) could have it there if they stood for text.
type phaseTable [4][256]uint8

type codes struct {
	base64, hex code
	phases      phaseTable
}

var allCodes = sync.OnceValue(func() *codes {
	digits := func(alphabets ...string) *[256]int8 {
		table := new([256]int8)
		for c := range table {
			table[c] = -1
		}
		for _, alphabet := range alphabets {
			for value, c := range []byte(alphabet) {
				table[c] = int8(value)
			}
		}
		return table
	}
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	all := &codes{
		base64: code{chars: 4, bytes: 3, least: 4, digit: digits(letters+"+/", letters+"-_")},
		hex:    code{chars: 2, bytes: 1, least: 12, digit: digits("0123456789abcdef", "0123456789ABCDEF")},
	}
	for c := range 256 {
		v, h := all.base64.digit[c], all.hex.digit[c]
		// Each byte of text is under 0x80, and at least 0x20 unless it is a tab or a line end.
		inBase64 := [4]bool{v >= 8 && v < 32 || v == 2 || v == 3, v >= 0 && v&8 == 0 && v&7 != 1, v >= 0 && v&2 == 0, v >= 0}
		inHex := [2]bool{h >= 2 && h < 8 || h == 0, h >= 0}
		for place := range all.phases {
			for phase := range 6 {
				if phase < 4 && inBase64[(phase+place)%4] || phase >= 4 && inHex[(phase+place)%2] {
					all.phases[place][c] |= 1 << phase
				}
			}
		}
	}
	return all
})

const encodedStride = 16

// next returns the first sampled offset from i whose eight bytes may be encoded text, and in which phases.
func (t *phaseTable) next(text []byte, i int) (at int, phases uint8) {
	for ; i+8 <= len(text); i += encodedStride {
		b := (*[8]byte)(text[i:])
		if phases = t[0][b[0]] & t[1][b[1]] & t[2][b[2]] & t[3][b[3]] & t[0][b[4]] & t[1][b[5]] & t[2][b[6]] & t[3][b[7]]; phases != 0 {
			return i, phases
		}
	}
	return -1, 0
}

// group decodes as much as there is of the group at text[i], and returns how many characters that was.
func (c *code) group(text []byte, i int) (value uint32, chars int) {
	width := 8 * c.bytes / c.chars
	for ; chars < c.chars && i+chars < len(text) && c.digit[text[i+chars]] >= 0; chars++ {
		value |= uint32(c.digit[text[i+chars]]) << (width * (c.chars - 1 - chars))
	}
	return value, chars
}

func (c *code) isText(text []byte, i int) bool {
	if i < 0 {
		return false
	}
	value, chars := c.group(text, i)
	for range c.bytes {
		if chars < c.chars || !isText(byte(value)) {
			return false
		}
		value >>= 8
	}
	return true
}

// stretch returns the groups around the one at i that stand for text.
func (c *code) stretch(text []byte, i int) span {
	s := span{i, i}
	for c.isText(text, s.to) {
		s.to += c.chars
	}
	for s.to > i && c.isText(text, s.from-c.chars) {
		s.from -= c.chars
	}
	return s
}

func (c *code) decode(dst, text []byte) []byte {
	for i := 0; i < len(text); i += c.chars {
		value, chars := c.group(text, i)
		for n := range chars * c.bytes / c.chars {
			dst = append(dst, byte(value>>(8*(c.bytes-1-n))))
		}
	}
	return dst
}

// findEncoded appends the places in src that are the base64 or hex of a secret.
func (s *search) findEncoded(spans []span, src []byte, mem *scratch) []span {
	if s.depth == maxDepth {
		return spans
	}
	all, text := allCodes(), mem.squeezed.text
	var done [6]int // how far each phase has been decoded
	for i, phases := all.phases.next(text, 0); i >= 0; i, phases = all.phases.next(text, i+encodedStride) {
		for ; phases != 0; phases &= phases - 1 {
			phase, c := bits.TrailingZeros8(phases), &all.base64
			if phase >= 4 {
				c = &all.hex
			}
			if i < done[phase] {
				continue
			}
			stretch := c.stretch(text, i+(c.chars-phase%c.chars)%c.chars)
			if stretch.to-stretch.from >= c.least*c.chars {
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
	// The groups at either end may be partly text.
	if _, chars := c.group(q.text, max(stretch.from-c.chars, 0)); chars == c.chars && stretch.from >= c.chars {
		stretch.from -= c.chars
	}
	_, chars := c.group(q.text, stretch.to)
	stretch.to += chars
	stretch.to -= strayEnd(src, q.source(src, stretch))
	mem.decoded = c.decode(mem.decoded[:0], q.text[stretch.from:stretch.to])
	decoded := bytes.TrimRightFunc(mem.decoded, func(r rune) bool { return r > 0x7f || !isText(byte(r)) })

	inner := *s
	inner.depth, inner.more = s.depth+1, s.more && stretch.to > len(q.text)-c.chars
	for _, m := range inner.find(decoded, mem.deeper()) {
		m = span{stretch.from + m.from*c.chars/c.bytes, stretch.from + (m.to*c.chars+c.bytes-1)/c.bytes}
		m.to += padding(q.text[m.to:])
		spans = append(spans, q.source(src, m))
	}
	return spans
}

// strayEnd returns how many characters at the end of a stretch belong to the word or key that follows it.
func strayEnd(src []byte, stretch span) int {
	last := runBack(src[stretch.from:stretch.to], isVisible)
	goesOn := stretch.to < len(src) && (inDotted(src[stretch.to]) || src[stretch.to] == ':')
	if goesOn && last < min(gram, stretch.to-stretch.from) {
		return last
	}
	return 0
}

// padding returns the number of = signs that end some base64.
func padding(b []byte) int { return run(b[:min(len(b), 2)], func(c byte) bool { return c == '=' }) }
