package redact

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
)

// This file finds the way in a parsed document: children, keys, values and paths. A node is known by its index.

// mergeKey gives an object the fields of another, as in "<<: *base".
const mergeKey = "<<"

// children yields the indexes of a collection's values.
func (w *walk) children(id int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for c := id + 1; c < w.nodes[id].end; c = w.nodes[c].end {
			if !yield(c) {
				return
			}
		}
	}
}

func (w *walk) hasChildren(id int32) bool { return w.nodes[id].end > id+1 }

// isList reports whether a node is a list that is not empty.
func (w *walk) isList(id int32) bool { return w.hasChildren(id) && !w.nodes[id+1].hasKey() }

// resolve returns the target of an alias, and any other node as it is.
func (w *walk) resolve(id int32) int32 {
	if w.nodes[id].kind == alias {
		return w.nodes[id].from
	}
	return id
}

// raw returns a scalar's text, with its escapes.
func (w *walk) raw(n *node) []byte { return w.text[n.from:n.to] }

// endsText reports whether a node is a scalar that goes up to the text's end, and so may be cut off.
func (w *walk) endsText(n *node) bool { return int(n.to) == len(w.text) }

// key returns a node's key, without quotes or escapes.
func (w *walk) key(id int32) []byte {
	key := w.text[w.nodes[id].keyFrom:w.nodes[id].keyTo]
	if len(key) < 2 || key[0] != '"' && key[0] != '\'' {
		return key
	}
	key = key[1 : len(key)-1]
	if hasByte(key, '\\') {
		key = new(layer).decode(key, inDoubleQuotes)
	}
	return key
}

// string returns a scalar's value, and nothing for a collection. Of loose text it returns the first line.
func (w *walk) string(id int32) []byte {
	n := &w.nodes[w.resolve(id)]
	if n.kind == collection {
		return nil
	}
	raw := w.raw(n)
	switch {
	case n.kind == literal:
		return bytes.TrimSpace(literalBody(raw))
	case n.is(loose):
		return bytes.TrimSpace(firstLine(raw))
	case hasByte(raw, '\\'):
		value, _ := n.decode(raw)
		return value
	}
	return raw
}

// fields calls visit with each value of an object under a key, which may be
// repeated or come from a merge key. The name "*" stands for any.
func (w *walk) fields(id int32, name string, visit func(int32)) {
	for c := range w.children(id) {
		key := w.key(c)
		if name == "*" || string(key) == name {
			visit(c)
		} else if string(key) == mergeKey {
			w.mergedFields(id, c, name, visit)
		}
	}
}

// mergedFields is fields for what a merge key brings into an object.
func (w *walk) mergedFields(object, merge int32, name string, visit func(int32)) {
	base := w.resolve(merge)
	if base != merge && w.nodes[base].end > object { // an alias of an object around it would never end
		return
	}
	w.countReread(base)
	if w.err == nil {
		w.fields(base, name, visit)
	}
}

// countReread makes the walk fail when it has read too much again. That bounds the work that a small document can cause.
func (w *walk) countReread(id int32) {
	w.reread += int(w.nodes[id].end - id)
	if w.reread > maxNodes {
		w.fail(fmt.Errorf("aliases or repeated keys stand for over %d values", maxNodes))
	}
}

func (w *walk) has(id int32, name string) (found bool) {
	w.fields(id, name, func(int32) { found = true })
	return found
}

func (w *walk) hasOneOf(id int32, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return w.has(id, name) })
}

// follow calls visit with each node that a path leads to from id.
func (w *walk) follow(id int32, path []string, visit func(int32)) {
	if len(path) == 0 {
		visit(id)
		return
	}
	target := w.resolve(id)
	if target != id {
		w.countReread(target)
		if w.err != nil {
			return
		}
	}
	w.fields(target, path[0], func(c int32) { w.follow(c, path[1:], visit) })
}
