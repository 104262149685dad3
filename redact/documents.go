package redact

import (
	"bytes"
	"slices"
)

// WellKnown returns the structures of the documents that hold secrets whoever prints them.
func WellKnown() []Structure {
	is := func(field, value string) map[string]string { return map[string]string{field: value} }
	all := []Structure{
		// A Kubernetes Secret, and the API's own list, whose items have no kind.
		{When: is("kind", "Secret"), Mask: []string{"data.*"}},
		{When: is("kind", "SecretList"), Mask: []string{"items.*.data.*"}},
		{Mask: []string{"stringData.*"}},
		{Diff: `(?i)secrets?[\w.-]*\.ya?ml`, Mask: []string{"data.*"}, onlyBase64: true},

		// The state and plans of Terraform and OpenTofu, which say what is sensitive.
		{When: is("sensitive", "true"), Mask: []string{"value", "default"}},
		{Mask: []string{"attributes"}, Marks: "sensitive_attributes"},
		{Mask: []string{"values"}, Marks: "sensitive_values"},
		{Mask: []string{"before"}, Marks: "before_sensitive"},
		{Mask: []string{"after"}, Marks: "after_sensitive"},
		{When: is("mode", "managed"), Mask: []string{"instances.*.private"}},
		// Older versions did not mark what only a provider's schema calls sensitive.
		{When: is("type", "random_password"), Mask: []string{"instances.*.attributes.result", "instances.*.attributes.bcrypt_hash"}},
		{When: is("type", "kubernetes_secret"), Mask: []string{"instances.*.attributes.data"}},
		{When: is("type", "kubernetes_secret_v1"), Mask: []string{"instances.*.attributes.data"}},
		{When: is("type", "SecureString"), Mask: []string{"value"}},

		// The private parts of a JSON Web Key.
		{When: is("kty", "RSA"), Mask: []string{"d", "p", "q", "dp", "dq", "qi"}},
		{When: is("kty", "EC"), Mask: []string{"d"}},
		{When: is("kty", "OKP"), Mask: []string{"d"}},
		{When: is("kty", "oct"), Mask: []string{"k"}},
	}
	for i := range all {
		all[i].wellKnown = true
	}
	return all
}

func addDocuments(t *shapeTable) {
	note := func(p *pass, _, _ int) int {
		p.notes.documents = true
		return len(p.text)
	}
	t.add(note, `strin|gData,sensitiv|e_att,sensitiv|e_val,befor|e_sensitive,afte|r_sensitive,sen|sitive": t,sen|sitive":t,sen|sitive\",kty",kty\,terrafo|rm_version`)
}

// noteDocument looks at a name with "secret" in it, which may be a document's kind or the name of its file in a diff.
func (p *pass) noteDocument(name span) {
	before, word := p.text[max(name.from-maxName, 0):name.from], p.text[name.from:name.to]
	isKind := (string(word) == "Secret" || string(word) == "SecretList") && bytes.Contains(before[max(len(before)-16, 0):], []byte("ind"))
	isFile := bytes.HasSuffix(word, []byte("ml")) && bytes.Contains(before, []byte("+++ "))
	p.notes.documents = p.notes.documents || isKind || isFile
}

// markers are keys of the well-known documents, by whose lines their margins are found.
var markers = []string{"kind", "stringData", "sensitive", "sensitive_attributes", "kty", "type"}

// A blanker overwrites parts of a copy of a text with line ends. So the documents among those parts
// can be parsed, and every offset stays.
type blanker struct{ text, bare []byte }

func (b *blanker) blank(from, to int) {
	if b.bare == nil {
		b.bare = slices.Clone(b.text)
	}
	for i := from; i < to; i++ {
		b.bare[i] = '\n'
	}
}

// withoutMarks returns a diff with its marks blanked, or nil if text is none.
func withoutMarks(text []byte) []byte {
	if !hasHunks(text) {
		return nil
	}
	b := blanker{text: text}
	diffLines(text, func(at int, line []byte, role diffLine) {
		switch {
		case role == diffRange, role == diffHeader && hasPrefix(line, "diff "):
			b.blank(at, at+len(line))
			copy(b.bare[at:at+len(line)], "---") // what follows is another document
		case role == diffBody:
			b.blank(at, at+min(len(line), 1))
		}
	})
	return b.bare
}

// withoutPrefixes returns text with the prefixes of the lines around each marker blanked, or nil if they have none.
func withoutPrefixes(text []byte) []byte {
	b := blanker{text: text}
	for _, marker := range markers {
		for at := 0; ; {
			found := indexWord(text[at:], marker)
			if found < 0 {
				break
			}
			key := span{at + found, at + found + len(marker)}
			at = key.to
			if hasPrefix(text[key.to:], `":`) && key.from > 0 {
				key.from--
			} else if !hasPrefix(text[key.to:], ": ") && !indicator(text, key.to, ":") || midWord(text, key.from) {
				continue
			}
			m, ok := marginAt(text, key.from)
			if ok && m.isPrefixed() && (b.bare == nil || b.bare[m.line+len(m.prefix)-1] != '\n') {
				at = max(at, m.eachPrefix(text, b.blank))
			}
		}
	}
	return b.bare
}

func hasHunks(text []byte) bool {
	first := bytes.Index(text, []byte("@@ ")) // which is found far sooner than what begins with a line end
	return first == 0 || first > 0 && bytes.Contains(text[first-1:], []byte("\n@@ "))
}

// isPrefixed reports whether a tool has put something before the line, which is then no part of a JSON string.
func (m margin) isPrefixed() bool {
	return len(m.prefix) > 0 && m.leads() && !bytes.ContainsAny(m.prefix, `{"`) && !bytes.Contains(m.prefix, []byte(`\n `))
}

// eachPrefix visits the prefixes of the margin's line and of those around it that have one like it.
// It returns where those lines end.
func (m margin) eachPrefix(text []byte, visit func(from, to int)) int {
	prefix := func(at int) bool {
		line := text[at:indexFrom(text, at, '\n')]
		n, ok := m.prefixOf(line)
		if ok {
			visit(at, at+n+min(run(line[n:], isBlank), m.gap()))
		}
		return ok
	}
	for at := m.line; at > 0 && text[at-1] == '\n'; {
		if at = bytes.LastIndexByte(text[:at-1], '\n') + 1; !prefix(at) {
			break
		}
	}
	at := m.line
	for at < len(text) && prefix(at) {
		at = indexFrom(text, at, '\n') + 1
	}
	return min(at, len(text))
}

// gap is the blank that most tools put after their prefix. A search puts none.
func (m margin) gap() int {
	if in(":-", m.prefix[len(m.prefix)-1]) {
		return 0
	}
	return 1
}

// appendByLine splits splices that were found in bare, so that the margins of text stay between their lines.
func appendByLine(split, splices []splice, text, bare []byte) []splice {
	split = slices.Grow(split, len(splices))
	for _, s := range splices {
		if bytes.Equal(text[s.from:s.to], bare[s.from:s.to]) {
			split = append(split, s)
			continue
		}
		for at, line := range lines(bare[s.from:s.to]) {
			if indent := run(line, isBlank); !blankValue(line[indent:]) && (at > 0 || !in("|>", line[0])) {
				split = append(split, splice{span{s.from + at + indent, s.from + at + len(line)}, s.with, s.doubtful})
			}
		}
	}
	return split
}
