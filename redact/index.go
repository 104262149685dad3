package redact

import (
	"encoding/binary"
	"math/bits"
)

const (
	gram      = 8 // the number of bytes that are hashed, and the shortest credential
	shortGram = 4 // the same for needles that are too short to be sampled by those
	maxStride = randomPart - gram + 1

	denseSeeds    = 1 << 16 // past so many, a long needle gets a group of seeds only every
	sparseSpacing = 32      // so many bytes
	perHead       = 4
	maxShared     = 4 // needles that a gram leads to for a partial match
)

// An index finds needles by sampling. A match of m bytes covers a whole gram
// at one of any m-gram+1 offsets in a row, so the text is hashed only every
// stride bytes, and a gram that is known is followed up by exact comparison.
type index struct {
	gram, stride int
	needles      []needle
	byText       map[string]int32
	filter       []uint8 // by a gram's hash: which of eight further hashes a seed has
	heads        []int32 // for each few bytes of the filter, the first seed
	seeds        []seed  // seeds[0] ends every chain
}

// A seed says that a gram stands at an offset of a needle.
type seed struct {
	needle, offset, next int32
	// whole makes it stand for every needle of this length with this gram at this offset.
	// Thousands of values may start alike, and one look in byText tells them apart.
	whole bool
}

// add reports whether the needle is new.
func (x *index) add(n needle) bool {
	if _, ok := x.byText[n.text]; ok {
		return false
	}
	if x.byText == nil {
		x.byText, x.seeds = map[string]int32{}, make([]seed, 1)
		x.rehash(1 << 12)
	}
	id, last := int32(len(x.needles)), len(n.text)-x.gram
	x.byText[n.text], x.needles = id, append(x.needles, n)
	x.stride = min(x.stride, last+1)
	for at := max(last-maxStride+1, 0); at <= last; at++ { // values differ more at their end
		x.sow(seed{needle: id, offset: int32(at), whole: true})
	}
	spacing := maxStride
	if len(n.text) > 2*sparseSpacing && (len(x.seeds) > denseSeeds || n.part >= anyPart) {
		spacing = sparseSpacing
	}
	for start := n.public; start <= last && len(n.text) > n.part; start += spacing {
		for at := start; at < start+maxStride && at <= last; at++ {
			x.sow(seed{needle: id, offset: int32(at)})
		}
	}
	return true
}

// sow adds a seed, unless others do its work.
func (x *index) sow(s seed) {
	g := x.gramOf(s)
	if first := x.chain(g); first != 0 {
		shared := 0
		for i := first; i != 0; i = x.seeds[i].next {
			switch other := x.seeds[i]; {
			case other.whole != s.whole || x.gramOf(other) != g:
			case !s.whole:
				shared++
			case other.offset == s.offset && len(x.needles[other.needle].text) == len(x.needles[s.needle].text):
				return
			}
		}
		if shared >= maxShared {
			return
		}
	}
	x.seeds = append(x.seeds, s)
	x.link(len(x.seeds) - 1)
	// While it is small the filter is kept so empty that a text seldom gets past its first look.
	if size := len(x.filter); len(x.seeds)*perHead > size || len(x.seeds)*64 > size && size < 1<<18 {
		x.rehash(4 * size)
	}
}

func (x *index) link(i int) {
	at, bit := x.hash(x.gramOf(x.seeds[i]))
	x.filter[at] |= bit
	x.seeds[i].next, x.heads[at/perHead] = x.heads[at/perHead], int32(i)
}

func (x *index) rehash(size int) {
	x.filter, x.heads = make([]uint8, size), make([]int32, size/perHead)
	for i := 1; i < len(x.seeds); i++ {
		x.link(i)
	}
}

// chain returns the first of the seeds that may have a gram, or 0.
func (x *index) chain(g uint64) int32 {
	if at, bit := x.hash(g); x.filter[at]&bit != 0 {
		return x.heads[at/perHead]
	}
	return 0
}

// A gram is held in the high bytes of a word.
func (x *index) gramOf(s seed) uint64 {
	text := x.needles[s.needle].text[s.offset:]
	if x.gram == shortGram {
		return uint64(binary.LittleEndian.Uint32([]byte(text[:shortGram]))) << 32
	}
	return binary.LittleEndian.Uint64([]byte(text[:gram]))
}

// gramAt reads past the end of the text, into the room that a squeezed text has behind it.
func (x *index) gramAt(text []byte, i int) uint64 {
	return binary.LittleEndian.Uint64(text[i:i+8]) << (64 - 8*x.gram)
}

const multiplier = 0x9e3779b97f4a7c15

func (x *index) shift() int { return bits.LeadingZeros64(uint64(len(x.filter) - 1)) }

func (x *index) hash(g uint64) (at uint64, bit uint8) {
	h := g * multiplier
	return h >> x.shift(), 1 << (h >> 32 & 7)
}

// next returns the first sampled offset from i whose gram may be known, or -1.
func (x *index) next(text []byte, i int) int {
	filter, shift, stride := x.filter, x.shift()&63, x.stride
	factor := uint64(multiplier) << (64 - 8*x.gram) // which also drops the bytes past a short gram
	look := func(b []byte) uint8 { return filter[binary.LittleEndian.Uint64(b)*factor>>shift] }
	for last := len(text) - x.gram; i <= last; i += stride {
		for ; stride == maxStride && i+4*maxStride <= last; i += 4 * maxStride { // the same, unrolled
			b := (*[4*maxStride + 3]byte)(text[i:])
			if look(b[:])|look(b[maxStride:])|look(b[2*maxStride:])|look(b[3*maxStride:]) != 0 {
				break
			}
		}
		for end := min(i+3*stride, last); ; i += stride {
			if look(text[i:i+8]) != 0 && x.chain(x.gramAt(text, i)) != 0 {
				return i
			}
			if i+stride > end {
				break
			}
		}
	}
	return -1
}

// find appends the places in src that hold a needle or a long enough part of one.
func (x *index) find(spans []span, src []byte, q *squeezed) []span {
	if len(x.needles) == 0 {
		return spans
	}
	text := q.text
	var tried [32]struct{ needle, start, to int } // so that one match is extended once
	for i := x.next(text, 0); i >= 0; i = x.next(text, i+x.stride) {
		g, resume := x.gramAt(text, i), i
		for at := x.chain(g); at != 0; at = x.seeds[at].next {
			s := x.seeds[at]
			id, start := int(s.needle), i-int(s.offset)
			if x.gramOf(s) != g || s.whole && !x.lookUp(text, start, &id) {
				continue
			}
			last := &tried[id%len(tried)]
			if last.needle == id && last.start == start && i < last.to {
				continue
			}
			n := &x.needles[id]
			m, ok := n.extend(text, start, span{i, i + x.gram})
			last.needle, last.start, last.to = id, start, m.to
			if !ok {
				continue
			}
			if place := q.source(src, m); !n.word || standsAlone(src, place) {
				spans = append(spans, place)
			}
			if m.to-m.from >= anyPart { // keeps the search linear when a secret repeats itself
				resume = max(resume, m.to-3*gram)
			}
		}
		i = resume
	}
	return spans
}

// lookUp changes id to the needle of the same length that stands at start, if one does.
func (x *index) lookUp(text []byte, start int, id *int) bool {
	end := start + len(x.needles[*id].text)
	if start < 0 || end > len(text) {
		return false
	}
	found, ok := x.byText[string(text[start:end])]
	*id = int(found)
	return ok
}

// extend lays the needle over text from start and returns the bytes around m
// that agree, and whether they are enough.
func (n *needle) extend(text []byte, start int, m span) (span, bool) {
	end := start + len(n.text)
	for m.from > max(start, 0) && text[m.from-1] == n.text[m.from-1-start] {
		m.from--
	}
	for m.to < min(end, len(text)) && text[m.to] == n.text[m.to-start] {
		m.to++
	}
	if m != (span{start, end}) {
		return m, m.to-max(m.from, start+n.public) >= n.part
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

// standsAlone reports whether a match is no part of a longer word, name or path.
func standsAlone(text []byte, m span) bool {
	joins := func(next, beyond int) bool {
		if next < 0 || next >= len(text) {
			return false
		}
		return isAlnum(text[next]) || in("-_./", text[next]) && beyond >= 0 && beyond < len(text) && isAlnum(text[beyond])
	}
	return !joins(m.from-1, m.from-2) && !joins(m.to, m.to+1)
}
