package redact

import (
	"cmp"
	"slices"
)

// A span is the bytes from one offset up to another.
type span struct{ from, to int }

func (s span) len() int { return s.to - s.from }

// of returns the bytes of text that s covers.
func (s span) of(text []byte) []byte { return text[s.from:s.to] }

// shift returns s moved by n bytes.
func (s span) shift(n int) span { return span{s.from + n, s.to + n} }

// merge sorts spans and joins those that overlap or touch.
func merge(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	out := spans[:0]
	for _, s := range spans {
		if last := len(out) - 1; last >= 0 && s.from <= out[last].to {
			out[last].to = max(out[last].to, s.to)
		} else {
			out = append(out, s)
		}
	}
	return out
}
