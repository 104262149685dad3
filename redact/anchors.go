package redact

import (
	"encoding/binary"
	"strings"
	"sync"
)

// This file finds the starts of all shapes and labels in one pass over a text, and calls the reader of each.

// A shape is something that tells a secret without its value being known. It has a fixed start, such as "ghp_" or "pass".
type shape struct {
	start   string
	anchor  int  // start[anchor:] begins with the four bytes that are looked for, which should be its rarest
	third   byte // the third of those, folded
	anyCase bool
	family  family
	read    reader
}

// A reader looks at the text around a shape's start, which is text[from:to], and masks what it finds.
// It returns how far there is no more of its kind.
type reader func(p *pass, from, to int) (done int)

// A family is a set of kinds of shape.
type family uint8

const (
	wrappings   family = 1 << iota // in which a known value can hide
	credentials                    // tokens, keys and URLs
	labels
)

// A shapeTable finds anchors by looking at three bytes at every second offset. An anchor has four bytes,
// so it always covers one such sample: of "ghp_" that is "ghp" or "hp_".
type shapeTable struct {
	// thirds has, for the first two bytes of a sample, a bit for each folded byte that may follow them.
	thirds [1 << 15]uint32
	shapes []shape
	byPair [1 << 10][]uint8 // the shapes, by the first two bytes of their anchor, folded
	adding family           // of the shapes that are being added
}

const maxShapes = 192

// fold keeps the low five bits of a byte. They are the same for a capital and its small letter.
func fold(c byte) byte { return c % 32 }

func pairOf(a, b byte) int { return int(fold(a))<<5 | int(fold(b)) }

// allShapes is set in init, since its readers search with it in turn. As a declaration that would be a cycle.
var allShapes func() *shapeTable

func init() {
	allShapes = sync.OnceValue(func() *shapeTable {
		t := new(shapeTable)
		t.adding = wrappings
		addWrappings(t)
		t.adding = credentials
		addCredentials(t)
		t.adding = labels
		addLabels(t)
		return t
	})
}

// add adds a shape for each start in a list with commas. A bar marks an anchor that is not at the start's beginning:
// "githu|b_pat_" is found by "b_pa", since "gith" is everywhere.
func (t *shapeTable) add(read reader, starts string) { t.addAll(shape{read: read}, starts, inToken) }

// addWords adds starts that count in any letter case. One of three bytes counts only before a byte that follows accepts.
func (t *shapeTable) addWords(read reader, starts string, follows func(byte) bool) {
	t.addAll(shape{read: read, anyCase: true}, starts, follows)
}

func (t *shapeTable) addAll(sh shape, starts string, follows func(byte) bool) {
	sh.family = t.adding
	for marked := range strings.SplitSeq(starts, ",") {
		sh.start = strings.Replace(marked, "|", "", 1)
		sh.anchor = max(strings.Index(marked, "|"), 0)
		anchor := sh.start[sh.anchor:]
		sh.third = fold(anchor[2])

		pair := pairOf(anchor[0], anchor[1])
		t.byPair[pair] = append(t.byPair[pair], uint8(len(t.shapes)))
		t.shapes = append(t.shapes, sh)
		t.allow(anchor[0], anchor[1], 1<<sh.third, sh.anyCase)
		t.allow(anchor[1], anchor[2], fourthBytes(anchor, follows), sh.anyCase)
	}
}

// fourthBytes returns a bit for each folded byte that may be an anchor's fourth.
func fourthBytes(anchor string, follows func(byte) bool) (set uint32) {
	if len(anchor) > 3 {
		return 1 << fold(anchor[3])
	}
	for c := range byte(0x80) {
		if follows(c) || anchor == "://" { // a URL's user may start with anything, or be empty
			set |= 1 << fold(c)
		}
	}
	return set
}

// allow makes a sample count if it has these two bytes and one of these thirds.
func (t *shapeTable) allow(a, b byte, thirds uint32, anyCase bool) {
	cases := func(c byte) [2]int {
		if anyCase && isLetter(c) {
			return [2]int{int(c), int(c ^ caseBit)}
		}
		return [2]int{int(c), int(c)}
	}
	for _, first := range cases(a) {
		for _, second := range cases(b) {
			t.thirds[first|second<<8] |= thirds
		}
	}
}

// next returns the first even offset from i that may be in an anchor, or -1.
// No shape fits in the bytes that it leaves out at the end.
func (t *shapeTable) next(text []byte, i int) int {
	thirds := &t.thirds
	// hit answers in its lowest bit.
	hit := func(b []byte) uint32 { return thirds[binary.LittleEndian.Uint16(b)%(1<<15)] >> fold(b[2]) }

	// Most of a text has no anchor, and is passed over four samples at a time.
	for ; i >= 0 && i <= len(text)-18; i += 16 { // the test of i >= 0 and the array spare the bounds checks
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

// scan hands each shape of the wanted families that stands in the text to its reader.
func (p *pass) scan(wanted family) {
	t, text := allShapes(), p.text
	var done [maxShapes]int32 // how far each shape has looked, which keeps the search linear
	for i := t.next(text, 0); i >= 0; i = t.next(text, i+2) {
		for at := max(i-1, 0); at <= i; at++ { // the anchor starts at the sample, or one byte before
			for _, id := range t.byPair[pairOf(text[at], text[at+1])] {
				sh := &t.shapes[id]
				if sh.third != fold(text[at+2]) || sh.family&wanted == 0 {
					continue
				}
				if from := at - sh.anchor; from >= int(done[id]) && sh.starts(text[from:]) {
					done[id] = int32(sh.read(p, from, from+len(sh.start)))
				}
			}
		}
	}
}

func (sh *shape) starts(b []byte) bool {
	if sh.anyCase {
		return hasPrefixFold(b, sh.start)
	}
	return hasPrefix(b, sh.start)
}
