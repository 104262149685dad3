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
	byColumn := slices.ContainsFunc(c.values, func(value string) bool { return strings.Contains(value, "env") })
	byOption := strings.ContainsAny(c.bare, "eE") || strings.Contains(c.dashed, "E")
	bySecondTry := strings.Contains(c.dashed, "e") && !c.staysSystemV()
	return facts.Of(byColumn || byOption || bySecondTry), nil
}

type psCall struct {
	dashed, bare string   // the letters of options
	values       []string // of those that choose columns
	forest       bool
	selects      bool // a name follows -u or its like, which BSD's reading would refuse
}

func readPS(words []string) (c psCall) {
	for len(words) > 0 {
		word, rest := shift(words)
		if name, ok := strings.CutPrefix(word, "--"); ok {
			words = c.long(name, rest)
		} else {
			words = c.short(word, rest)
		}
	}
	return c
}

// short reads a word of letters, with or without a dash. Like long, it returns the words that it has not taken for a value.
func (c *psCall) short(word string, words []string) (rest []string) {
	const valued, selecting = "koOpqtU", "CGgsu"
	letters, dashed := strings.CutPrefix(word, "-")
	valueFollows := len(words) > 0 && !strings.HasPrefix(words[0], "-")
	endsInSelector := strings.TrimRight(letters, selecting) != letters
	switch at := strings.IndexAny(letters, valued); {
	case at >= 0:
		value := letters[at+1:]
		letters = letters[:at+1]
		if value == "" && valueFollows {
			value, words = shift(words)
		}
		if letters[at] == 'o' || letters[at] == 'O' {
			c.values = append(c.values, value)
		}
	case dashed && endsInSelector && valueFollows:
		isName := strings.Trim(words[0], "0123456789,") != ""
		c.selects = c.selects || isName
		words = words[1:]
	}
	if dashed {
		c.dashed += letters
	} else {
		c.bare += letters
	}
	return words
}

func (c *psCall) long(option string, words []string) (rest []string) {
	name, value, attached := strings.Cut(option, "=")
	valued := []string{
		"format", "sort", "user", "User", "group", "Group", "pid", "ppid", "quick-pid", "sid", "tty",
		"cols", "columns", "width", "rows", "lines", "help",
	}
	if !attached && slices.Contains(valued, name) {
		value, words = shift(words)
	}
	if name == "format" {
		c.dashed += "o"
		c.values = append(c.values, value)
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
