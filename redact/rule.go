package redact

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A rule is a Structure that is ready for use.
type rule struct {
	Structure
	mask, scan [][]string     // the paths, split at their dots
	heads      []string       // the first field of each path; "*" if it has none
	when       []condition    // When as a list: a map is slow to go through for each object
	field      string         // one that its condition looks at
	pattern    *regexp.Regexp // Line or Diff
	keep       *regexp.Regexp
}

// A condition is a field and the value that it must have.
type condition struct{ field, value string }

func (s Structure) compile() (r rule, err error) {
	r.Structure, r.field = s, s.Named
	if err := s.checkFields(); err != nil {
		return r, err
	}
	for field, value := range s.When {
		r.when = append(r.when, condition{field, value})
		r.field = max(r.field, field) // any will do, if it is the same each time
	}
	r.mask, err = r.splitPaths(s.Mask)
	if err != nil {
		return r, err
	}
	r.scan, err = r.splitPaths(s.Scan)
	if err != nil {
		return r, err
	}
	r.pattern, err = compilePattern(cmp.Or(s.Line, s.Diff))
	if err != nil {
		return r, err
	}
	r.keep, err = compilePattern(s.Keep)
	if err != nil {
		return r, err
	}
	if s.Line != "" && r.pattern.SubexpIndex("value") < 0 {
		return r, fmt.Errorf("line %q has no group (?P<value>...) to mask", s.Line)
	}
	return r, nil
}

// splitPaths returns the fields of each path, and adds its first to the rule's heads.
func (r *rule) splitPaths(texts []string) (paths [][]string, err error) {
	for _, text := range texts {
		if text == "." { // the object itself
			paths, r.heads = append(paths, nil), append(r.heads, "*")
			continue
		}
		path := strings.Split(text, ".")
		if slices.ContainsFunc(path, badField) {
			return nil, fmt.Errorf("path %q: write field names or * joined by dots, such as items.*.data", text)
		}
		paths, r.heads = append(paths, path), append(r.heads, path[0])
	}
	return paths, nil
}

func badField(f string) bool { return f == "" || f != "*" && strings.ContainsAny(f, "*[]") }

// patterns keeps each compiled expression. Only packs add to it, so it stays small.
var patterns sync.Map

// compilePattern returns nil for an empty expression.
func compilePattern(expr string) (*regexp.Regexp, error) {
	if expr == "" {
		return nil, nil
	}
	if re, ok := patterns.Load(expr); ok {
		return re.(*regexp.Regexp), nil
	}
	re, err := regexp.Compile(expr)
	if err == nil {
		patterns.Store(expr, re)
	}
	return re, err
}

// conditional reports whether the rule holds for some objects only.
func (r *rule) conditional() bool { return len(r.When) > 0 || r.Named != "" }

func (r *rule) keeps(text []byte) bool { return r.keep != nil && r.keep.Match(text) }

// couldMatch reports whether text has the words that the rule needs. If not, it need not be parsed.
func (r *rule) couldMatch(text []byte) bool {
	if r.wellKnown && !r.namedIn(text) {
		return false
	}
	return slices.ContainsFunc(r.heads, func(head string) bool { return head == "*" || hasWord(text, head) })
}

// namedIn reports whether text has the words by which the rule knows its objects.
func (r *rule) namedIn(text []byte) bool {
	for _, c := range r.when {
		if !hasWord(text, c.value) {
			return false
		}
	}
	return hasWord(text, cmp.Or(r.Marks, r.field, r.heads[0]))
}

// hasWord reports whether word is in text, other than as the end of a longer word: "metadata" has no "data".
func hasWord(text []byte, word string) bool {
	for i := 0; ; i++ {
		n := indexWord(text[i:], word)
		if n < 0 {
			return false
		}
		i += n
		// The letters before it may be those of an escape, as in \ndata.
		if !midWord(text, i) || hasByte(text[max(i-len(`\u000a`), 0):i], '\\') {
			return true
		}
	}
}
