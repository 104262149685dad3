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
		w.splices = append(w.splices, splice{span: span{from, to}, with: Mask, doubtful: true})
	}
}

// withholdSpilled withholds what may have spilled out of an object that the rule masks: a loose
// line right after a field such as "data", or all of the object if a syntax error ended it.
func (w *walk) withholdSpilled(r *rule, id int32) {
	afterHead := false
	for c := range w.children(id) {
		n := &w.nodes[c]
		isCutKey := w.endsText(n) && !w.satisfies(r, id, false) // such as the "ki" of "kind"
		if afterHead && len(r.When) > 0 && n.is(loose) && !n.hasKey() && !isCutKey {
			w.withhold(int(n.from), int(n.to))
		}
		afterHead = slices.Contains(r.heads, string(w.key(c)))
	}
	if n := &w.nodes[id]; n.is(broken) && !w.isList(id) {
		w.withhold(int(n.from), entryEnd(w.text, int(n.from)))
	}
}

// entryEnd returns the end of the line at i, and of those after it that are indented further.
func entryEnd(text []byte, i int) int {
	indent := run(text[nearLineStart(text, i):], isBlank)
	return indentedEnd(text, i, indent)
}

// evidence is what has been seen of a rule in a document, apart from whole objects. In
//
//	{"data": {"a": "x"} oops, "kind": "Secret"}
//
// the object ends at the error and is an orphan, and the kind stands stray in the loose text after it.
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
	if r.conditional() && !seen.stray && !seen.inObject {
		return
	}
	for _, value := range seen.values {
		if value.len() == 0 && startsJSON(w.text[value.to:]) { // the loose text ended where its value began
			value.to = entryEnd(w.text, value.to)
		}
		w.withhold(value.from, value.to)
	}
}

// note looks for the rule's fields in loose text, which starts at an offset.
func (e *evidence) note(r *rule, text []byte, at int) {
	e.stray = e.stray || hasCondition(r, text)
	for _, head := range r.heads {
		done := 0
		for key, from := nextField(text, 0, head); key >= 0; key, from = nextField(text, key+len(head), head) {
			// Without a When to back it, only a key in quotes is more than a word.
			isKey := len(r.When) > 0 || r.Marks == "" && hasSuffix(text[:key], `"`)
			if isKey && from >= done {
				done = from + valueLen(text[from:])
				e.values = append(e.values, span{from, done}.shift(at))
			}
		}
	}
}

// hasCondition reports whether loose text has a When field with its value, or the Named field with a secret-looking name.
func hasCondition(r *rule, text []byte) bool {
	for _, c := range r.when {
		isWanted := func(v []byte) bool { return hasPrefix(v, c.value) && run(v[len(c.value):], inWord) == 0 }
		if hasField(text, c.field, isWanted) {
			return true
		}
	}
	return hasField(text, r.Named, func(v []byte) bool {
		name := v[:run(atMost(v, maxLookBack), inDotted)]
		return SecretName(string(name))
	})
}

// hasField reports whether text has a field whose value is accepted. That is given with all that follows it.
func hasField(text []byte, name string, accepts func(value []byte) bool) bool {
	for key, value := nextField(text, 0, name); key >= 0; key, value = nextField(text, key+len(name), name) {
		if accepts(text[value:]) {
			return true
		}
	}
	return false
}

// nextField finds the first "name:" from i, in any quotes. It returns where the name and its value start, or -1.
func nextField(text []byte, i int, name string) (key, value int) {
	isPadding := func(c byte) bool { return isQuote(c) || isBlank(c) }
	for ; name != ""; i += len(name) {
		n := bytes.Index(text[i:], []byte(name))
		if n < 0 {
			break
		}
		i += n
		colon := skip(text, i+len(name), isPadding)
		if !midWord(text, i) && hasPrefix(text[colon:], ":") {
			return i, skip(text, colon+1, isPadding)
		}
	}
	return -1, -1
}

// valueLen returns the length of a value such as map[a:x], as Go prints one. Any other takes all that is left.
func valueLen(text []byte) int {
	if !hasPrefix(text, "map[") {
		return len(text)
	}
	depth := 0
	for i := len("map"); i < len(text); i++ {
		switch text[i] {
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		// In map[string]interface {}{…} the first brackets only hold a type.
		if rest := text[i+1:]; depth == 0 && len(rest) > 0 && in(` ],"`, rest[0]) && !hasPrefix(rest, " {") {
			return i + 1
		}
	}
	return len(text)
}
