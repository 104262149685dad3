package redact

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A walk applies rules to the documents of one text.
type walk struct {
	parser
	rules      []rule
	embedding  int
	mayBeCut   bool
	found      func(value string) // may be nil
	splices    []splice
	candidates []candidate
	tables     map[int32]map[string]int32
	reread     int // nodes read again through aliases and repeated keys
}

// documents returns the splices for the JSON and YAML in text.
func (w *walk) documents(text []byte) []splice {
	if w.rules = slices.DeleteFunc(slices.Clone(w.rules), func(r rule) bool { return !r.couldMatch(text) }); len(w.rules) == 0 {
		return nil
	}
	start := bomLen(text)
	values := bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte(":")) // at most, as a rule; growing costs more than the parsing
	w.parser = parser{text: text, at: start, line: start, nodes: make([]node, 0, min(values, maxNodes))}
	for w.embedding <= maxStrings && w.document() {
		w.tables = nil
		w.findCandidates()
		for i := range w.rules {
			w.apply(&w.rules[i])
		}
		for id := range w.nodes {
			w.descend(&w.nodes[id])
		}
		if w.err == nil {
			start = w.at
		}
	}
	if w.err != nil || w.embedding > maxStrings { // past a limit
		w.withhold(start, len(text))
	}
	return w.splices
}

// apply tries a rule on every object of the document.
func (w *walk) apply(r *rule) {
	var seen evidence
	ofCondition, ofPaths := wanted(r.field), wanted(r.heads...)
	for _, c := range w.candidates {
		id, n := c.id, &w.nodes[c.id]
		if n.flags&loose != 0 {
			text := w.text[n.from:n.to]
			seen.note(r, text[:startOfJSON(text)], int(n.from)) // descend reads the JSON
		}
		if n.kind != collection || w.err != nil {
			continue
		}
		satisfied := c.keys&ofCondition != 0 && r.conditional() && w.satisfies(r, id, false)
		if satisfied {
			seen.inObject, seen.stray = true, seen.stray || n.flags&broken != 0
		}
		if c.keys&ofPaths == 0 || !slices.ContainsFunc(r.heads, func(head string) bool { return w.has(id, head) }) {
			continue
		}
		// What a syntax error parts from an object is still in the text, where its name is looked for.
		if satisfied || w.satisfies(r, id, w.cutOff(id) && (r.Named == "" && !r.wellKnown || n.flags&broken == 0)) {
			w.applyTo(r, id)
		} else if !w.has(id, r.field) {
			seen.orphans = append(seen.orphans, id)
		}
	}
	w.doubt(r, seen)
}

// applyTo masks what a rule says of one object.
func (w *walk) applyTo(r *rule, id int32) {
	w.checkWhole(r, id)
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

// children yields the indexes of a collection's values.
func (w *walk) children(id int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for c := id + 1; c < w.nodes[id].end && yield(c); c = w.nodes[c].end {
		}
	}
}

func (w *walk) resolve(id int32) int32 {
	if w.nodes[id].kind == alias {
		return w.nodes[id].from
	}
	return id
}

func (w *walk) key(id int32) []byte {
	key := w.text[w.nodes[id].keyFrom:w.nodes[id].keyTo]
	if len(key) >= 2 && (key[0] == '"' || key[0] == '\'') {
		if key = key[1 : len(key)-1]; bytes.IndexByte(key, '\\') >= 0 {
			key, _ = (&node{kind: doubleQuoted}).decode(key)
		}
	}
	return key
}

// string returns a scalar's value, and nothing for a collection.
func (w *walk) string(id int32) []byte {
	n := &w.nodes[w.resolve(id)]
	if n.kind == collection {
		return nil
	}
	raw := w.text[n.from:n.to]
	if n.kind == literal {
		return bytes.TrimSpace(raw[indexFrom(raw, 0, '\n'):])
	}
	if n.flags&loose != 0 {
		return bytes.TrimSpace(raw[:indexFrom(raw, 0, '\n')])
	}
	if bytes.IndexByte(raw, '\\') >= 0 {
		raw, _ = n.decode(raw)
	}
	return raw
}

// fields calls visit with each value of an object under a key, which may be
// repeated or come from a merge key.
func (w *walk) fields(id int32, name string, visit func(int32)) {
	for c := range w.children(id) {
		if key := w.key(c); name == "*" || string(key) == name {
			visit(c)
		} else if base := w.resolve(c); string(key) == "<<" && (base == c || w.nodes[base].end <= id) && w.mayReread(base) {
			w.fields(base, name, visit)
		}
	}
}

// mayReread bounds the work that a small document can cause.
func (w *walk) mayReread(id int32) bool {
	if w.reread += int(w.nodes[id].end - id); w.reread > maxNodes {
		w.fail(fmt.Errorf("aliases or repeated keys stand for over %d values", maxNodes))
	}
	return w.err == nil
}

func (w *walk) has(id int32, name string) (found bool) {
	w.fields(id, name, func(int32) { found = true })
	return found
}

func (w *walk) follow(id int32, path []string, visit func(int32)) {
	if len(path) == 0 {
		visit(id)
		return
	}
	if target := w.resolve(id); target == id || w.mayReread(target) {
		w.fields(target, path[0], func(c int32) { w.follow(c, path[1:], visit) })
	}
}

// satisfies reports whether an object meets the rule's conditions. If it was
// cut off, a field that it lacks may have been about to come.
func (w *walk) satisfies(r *rule, id int32, cut bool) bool {
	meets := func(field string, ok func(value []byte) bool) bool {
		met, seen := false, false
		w.fields(id, field, func(c int32) {
			n := &w.nodes[c]
			met = met || ok(w.string(c))
			seen = seen || n.kind < plain || int(n.to) < len(w.text)
		})
		return met || cut && !seen && w.couldFollow(id, field)
	}
	for _, c := range r.when {
		if !meets(c.field, func(v []byte) bool { return string(v) == c.value }) {
			return false
		}
	}
	return r.Named == "" || meets(r.Named, func(v []byte) bool { return recallSecrecy(v) != harmless })
}

// cutOff reports whether an object may have had more fields. YAML does not
// close its objects, so there only a document or a list item is suspected.
func (w *walk) cutOff(id int32) bool {
	n := &w.nodes[id]
	return n.flags&open != 0 && (n.flags&flow != 0 || w.mayBeCut && n.keyTo == 0)
}

// couldFollow reports whether a field may be missing because of a cut. YAML
// that ends with a whole line looks complete unless its keys are sorted and
// stop short of the field.
func (w *walk) couldFollow(id int32, field string) bool {
	if w.nodes[id].flags&flow != 0 || w.text[len(w.text)-1] != '\n' {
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

// mask masks every value at or below id.
func (w *walk) mask(id int32) {
	for i := id; i < w.nodes[id].end; i++ {
		n := &w.nodes[i]
		if n.flags&masked != 0 {
			i = n.end - 1
			continue
		}
		n.flags |= masked
		v := w.string(i)
		switch {
		case n.kind == alias:
			w.mask(n.from)
		case blankValue(v), w.isTemplate(n), isDifferMask(v), n.kind == plain && (string(v) == "null" || string(v) == "~"):
		case n.kind == plain && n.flags&flow != 0:
			w.splices = append(w.splices, splice{span: n.span(), with: quotedMask})
			w.learn(i)
		default:
			w.splices = append(w.splices, splice{span: n.span(), with: Mask})
			w.learn(i)
		}
	}
}

// isTemplate reports whether a node is the source of a value, which a chart or a script fills in.
func (w *walk) isTemplate(n *node) bool {
	if n.kind < plain {
		return false
	}
	raw := w.text[n.from:n.to]
	if n.kind == literal {
		raw = bytes.TrimSpace(raw[indexFrom(raw, 0, '\n'):])
	}
	first := raw[:indexFrom(raw, 0, '\n')]
	return (bytes.Contains(first, []byte("{{")) || hasPrefix(raw, "${")) && reference(first)
}

// learn reports a masked value, unless it is a setting that is only kept beside secrets, such as a user's or a host's name.
func (w *walk) learn(id int32) {
	n := &w.nodes[id]
	if w.found == nil || n.to-n.from > overlap {
		return
	}
	decoded, _ := n.decode(w.text[n.from:n.to])
	if n.kind == literal {
		decoded = decoded[indexFrom(decoded, 0, '\n'):]
	}
	value, key := string(bytes.TrimSpace(decoded)), string(w.key(id))
	texts := withDecoded(value)
	text := []byte(texts[len(texts)-1])
	isName := len(text) < randomPart && !generated(text) || pointerName(key) || isHost(text) || hasPrefix(text, "-----BEGIN CERT") || hasPrefix(text, "{")
	if len(text) > 0 && !standsIn(text) && (SecretName(key) || !isName) {
		w.found(value)
	}
}

// isHost reports whether v is a name with dots, perhaps with a port.
func isHost(v []byte) bool {
	name, _, _ := bytes.Cut(v, []byte(":"))
	return bytes.Count(name, []byte(".")) >= 2 && run(name, inDotted) == len(name) && countBytes(name, isUpper) == 0
}

// maskGuessed masks a value of which only its name says that it is secret.
func (w *walk) maskGuessed(id int32) {
	if v := w.string(id); len(v) == 0 || !plainSetting(v) {
		w.mask(id)
	}
}

// descend applies the rules to a document inside a string.
func (w *walk) descend(n *node) {
	if n.kind < plain || n.flags&masked != 0 {
		return
	}
	raw := w.text[n.from:n.to]
	if bytes.IndexByte(raw, ':') < 0 || !slices.ContainsFunc(w.rules, func(r rule) bool { return r.couldMatch(raw) }) {
		return
	}
	if n.kind == plain && startOfJSON(raw) == len(raw) && (n.flags&loose == 0 || bytes.IndexByte(raw, '\n') < 0) {
		return
	}
	text, l := n.decode(raw)
	if bytes.IndexByte(text, '{') < 0 && bytes.IndexByte(text, '\n') < 0 {
		return
	}
	body := 0
	if n.kind == literal {
		body = indexFrom(text, 0, '\n')
	}
	inner := walk{rules: w.rules, embedding: w.embedding + 1, mayBeCut: w.mayBeCut && n.flags&open != 0, found: w.found}
	for _, s := range inner.documents(text[body:]) {
		s.span = span{body + s.from, body + s.to}
		w.spliceInto(n, l, s)
	}
}

// spliceInto records a splice of a scalar's value as one of its text.
func (w *walk) spliceInto(n *node, l *layer, s splice) {
	if n.kind == doubleQuoted && s.with != Mask {
		s.with = strings.ReplaceAll(strings.ReplaceAll(s.with, `\`, `\\`), `"`, `\"`)
	}
	place := l.source(s.span)
	s.span = span{int(n.from) + place.from, int(n.from) + place.to}
	w.splices = append(w.splices, s)
}
