package redact

import (
	"bytes"
	"slices"
)

// Prose around the data is normal, so text that does not parse is withheld
// only where it may hold part of what a rule masks. This file decides that.

// withhold masks a stretch that could not be read.
func (w *walk) withhold(from, to int) {
	from += run(w.text[from:to], isSpace)
	to -= runBack(w.text[from:to], isSpace)
	if text := w.text[from:to]; !blankValue(text) && !hasPrefix(text, "{{") {
		w.splices = append(w.splices, splice{span{from, to}, Mask, true})
	}
}

// checkWhole withholds what may have spilled out of an object that the rule masks.
func (w *walk) checkWhole(r *rule, id int32) {
	afterHead := false
	for c := range w.children(id) {
		n := &w.nodes[c]
		cutKey := int(n.to) == len(w.text) && !w.satisfies(r, id, false)
		if afterHead && len(r.When) > 0 && n.keyTo == 0 && n.flags&loose != 0 && !cutKey {
			w.withhold(int(n.from), int(n.to))
		}
		afterHead = slices.Contains(r.heads, string(w.key(c)))
	}
	if n := &w.nodes[id]; n.flags&broken != 0 && !w.isList(id) {
		w.withhold(int(n.from), entryEnd(w.text, int(n.from)))
	}
}

// entryEnd returns the end of the line at i, and of those after it that are indented further.
func entryEnd(text []byte, i int) int {
	indent := run(text[nearLineStart(text, i):], isBlank)
	return indentedEnd(text, i, indent)
}

// evidence is what has been seen of a rule in a document, apart from whole objects.
type evidence struct {
	stray    bool    // its When fields with their values, or its Named field with a secret-looking name, in what does not parse
	inObject bool    // the same in an object
	values   []span  // in loose text, what follows the first field of one of its paths
	orphans  []int32 // objects that have that field, and not the one that its condition looks at
}

// doubt masks what may belong to an object of the rule's that has fallen apart.
func (w *walk) doubt(r *rule, seen evidence) {
	if seen.stray {
		for _, id := range seen.orphans {
			w.applyTo(r, id)
		}
	}
	if !r.conditional() || seen.stray || seen.inObject {
		for _, value := range seen.values {
			if value.from == value.to && startsJSON(w.text[value.to:]) {
				value.to = entryEnd(w.text, value.to)
			}
			w.withhold(value.from, value.to)
		}
	}
}

// note looks for the rule's fields in loose text, which starts at an offset.
func (e *evidence) note(r *rule, text []byte, at int) {
	for field, want := range r.When {
		e.stray = e.stray || hasField(text, field, func(_, value []byte) bool {
			return hasPrefix(value, want) && run(value[len(want):], inWord) == 0
		})
	}
	e.stray = e.stray || hasField(text, r.Named, func(_, value []byte) bool {
		return SecretName(string(value[:run(value[:min(len(value), maxLookBack)], inDotted)]))
	})
	for _, head := range r.heads {
		done := 0
		hasField(text, head, func(before, value []byte) bool {
			// Without a When to back it, only a key in quotes is more than a word.
			if from := len(text) - len(value); from >= done && (bytes.HasSuffix(before, []byte(`"`)) && r.Marks == "" || len(r.When) > 0) {
				done = from + valueLen(value)
				e.values = append(e.values, span{at + from, at + done})
			}
			return false
		})
	}
}

// valueLen returns the length of a value in brackets, as Go prints a map. Any other takes all that is left.
func valueLen(text []byte) int {
	if !hasPrefix(text, "map[") {
		return len(text)
	}
	depth, opened := 0, false
	for i, c := range text {
		switch c {
		case '[', '{':
			depth, opened = depth+1, true
		case ']', '}':
			depth--
		}
		// In map[string]any{...} the first brackets only hold a type.
		if opened && depth == 0 && (i+1 == len(text) || in(" ],\"", text[i+1])) && !hasPrefix(text[i+1:], " {") {
			return i + 1
		}
	}
	return len(text)
}

// hasField reports whether text has "name:" at a place that ok accepts.
func hasField(text []byte, name string, ok func(before, value []byte) bool) bool {
	quoteOrBlank := func(c byte) bool { return in("\"'\\ \t", c) }
	for i := 0; name != ""; i += len(name) {
		n := bytes.Index(text[i:], []byte(name))
		if n < 0 {
			break
		}
		i += n
		rest := text[i+len(name):]
		rest = rest[run(rest, quoteOrBlank):]
		if !midWord(text, i) && hasPrefix(rest, ":") && ok(text[:i], rest[1+run(rest[1:], quoteOrBlank):]) {
			return true
		}
	}
	return false
}
