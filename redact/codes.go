package redact

import "sync"

// This file knows base64 and hex, and tells from a few characters whether they can stand for text.

// A code writes each group of bytes as a group of characters.
type code struct {
	chars, bytes int        // in a group
	least        int        // groups in a row that are taken for text
	digit        *[256]int8 // the value of each character, or -1
}

// A phase is a guess at a sample of the text: which code it is in, and at which place of a group it starts.
// The first four phases are those of base64, and the last two those of hex.
const (
	base64Phases = 4
	allPhases    = base64Phases + 2
)

// A phaseTable has, for a character at each place of a sample, a bit for each phase in which encoded text could have it there.
// Both codes repeat after four places.
type phaseTable [4][256]uint8

type codes struct {
	base64, hex code
	phases      phaseTable
}

var allCodes = sync.OnceValue(func() *codes {
	const alnum = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	all := &codes{
		base64: code{chars: 4, bytes: 3, least: 4, digit: digitValues(alnum+"+/", alnum+"-_")},
		hex:    code{chars: 2, bytes: 1, least: 12, digit: digitValues("0123456789abcdef", "0123456789ABCDEF")},
	}
	for c := range 256 {
		inBase64, inHex := placesInBase64(all.base64.digit[c]), placesInHex(all.hex.digit[c])
		for place := range all.phases {
			for start := range inBase64 {
				if inBase64[(start+place)%len(inBase64)] {
					all.phases[place][c] |= 1 << start
				}
			}
			for start := range inHex {
				if inHex[(start+place)%len(inHex)] {
					all.phases[place][c] |= 1 << (base64Phases + start)
				}
			}
		}
	}
	return all
})

func digitValues(alphabets ...string) *[256]int8 {
	values := new([256]int8)
	for c := range values {
		values[c] = -1
	}
	for _, alphabet := range alphabets {
		for value, c := range []byte(alphabet) {
			values[c] = int8(value)
		}
	}
	return values
}

// placesInBase64 says at which places of a group a digit can stand if the group's three bytes are text.
// A byte of text is under 0x80, and at least 0x20 unless it is a tab or a line end.
func placesInBase64(v int8) (can [4]bool) {
	if v < 0 {
		return can
	}
	can[0] = v >= 8 && v < 32 || v == 2 || v == 3 // it is the high six bits of the first byte
	can[1] = v&8 == 0 && v&7 != 1                 // it ends in the high four bits of the second
	can[2] = v&2 == 0                             // it ends in the high two bits of the third
	can[3] = true
	return can
}

// placesInHex is the same for the two digits of one byte.
func placesInHex(v int8) [2]bool { return [2]bool{v >= 2 && v < 8 || v == 0, v >= 0} }

// ofPhase returns a phase's code, and how far into a sample its first whole group starts.
func (all *codes) ofPhase(phase int) (c *code, firstGroup int) {
	c = &all.base64
	if phase >= base64Phases {
		c = &all.hex
	}
	return c, (c.chars - phase%c.chars) % c.chars
}

// encodedStride is the distance from one sample of eight characters to the next.
const encodedStride = 16

// next returns the first sampled offset from i that may be in encoded text, and in which phases. If there is none it returns -1.
func (t *phaseTable) next(text []byte, i int) (at int, phases uint8) {
	for ; i+8 <= len(text); i += encodedStride {
		b := (*[8]byte)(text[i:])
		phases = t[0][b[0]] & t[1][b[1]] & t[2][b[2]] & t[3][b[3]] & t[0][b[4]] & t[1][b[5]] & t[2][b[6]] & t[3][b[7]]
		if phases != 0 {
			return i, phases
		}
	}
	return -1, 0
}

// group decodes as much as there is of the group at text[i], and returns how many characters that was.
func (c *code) group(text []byte, i int) (value uint32, chars int) {
	bitsPerChar := 8 * c.bytes / c.chars
	for ; chars < c.chars && i+chars < len(text) && c.digit[text[i+chars]] >= 0; chars++ {
		value |= uint32(c.digit[text[i+chars]]) << (bitsPerChar * (c.chars - 1 - chars))
	}
	return value, chars
}

// isText reports whether a whole group starts at i, and stands for text.
func (c *code) isText(text []byte, i int) bool {
	if i < 0 {
		return false
	}
	value, chars := c.group(text, i)
	if chars < c.chars {
		return false
	}
	for range c.bytes {
		if !isText(byte(value)) {
			return false
		}
		value >>= 8
	}
	return true
}

// stretch returns the groups around the one at i that stand for text. It is empty if that one does not.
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

// widen adds the group at either end of a stretch, since that may be partly text. The last one may be short.
func (c *code) widen(text []byte, s span) span {
	if s.from >= c.chars {
		if _, chars := c.group(text, s.from-c.chars); chars == c.chars {
			s.from -= c.chars
		}
	}
	_, chars := c.group(text, s.to)
	s.to += chars
	return s
}

// decode appends the bytes that text stands for.
func (c *code) decode(dst, text []byte) []byte {
	for i := 0; i < len(text); i += c.chars {
		value, chars := c.group(text, i)
		for n := range chars * c.bytes / c.chars {
			dst = append(dst, byte(value>>(8*(c.bytes-1-n))))
		}
	}
	return dst
}

// source returns the characters that hold any bit of a span of the decoded bytes.
func (c *code) source(s span) span {
	return span{s.from * c.chars / c.bytes, (s.to*c.chars + c.bytes - 1) / c.bytes}
}

// padding returns the number of = signs at the start of b, which end some base64.
func padding(b []byte) int { return run(atMost(b, 2), func(c byte) bool { return c == '=' }) }
