package gate

import (
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// minMessage is how many bytes of a message are shown however long the rest of the command is.
const minMessage = 16

// abridged returns the command line, masked, with its messages cut to make it fit so many columns. A message is the value
// of an option that the pack calls harmless. No option and no operand is ever cut.
func (j *job) abridged(columns int) (text string, cut bool) {
	words := slices.Concat(j.Given.Env, []string{j.CLI.Name}, j.Argv)
	text, messages := j.redactor.String(policy.Quote(words...)), j.messages(words)
	for limit := columns; limit >= minMessage && len(messages) > 0 && width(literal(text)) > columns; limit-- {
		shorter := slices.Clone(words)
		for at, message := range messages {
			first, _, hasMore := strings.Cut(j.redactor.String(message), "\n")
			if len(first) > limit || hasMore {
				shorter[at] = strings.TrimSuffix(words[at], message) + strings.TrimSuffix(render.Clip(first, limit), "…") + "..."
				cut = true
			}
		}
		text = j.redactor.String(policy.Quote(shorter...))
	}
	return text, cut
}

// messages finds them by their places among the words. One that could be taken for another word is left out.
func (j *job) messages(words []string) map[int]string {
	uses := map[string]int{}
	for _, given := range j.Call.Given {
		if given.Option.Arity != policy.Flag && given.Value != "" && j.Harmless(given.Option) {
			uses[given.Value]++
		}
	}
	found := map[int]string{}
	for message, count := range uses {
		var places []int
		for at, word := range words {
			if word == message || strings.HasPrefix(word, "-") && strings.HasSuffix(word, message) {
				places = append(places, at)
			}
		}
		if len(places) != count {
			continue
		}
		for _, at := range places {
			found[at] = message
		}
	}
	return found
}
