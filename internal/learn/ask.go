package learn

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

const (
	maxPassages = 3
	maxPassage  = 1500 // bytes
	askedHits   = 5
	noModel     = "No model wrote this: these are the passages and commands that fit the question best."
)

// A Passage is a part of a guide, or the explanation of an error.
type Passage struct {
	Source string `json:"source"`
	Text   string `json:"text"`

	fit float64
}

// A Checked is a command line from a model's answer, looked up in the table.
type Checked struct {
	Command string         `json:"command"`
	Verdict policy.Verdict `json:"verdict,omitempty"`
	Problem string         `json:"problem,omitempty"`
}

// A Response answers a question. It has an Answer only if a model wrote one.
type Response struct {
	Answer   string    `json:"answer,omitempty"`
	Model    string    `json:"model,omitempty"`
	Note     string    `json:"note"`
	Checked  []Checked `json:"checked,omitempty"`
	Passages []Passage `json:"passages,omitempty"`
	Commands []Hit     `json:"commands,omitempty"`
	Sources  []string  `json:"sources"`
}

// Ask answers a question from the guides, through the library's model if it has one.
func (l *Library) Ask(ctx context.Context, cli, question string) (Answer, error) {
	shelves, err := l.choose(cli)
	if err := cmp.Or(err, needText("question", question, maxQuery)); err != nil {
		return nil, err
	}
	// A CLI that answers for itself may bill for it, so among several it is asked only what is about it.
	for _, s := range shelves {
		if own, _ := s.own(); own.Ask != "" && (len(shelves) == 1 || s.namedIn(question)) {
			return s.delegate(ctx, own.Ask, question)
		}
	}
	hits, err := search(shelves, question)
	if err != nil {
		return nil, err
	}
	r := gather(shelves, question, hits)
	if len(r.Sources) == 0 {
		r.Note = "No model wrote this, and nothing in the guides fits the question. " + cmp.Or(noPack(shelves), "Try other words.")
	} else if l.Model != nil {
		if err := l.Model.answer(ctx, shelves, question, &r); err != nil {
			r.Note = "The model did not answer (" + render.Clip(err.Error(), 300) + "). " + r.Note
		}
	}
	return r, nil
}

func gather(shelves []*Shelf, question string, hits []Hit) Response {
	r := Response{Note: noModel, Sources: []string{}}
	if known, _ := recogniseAmong(shelves, question); known != nil { // explain_error reports what is broken
		r.Passages = append(r.Passages, Passage{Source: cmp.Or(known.Guide, "explain_error "+known.Code), Text: known.advice(), fit: 2})
	}
	leading := hits[:min(len(hits), leadingHits)]
	for _, s := range shelves {
		// Among several CLIs, only those of the leading hits have a say.
		leads := slices.ContainsFunc(leading, func(h Hit) bool { return h.CLI == s.name })
		if x, err := s.index(); err == nil && leads {
			r.Passages = append(r.Passages, s.passages(x, wordsOf(question))...)
		}
	}
	slices.SortStableFunc(r.Passages, func(a, b Passage) int { return cmp.Compare(b.fit, a.fit) })
	r.Passages = r.Passages[:min(len(r.Passages), maxPassages)]
	for _, p := range r.Passages {
		if !slices.Contains(r.Sources, p.Source) {
			r.Sources = append(r.Sources, p.Source)
		}
	}
	for _, hit := range hits {
		if hit.guide == nil && len(r.Commands) < askedHits {
			r.Commands = append(r.Commands, hit)
			r.Sources = append(r.Sources, hit.Resource)
		}
	}
	return r
}

// passages returns the sections of the guides that fit, by their guide's score, their own words and their commands.
func (s *Shelf) passages(x *index, words []string) (passages []Passage) {
	wants, stems := x.understand(words), stemmer{}
	matches := x.rank(wants, onlyAsks(words), 5*maxHits)
	for _, m := range matches {
		if m.guide == nil || m.score < matches[0].score/4 {
			continue
		}
		sections := strings.Split(m.guide.Markdown, "\n## ")
		for i, section := range sections {
			if i > 0 {
				section = m.Title + ": " + section
			} else if len(sections) > 1 && !strings.Contains(section, "```") {
				continue
			}
			fit := m.score + coverage(wants, stems.terms(section))/2
			if best := matches[0].Command; best != "" && strings.Contains(section, s.line(strings.Fields(best))) {
				fit += 0.2
			}
			passages = append(passages, Passage{s.uri("guides", m.guide.Topic), render.Clip(strings.TrimSpace(section), maxPassage), fit})
		}
	}
	return passages
}

// coverage returns the share of a question that some terms satisfy.
func coverage(wants []want, terms []string) float64 {
	var got, total float64
	for _, w := range wants {
		best := 0.0
		for _, sense := range w.senses {
			if slices.Contains(terms, sense.Term) {
				best = max(best, sense.Weight)
			}
		}
		got += best * w.mass
		total += w.mass
	}
	return got / total
}

// Text implements Answer.
func (r Response) Text() string {
	blocks := []string{r.Answer, r.Note}
	for _, c := range r.Checked {
		blocks = append(blocks, fmt.Sprintf("%s  (%s)", c.Command, cmp.Or(c.Problem, string(c.Verdict))))
	}
	for _, p := range r.Passages {
		blocks = append(blocks, p.Text+"\n["+p.Source+"]")
	}
	blocks = append(blocks, Hits{Hits: r.Commands}.Text())
	if r.Answer != "" {
		blocks = append(blocks, "Sources: "+strings.Join(r.Sources, " "))
	}
	return strings.TrimSpace(strings.Join(blocks, "\n\n"))
}
