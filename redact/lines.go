package redact

import (
	"maps"
	"strings"
)

// This file applies a Line rule, which is a regular expression for text output.

// findInLines appends the splices for a Line rule. A value that ends its line goes on over the
// lines that are aligned under it, or that form a YAML block.
func (r *rule) findInLines(splices []splice, text []byte) []splice {
	pieces := lines(text)
	if strings.HasPrefix(r.Line, "(?m)") { // it is tried on the whole text
		pieces = maps.All(map[int][]byte{0: text})
	}
	nameGroup, valueGroup := r.pattern.SubexpIndex("name"), r.pattern.SubexpIndex("value")
	isJSON := startsJSON(text)

	const none = -1
	openIndent := none // lines that are indented further than this continue the last value
	for at, line := range pieces {
		indent := run(line, isBlank)
		if openIndent != none && indent == len(line) {
			continue
		}
		if openIndent != none && indent > openIndent {
			splices[len(splices)-1].to = at + len(line)
			continue
		}
		openIndent = none
		for _, match := range r.pattern.FindAllSubmatchIndex(line, -1) {
			value := submatch(match, valueGroup)
			if !r.masksInLine(line, submatch(match, nameGroup), value) {
				continue
			}
			if isJSON && line[value.from] != '"' { // the value must not take its string's quote along
				value.to = max(value.from+1, min(value.to, quoteAfter(line, value.from, inOneLine)))
			}
			splices = append(splices, masks(at+value.from, at+value.to))
			if value.to == len(line) && in("|>", line[value.from]) {
				openIndent = indent
			} else if value.to == len(line) {
				openIndent = max(value.from-1, indent)
			}
		}
	}
	return splices
}

// unmatched is the span of a group that the expression lacks, or that took no part in a match.
var unmatched = span{-1, -1}

func submatch(match []int, group int) span {
	if group < 0 {
		return unmatched
	}
	return span{match[2*group], match[2*group+1]}
}

// masksInLine reports whether a match holds a secret. With a name, that must look secret.
func (r *rule) masksInLine(line []byte, name, value span) bool {
	if value == unmatched || blankValue(value.of(line)) || r.keeps(line) {
		return false
	}
	return name == unmatched || SecretName(string(name.of(line))) && !plainSetting(value.of(line))
}
