package tools

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// psEnvironments has a value if ps may print the processes' variables. BSD's e does, and macOS's -E. To procps -e
// means every process, unless the call is no sound System V one: then it tries all the words again as BSD's.
func psEnvironments(s *facts.Scope) ([]string, error) {
	c := readPS(s.Words())
	column := slices.ContainsFunc(c.values, func(value string) bool { return strings.Contains(value, "env") })
	return facts.Of(column || strings.ContainsAny(c.bare, "eE") || strings.Contains(c.dashed, "E") || strings.Contains(c.dashed, "e") && !c.staysSystemV()), nil
}

type psCall struct {
	dashed, bare string   // the letters of options
	values       []string // of those that choose columns
	forest       bool
	selects      bool // a name follows -u or its like, which BSD's reading would refuse
}

func readPS(words []string) (c psCall) {
	for len(words) > 0 {
		var word string
		word, words = shift(words)
		if name, ok := strings.CutPrefix(word, "--"); ok {
			words = c.long(name, words)
			continue
		}
		letters, dashed := strings.CutPrefix(word, "-")
		next, rest := shift(words)
		takes := !strings.HasPrefix(next, "-") && len(words) > 0
		if at := strings.IndexAny(letters, "koOpqtU"); at >= 0 {
			value := letters[at+1:]
			if letters = letters[:at+1]; value == "" && takes {
				value, words = next, rest
			}
			if strings.ContainsAny(letters[at:], "oO") {
				c.values = append(c.values, value)
			}
		} else if dashed && takes && strings.TrimRight(letters, "CGgsu") != letters {
			c.selects, words = c.selects || strings.Trim(next, "0123456789,") != "", rest
		}
		if dashed {
			c.dashed += letters
		} else {
			c.bare += letters
		}
	}
	return c
}

func (c *psCall) long(option string, words []string) (rest []string) {
	name, value, attached := strings.Cut(option, "=")
	valued := []string{"format", "sort", "user", "User", "group", "Group", "pid", "ppid", "quick-pid", "sid", "tty", "cols", "columns", "width", "rows", "lines", "help"}
	if !attached && slices.Contains(valued, name) {
		value, words = shift(words)
	}
	if name == "format" {
		c.dashed, c.values = c.dashed+"o", append(c.values, value)
	}
	if name == "context" { // one more format
		c.dashed += "Z"
	}
	c.forest = c.forest || name == "forest"
	return words
}

// staysSystemV knows the everyday options, and which of them conflict.
func (c psCall) staysSystemV() bool {
	has := func(letters string) bool { return strings.ContainsAny(c.dashed, letters) }
	layouts := strings.Count(c.dashed, "L") + strings.Count(c.dashed, "T")
	if c.forest || has("H") {
		layouts++
	}
	known := strings.Trim(c.dashed, "AaefFjlwHLTop") == ""
	conflict := layouts > 1 || has("o") && has("fjlLT")
	return c.selects || has("AFy") || known && !conflict
}
