package redact

import (
	"bytes"
	"maps"
	"slices"
	"strings"
)

// findInLines applies a Line rule. A value that ends its line goes on over the
// lines that are aligned under it, or that form a YAML block.
func (r *rule) findInLines(splices []splice, text []byte) []splice {
	name, value := 2*r.pattern.SubexpIndex("name"), 2*r.pattern.SubexpIndex("value")
	open := -1 // lines that are indented further than this continue a value
	pieces, isJSON := lines(text), startsJSON(text)
	if strings.HasPrefix(r.Line, "(?m)") {
		pieces = maps.All(map[int][]byte{0: text})
	}
	for at, line := range pieces {
		indent := run(line, isBlank)
		if open >= 0 && indent == len(line) {
			continue
		}
		if open >= 0 && indent > open {
			splices[len(splices)-1].to = at + len(line)
			continue
		}
		open = -1
		for _, m := range r.pattern.FindAllSubmatchIndex(line, -1) {
			from, to := m[value], m[value+1]
			if from < 0 || blankValue(line[from:to]) || r.keeps(line) {
				continue
			}
			if name > 0 && m[name] >= 0 && (!SecretName(string(line[m[name]:m[name+1]])) || plainSetting(line[from:to])) {
				continue
			}
			if isJSON && line[from] != '"' { // the value must not take its string's quote along
				to = max(from+1, min(to, quoteAfter(line, from, inOneLine)))
			}
			splices = append(splices, masks(at+from, at+to))
			if to == len(line) && in("|>", line[from]) {
				open = indent
			} else if to == len(line) {
				open = max(from-1, indent)
			}
		}
	}
	return splices
}

type diffLine int

const (
	diffHeader diffLine = iota
	diffRange           // @@ -1,7 +1,7 @@
	diffBody
	diffDoubt // from a line that has no place in a hunk: the diff may go on, or something else may have begun
)

// diffLines yields each line's offset, text and role in a unified diff.
func diffLines(text []byte, yield func(at int, line []byte, role diffLine)) {
	role := diffHeader
	for at, line := range lines(text) {
		switch {
		case hasPrefix(line, "@@ "):
			role = diffRange
		case hasPrefix(line, "diff "),
			hasPrefix(line, "--- ") && hasPrefix(text[min(indexFrom(text, at, '\n')+1, len(text)):], "+++ "):
			role = diffHeader
		case role != diffHeader && (len(line) > 0 && !in(" +-\\", line[0]) || indicator(line, 0, "---")):
			role = diffDoubt
		case role == diffRange:
			role = diffBody
		}
		yield(at, line, role)
	}
}

// findInDiff applies a Diff rule.
func (r *rule) findInDiff(splices []splice, text []byte) []splice {
	var old, now outline
	wanted, last := true, diffBody // a hunk of an unnamed file may be of any
	diffLines(text, func(at int, line []byte, role diffLine) {
		switch {
		case role == diffHeader:
			wanted = wanted && last == diffHeader || r.pattern.Match(line)
		case role == diffRange:
			old, now = outline{}, outline{}
		case len(line) > 1 && !in(" +-", line[0]):
			wanted = wanted || r.pattern.Match(line)
		case wanted && len(line) > 1:
			from := len(line)
			if line[0] != '+' {
				from = old.secretFrom(r, line[1:]) + 1
			}
			if line[0] != '-' {
				from = min(from, now.secretFrom(r, line[1:])+1)
			}
			if v := line[from:]; !blankValue(v) && !isDifferMask(v) && (!r.onlyBase64 || isBase64Text(v)) {
				splices = append(splices, masks(at+from, at+len(line)))
			}
		}
		last = role
	})
	return splices
}

// isDifferMask reports whether v is the mask of a program that compares Secrets. It says what changed.
func isDifferMask(v []byte) bool { return hasPrefix(bytes.TrimPrefix(v, []byte("'")), "***") }

func isBase64Text(v []byte) bool {
	value := string(bytes.Trim(v, `"'`))
	return len(value) >= gram && !slices.Equal(withDecoded(value), []string{value})
}

// An outline follows the keys above each line on one side of a hunk.
type outline struct {
	keys     []outlineKey
	rooted   bool // a top-level key has been seen
	harmless bool // the last name of a Named rule was not secret
}

type outlineKey struct {
	indent int
	name   string
	secret bool // it has a masked value, which deeper lines continue
}

// secretFrom returns the offset in line from which it is secret, or its length.
// Where the hunk does not show enough to tell, it is.
func (o *outline) secretFrom(r *rule, line []byte) int {
	indent := run(line, isBlank)
	if indent == len(line) {
		return indent
	}
	at := indent
	for hasPrefix(line[at:], "- ") {
		at += 1 + run(line[at+1:], isBlank)
	}
	for len(o.keys) > 0 && o.keys[len(o.keys)-1].indent >= at {
		o.keys = o.keys[:len(o.keys)-1]
	}
	if len(o.keys) > 0 && o.keys[len(o.keys)-1].secret {
		return indent
	}
	if at > indent {
		o.keys, o.harmless = append(o.keys, outlineKey{indent: at - 1, name: "*"}), false
	}
	key, value, isKey := readKey(line, at)
	if value += run(line[value:], isBlank); isKey {
		o.keys = append(o.keys, outlineKey{indent: at, name: string(bytes.Trim(line[key.from:key.to], `"'`))})
		o.rooted = o.rooted || at == 0
	}
	secret := !o.rooted || slices.ContainsFunc(r.mask, o.within)
	if r.Named != "" {
		name := string(line[key.from:key.to])
		if name == r.Named {
			o.harmless = !SecretName(string(line[value:]))
		}
		secret = !o.harmless && slices.Contains(r.heads, name)
	}
	if !secret || value == len(line) {
		return len(line)
	}
	if isKey {
		o.keys[len(o.keys)-1].secret = true
	}
	return value
}

// within reports whether the current line is at or below a path.
func (o *outline) within(path []string) bool {
	return len(o.keys) >= len(path) && slices.EqualFunc(path, o.keys[:len(path)], func(field string, k outlineKey) bool {
		return field == "*" || field == k.name
	})
}
