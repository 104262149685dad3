package tools

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/itchyny/gojq"

	"github.com/cligate/cligate/internal/facts"
)

func jqUses(s *facts.Scope) ([]string, error) {
	var u uses
	program, files := shift(jqOperands(s))
	if given(s, "--from-file") {
		u.files(program)
		program = programIn(s, program, &u)
	}
	u.add(readJQ(program)...)
	u.files(files...)
	return u, nil
}

// jqOperands leaves out those that --args makes into values.
func jqOperands(s *facts.Scope) []string {
	operands, words := s.Operands(), s.Words()
	for _, option := range []string{"--args", "--jsonargs"} {
		at := slices.Index(words, option)
		if at < 0 || !given(s, option) {
			continue
		}
		values := words[at+1:]
		if !slices.ContainsFunc(values, func(word string) bool { return strings.HasPrefix(word, "-") }) {
			before := max(len(operands)-len(values), 1) // the first is the program, wherever it stands
			return operands[:min(before, len(operands))]
		}
	}
	return operands
}

// programIn reads only the workspace, and the call's input.
func programIn(s *facts.Scope, file string, u *uses) string {
	if file == "-" { // jq opens a file with that name
		file = "./-"
	}
	if file == "/dev/stdin" || s.InWorkspace(file) {
		if text, found, _ := s.Read(s.Opened(file)); found {
			return text
		}
	}
	u.add(unclear)
	return ""
}

const quoted = `"(?:[^"\\]|\\.)*"`

// jqReaches matches the words without which a program sees nothing but its input.
var jqReaches = sync.OnceValue(func() *regexp.Regexp {
	const (
		notInName = `(?:^|[^.\w$])` // .env is a field, and $env a variable of the program's own
		keyword   = `(?:env|import|include|modulemeta)\b`
	)
	return regexp.MustCompile(notInName + keyword + `|\bENV\b`)
})

var jqString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)` + quoted) })

// withoutStrings empties the strings of a program, unless a comment or an expression in one makes them hard to tell.
func withoutStrings(program string) string {
	if !strings.Contains(program, `"`) || strings.Contains(program, "#") || strings.Contains(program, `\(`) {
		return program
	}
	return jqString().ReplaceAllString(program, `""`)
}

func readJQ(program string) (u uses) {
	if !jqReaches().MatchString(withoutStrings(program)) {
		return nil
	}
	query, err := gojq.Parse(program)
	// The versions of jq differ on where such a comment ends.
	oddComment := strings.Contains(program, "#") && (strings.Contains(program, "\\\n") || strings.Contains(program, "\r"))
	if err != nil || oddComment || strings.Contains(program, "\x00") {
		return uses{unclear}
	}
	if len(query.Imports) > 0 {
		u.add(anyFile)
	}
	u.jqNode(reflect.ValueOf(query))
	return u
}

// jqNode goes through a syntax tree, for which gojq has no visitor.
func (u *uses) jqNode(node reflect.Value) {
	switch node.Kind() {
	case reflect.Slice:
		for i := range node.Len() {
			u.jqNode(node.Index(i))
		}
	case reflect.Pointer:
		if node.IsNil() {
			return
		}
		u.jqLook(node)
		for _, field := range node.Elem().Fields() {
			u.jqNode(field)
		}
	}
}

func (u *uses) jqLook(node reflect.Value) {
	switch node := node.Interface().(type) {
	case *gojq.Func:
		if node.Name == "modulemeta" {
			u.add(anyFile)
		}
	case *gojq.ObjectKeyVal:
		if node.Key == "$ENV" {
			u.add(environment)
		}
	case *gojq.Term:
		if isEnvironment(node) && len(node.SuffixList) > 0 {
			u.jqIndex(node.SuffixList[0].Index)
		} else if isEnvironment(node) {
			u.add(environment)
		}
	case *gojq.Query: // env | .NAME
		if node.Op == gojq.OpPipe && isEnvironment(node.Left.Term) {
			first := node.Right
			for first.Left != nil {
				first = first.Left
			}
			u.jqIndex(first.Term.Index)
		}
	}
}

func isEnvironment(t *gojq.Term) bool {
	return t != nil && t.Func != nil && (t.Func.Name == "env" || t.Func.Name == "$ENV")
}

// jqIndex notes a look into the environment, as .NAME, ."NAME" or .["NAME"].
func (u *uses) jqIndex(index *gojq.Index) {
	switch {
	case index == nil:
		u.add(environment)
	case index.Name != "":
		u.variable(index.Name)
	case index.Str != nil:
		u.variable(index.Str.Str)
	case index.Start != nil && index.Start.Term != nil && index.Start.Term.Str != nil:
		u.variable(index.Start.Term.Str.Str)
	default:
		u.add(environment)
	}
}
