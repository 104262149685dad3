package redact

import (
	"io"
	"strings"
)

// maxRemembered bounds the bytes of the values in a Memory.
const maxRemembered = 32 << 20

// A Memory masks the values that it has been told of, with or without a label. It is safe for concurrent use.
type Memory struct {
	known *known
	takes func(value string) bool
}

// NewMemory returns a Memory that can be kept for long: it takes only values that ordinary text will not hold.
func NewMemory() *Memory { return &Memory{newKnown(), distinctive} }

// NewBriefMemory returns a Memory for one output. It takes the short words and numbers that a lasting one leaves.
func NewBriefMemory() *Memory {
	takes := func(value string) bool { return len(value) >= shortGram && !common(value) && !distinctive(value) }
	return &Memory{newKnown(), takes}
}

// Add remembers a value. If that is base64 of text, as a Secret's is, it remembers the text too.
func (m *Memory) Add(value string) {
	value = strings.TrimSpace(value)
	if strings.Contains(value, Mask) || m.known.has(value) {
		return
	}
	for _, text := range withDecoded(value) {
		if m.takes(text) && !m.Full() {
			m.known.add(valueForms(text))
		}
	}
}

// Empty reports whether there is nothing to mask.
func (m *Memory) Empty() bool { return m.known.empty() }

// Full reports whether it has stopped taking values.
func (m *Memory) Full() bool { return m.known.size.Load() > maxRemembered }

// Writer returns a Writer that passes text on to w, with the remembered values masked and nothing else.
func (m *Memory) Writer(w io.Writer) *Writer {
	return &Writer{out: w, search: search{known: m.known, shapes: wrappings}}
}

// String returns s with the remembered values masked.
func (m *Memory) String(s string) string {
	if m.Empty() {
		return s
	}
	var b strings.Builder
	m.Writer(&b).drain(strings.NewReader(s))
	return b.String()
}

// distinctive reports whether a value is unlikely to stand anywhere for another reason.
func distinctive(value string) bool {
	switch v := []byte(value); {
	case common(value):
		return false
	case every(v, isDigit):
		return len(v) >= randomPart
	case generated(v):
		return len(v) >= 6
	}
	return credible(value)
}
