package policy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const maxAliasDepth = 10

// expand returns the readings of argv with the user's aliases spelled out. The expanded line is the
// one that runs, so an alias cannot change between the verdict and the run. opaque says why the
// command cannot be seen into, if so.
func (p *Policy) expand(argv []string, w World) (readings []*Call, opaque string, err error) {
	for depth := 0; ; depth++ {
		if readings, err = p.readings(argv); err != nil {
			return nil, "", err
		}
		call := readings[0]
		switch {
		case p.Grammar == Relay:
			return p.sent(readings, w)
		case p.root.Traits&Sends != 0:
			return p.named(readings, w)
		case !call.Stray && !p.AliasesShadow:
			return readings, "", nil
		}
		p.move(call, w)
		aliases, err := w.fact("aliases", call)
		if err != nil {
			return readings, "the user's aliases cannot be read: " + err.Error(), nil
		}
		words := call.Words()
		for n := 1; p.AliasesShadow && n <= len(call.Command.Path); n++ {
			if _, ok := findAlias(aliases, words[:n]); ok {
				return readings, fmt.Sprintf("a user's alias replaces %s", strings.Join(words[:n], " ")), nil
			}
		}
		expansion, ok := findAlias(aliases, words)
		switch name := strings.Join(words, " "); {
		case !ok || !call.Stray:
			return readings, "", nil
		case strings.HasPrefix(expansion, "!"):
			return readings, name + " is an alias that runs a shell command", nil
		case depth == maxAliasDepth:
			return readings, name + " is an alias that leads back to itself", nil
		}
		argv, ok = call.substitute(expansion)
		if !ok {
			return readings, strings.Join(words, " ") + " is an alias that cannot be expanded", nil
		}
	}
}

// findAlias prefers the last definition, and the exact letter case.
func findAlias(aliases, words []string) (expansion string, found bool) {
	want := strings.Join(words, " ")
	for _, alias := range slices.Backward(aliases) {
		name, text, _ := strings.Cut(alias, "=")
		if name == want {
			return text, true
		}
		if !found && name == strings.ToLower(want) {
			expansion, found = text, true
		}
	}
	return expansion, found
}

// substitute puts expansion in place of the command words. $1, $2 and so on use up the words after them.
func (c *Call) substitute(expansion string) ([]string, bool) {
	words, _, err := Split(expansion)
	if err != nil || len(words) == 0 {
		return nil, false
	}
	rest := c.Argv[c.strayAt+1:]
	var replace []string
	for n := 1; n <= 9 && strings.Contains(expansion, "$"+strconv.Itoa(n)); n++ {
		if len(rest) == 0 {
			return nil, false
		}
		replace, rest = append(replace, "$"+strconv.Itoa(n), rest[0]), rest[1:]
	}
	replacer := strings.NewReplacer(replace...)
	var argv []string
	for i, arg := range c.Argv[:c.strayAt] {
		if !slices.Contains(c.words, i) {
			argv = append(argv, arg)
		}
	}
	for _, word := range words {
		argv = append(argv, replacer.Replace(word))
	}
	return append(argv, rest...), true
}
