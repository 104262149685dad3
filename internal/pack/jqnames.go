package pack

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/cligate/cligate/internal/suggest"
)

// jqNames are what a jq fact names in so many words. A misspelt one gives no value, and the rule that rests on it never applies.
type jqNames struct{ options, facts, commands []string }

// namesIn reads the program as gojq prints it, which has no comments and one way to space things.
func namesIn(program string) (n jqNames) {
	query, err := gojq.Parse(program)
	if err != nil || strings.HasPrefix(program, "go:") {
		return n
	}
	const (
		word    = `"[^"\\]*"`
		words   = word + `(?:, ` + word + `)*`
		value   = `(?:\[` + words + `\]|` + word + `)`
		part    = `\[-?\d+\]|\[0?:\d+\]| \| join\(" "\)` // [0], [:2] or | join(" ")
		subject = `\bcommand(` + part + `)?\)?`
		equals  = ` [!=]= (` + value + `)`
		among   = ` \| IN\((` + value + `(?:, ` + value + `)*)\)`
		end     = `(?:[),\]]| [^+]|$)` // nothing is added to the value
		test    = `(?:` + equals + `|` + among + `)` + end
	)
	text := query.String()
	find := func(pattern, text string) [][]string {
		return regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1)
	}
	literals := func(text string) (all []string) {
		for _, m := range find(word, text) {
			all = append(all, strings.Trim(m[0], `"`))
		}
		return all
	}
	for _, m := range find(`\boption\((`+words+`)\)`, text) {
		n.options = append(n.options, literals(m[1])...)
	}
	if find(`\boption\([$.]`, text) != nil && !strings.Contains(text, "run(") { // it goes through a list of them
		for _, m := range find(`"(--?\w[\w-]*)"`, text) {
			n.options = append(n.options, m[1])
		}
	}
	for _, m := range find(`\bfact\((`+words+`)\)`, text) {
		n.facts = append(n.facts, literals(m[1])...)
	}
	for _, m := range find(`(?:^|[^.$\w])`+subject+test, text) {
		for _, each := range find(value, m[2]+m[3]) {
			n.commands = append(n.commands, patternFor(m[1], strings.Join(literals(each[0]), " ")))
		}
	}
	return n
}

// patternFor returns the commands of which a part, such as [0] or [:2], is these words.
func patternFor(part, words string) string {
	switch index, err := strconv.Atoi(strings.Trim(part, "[]")); {
	case strings.Contains(part, ":"):
		return words + " **"
	case err != nil:
		return words
	case index < 0:
		return "** " + words + " **"
	default:
		return strings.Repeat("* ", min(index, 20)) + words + " **"
	}
}

// lintNamesInFacts finds the options, facts and commands that the pack's own facts name and that it lacks.
func (p *Pack) lintNamesInFacts() (problems []error) {
	programs := p.Facts
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		if !p.defines("facts", name) {
			continue
		}
		for _, err := range p.lacks(namesIn(programs[name])) {
			problems = append(problems, fmt.Errorf("%s: the fact %s: %w", p.At("facts", name), name, err))
		}
	}
	return problems
}

func (p *Pack) lacks(n jqNames) (problems []error) {
	for _, name := range n.facts {
		if !p.HasFact(name) {
			hint := suggest.Phrase(name, slices.Sorted(maps.Keys(p.Facts)))
			problems = append(problems, fmt.Errorf("the pack has no fact %q%s", name, hint))
		}
	}
	if len(n.options)+len(n.commands) == 0 {
		return problems
	}
	commands, err := p.Policy.Commands()
	if err != nil {
		return append(problems, err)
	}
	options := map[string]bool{}
	for _, c := range commands {
		for o := range c.Options() {
			for _, name := range o.Names {
				options[name] = true
			}
		}
	}
	for _, name := range n.options {
		if !options[name] {
			hint := suggest.Phrase(name, slices.Sorted(maps.Keys(options)))
			problems = append(problems, fmt.Errorf("no command has the option %s%s", name, hint))
		}
	}
	for _, pattern := range n.commands {
		if !matchesAny(pattern, commands) {
			problems = append(problems, p.Policy.NoCommand(strings.TrimSuffix(pattern, " **")))
		}
	}
	return problems
}
