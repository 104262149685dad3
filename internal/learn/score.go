package learn

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Score says how well search answers a file of questions.
type Score struct {
	Questions int      `json:"questions"`
	First     int      `json:"first"`
	TopThree  int      `json:"top_three"`
	Misses    []string `json:"misses"`
}

// Score searches the whole library for each question about one of its CLIs. The file has one
// {"cli", "query", "commands"} a line.
func (l *Library) Score(questions []byte) (score Score, err error) {
	number := 0
	for line := range bytes.Lines(bytes.TrimPrefix(questions, []byte("\ufeff"))) {
		var q struct {
			CLI, Query string
			Commands   []string
		}
		number++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if err := json.Unmarshal(line, &q); err != nil {
			return score, fmt.Errorf("line %d: %w", number, err)
		}
		shelf := l.Shelf(q.CLI)
		if shelf == nil {
			continue
		}
		hits, err := search(l.Shelves, q.Query)
		if err != nil {
			return score, err
		}
		var got []string
		for _, hit := range hits[:min(len(hits), leadingHits)] {
			got = append(got, strings.TrimPrefix(hit.CLI+" "+hit.Command, q.CLI+" "))
		}
		score.Questions++
		place := slices.IndexFunc(got, func(command string) bool {
			c := shelf.find(command)
			return slices.ContainsFunc(q.Commands, func(want string) bool { return want == command || c != nil && c == shelf.find(want) })
		})
		if place < 0 {
			miss := fmt.Sprintf("%s %q: want %s; got %s", q.CLI, q.Query, strings.Join(q.Commands, ", "), strings.Join(got, ", "))
			score.Misses = append(score.Misses, miss)
			continue
		}
		score.TopThree++
		if place == 0 {
			score.First++
		}
	}
	if score.Questions == 0 {
		return score, errors.New("no question is about the CLI")
	}
	return score, nil
}

// Text implements Answer.
func (s Score) Text() string {
	return strings.Join(append(slices.Clip(s.Misses), fmt.Sprintf("top three: %d of %d (%d%%); first: %d",
		s.TopThree, s.Questions, 100*s.TopThree/s.Questions, s.First)), "\n")
}
