package redact

import "bytes"

// This file masks the nodes that a rule has led to, and picks the values that are worth remembering.

// mask masks every value at or below id.
func (w *walk) mask(id int32) {
	for i := id; i < w.nodes[id].end; i++ {
		n := &w.nodes[i]
		if n.is(masked) {
			i = n.end - 1 // and so are its descendants
			continue
		}
		n.flags |= masked
		if n.kind == alias {
			w.mask(n.from)
		} else if n.isScalar() && !w.hidesNothing(i) {
			w.maskScalar(i)
		}
	}
}

// maskGuessed masks a value of which only its name says that it is secret. So a switch or a path stays.
func (w *walk) maskGuessed(id int32) {
	if v := w.string(id); len(v) == 0 || !plainSetting(v) {
		w.mask(id)
	}
}

func (w *walk) maskScalar(id int32) {
	n, with := &w.nodes[id], Mask
	if n.kind == plain && n.is(flow) {
		with = quotedMask
	}
	w.splices = append(w.splices, splice{span: n.span(), with: with})
	if w.found != nil && n.span().len() <= overlap {
		w.learn(id)
	}
}

// hidesNothing reports whether a scalar is empty, masked already, or only the source of a value.
func (w *walk) hidesNothing(id int32) bool {
	n, v := &w.nodes[id], w.string(id)
	isNull := n.kind == plain && (string(v) == "null" || string(v) == "~")
	return isNull || blankValue(v) || isDifferMask(v) || w.isTemplate(n)
}

// isTemplate reports whether a chart or a script fills a scalar in, as with {{ .Values.a }} or ${A}.
func (w *walk) isTemplate(n *node) bool {
	raw := w.raw(n)
	if n.kind == literal {
		raw = bytes.TrimSpace(literalBody(raw))
	}
	first := firstLine(raw)
	return (contains(first, "{{") || hasPrefix(first, "${")) && reference(first)
}

// learn reports a masked value, unless it is a setting that is only kept beside secrets.
func (w *walk) learn(id int32) {
	n := &w.nodes[id]
	decoded, _ := n.decode(w.raw(n))
	if n.kind == literal {
		decoded = literalBody(decoded)
	}
	value, key := string(bytes.TrimSpace(decoded)), string(w.key(id))
	texts := withDecoded(value)
	text := []byte(texts[len(texts)-1]) // what it stands for, if it is base64
	if standsIn(text) {
		return
	}
	if SecretName(key) || !pointerName(key) && !looksPublic(text) {
		w.found(value)
	}
}

// looksPublic reports whether v is a short word such as a user's name, a host, a certificate, or a document of its own.
func looksPublic(v []byte) bool {
	return len(v) < randomPart && !generated(v) || isHost(v) || hasPrefix(v, "-----BEGIN CERT") || hasPrefix(v, "{")
}

// isHost reports whether v is a name with dots, perhaps with a port.
func isHost(v []byte) bool {
	name, _, _ := bytes.Cut(v, []byte(":"))
	return bytes.Count(name, []byte(".")) >= 2 && every(name, inDotted) && !some(name, isUpper)
}
