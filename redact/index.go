package redact

import (
	"encoding/binary"
	"math/bits"
)

// This file builds an index. sample.go searches a text with it.

const (
	gram      = 8 // the number of bytes that are hashed, and the shortest credential
	shortGram = 4 // the same for needles that are too short to be sampled by those
	maxStride = randomPart - gram + 1

	denseSeeds    = 1 << 16 // an index with more seeds than this saves on those of long needles
	sparseSpacing = 32      // the bytes from one group of seeds to the next, where it saves
	maxShared     = 4       // needles that a gram leads to for a partial match

	firstFilter = 1 << 12 // the filter's size at first
	smallFilter = 1 << 18 // below this size the filter is kept almost empty
	perHead     = 4       // bytes of the filter that share a chain of seeds
)

// An index finds needles without looking at each offset of a text.
//
// A gram is a few bytes in a row. A match of 12 bytes holds five grams of 8, which start at five offsets in a row.
// So it is enough to hash the text at every fifth offset, if the index knows all five grams:
//
//	text     ...xxVt3kQ9xZp4mNxx...
//	grams         Vt3kQ9xZ
//	               t3kQ9xZp
//	                3kQ9xZp4      one of these starts at a sampled offset
//	                 kQ9xZp4m
//	                  Q9xZp4mN
//
// A hash leads to the filter, the filter to a chain of seeds, and a seed to a needle, which is then compared with the text.
type index struct {
	gram    int // gram or shortGram
	stride  int // the bytes from one sample to the next; a short needle makes it less than maxStride
	needles []needle
	byText  map[string]int32
	filter  []uint8 // for each hash, a bit for each of eight further hashes that some seed has
	heads   []int32 // for each perHead bytes of the filter, the first seed of a chain
	seeds   []seed  // seeds[0] is none, and ends every chain
}

// A seed says that a gram stands at an offset of a needle.
type seed struct {
	needle, offset int32
	next           int32 // in its chain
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
		x.rehash(firstFilter)
	}
	id := int32(len(x.needles))
	x.byText[n.text] = id
	x.needles = append(x.needles, n)

	lastGram := len(n.text) - x.gram
	x.stride = min(x.stride, lastGram+1)
	// The whole needle is found by its last grams, since values differ more at their end.
	for at := max(lastGram-maxStride+1, 0); at <= lastGram; at++ {
		x.sow(seed{needle: id, offset: int32(at), whole: true})
	}
	if len(n.text) > n.part {
		x.sowParts(id)
	}
	return true
}

// sowParts adds the seeds that find a part of a needle. They come in groups of maxStride in a row, one of which is sampled.
func (x *index) sowParts(id int32) {
	n := &x.needles[id]
	spacing := maxStride // no gap between the groups
	if len(n.text) > 2*sparseSpacing && (len(x.seeds) > denseSeeds || n.part >= anyPart) {
		spacing = sparseSpacing
	}
	lastGram := len(n.text) - x.gram
	for group := n.public; group <= lastGram; group += spacing {
		for at := group; at < group+maxStride && at <= lastGram; at++ {
			x.sow(seed{needle: id, offset: int32(at)})
		}
	}
}

// sow adds a seed, unless others do its work.
func (x *index) sow(s seed) {
	g := x.gramOf(s)
	shared := 0
	for i := x.chain(g); i != 0; i = x.seeds[i].next {
		other := x.seeds[i]
		if other.whole != s.whole || x.gramOf(other) != g {
			continue
		}
		if !s.whole {
			shared++
		} else if other.offset == s.offset && x.needleLen(other) == x.needleLen(s) {
			return
		}
	}
	if shared >= maxShared {
		return
	}
	x.seeds = append(x.seeds, s)
	x.link(len(x.seeds) - 1)
	if x.crowded() {
		x.rehash(4 * len(x.filter))
	}
}

func (x *index) needleLen(s seed) int { return len(x.needles[s.needle].text) }

// crowded reports whether the filter should grow. A small one is kept so empty that a text seldom gets past its first look.
func (x *index) crowded() bool {
	seeds, size := len(x.seeds), len(x.filter)
	return seeds*perHead > size || size < smallFilter && seeds*64 > size
}

// link enters a seed in the filter, and puts it first in its chain.
func (x *index) link(i int) {
	at, bit := x.hash(x.gramOf(x.seeds[i]))
	x.filter[at] |= bit
	x.seeds[i].next = x.heads[at/perHead]
	x.heads[at/perHead] = int32(i)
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

// gramOf returns a seed's gram as a number. A short gram takes its high bytes.
func (x *index) gramOf(s seed) uint64 {
	text := x.needles[s.needle].text[s.offset:]
	if x.gram == shortGram {
		return uint64(binary.LittleEndian.Uint32([]byte(text[:shortGram]))) << 32
	}
	return binary.LittleEndian.Uint64([]byte(text[:gram]))
}

// multiplier is 2⁶⁴ over the golden ratio. Multiplying by it mixes all of a gram into the high bits.
const multiplier = 0x9e3779b97f4a7c15

// shift leaves as many of those bits as an offset in the filter has.
func (x *index) shift() int { return bits.LeadingZeros64(uint64(len(x.filter) - 1)) }

// hash returns a gram's byte of the filter, and its bit in that byte.
func (x *index) hash(g uint64) (at uint64, bit uint8) {
	h := g * multiplier
	return h >> x.shift(), 1 << (h >> 32 & 7)
}
