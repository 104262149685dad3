package redact

import "strconv"

// This file applies a rule's Marks. Terraform says in a field beside a value which parts of it are secret, in two ways:
//
//	a mirror         "values": {"a": "x"}, "sensitive_values": {"a": true}
//	a list of paths  "attributes": {"a": "x"}, "sensitive_attributes": [[{"type": "get_attr", "value": "a"}]]

// marked returns a function that masks the parts of a value that an object's
// field marks. If the marks are ambiguous or were cut off, it masks all.
func (w *walk) marked(object int32, field string) func(target int32) {
	var found []int32
	w.fields(object, field, func(c int32) { found = append(found, c) })
	switch {
	case len(found) == 0 && !w.isCutOff(object):
		return func(int32) {}
	case len(found) != 1 || w.isCutOff(found[0]):
		return w.mask
	}
	marks, used := found[0], false
	return func(target int32) {
		if used {
			w.countReread(marks)
			if w.err != nil {
				return
			}
		}
		used = true
		w.maskMarked(target, marks)
	}
}

func (w *walk) isCutOff(id int32) bool {
	n := &w.nodes[id]
	return n.is(open) && n.is(flow) || w.endsText(n)
}

// maskMarked tells the two ways apart. A list is a mirror only of another list.
func (w *walk) maskMarked(target, marks int32) {
	if !w.isList(marks) || w.isList(target) {
		w.maskMirror(target, marks)
		return
	}
	for path := range w.children(marks) {
		w.maskPath(target, path)
	}
}

// maskMirror masks the parts of target at which marks, a tree of the same
// shape, has true. Where the shapes differ, it masks all that is left.
func (w *walk) maskMirror(target, marks int32) {
	if w.isTrue(marks) {
		w.mask(target)
	}
	position := 0
	for m := range w.children(marks) {
		if w.hasChildren(m) || w.isTrue(m) {
			if c, ok := w.child(target, w.name(m, position)); ok {
				w.maskMirror(c, m)
			} else if w.nodes[target].kind != collection || w.isList(target) != w.isList(marks) {
				w.mask(target)
			}
		}
		position++
	}
}

func (w *walk) isTrue(id int32) bool { return string(w.string(id)) == "true" }

// maskPath masks the part of target that a list of steps leads to.
// Where a step past the first leads nowhere, it masks all that is left.
func (w *walk) maskPath(target, path int32) {
	firstStep := path + 1
	for step := range w.children(path) {
		c, ok := w.child(target, w.stepName(step))
		if !ok && step == firstStep {
			return
		}
		if !ok {
			break
		}
		target = c
	}
	w.mask(target)
}

// stepName returns the key or index in a step. That is its "value", which for an index has a "value" in turn.
func (w *walk) stepName(step int32) string {
	for {
		inner, ok := w.child(step, "value")
		if !ok {
			return string(w.string(step))
		}
		step = inner
	}
}

// child looks up a key or, in a list, an index. It keeps a table for each collection, since marks may lead to all its children.
func (w *walk) child(id int32, name string) (int32, bool) {
	if w.tables[id] == nil {
		table := map[string]int32{}
		for c := range w.children(id) {
			table[w.name(c, len(table))] = c
		}
		if w.tables == nil {
			w.tables = map[int32]map[string]int32{}
		}
		w.tables[id] = table
	}
	c, ok := w.tables[id][name]
	return c, ok
}

// name returns a node's key or, if it has none, its position.
func (w *walk) name(id int32, position int) string {
	if !w.nodes[id].hasKey() {
		return strconv.Itoa(position)
	}
	return string(w.key(id))
}
