package redact

import (
	"slices"
	"sync"
	"sync/atomic"
)

// known holds the secrets that are found by their value. It is safe for concurrent use.
type known struct {
	mu          sync.RWMutex
	long, short index        // short has the needles under randomPart bytes, which would slow the sampling of the others
	size        atomic.Int64 // of all needles
}

func newKnown() *known {
	return &known{long: index{gram: gram, stride: maxStride}, short: index{gram: shortGram, stride: maxStride}}
}

func (k *known) empty() bool { return k.size.Load() == 0 }

func (k *known) indexFor(text string) *index {
	if len(text) < randomPart {
		return &k.short
	}
	return &k.long
}

func (k *known) has(text string) bool {
	k.mu.RLock()
	defer k.mu.RUnlock()
	_, ok := k.indexFor(text).byText[text]
	return ok
}

func (k *known) add(needles []needle) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, n := range needles {
		if !every(n.text, isVisible) { // it is looked for in squeezed text
			n.text = string(slices.DeleteFunc([]byte(n.text), func(c byte) bool { return !isVisible(c) }))
			n.word = n.word || len(n.text) < gram
		}
		if len(n.text) < shortGram {
			continue
		}
		isNew := k.indexFor(n.text).add(n)
		if isNew {
			k.size.Add(int64(len(n.text)))
		}
	}
}

// find appends the places in src that hold a needle or a long enough part of one.
func (k *known) find(spans []span, src []byte, q *squeezed) []span {
	k.mu.RLock()
	defer k.mu.RUnlock()
	spans = k.long.find(spans, src, q)
	return k.short.find(spans, src, q)
}
