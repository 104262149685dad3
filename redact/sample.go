package redact

import "encoding/binary"

// This file searches a squeezed text with an index. It reads eight bytes at a time, and so up to
// four past the text's end, into the room that a squeezed text has behind it.

// An attempt is a needle that was laid over the text from start, and agreed with it up to an offset.
type attempt struct{ needle, start, to int }

// find appends the places in src that hold a needle or a long enough part of one. q is src, squeezed.
func (x *index) find(spans []span, src []byte, q *squeezed) []span {
	if len(x.needles) == 0 {
		return spans
	}
	text := q.text
	var attempts [32]attempt // a long match holds many samples, and only the first need extend it
	for i := x.next(text, 0); i >= 0; i = x.next(text, i+x.stride) {
		g, resume := x.gramAt(text, i), i
		for at := x.chain(g); at != 0; at = x.seeds[at].next {
			s := x.seeds[at]
			if x.gramOf(s) != g {
				continue
			}
			start := i - int(s.offset)
			id, ok := x.needleAt(text, start, s)
			if !ok {
				continue
			}
			last := &attempts[id%len(attempts)]
			if last.needle == id && last.start == start && i < last.to {
				continue
			}
			n := &x.needles[id]
			m, enough := n.extend(text, start, span{i, i + x.gram})
			*last = attempt{id, start, m.to}
			if !enough {
				continue
			}
			if place := q.source(src, m); !n.word || standsAlone(src, place) {
				spans = append(spans, place)
			}
			if m.len() >= anyPart { // skipping most of it keeps the search linear when a secret repeats itself
				resume = max(resume, m.to-3*gram)
			}
		}
		i = resume
	}
	return spans
}

// needleAt returns the needle that a seed stands for, if it is laid over text from start.
func (x *index) needleAt(text []byte, start int, s seed) (id int, ok bool) {
	if !s.whole {
		return int(s.needle), true
	}
	end := start + x.needleLen(s)
	if start < 0 || end > len(text) {
		return 0, false
	}
	found, ok := x.byText[string(text[start:end])]
	return int(found), ok
}

// gramAt is gramOf for the gram at an offset of the text.
func (x *index) gramAt(text []byte, i int) uint64 {
	return binary.LittleEndian.Uint64(text[i:i+8]) << (64 - 8*x.gram)
}

// next returns the first sampled offset from i whose gram may be known, or -1.
// Nearly all of a text gets no further than this, so it passes over four samples at a time while it can.
func (x *index) next(text []byte, i int) int {
	filter, stride := x.filter, x.stride
	// look is gramAt and hash in one multiplication. The mask on shift spares the compiler a check of its range.
	factor, shift := uint64(multiplier)<<(64-8*x.gram), x.shift()&63
	look := func(b []byte) uint8 { return filter[binary.LittleEndian.Uint64(b)*factor>>shift] }

	for last := len(text) - x.gram; i <= last; i += stride {
		for ; stride == maxStride && i+4*maxStride <= last; i += 4 * maxStride {
			b := (*[3*maxStride + 8]byte)(text[i:]) // an array needs no bounds checks
			if look(b[:])|look(b[maxStride:])|look(b[2*maxStride:])|look(b[3*maxStride:]) != 0 {
				break
			}
		}
		// Take the next four samples one by one.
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
