package docker

import (
	"errors"
	"regexp"
	"strings"
	"sync"
)

// maxValue keeps variables that double one another from filling the memory.
const maxValue = 64 << 10

// No error here quotes its text, which may be a secret.
var (
	errTemplate = errors.New("a path holds a variable that cannot be resolved")
	errRequired = errors.New("a path needs a variable that is not set")
)

// A variable is what is known of one. Its error counts only once something uses it.
type variable struct {
	value string
	set   bool
	err   error
}

// A lookup finds a variable by its name.
type lookup func(name string) variable

// or looks in l, and then in other.
func (l lookup) or(other lookup) lookup {
	return func(name string) variable {
		if v := l(name); v.set || v.err != nil {
			return v
		}
		return other(name)
	}
}

var leadingName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i)[_a-z][_a-z0-9]*`) })

// interpolate fills in $$, $name, ${name} and ${name:-word} with its kin, as compose does.
func interpolate(text string, find lookup) (string, error) {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "$")
		out.WriteString(before)
		if out.Len() > maxValue {
			return "", errTemplate
		}
		if !found {
			return out.String(), nil
		}
		var v variable
		v, text = reference(rest, find)
		if v.err != nil {
			return "", v.err
		}
		out.WriteString(v.value)
	}
}

// reference reads what follows a dollar sign.
func reference(text string, find lookup) (v variable, rest string) {
	if name := leadingName().FindString(text); name != "" {
		return find(name), text[len(name):]
	}
	if !strings.HasPrefix(text, "{") {
		return variable{value: "$"}, strings.TrimPrefix(text, "$")
	}
	end := closingBrace(text)
	if end < 0 {
		return variable{err: errTemplate}, ""
	}
	return braced(text[1:end], find), text[end+1:]
}

// closingBrace returns -1 also where compose loses count: at a line's end, in {{ and in {}.
func closingBrace(text string) int {
	const maxDepth = 16
	depth := 0
	for i := range len(text) {
		switch {
		case text[i] == '\n' || depth > maxDepth || strings.HasPrefix(text[i:], "{{") || strings.HasPrefix(text[i:], "{}"):
			return -1
		case text[i] == '{':
			depth++
		case text[i] == '}' && depth == 1:
			return i
		case text[i] == '}':
			depth--
		}
	}
	return -1
}

// braced evaluates what stands between ${ and }.
func braced(expression string, find lookup) variable {
	name := leadingName().FindString(expression)
	operation, emptyIsUnset := strings.CutPrefix(expression[len(name):], ":")
	switch {
	case name == "":
		return variable{err: errTemplate}
	case name == expression:
		return find(name)
	case strings.IndexAny(operation, "-+?") != 0:
		return variable{err: errTemplate}
	}
	v, operator, word := find(name), operation[0], operation[1:]
	present := v.set && (v.value != "" || !emptyIsUnset)
	switch {
	case v.err != nil:
	case operator == '?' && !present:
		v.err = errRequired
	case operator == '-' && !present, operator == '+' && present:
		v.value, v.err = interpolate(word, find)
	}
	return v
}

// stackMisreads matches what `docker stack`, which has an older parser, reads in another way than compose.
var stackMisreads = sync.OnceValue(func() *regexp.Regexp {
	const (
		opening        = `\$\{\w+:?`
		nested         = `[-?][^}]*[${]`
		laterOperator  = `[-?][^}]*:-`
		dashInRequired = `\?[^}]*-`
	)
	return regexp.MustCompile(opening + `(?:` + nested + `|` + laterOperator + `|` + dashInRequired + `)`)
})
