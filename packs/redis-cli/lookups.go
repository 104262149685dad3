package rediscli

import (
	"errors"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// A lookup is a read that gives the secrets which another command could print.
type lookup struct {
	command
	pick func(reply []string) []string
}

// lookupFor returns the lookup for a command, or false if its reply needs none.
func lookupFor(c command) (lookup, bool) {
	if len(c) < 2 {
		return lookup{}, false
	}
	key, rest := c[1], c[2:]
	every := func(reply []string) []string { return reply }
	switch c.name() {
	case "select", "auth", "connect": // the lookups after them must go where the commands do
		return lookup{c, nil}, true
	case "get", "getdel", "getex", "getset":
		return lookup{command{"get", key}, every}, isSecret(key)
	case "mget":
		keys := onlySecret(c[1:])
		return lookup{append(command{"mget"}, keys...), every}, len(keys) > 0
	case "hget", "hmget", "hgetdel", "hgetex":
		if !isSecret(key) {
			rest = onlySecret(rest)
		}
		return lookup{append(command{"hmget", key}, rest...), every}, len(rest) > 0
	case "hgetall", "hvals":
		return lookup{command{"hgetall", key}, func(reply []string) []string { return secretValues(key, reply) }}, true
	case "hscan":
		afterCursor := func(reply []string) []string { return secretValues(key, lists.Rest(reply)) }
		return lookup{c, afterCursor}, !strings.EqualFold(c[len(c)-1], "novalues")
	}
	return lookup{}, false
}

// secrets asks the server for the values under secret-looking names, since a reply may have them without the names.
func secrets(s *facts.Scope) (values []string, err error) {
	all, _ := sent(s)
	var lookups []lookup
	var input strings.Builder
	for _, c := range all {
		if l, needed := lookupFor(c); needed {
			lookups = append(lookups, l)
			input.WriteString(quoted(l.command...) + "\n")
		}
	}
	if has(s, modes...) || !slices.ContainsFunc(lookups, func(l lookup) bool { return l.pick != nil }) {
		return nil, nil
	}
	output, _, err := s.Run(facts.Probe{Args: append(connection(s), "--csv"), Input: input.String()})
	replies := repliesIn(output)
	if err != nil || len(replies) == 0 { // with no connection, the command will say so
		return nil, err
	}
	lookups = slices.DeleteFunc(lookups, func(l lookup) bool { return l.name() == "connect" }) // it has no reply
	if len(replies) != len(lookups) {
		return nil, errors.New("the server did not answer every lookup")
	}
	for i, l := range lookups {
		if l.pick != nil {
			values = append(values, l.pick(replies[i])...)
		}
	}
	return values, nil
}

// repliesIn returns the values of each reply that --csv has printed.
func repliesIn(output string) (replies [][]string) {
	for line := range strings.Lines(output) {
		if !strings.HasPrefix(line, "-> Redirected") {
			replies = append(replies, fields(strings.TrimRight(line, "\r\n")))
		}
	}
	return replies
}
