package redact

import (
	"bytes"
	"slices"
	"strings"
)

// This file tries each rule on each object of a document, and follows documents into strings.

// A walk applies rules to the documents of one text.
type walk struct {
	parser
	rules    []rule
	nesting  int                // the number of strings that the text was taken from
	mayBeCut bool               // the text may end before its last document does
	found    func(value string) // may be nil
	splices  []splice

	candidates []candidate
	tables     map[int32]map[string]int32 // the children of the collections that marks have led into
	reread     int                        // nodes read again through aliases and repeated keys
}

// documents returns the splices for the JSON and YAML in text. Past a limit, all the rest is withheld.
func (w *walk) documents(text []byte) []splice {
	w.rules = slices.DeleteFunc(slices.Clone(w.rules), func(r rule) bool { return !r.couldMatch(text) })
	if len(w.rules) == 0 {
		return nil
	}
	start := bomLen(text)
	// There are seldom more values than this, and growing the list would cost more than the parsing.
	values := bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte(":"))
	w.parser = parser{text: text, at: start, line: start, nodes: make([]node, 0, min(values, maxNodes))}
	if w.nesting > maxStrings {
		w.withhold(start, len(text))
		return w.splices
	}
	for w.document() {
		w.applyAll()
		if w.err == nil {
			start = w.at
		}
	}
	if w.err != nil {
		w.withhold(start, len(text))
	}
	return w.splices
}

// applyAll applies the rules to the document that has just been read, and to those in its strings.
func (w *walk) applyAll() {
	w.tables = nil
	w.findCandidates()
	for i := range w.rules {
		w.apply(&w.rules[i])
	}
	for id := range w.nodes {
		w.descend(&w.nodes[id])
	}
}

// apply tries a rule on every object of the document.
func (w *walk) apply(r *rule) {
	var seen evidence
	conditionKeys, pathKeys := keySetOf(r.field), keySetOf(r.heads...)
	for _, c := range w.candidates {
		id, n := c.id, &w.nodes[c.id]
		if n.is(loose) {
			text := w.raw(n)
			seen.note(r, text[:startOfJSON(text)], int(n.from)) // descend reads the JSON
		}
		if n.kind != collection || w.err != nil {
			continue
		}
		satisfied := c.keys&conditionKeys != 0 && r.conditional() && w.satisfies(r, id, false)
		if satisfied {
			seen.inObject = true
			seen.stray = seen.stray || n.is(broken)
		}
		if c.keys&pathKeys == 0 || !w.hasOneOf(id, r.heads) {
			continue
		}
		if satisfied || w.satisfies(r, id, w.mayLackFields(r, id)) {
			w.applyTo(r, id)
		} else if !w.has(id, r.field) {
			seen.orphans = append(seen.orphans, id)
		}
	}
	w.doubt(r, seen)
}

// applyTo masks what a rule says of one object.
func (w *walk) applyTo(r *rule, id int32) {
	w.withholdSpilled(r, id)
	mask := w.mask
	if r.Marks != "" {
		mask = w.marked(id, r.Marks)
	} else if r.Named != "" {
		mask = w.maskGuessed
	}
	for _, path := range r.mask {
		w.follow(id, path, func(target int32) {
			if !r.keeps(w.key(target)) {
				mask(target)
			}
		})
	}
	for _, path := range r.scan {
		w.follow(id, path, func(target int32) { w.scan(r, target, false) })
	}
}

// satisfies reports whether an object meets the rule's conditions. If it was
// cut off, a field that it lacks may have been about to come.
func (w *walk) satisfies(r *rule, id int32, cut bool) bool {
	meets := func(field string, accepts func(value []byte) bool) bool {
		met, seenWhole := false, false
		w.fields(id, field, func(c int32) {
			met = met || accepts(w.string(c))
			seenWhole = seenWhole || !w.endsText(&w.nodes[c]) // "kind: Sec" rules nothing out
		})
		return met || cut && !seenWhole && w.couldFollow(id, field)
	}
	for _, c := range r.when {
		if !meets(c.field, func(v []byte) bool { return string(v) == c.value }) {
			return false
		}
	}
	return r.Named == "" || meets(r.Named, func(v []byte) bool { return recallSecrecy(v) != harmless })
}

// mayLackFields reports whether an object counts as cut off for a rule.
func (w *walk) mayLackFields(r *rule, id int32) bool {
	n := &w.nodes[id]
	if n.is(broken) && (r.Named != "" || r.wellKnown) {
		return false // what a syntax error parts from an object is still in the text, where doubt looks for it
	}
	// YAML does not close its objects, so there only a document or a list's item is suspected.
	return n.is(open) && (n.is(flow) || w.mayBeCut && !n.hasKey())
}

// couldFollow reports whether a field may be missing because of a cut. YAML that ends with a whole line looks
// complete, unless its keys are sorted and stop short of the field: "apiVersion" and "data" come before "kind".
func (w *walk) couldFollow(id int32, field string) bool {
	if w.nodes[id].is(flow) || w.text[len(w.text)-1] != '\n' {
		return true
	}
	var last []byte
	for c := range w.children(id) {
		key := w.key(c)
		if bytes.Compare(key, last) < 0 {
			return false
		}
		last = key
	}
	return string(last) < field
}

// descend applies the rules to a document inside a string.
func (w *walk) descend(n *node) {
	if !n.isScalar() || n.is(masked) {
		return
	}
	raw := w.raw(n)
	if !hasByte(raw, ':') || !w.mayHoldDocument(n, raw) {
		return
	}
	text, l := n.decode(raw)
	if !hasByte(text, '{') && !hasByte(text, '\n') {
		return
	}
	header := 0
	if n.kind == literal {
		header = len(firstLine(text))
	}
	inner := walk{rules: w.rules, nesting: w.nesting + 1, mayBeCut: w.mayBeCut && n.is(open), found: w.found}
	for _, s := range inner.documents(text[header:]) {
		s.span = s.shift(header)
		w.spliceInto(n, l, s)
	}
}

// mayHoldDocument spares most scalars the decoding. A plain one must have JSON in it, or be several loose lines.
func (w *walk) mayHoldDocument(n *node, raw []byte) bool {
	if !slices.ContainsFunc(w.rules, func(r rule) bool { return r.couldMatch(raw) }) {
		return false
	}
	return n.kind != plain || startOfJSON(raw) < len(raw) || n.is(loose) && hasByte(raw, '\n')
}

// spliceInto records a splice of a scalar's value as one of its text. l leads from the one to the other.
func (w *walk) spliceInto(n *node, l *layer, s splice) {
	if n.kind == doubleQuoted && s.with != Mask { // the mask's own quotes must be escaped
		s.with = strings.ReplaceAll(s.with, `\`, `\\`)
		s.with = strings.ReplaceAll(s.with, `"`, `\"`)
	}
	s.span = l.source(s.span).shift(int(n.from))
	w.splices = append(w.splices, s)
}
