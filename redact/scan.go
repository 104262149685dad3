package redact

// This file applies a rule's Scan paths.

// scan masks the values below id that have secret-looking names. What stands
// below such a name is secret too, unless its own name says otherwise.
func (w *walk) scan(r *rule, id int32, secret bool) {
	listsThings := r.keeps(w.key(id)) // its keys name things, as a service may be called password-reset
	id = w.resolve(id)
	n, done := &w.nodes[id], scanned
	if secret {
		done = swept
	}
	if n.is(done | masked) {
		return
	}
	n.flags |= done
	switch {
	case n.kind == collection:
		for c := range w.children(id) {
			w.scan(r, c, w.isSecretChild(r, c, secret, listsThings))
		}
	case secret:
		w.maskGuessed(id)
	default:
		w.scanAssignments(n)
	}
}

// isSecretChild reports whether a node is secret by its name or by its parent.
func (w *walk) isSecretChild(r *rule, id int32, parentSecret, parentListsThings bool) bool {
	name := string(w.key(id))
	if w.nodes[id].kind == collection {
		onlyGroups := parentListsThings || r.keeps(w.key(id)) || !w.isList(id) && sectionName(name) // as "auth" does
		if onlyGroups {
			return parentSecret
		}
	}
	return SecretName(name) || parentSecret && !pointerName(name)
}

// scanAssignments masks the value of each NAME=value line in a string, and in loose text
// that of "name: value" too. If the string starts with one, all the rest is its value.
func (w *walk) scanAssignments(n *node) {
	separators := "="
	if n.is(loose) {
		separators = "=:"
	} else if !hasByte(w.raw(n), '=') {
		return
	}
	text, l := n.decode(w.raw(n))
	for at, line := range lines(text) {
		name, separator := leadingName(line)
		if separator == len(line) || !in(separators, line[separator]) || !SecretName(string(name)) {
			continue
		}
		value := span{skip(line, separator+1, isBlank), len(line)}.shift(at)
		if at == 0 {
			value.to = len(text)
		}
		if !plainSetting(value.of(text)) {
			w.spliceInto(n, l, masks(value.from, value.to))
		}
	}
}

// leadingName returns the name that a line such as `export NAME=x` or `"name": x` starts with, and where its separator would be.
func leadingName(line []byte) (name []byte, next int) {
	isPadding := func(c byte) bool { return isBlank(c) || c == '"' || c == '\'' }
	from := run(line, isPadding)
	if hasPrefix(line[from:], "export ") {
		from += len("export ")
	}
	to := skip(line, from, inDotted)
	return line[from:to], skip(line, to, isPadding)
}
