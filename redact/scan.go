package redact

import "bytes"

// scan masks the values below id that have secret-looking names. What stands
// below such a name is secret too, unless its own name says otherwise.
func (w *walk) scan(r *rule, id int32, secret bool) {
	listing := r.keeps(w.key(id)) // its keys name things, as a service may be called password-reset
	id = w.resolve(id)
	n, done := &w.nodes[id], scanned
	if secret {
		done = swept
	}
	if n.flags&(done|masked) != 0 {
		return
	}
	n.flags |= done
	if n.kind != collection {
		if !secret {
			w.scanAssignments(n)
		} else {
			w.maskGuessed(id)
		}
	}
	for c := range w.children(id) {
		name, group := string(w.key(c)), w.nodes[c].kind == collection
		if group && (listing || r.keeps(w.key(c)) || !w.isList(c) && sectionName(name)) {
			w.scan(r, c, secret)
		} else {
			w.scan(r, c, SecretName(name) || secret && !pointerName(name))
		}
	}
}

// scanAssignments masks the value of each NAME=value line in a string. If the
// string starts with one, all the rest is its value.
func (w *walk) scanAssignments(n *node) {
	raw := w.text[n.from:n.to]
	if n.flags&loose == 0 && bytes.IndexByte(raw, '=') < 0 {
		return
	}
	text, l := n.decode(raw)
	for at, line := range lines(text) {
		from := run(line, func(c byte) bool { return in(" \t\"'", c) })
		if hasPrefix(line[from:], "export ") {
			from += len("export ")
		}
		name := line[from : from+run(line[from:], inDotted)]
		from += len(name) + run(line[from+len(name):], func(c byte) bool { return in(" \t\"'", c) })
		if from == len(line) || line[from] != '=' && (line[from] != ':' || n.flags&loose == 0) || !SecretName(string(name)) {
			continue
		}
		value := span{at + from + 1 + run(line[from+1:], isBlank), at + len(line)}
		if at == 0 {
			value.to = len(text)
		}
		if v := text[value.from:value.to]; !blankValue(v) && !plainSetting(v) {
			w.spliceInto(n, l, masks(value.from, value.to))
		}
	}
}
