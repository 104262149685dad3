package policy

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// compileGlob reads *, ?, ** and {a,b}. A * or ? stops at a colon, a comma and a blank, where one operand
// often names a second thing: "bot/*" must not take in the refspec bot/x:main.
func compileGlob(glob string) (*regexp.Regexp, error) {
	var pattern strings.Builder
	depth := 0
	for i := 0; i < len(glob); i++ {
		switch c := glob[i]; {
		case c == '\\' && i+1 < len(glob):
			i++
			pattern.WriteString(regexp.QuoteMeta(glob[i : i+1]))
		case glob == "*" || strings.HasPrefix(glob[i:], "**"):
			i++
			pattern.WriteString(".*")
		case c == '*':
			pattern.WriteString(`[^:,\s]*`)
		case c == '?':
			pattern.WriteString(`[^:,\s]`)
		case c == '{':
			depth++
			pattern.WriteString("(?:")
		case c == ',' && depth > 0:
			pattern.WriteByte('|')
		case c == '}' && depth > 0:
			depth--
			pattern.WriteByte(')')
		default:
			pattern.WriteString(regexp.QuoteMeta(glob[i : i+1]))
		}
	}
	compiled, err := regexp.Compile(`(?s)\A(?:` + pattern.String() + `)\z`)
	if err != nil {
		return nil, fmt.Errorf("%q is not a glob: a { is not closed, or it is not UTF-8", glob)
	}
	return compiled, nil
}

// CheckGlobs reports a glob that is malformed.
func CheckGlobs(globs ...string) error {
	for _, glob := range globs {
		if _, err := compileGlob(glob); err != nil {
			return err
		}
	}
	return nil
}

// Fits reports whether a value fits one of the globs. No wildcard after a prefix climbs out of it with "..".
func Fits(value string, globs ...string) bool {
	climbs := slices.Contains(strings.FieldsFunc(value, func(r rune) bool { return r == '/' || r == '\\' }), "..")
	return slices.ContainsFunc(globs, func(glob string) bool {
		compiled, err := compileGlob(glob)
		return err == nil && compiled.MatchString(value) && (!climbs || glob == QuoteGlob(value) || strings.Trim(glob, "*") == "")
	})
}

// QuoteGlob returns the glob that only text fits.
func QuoteGlob(text string) string {
	var glob strings.Builder
	for i := range len(text) {
		if strings.IndexByte(`\*?{},`, text[i]) >= 0 {
			glob.WriteByte('\\')
		}
		glob.WriteByte(text[i])
	}
	return glob.String()
}
