package redact

import "slices"

// A keySet says which keys an object may have. Several keys share each bit, so it can only rule one out.
// That spares most objects a look at their fields for each rule.
type keySet uint64

const anyKey = ^keySet(0)

// keyBit is a quick hash of a key's length, its first byte and its last.
func keyBit[T string | []byte](key T) keySet {
	if len(key) == 0 {
		return 1
	}
	return 1 << ((uint(len(key))*29 + uint(key[0])*7 + uint(key[len(key)-1])) % 64)
}

// keySetOf returns the bits of a rule's fields, of which an object must have one.
func keySetOf(fields ...string) (set keySet) {
	for _, field := range fields {
		if field == "*" {
			return anyKey
		}
		set |= keyBit(field)
	}
	return set
}

// A candidate is a node that a rule may have something to say about: an object, or loose text.
type candidate struct {
	id   int32
	keys keySet
}

func (w *walk) findCandidates() {
	w.candidates = slices.Grow(w.candidates[:0], len(w.nodes)/2) // as a rule, enough
	for id := range int32(len(w.nodes)) {
		if n := &w.nodes[id]; n.kind == collection {
			w.candidates = append(w.candidates, candidate{id, w.keysOf(id)})
		} else if n.is(loose) {
			w.candidates = append(w.candidates, candidate{id, anyKey})
		}
	}
}

func (w *walk) keysOf(id int32) (set keySet) {
	for c := range w.children(id) {
		key := w.key(c)
		if string(key) == mergeKey { // it has another object's too
			return anyKey
		}
		set |= keyBit(key)
	}
	return set
}
