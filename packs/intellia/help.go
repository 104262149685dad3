package intellia

import (
	"regexp"
	"slices"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

// maxWords is the length of the longest command.
const maxWords = 3

var (
	yesOption   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|[\s,\[])--yes([\s,\]]|$)`) })
	commandWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z][a-z-]*$`) })
)

// listsYes asks the CLI for the command's help. The words after an unknown command may be part of it, so it goes on to
// them, unless the help shows that the command passes arguments on, in which case it might pass --help on too.
func listsYes(s *facts.Scope) ([]string, error) {
	words, operands := s.Command(), s.Operands()
	var rest []string
	if len(words) > 0 && len(operands) > 0 && words[len(words)-1] == operands[0] { // an unknown word is in both
		rest = operands[1:]
	}
	for {
		help := helpOf(s, words)
		if yesOption().MatchString(help) {
			return []string{"yes"}, nil
		}
		if len(words) >= maxWords || len(rest) == 0 || !commandWord().MatchString(rest[0]) || passesArgumentsOn(help) {
			return nil, nil
		}
		words, rest = append(words, rest[0]), rest[1:]
	}
}

func passesArgumentsOn(help string) bool {
	return lists.HasPart(help, "...]", "...>", "]...", ">...", " -- ")
}

// helpOf returns nothing if the CLI fails, so that nothing is added to the command.
func helpOf(s *facts.Scope, words []string) string {
	help, answered, _ := s.Run(facts.Probe{Args: slices.Concat(words, []string{"--help"})})
	if !answered {
		return ""
	}
	return help
}
