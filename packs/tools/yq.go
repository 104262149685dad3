package tools

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
)

// yqUses reads the expression both as Go's yq does, and as the jq that Python's hands it to.
func yqUses(s *facts.Scope) ([]string, error) {
	var u uses
	operands := s.Operands()
	if len(operands) > 0 && slices.Contains([]string{"eval", "e", "eval-all", "ea"}, operands[0]) {
		operands = operands[1:]
	}
	expression := s.Last("--expression")
	first, rest := shift(operands)
	info := s.Stat(s.Opened(first))
	isFile := info != nil && !info.IsDir()
	switch {
	case isFile && strings.HasSuffix(first, ".yq"):
		u.add(unclear)
	case expression != "" || given(s, "--from-file") || isRooted(first):
	case isFile: // to Python's it is still the program, which then must have a bracket or a bar to do anything
		if strings.ContainsAny(first, `(|$"`) || strings.HasPrefix(first, "env") && !hasDataExtension(first) {
			u.add(readJQ(first)...)
		}
	default:
		expression, operands = first, rest
	}
	u.yqExpression(expression)
	u.add(readJQ(expression)...)
	u.files(operands...)
	return u, nil
}

// isRooted reports whether a word begins as only a path does.
func isRooted(word string) bool {
	return filepath.IsAbs(word) || strings.HasPrefix(word, "/") || strings.HasPrefix(word, "~/")
}

func hasDataExtension(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name))
}

const (
	// A path takes nearly any byte, a quote too.
	yqPath  = `\."[^ "]+"|\.[^ ;}{:\[\],|.()=\n!]+`
	yqInert = `\.\.\.?|\$[\w-]+|\d+\.\d+|#[^\n]*|` + yqPath
	// Operators need no space between them.
	yqOperator  = yqVariable + `|envsubst|` + yqLoad + `|eval|system`
	yqVariable  = `(?:str)?env\([^)]+\)`
	yqLoad      = `load(?:_?(?:xml|base64|props|str))?(?:` + yqPlainName + `)?`
	yqPlainName = `\(\s*"[^"\\]*"\s*\)`
)

var yqTokens = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)` + quoted + `|` + yqInert + `|` + yqOperator) })

// yqInString is for the text of a string that holds \(expressions), where the escapes blur what is a path.
var yqInString = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\.\.\.?|\d+\.\d+|\.\w+|` + yqOperator)
})

func (u *uses) yqExpression(expression string) {
	for _, token := range yqTokens().FindAllString(expression, -1) {
		if token[0] != '"' {
			u.yqOperator(token)
		} else if at := strings.Index(token, `\(`); at >= 0 {
			for _, inner := range yqInString().FindAllString(token[at:], -1) {
				u.yqOperator(inner)
			}
		}
	}
}

func (u *uses) yqOperator(token string) {
	name, argument, _ := strings.Cut(strings.TrimSuffix(token, ")"), "(")
	switch {
	case name == "env", name == "strenv":
		u.variable(argument)
	case name == "envsubst":
		u.add(environment)
	case name == "eval":
		u.add(unclear)
	case name == "system":
		u.add(runs)
	case strings.HasPrefix(name, "load") && argument != "":
		u.add(filePrefix + strings.Trim(strings.TrimSpace(argument), `"`))
	case strings.HasPrefix(name, "load"):
		u.add(anyFile)
	}
}
