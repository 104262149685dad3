package redact

import "bytes"

// This file turns the text of a scalar into its value.

// decode returns a scalar's value, and the layer that leads back to its text, which is raw.
func (n *node) decode(raw []byte) ([]byte, *layer) {
	l := new(layer)
	if n.is(loose) {
		return raw, l
	}
	syn := inNoQuotes
	switch n.kind {
	case singleQuoted:
		syn = inSingleQuotes
	case doubleQuoted:
		syn = inDoubleQuotes
	case literal:
		syn = inLiteral(raw)
	}
	return l.decode(raw, syn), l
}

// inLiteral returns the syntax of a | or > block: line ends stay, and the indentation of its first line goes from all.
func inLiteral(raw []byte) syntax {
	body := literalBody(raw)
	space := body[:run(body, isSpace)]
	indent := min(len(space)-bytes.LastIndexByte(space, '\n')-1, maxEscape)
	return syntax{inNoQuotes.starts, func(dst, b []byte) ([]byte, int) {
		return append(dst, b[0]), skip(atMost(b, 1+indent), 1, isBlank)
	}}
}

// literalBody returns a | or > block without its header.
func literalBody(block []byte) []byte { return block[indexFrom(block, 0, '\n'):] }
