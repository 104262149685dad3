package redact

import (
	"bytes"
	"slices"
)

// This file applies a Diff rule to a unified diff of YAML. A hunk may start in the middle of a document,
// so it is not parsed. Only the keys above each line are followed, and what they do not rule out is masked.

// A diffRole is what a line is in a unified diff.
type diffRole int

const (
	diffHeader diffRole = iota
	diffRange           // @@ -1,7 +1,7 @@
	diffBody
	diffDoubt // from a line that has no place in a hunk: the diff may go on, or something else may have begun
)

func hasHunks(text []byte) bool {
	first := bytes.Index(text, []byte("@@ ")) // which is found far sooner than what begins with a line end
	return first == 0 || first > 0 && contains(text[first-1:], "\n@@ ")
}

// diffLines calls visit with each line's offset, text and role.
func diffLines(text []byte, visit func(at int, line []byte, role diffRole)) {
	role := diffHeader
	for at, line := range lines(text) {
		switch {
		case hasPrefix(line, "@@ "):
			role = diffRange
		case hasPrefix(line, "diff "), hasPrefix(line, "--- ") && hasPrefix(afterFirstLine(text[at:]), "+++ "):
			role = diffHeader
		case role != diffHeader && !fitsHunk(line):
			role = diffDoubt
		case role == diffRange:
			role = diffBody
		}
		visit(at, line, role)
	}
}

func afterFirstLine(text []byte) []byte {
	_, rest, _ := bytes.Cut(text, []byte("\n"))
	return rest
}

// fitsHunk reports whether a line is empty or starts with a mark. A "---" more likely starts a document of YAML.
func fitsHunk(line []byte) bool {
	return len(line) == 0 || in(` +-\`, line[0]) && !indicator(line, 0, "---")
}

// findInDiff appends the splices for a Diff rule.
func (r *rule) findInDiff(splices []splice, text []byte) []splice {
	var h hunk
	wanted, last := true, diffBody // a hunk of an unnamed file may be of any
	diffLines(text, func(at int, line []byte, role diffRole) {
		switch {
		case role == diffHeader: // any of its lines may name the file
			wanted = wanted && last == diffHeader || r.pattern.Match(line)
		case role == diffRange:
			h = hunk{}
		case len(line) <= 1: // no more than a mark
		case !in(" +-", line[0]):
			wanted = wanted || r.pattern.Match(line)
		case wanted:
			from := h.read(r, line)
			if r.masksInDiff(line[from:]) {
				splices = append(splices, masks(at+from, at+len(line)))
			}
		}
		last = role
	})
	return splices
}

func (r *rule) masksInDiff(v []byte) bool {
	return !blankValue(v) && !isDifferMask(v) && (!r.onlyBase64 || isBase64Text(v))
}

// isDifferMask reports whether v is the mask of a program that compares Secrets, such as '*** (after)'. It says what changed.
func isDifferMask(v []byte) bool { return hasPrefix(v, "***") || hasPrefix(v, "'***") }

func isBase64Text(v []byte) bool {
	value := string(bytes.Trim(v, `"'`))
	return len(value) >= gram && !slices.Equal(withDecoded(value), []string{value})
}

// A hunk has an outline for the old file and one for the new.
type hunk struct{ old, now outline }

// read takes the next line, with its mark. It returns the offset from which that is secret in either file, or its length.
func (h *hunk) read(r *rule, line []byte) int {
	mark, content := line[0], line[1:]
	from := len(content)
	if mark != '+' {
		from = h.old.read(r, content)
	}
	if mark != '-' {
		from = min(from, h.now.read(r, content))
	}
	return 1 + from
}

// An outline follows the keys above each line on one side of a hunk.
type outline struct {
	keys     []outlineKey
	rooted   bool // a top-level key has been seen, so keys is the whole path
	harmless bool // the last name of a Named rule was not secret
}

type outlineKey struct {
	indent int
	name   string // "*" for a list's item
	secret bool   // it has a masked value, which deeper lines continue
}

// read takes the next line. It returns the offset from which that is secret, or its length.
// Where the hunk does not show enough to tell, it is secret.
func (o *outline) read(r *rule, line []byte) int {
	indent := run(line, isBlank)
	if indent == len(line) {
		return indent
	}
	column := indent
	for hasPrefix(line[column:], "- ") {
		column = skip(line, column+1, isBlank)
	}
	for len(o.keys) > 0 && o.innermost().indent >= column {
		o.keys = o.keys[:len(o.keys)-1]
	}
	if len(o.keys) > 0 && o.innermost().secret {
		return indent
	}
	if column > indent { // a new item
		o.keys = append(o.keys, outlineKey{indent: column - 1, name: "*"})
		o.harmless = false
	}

	key, afterKey, isKey := readKey(line, column)
	value := skip(line, afterKey, isBlank)
	if isKey {
		o.keys = append(o.keys, outlineKey{indent: column, name: string(bytes.Trim(key.of(line), `"'`))})
		o.rooted = o.rooted || column == 0
	}
	if r.Named != "" && string(key.of(line)) == r.Named {
		o.harmless = !SecretName(string(line[value:]))
	}
	if value == len(line) || !o.isSecret(r, key.of(line)) {
		return len(line)
	}
	if isKey {
		o.innermost().secret = true
	}
	return value
}

func (o *outline) innermost() *outlineKey { return &o.keys[len(o.keys)-1] }

// isSecret reports whether the rule may mask the value of the current line, which has this key or none.
func (o *outline) isSecret(r *rule, key []byte) bool {
	if r.Named != "" {
		return !o.harmless && slices.Contains(r.heads, string(key))
	}
	return !o.rooted || slices.ContainsFunc(r.mask, o.within)
}

// within reports whether the current line is at or below a path.
func (o *outline) within(path []string) bool {
	fits := func(field string, k outlineKey) bool { return field == "*" || field == k.name }
	return len(o.keys) >= len(path) && slices.EqualFunc(path, o.keys[:len(path)], fits)
}
