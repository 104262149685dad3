package redact

import (
	"encoding/binary"
	"slices"
	"sort"
	"sync"
)

const (
	block = 64
	room  = 256 + 8 // what a block's loop may touch, so that an offset of one byte needs no bounds check
)

// squeezed is text without its white space and control characters, so that wrapping,
// indenting and changing line ends hide nothing.
type squeezed struct {
	text   []byte
	starts []int32 // for each block of the source, its offset in text
}

// A wordPlan says how to squeeze eight bytes whose kept ones lie in at most two runs.
type wordPlan struct {
	first, second uint8 // where the runs start
	firstLen      uint8
	kept          uint8 // 0xff if there are more runs
}

// wordPlans has one for each set of kept bytes.
var wordPlans = sync.OnceValue(func() *[256]wordPlan {
	plans := new([256]wordPlan)
	for set := range plans {
		plan, runs := &plans[set], 0
		for i := range uint8(8) {
			if set>>i&1 == 0 {
				continue
			}
			if starts := set<<1>>i&1 == 0; starts && runs == 0 {
				plan.first, plan.second, runs = i, i, 1
			} else if starts {
				plan.second, plan.firstLen, runs = i, plan.kept, runs+1
			}
			plan.kept++
		}
		if runs > 2 {
			plan.kept = 0xff
		}
	}
	return plans
})

// fill is the hottest loop of the package.
func (q *squeezed) fill(src []byte) {
	text, plans := slices.Grow(q.text[:0], len(src)+room)[:len(src)+room], wordPlans()
	q.starts = q.starts[:0]
	n := 0
	for ; len(src) >= room; src = src[block:] {
		q.starts = append(q.starts, int32(n))
		n += squeezeBlock((*[room]byte)(text[n:]), (*[room]byte)(src), plans)
	}
	for i, c := range src {
		if i%block == 0 {
			q.starts = append(q.starts, int32(n))
		}
		if text[n] = c; isVisible(c) {
			n++
		}
	}
	q.text = text[:n]
}

// squeezeBlock copies each run as a whole word, whose end the next copy writes over.
func squeezeBlock(dst, src *[room]byte, plans *[256]wordPlan) int {
	const ones = 0x0101010101010101
	load := func(at uint8) uint64 { return binary.LittleEndian.Uint64(src[at:]) }
	store := func(at uint8, word uint64) { binary.LittleEndian.PutUint64(dst[at:], word) }
	_, _, _ = dst[0], src[0], plans[0]
	var n uint8
	for i := uint8(0); i < block; i += 8 {
		word := load(i)
		kept := (word&(0x7f*ones) + (0x7f-' ')*ones | word) & (0x80 * ones)
		plan := &plans[kept*0x0002040810204081>>56] // gathers the high bit of each byte
		if plan.kept != 0xff {
			store(n, load(i+plan.first))
			store(n+plan.firstLen, load(i+plan.second))
			n += plan.kept
			continue
		}
		for ; word != 0; word, kept = word>>8, kept>>8 {
			dst[n] = byte(word)
			n += uint8(kept) >> 7
		}
	}
	return int(n)
}

// source returns the span of src that a span of q.text came from.
func (q *squeezed) source(src []byte, s span) span {
	return span{q.origin(src, s.from), q.origin(src, s.to-1) + 1}
}

// origin returns the offset in src of q.text[i].
func (q *squeezed) origin(src []byte, i int) int {
	b := sort.Search(len(q.starts), func(b int) bool { return int(q.starts[b]) > i }) - 1
	at := b * block
	for n := int(q.starts[b]); n < i || !isVisible(src[at]); at++ {
		if isVisible(src[at]) {
			n++
		}
	}
	return at
}
