package redact

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Structure says where secret values stand in a command's output. Packs
// declare them; docs/redaction.md has an example of each use.
type Structure struct {
	// When limits it to objects that have all these fields with these values.
	When map[string]string `yaml:"when,omitempty"`
	// Named limits it to objects in which this field holds a secret-looking name.
	Named string `yaml:"named,omitempty"`
	// Mask lists paths at and below which every value is masked.
	Mask []string `yaml:"mask,omitempty"`
	// Keep is a regular expression for the keys, or with Line the lines, that are known to hold no secret.
	// With Scan it is for the collections whose keys are the names of things.
	Keep string `yaml:"keep,omitempty"`
	// Marks is a field that says which parts of the Mask paths are secret.
	Marks string `yaml:"marks,omitempty"`
	// Scan lists paths below which values with secret-looking names are masked.
	Scan []string `yaml:"scan,omitempty"`
	// Line is a regular expression with a group "value" and perhaps a group "name". After (?m) it spans lines.
	Line string `yaml:"line,omitempty"`
	// Commands asks for what a Writer always does, which is to mask the secrets in command lines.
	Commands bool `yaml:"commands,omitempty"`
	// Diff is a regular expression for the names of files in a unified diff.
	Diff string `yaml:"diff,omitempty"`

	wellKnown  bool // it is tried on any output, so an object that is cut off needs more than a field's name to count
	onlyBase64 bool // for a Diff that goes by no more than a guess at the file
}

// Check reports a mistake in the declaration.
func (s Structure) Check() error {
	_, err := s.compile()
	return err
}

// A rule is a Structure that is ready for use.
type rule struct {
	Structure
	mask, scan [][]string
	heads      []string       // the first field of each path; "*" if it has none
	when       [][2]string    // When, as fields and values: a map is slow to go through for each object
	field      string         // one that its condition looks at
	pattern    *regexp.Regexp // Line or Diff
	keep       *regexp.Regexp
}

func (s Structure) compile() (r rule, err error) {
	r.Structure, r.field = s, s.Named
	for field, value := range s.When {
		r.field, r.when = max(r.field, field), append(r.when, [2]string{field, value})
	}
	paths := len(s.Mask) + len(s.Scan)
	switch {
	case (s.Line != "" || s.Commands) && (paths+len(s.When) > 0 || s.Named+s.Marks+s.Diff != ""), s.Commands && s.Line+s.Keep != "":
		return r, errors.New("each of line and commands stands alone: put the other fields in a structure of their own")
	case s.Line == "" && !s.Commands && paths == 0:
		return r, errors.New("a structure needs mask, scan, line or commands")
	case s.Diff != "" && (len(s.Scan)+len(s.When) > 0 || s.Marks+s.Keep != ""):
		return r, errors.New("diff goes with mask and named only")
	case s.Marks != "" && len(s.Scan) > 0:
		return r, errors.New("marks goes with mask, not with scan")
	}
	for i, text := range slices.Concat(s.Mask, s.Scan) {
		path, head := strings.Split(text, "."), "*"
		if text == "." {
			path = nil
		} else if head = path[0]; slices.ContainsFunc(path, badField) {
			return r, fmt.Errorf("path %q: write field names or * joined by dots, such as items.*.data", text)
		}
		if r.heads = append(r.heads, head); i < len(s.Mask) {
			r.mask = append(r.mask, path)
		} else {
			r.scan = append(r.scan, path)
		}
	}
	if s.Line+s.Diff != "" {
		if r.pattern, err = compilePattern(s.Line + s.Diff); err != nil {
			return r, err
		}
	}
	if s.Keep != "" {
		if r.keep, err = compilePattern(s.Keep); err != nil {
			return r, err
		}
	}
	if s.Line != "" && r.pattern.SubexpIndex("value") < 0 {
		return r, fmt.Errorf("line %q has no group (?P<value>...) to mask", s.Line)
	}
	return r, nil
}

// conditional reports whether the rule holds for some objects only.
func (r *rule) conditional() bool { return len(r.When) > 0 || r.Named != "" }

func (r *rule) keeps(text []byte) bool { return r.keep != nil && r.keep.Match(text) }

func badField(f string) bool { return f == "" || f != "*" && strings.ContainsAny(f, "*[]") }

var patterns sync.Map // only packs add to it

func compilePattern(expr string) (*regexp.Regexp, error) {
	if re, ok := patterns.Load(expr); ok {
		return re.(*regexp.Regexp), nil
	}
	re, err := regexp.Compile(expr)
	if err == nil {
		patterns.Store(expr, re)
	}
	return re, err
}

// couldMatch is the quick check that saves parsing.
func (r *rule) couldMatch(text []byte) bool {
	if r.wellKnown && !r.namedIn(text) {
		return false
	}
	return slices.ContainsFunc(r.heads, func(head string) bool { return head == "*" || hasWord(text, head) })
}

// namedIn reports whether text has the words by which the rule knows its objects.
func (r *rule) namedIn(text []byte) bool {
	for _, pair := range r.when {
		if !hasWord(text, pair[1]) {
			return false
		}
	}
	return hasWord(text, cmp.Or(r.Marks, r.field, r.heads[0]))
}

// hasWord reports whether word is in text, other than as the end of a longer word.
func hasWord(text []byte, word string) bool {
	for i := 0; ; i++ {
		n := indexWord(text[i:], word)
		if n < 0 {
			return false
		}
		if i += n; !midWord(text, i) || bytes.IndexByte(text[max(i-6, 0):i], '\\') >= 0 {
			return true
		}
	}
}
