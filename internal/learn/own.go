package learn

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

// ownListWait is how long the first search waits for a CLI to list its own guides.
const ownListWait = 2 * time.Second

// Printed is what a CLI's own command printed.
type Printed string

// Text implements Answer.
func (p Printed) Text() string { return string(p) }

// MarshalJSON gives a JSON object as it is, and wraps anything else in one.
func (p Printed) MarshalJSON() ([]byte, error) {
	switch text := strings.TrimSpace(string(p)); {
	case json.Valid([]byte(text)) && text[0] == '{':
		return []byte(text), nil
	case json.Valid([]byte(text)) && text[0] == '[':
		return []byte(`{"json":` + text + "}"), nil
	}
	return render.JSON(map[string]string{"text": string(p)}), nil
}

// delegate runs one of the CLI's own commands. A value that looks like an option stays an operand.
func (s *Shelf) delegate(ctx context.Context, line, value string) (Answer, error) {
	argv := fill(line, value)
	if last := len(argv) - 1; strings.HasPrefix(value, "-") && last >= 0 && argv[last] == value {
		argv = slices.Insert(argv, last, "--")
	}
	text, err := s.Read(ctx, argv)
	if err != nil {
		return nil, err
	} else if len(text) > maxAnswer {
		return nil, refusal.New(refusal.TooLarge, fmt.Sprintf("%s gave %d bytes, over the limit of %d", s.name, len(text), maxAnswer)).
			WithFix("Give the command to run, with a filter, grep or head.")
	}
	return Printed(text), nil
}

// lookUp asks the CLI for something by name. If its command fails, there is no such thing.
func (s *Shelf) lookUp(ctx context.Context, line, name string) (Answer, error) {
	answer, err := s.delegate(ctx, line, name)
	if err != nil && refusal.From(err).Code == refusal.Failed {
		return nil, notFound("%q was not found: %v", name, err)
	}
	return answer, err
}

// ownOnes returns what each CLI that has the picked command of its own prints for it, and what went wrong.
func ownOnes(ctx context.Context, shelves []*Shelf, pick func(guides.Own) string) (printed map[string]Answer, failed map[string]error) {
	printed, failed = map[string]Answer{}, map[string]error{}
	for _, s := range shelves {
		own, err := s.own()
		if err != nil {
			failed[s.name] = err
			continue
		}
		if pick(own) == "" {
			continue
		}
		if answer, err := s.delegate(ctx, pick(own), ""); err != nil {
			failed[s.name] = err
		} else {
			printed[s.name] = answer
		}
	}
	return printed, failed
}

func ownTexts(own map[string]Answer) (texts []string) {
	for name, answer := range own {
		texts = append(texts, name+":\n"+answer.Text())
	}
	return distinct(texts)
}

// guidesAsLines is jq that makes a line of each item in a JSON list of guides: its topic, and then its other texts.
const guidesAsLines = `fromjson | .. | arrays[]
	| if type == "object" then
		(.topic // .id // .name | strings) as $topic
		| ([.[] | strings | select(. != $topic)] | join(". ") | gsub("\\s+"; " ")) as $about
		| "\($topic)  \($about)"
	else strings end`

// ownGuides reads the CLI's list of its guides: JSON objects that have a topic, or lines that begin with one.
func (s *Shelf) ownGuides(ctx context.Context) (found []guides.Guide) {
	own, _ := s.own()
	if own.Guides == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, ownListWait)
	defer cancel()
	text, _ := s.Read(ctx, fill(own.Guides, "")) // search does without it
	if json.Valid([]byte(text)) {
		lines, _ := s.Query(ctx, guidesAsLines, text, "")
		text = strings.Join(lines, "\n")
	}
	const (
		bullet = `[ *-]*`
		topic  = `([a-z][a-z0-9-]*)`
		about  = `(?:(?:  +|\t|: | - )(.*))?`
	)
	line := regexp.MustCompile(`(?m)^` + bullet + topic + about + `$`)
	for _, m := range line.FindAllStringSubmatch(text, maxKinds) {
		found = append(found, guides.Guide{Topic: m[1], Markdown: m[2]})
	}
	return found
}
