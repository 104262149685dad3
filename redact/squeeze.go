package redact

import (
	"encoding/binary"
	"slices"
	"sort"
	"sync"
)

const (
	blockSize = 64 // bytes of the source that are squeezed at a time
	// room is the size of the arrays that a block is squeezed from and to. Eight bytes fit
	// at any offset that a uint8 can hold, so the compiler leaves out the bounds checks.
	room = 256 + 8
)

// squeezed is a text without its white space and control characters: "ab\n  cd" becomes "abcd".
// Known values are looked for in this, so that wrapping, indenting and changing line ends hide nothing.
type squeezed struct {
	text   []byte
	starts []int32 // for each block of the source, its offset in text
}

// fill squeezes src. It is the hottest loop of the package.
func (q *squeezed) fill(src []byte) {
	size := len(src) + room
	text := slices.Grow(q.text[:0], size)[:size]
	plans := wordPlans()
	q.starts = q.starts[:0]
	n := 0
	for ; len(src) >= room; src = src[blockSize:] {
		q.starts = append(q.starts, int32(n))
		n += squeezeBlock((*[room]byte)(text[n:]), (*[room]byte)(src), plans)
	}
	// The end is too short for an array, and goes byte by byte.
	for i, c := range src {
		if i%blockSize == 0 {
			q.starts = append(q.starts, int32(n))
		}
		text[n] = c
		if isVisible(c) {
			n++
		}
	}
	q.text = text[:n]
}

// squeezeBlock squeezes the first block of src into dst, and returns how many bytes it kept.
// It takes a word of eight bytes at a time. Each run of visible bytes is copied as a whole word,
// and the next copy writes over what was too much.
func squeezeBlock(dst, src *[room]byte, plans *[256]wordPlan) int {
	load := func(at uint8) uint64 { return binary.LittleEndian.Uint64(src[at:]) }
	store := func(at uint8, word uint64) { binary.LittleEndian.PutUint64(dst[at:], word) }
	_, _, _ = dst[0], src[0], plans[0] // checks for nil once, and not in the loop
	var n uint8
	for i := uint8(0); i < blockSize; i += 8 {
		word := load(i)
		visible := visibleBits(word)
		plan := &plans[gatherHighBits(visible)]
		if plan.kept != tooManyRuns {
			store(n, load(i+plan.first))
			store(n+plan.firstLen, load(i+plan.second))
			n += plan.kept
			continue
		}
		for ; word != 0; word, visible = word>>8, visible>>8 {
			dst[n] = byte(word)
			n += uint8(visible) >> 7
		}
	}
	return int(n)
}

// visibleBits is isVisible for eight bytes at once. It answers in the high bit of each.
func visibleBits(word uint64) uint64 {
	const eachByte = 0x0101010101010101
	lowBits := word & (0x7f * eachByte)
	aboveSpace := lowBits + (0x7f-' ')*eachByte // carries into the high bit from '!' on
	return (aboveSpace | word) & (0x80 * eachByte)
}

// gatherHighBits returns the high bits of eight bytes as one byte. Their other bits must be zero.
// The factor moves each to its place in the top byte.
func gatherHighBits(word uint64) uint64 { return word * 0x0002040810204081 >> 56 }

// A wordPlan says how to squeeze eight bytes whose visible ones lie in at most two runs.
// For " ab  cde" it is {first: 1, second: 5, firstLen: 2, kept: 5}.
type wordPlan struct {
	first, second uint8 // where the runs start; one run is copied twice to the same place
	firstLen      uint8
	kept          uint8 // the number of visible bytes, or tooManyRuns
}

const tooManyRuns = 0xff

// wordPlans has a plan for each set of visible bytes.
var wordPlans = sync.OnceValue(func() *[256]wordPlan {
	plans := new([256]wordPlan)
	for set := range plans {
		plans[set] = planFor(uint8(set))
	}
	return plans
})

// planFor takes a bit for each visible byte of a word.
func planFor(visible uint8) (plan wordPlan) {
	runs, inRun := 0, false
	for i := range uint8(8) {
		if visible>>i&1 == 0 {
			inRun = false
			continue
		}
		if !inRun {
			inRun = true
			runs++
			plan.second, plan.firstLen = i, plan.kept
			if runs == 1 {
				plan.first = i
			}
		}
		plan.kept++
	}
	if runs > 2 {
		plan.kept = tooManyRuns
	}
	return plan
}

// source returns the span of src that a span of q.text came from.
func (q *squeezed) source(src []byte, s span) span {
	return span{q.origin(src, s.from), q.origin(src, s.to-1) + 1}
}

// origin returns the offset in src of q.text[i]. It finds the block, and counts on from its start.
func (q *squeezed) origin(src []byte, i int) int {
	block := sort.Search(len(q.starts), func(b int) bool { return int(q.starts[b]) > i }) - 1
	at := block * blockSize
	for n := int(q.starts[block]); n < i || !isVisible(src[at]); at++ {
		if isVisible(src[at]) {
			n++
		}
	}
	return at
}
