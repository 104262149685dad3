package learn

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

const (
	maxQuery = 4000
	maxHits  = 8
	// leadingHits are each about another command.
	leadingHits = 3
	// nowhere is the workspace in which an example is judged, so that no real file has a say.
	nowhere = "/nonexistent/workspace"
)

// A Hit is a command or a guide that fits a question.
type Hit struct {
	CLI      string         `json:"cli"`
	Command  string         `json:"command"`
	Title    string         `json:"title,omitempty"`
	Example  string         `json:"example,omitempty"`
	Verdict  policy.Verdict `json:"verdict,omitempty"` // of the example, if there is one
	Resource string         `json:"resource"`
	Print    string         `json:"print"`

	score float64
	guide *guides.Guide
}

// Hits are best first.
type Hits struct {
	Hits []Hit  `json:"hits"`
	Hint string `json:"hint,omitempty"`
}

// Search ranks guides and commands. Given a resource's URI, it returns that resource.
func (l *Library) Search(ctx context.Context, cli, query string) (Answer, error) {
	shelves, err := l.choose(cli)
	if err := cmp.Or(err, needText("query", query, maxQuery)); err != nil {
		return nil, err
	}
	query = strings.TrimSpace(query)
	if l.IsURI(query) {
		return l.Resource(ctx, query)
	}
	hits, err := search(shelves, query)
	if len(hits) == 0 {
		return Hits{Hits: []Hit{}, Hint: cmp.Or(noPack(shelves), "Nothing matches. Try other words; for an error, try explain_error.")}, err
	}
	return Hits{Hits: hits}, err
}

func search(shelves []*Shelf, query string) ([]Hit, error) {
	problems := sideBySide(shelves, func(s *Shelf) error {
		_, err := s.index()
		return err
	})
	if err := cmp.Or(problems...); err != nil {
		return nil, err
	}
	var all []Hit
	for _, s := range shelves {
		all = append(all, s.hits(query)...)
	}
	slices.SortStableFunc(all, func(a, b Hit) int { return cmp.Compare(b.score, a.score) })
	return varied(all)[:min(len(all), maxHits)], nil
}

// hits returns the best of one CLI, with scores that can be compared with another's.
func (s *Shelf) hits(query string) (hits []Hit) {
	x, _ := s.index() // search has reported it
	all := wordsOf(query)
	words := slices.DeleteFunc(slices.Clone(all), func(word string) bool { return word == s.name })
	weight := 1.0
	if len(words) < len(all) {
		weight = 1.3 // the question names this CLI
	}
	if len(words) == 0 {
		words = all
	}
	wants := x.understand(words)
	weight *= x.familiarity(wants)
	for _, m := range x.rank(wants, onlyAsks(words), maxHits) {
		hit := s.hit(m)
		hit.score = m.score * weight
		if hit.guide == nil && (hit.Command == query || s.name+" "+hit.Command == query) {
			hit.score++
		}
		hits = append(hits, hit)
	}
	return hits
}

// varied moves hits down until the leading ones are each about another command.
func varied(hits []Hit) []Hit {
	var leading, rest []Hit
	for _, hit := range hits {
		sameCommand := func(h Hit) bool { return h.CLI == hit.CLI && h.Command == hit.Command }
		if len(leading) == leadingHits || hit.Command != "" && slices.ContainsFunc(leading, sameCommand) {
			rest = append(rest, hit)
		} else {
			leading = append(leading, hit)
		}
	}
	return append(leading, rest...)
}

func (s *Shelf) hit(m match) Hit {
	hit := Hit{CLI: s.name, Title: render.Clip(m.Title, 200), guide: m.guide}
	if c := s.find(m.Command); m.Command != "" && c != nil {
		hit.Command, hit.Verdict = cmp.Or(m.Spelling, m.Command), s.Policy.Usual(c, s.Fence)
	}
	examples, _ := s.examples() // the index could not have been built without them
	switch {
	case m.guide != nil:
		hit.Resource, hit.Print = s.uri("guides", m.guide.Topic), s.print("guide", m.guide.Topic)
	case len(m.Examples) > 0:
		usual := slices.IndexFunc(m.Examples, func(n number) bool { return itemOf(examples, n).Verdict == hit.Verdict })
		e := itemOf(examples, cmp.Or(m.example, m.Examples[max(usual, 0)]))
		hit.Example, hit.Verdict = s.name+" "+e.Run, s.verdictOf(*e)
		hit.Resource, hit.Print = s.uri("examples", e.ID), s.print("examples", e.ID)
	default:
		kind := commandKind + hit.Command
		hit.Resource, hit.Print = s.uri("schemas", kind), s.print("schema", kind)
	}
	return hit
}

// Text implements Answer.
func (h Hits) Text() string {
	var blocks []string
	for _, hit := range h.Hits {
		head := strings.TrimSpace(hit.CLI + " " + hit.Command)
		if hit.Verdict != "" {
			head += fmt.Sprintf("  (%s)", hit.Verdict)
		}
		if hit.guide != nil {
			hit.Title = "Guide: " + hit.Title
		}
		if hit.Print != "" {
			hit.Print = "more: " + hit.Print
		}
		lines := slices.DeleteFunc([]string{head, hit.Title, hit.Example, hit.Print}, func(line string) bool { return line == "" })
		blocks = append(blocks, strings.Join(lines, "\n    "))
	}
	return strings.Join(blocks, "\n") + h.Hint
}

// print returns the terminal command that prints a guide, an example or a schema, or "" if there is none.
func (s *Shelf) print(command, name string) string {
	switch {
	case !s.Embedded:
		return policy.Quote("cligate", command, s.name, name)
	case slices.Contains(s.Added, command):
		return policy.Quote(s.name, command, name)
	}
	return ""
}
