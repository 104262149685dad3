package redact

import (
	"bytes"
	"encoding/binary"
	"strings"
	"sync"
)

// A pass is one reading of a text for shapes and labels.
type pass struct {
	*search
	text  []byte
	spans []span

	nesting  int     // the number of strings that the text was taken from
	segment  segment // the one that the last label stood in
	blockEnd int     // where the last value of several lines ended
	named    int     // where the last name ended
}

// A reader looks at the text around a shape's start, which is text[from:to], and masks what it finds.
// It returns how far there is no more of its kind.
type reader func(p *pass, from, to int) (done int)

// A shape is something that tells a secret without its value being known.
type shape struct {
	start   string
	anchor  int  // start[anchor:] begins with its rarest four bytes
	third   byte // the low five bits of the anchor's third byte
	anyCase bool
	family  family
	read    reader
}

// A family is a set of kinds of shape.
type family uint8

const (
	wrappings   family = 1 << iota // in which a known value can hide
	credentials                    // tokens, keys and URLs
	labels
)

// A shapeTable finds anchors by looking at three bytes at every second offset:
// an anchor of four bytes always covers one such sample.
type shapeTable struct {
	// thirds has, for two bytes, a bit for each byte that may follow them. Of that only the low five bits count.
	thirds [1 << 15]uint32
	shapes []shape
	byPair [1 << 10][]uint8 // by the low five bits of the anchor's first two bytes
	adding family
}

const maxShapes = 192

var allShapes func() *shapeTable

// Its readers search with the table in turn, which a declaration cannot say.
func init() {
	allShapes = sync.OnceValue(func() *shapeTable {
		t := new(shapeTable)
		for i, add := range []func(*shapeTable){addWrappings, addCredentials, addLabels} {
			t.adding = 1 << i
			add(t)
		}
		return t
	})
}

// add adds a shape for each start in a list. A bar in a start marks its anchor.
func (t *shapeTable) add(read reader, starts string) { t.addAll(shape{read: read}, starts, inToken) }

// addWords adds starts that count in any letter case. One of three bytes counts only before a byte of a class.
func (t *shapeTable) addWords(read reader, starts string, follows func(byte) bool) {
	t.addAll(shape{read: read, anyCase: true}, starts, follows)
}

func (t *shapeTable) addAll(sh shape, starts string, follows func(byte) bool) {
	for start := range strings.SplitSeq(starts, ",") {
		sh.start, sh.anchor, sh.family = strings.Replace(start, "|", "", 1), max(strings.Index(start, "|"), 0), t.adding
		a := sh.start[sh.anchor:]
		sh.third = a[2] % 32
		t.byPair[pairOf(a[0], a[1])] = append(t.byPair[pairOf(a[0], a[1])], uint8(len(t.shapes)))
		t.shapes = append(t.shapes, sh)
		var fourth uint32
		for c := range byte(0x80) {
			if len(a) > 3 && c == a[3] || len(a) == 3 && (follows(c) || a == "://") {
				fourth |= 1 << (c % 32)
			}
		}
		t.allow(a[0], a[1], 1<<(a[2]%32), sh.anyCase)
		t.allow(a[1], a[2], fourth, sh.anyCase)
	}
}

func (t *shapeTable) allow(a, b byte, thirds uint32, anyCase bool) {
	cases := func(c byte) [2]int {
		if anyCase && isLetter(c) {
			return [2]int{int(c), int(c ^ 0x20)}
		}
		return [2]int{int(c), int(c)}
	}
	for _, first := range cases(a) {
		for _, second := range cases(b) {
			t.thirds[first|second<<8] |= thirds
		}
	}
}

func pairOf(a, b byte) int { return int(a%32)<<5 | int(b%32) }

// next returns the first even offset from i that may be in an anchor, or -1.
// No shape fits in the bytes that it leaves out at the end.
func (t *shapeTable) next(text []byte, i int) int {
	thirds := &t.thirds
	hit := func(b []byte) uint32 { return thirds[binary.LittleEndian.Uint16(b)%(1<<15)] >> (b[2] % 32) }
	for ; i >= 0 && i <= len(text)-18; i += 16 {
		b := (*[18]byte)(text[i : i+18])
		if (hit(b[0:])|hit(b[2:])|hit(b[4:])|hit(b[6:]))&1 != 0 {
			break
		}
		if (hit(b[8:])|hit(b[10:])|hit(b[12:])|hit(b[14:]))&1 != 0 {
			i += 8
			break
		}
	}
	for ; i+3 <= len(text); i += 2 {
		if hit(text[i:])&1 != 0 {
			return i
		}
	}
	return -1
}

// scan hands each shape of some families that stands in the text to its reader.
func (p *pass) scan(wanted family) {
	t, text := allShapes(), p.text
	var done [maxShapes]int32 // how far each shape has looked, which keeps the search linear
	for i := t.next(text, 0); i >= 0; i = t.next(text, i+2) {
		for at := max(i-1, 0); at <= i; at++ {
			for _, id := range t.byPair[pairOf(text[at], text[at+1])] {
				sh := &t.shapes[id]
				if sh.third != text[at+2]%32 {
					continue
				}
				if from := at - sh.anchor; sh.family&wanted != 0 && from >= int(done[id]) && sh.starts(text[from:]) {
					done[id] = int32(sh.read(p, from, from+len(sh.start)))
				}
			}
		}
	}
}

func (sh *shape) starts(b []byte) bool {
	if !sh.anyCase {
		return hasPrefix(b, sh.start)
	}
	return len(b) >= len(sh.start) && bytes.EqualFold(b[:len(sh.start)], []byte(sh.start))
}
