package generate

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// A question is a way to ask for a command's help.
type question int

const (
	optionAfter question = iota // CLI COMMAND --help
	wordBefore                  // CLI help COMMAND
	noQuestion
)

// chooseQuestion finds a way to ask for help that cannot run the command, as a script that
// looks only at its first word would run `wipe --help`.
func (s *source) chooseQuestion(ctx context.Context, root *command) (question, error) {
	const (
		saysSo = `(?i)(command|cmd)[>\]]? +(--help|-h)\b`
		// The rest are the words of parser libraries that give every command its help.
		yargsOrCLI11   = `--help +(Show help +\[boolean\]|Print this help message and exit)`
		unknownCommand = "(invalid choice: '|No such command '|no such command: `|unrecognized subcommand '|No help topic for ')"
	)
	if re(saysSo).MatchString(root.page) || re(yargsOrCLI11).MatchString(root.page) {
		return optionAfter, nil
	}
	word := strings.Trim(decoy, "-")
	output, err := s.ask(ctx, word, s.Help)
	switch {
	case err != nil || re(unknownCommand+word).MatchString(output):
		return optionAfter, err
	case explainsCommands(root.find("help")) || strings.Contains(root.page, s.CLI+" help "):
		return wordBefore, nil
	case !slices.Contains(s.Skip, "version"): // the one command that may be run by mistake, listed or not
		page, err := s.ask(ctx, "version", s.Help)
		if err != nil || slices.Equal(usagePath(page), []string{"version"}) {
			return optionAfter, err
		}
	}
	s.progress("its commands are listed without their options, since `%s COMMAND %s` might run one; "+
		`if it never does, put "style: help" in %s`, s.CLI, s.Help, recipeFile)
	return noQuestion, nil
}

// explainsCommands is false for a help command about something else, as in "help UNIT".
func explainsCommands(help *command) bool {
	return help != nil && (help.usage == "" || re(`(?i)command|cmd|topic`).MatchString(help.usage))
}

func (s *source) readPage(ctx context.Context, c *command) (err error) {
	switch {
	case slices.Contains(s.Skip, c.String()):
	case s.question == optionAfter:
		c.page, err = s.ask(ctx, append(slices.Clone(c.path), s.Help)...)
	case s.question == wordBefore:
		c.page, err = s.ask(ctx, append([]string{"help"}, c.path...)...)
	}
	return err
}

// checkSkips stops before the commands of a level are run, if a typo would leave one of them unskipped.
// A shipped recipe may name commands of other versions.
func (s *source) checkSkips(root *command, depth int) error {
	for _, skip := range s.Skip {
		if path := words(skip); s.Pack == nil && root.find(path[:min(depth, len(path))]...) == nil {
			return fmt.Errorf("%s: skip: its help lists no command %q", s.at("skip", skip), skip)
		}
	}
	return nil
}
