package rediscli

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// maxCommands bounds the different commands of one input that are judged.
const maxCommands = 10000

// A command is the words that the server gets.
type command []string

func (c command) name() string { return strings.ToLower(c[0]) }

// modes make the client do something of its own, in place of reading commands.
var modes = []string{
	"--help", "--version", "--scan", "--bigkeys", "--memkeys", "--memkeys-samples", "--keystats", "--keystats-samples", "--hotkeys",
	"--stat", "--latency", "--latency-history", "--latency-dist", "--intrinsic-latency", "--lru-test", "--vset-recall",
	"--replica", "--rdb", "--functions-rdb", "--eval", "--cluster",
}

func has(s *facts.Scope, options ...string) bool { return s.InOrder(options...) != nil }

// isSession reports whether the client takes its commands from its input.
func isSession(s *facts.Scope) bool {
	return len(s.Relayed()) == 0 && !has(s, modes...) && !endsInHelp(s)
}

// endsInHelp reports whether the last word is a -h that is no other option's value.
func endsInHelp(s *facts.Scope) bool {
	words, values := s.Words(), s.OptionValues()
	return len(values) > 0 && words[len(words)-1] == "-h" && values[len(values)-1] == ""
}

func readsInput(s *facts.Scope) ([]string, error) {
	return facts.Of(isSession(s) || has(s, "-x", "-X", "--pipe")), nil
}

// commands gives each command once, as a JSON array.
func commands(s *facts.Scope) (arrays []string, err error) {
	all, err := sent(s)
	seen := map[string]bool{}
	for _, c := range all {
		array, _ := json.Marshal(c) // words always do
		if !seen[string(array)] {
			seen[string(array)] = true
			arrays = append(arrays, string(array))
		}
		if len(arrays) > maxCommands {
			return arrays, fmt.Errorf("it has over %d commands", maxCommands)
		}
	}
	return arrays, err
}

// sent returns the commands that the call sends, in their order. With an error come those that are known.
var sent = facts.Shared("redis-cli.sent", func(s *facts.Scope) ([]command, error) {
	words, manager := s.Relayed(), s.Option("--cluster")
	input, _ := s.Input() // one that is not known yet is empty
	switch {
	case manager != nil && len(words) > 0:
		return nil, errors.New("words stand apart from --cluster")
	case len(manager) > 2 && manager[0] == "call":
		return []command{manager[2:]}, nil
	case has(s, "--eval"):
		return []command{slices.Concat([]string{"eval", s.Last("--eval")}, words)}, nil
	case input == "" && (isSession(s) || has(s, "--pipe")):
		return nil, errors.New("its commands come from its input")
	case has(s, "--pipe"):
		return readProtocol(input)
	case isSession(s):
		return readSession(input)
	case len(words) == 0:
		return nil, nil
	}
	c, err := complete(s, words)
	return []command{c}, err
})

// complete does to the call's words what --quoted-input, -x and -X ask for.
func complete(s *facts.Scope, c command) (command, error) {
	for i := 0; i < len(c) && has(s, "--quoted-input"); i++ {
		words, err := split(c[i])
		if err != nil || len(words) != 1 {
			return c, errors.New("an argument is not one quoted string")
		}
		c[i] = words[0]
	}
	input, _ := s.Input()
	if input == "" {
		input = "*" // it could be any word, and as a pattern this matches them all
	}
	if has(s, "-x") {
		return append(c, input), nil
	}
	if at := slices.Index(c, s.Last("-X")); at >= 0 && has(s, "-X") {
		c[at] = input
	}
	return c, nil
}

// readSession reads one command a line. A number before it says how often to send it.
func readSession(input string) (all []command, err error) {
	number := 0
	for line := range strings.Lines(input) {
		number++
		words, fault := split(line)
		if fault != nil {
			err = fmt.Errorf("line %d of the input: %w", number, fault)
		}
		if len(words) > 1 && isNumber(words[0]) {
			words = words[1:]
		}
		if len(words) > 0 {
			all = append(all, words)
		}
	}
	return all, err
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(strings.TrimLeft(word, blanks))
	return err == nil
}

// readProtocol reads what --pipe passes on: lines, and arrays of strings that each have their length before them.
func readProtocol(input string) (all []command, err error) {
	for input != "" && err == nil {
		line, rest, _ := strings.Cut(input, "\n")
		var words []string
		if count, isArray := strings.CutPrefix(line, "*"); isArray {
			words, rest, err = readArray(count, rest)
		} else {
			words, err = split(line)
		}
		if len(words) > 0 {
			all = append(all, words)
		}
		input = rest
	}
	return all, err
}

func readArray(count, input string) (words []string, rest string, err error) {
	malformed := errors.New("its input is not in the Redis protocol")
	n, err := strconv.Atoi(strings.TrimSuffix(count, "\r"))
	if err != nil {
		return nil, "", malformed
	}
	for range n {
		head, body, _ := strings.Cut(input, "\r\n")
		length, err := strconv.Atoi(strings.TrimPrefix(head, "$"))
		if err != nil || length < 0 || length > len(body)-len("\r\n") {
			return nil, "", malformed
		}
		words = append(words, body[:length])
		input = body[length+len("\r\n"):]
	}
	return words, input, nil
}
