package learn

import (
	"slices"

	"github.com/cligate/cligate/guides"
)

// An index is what a search looks through. It is plain data in few slices, so that a large one is quickly read from a file.
type index struct {
	Topics   []topic
	Phrases  []phrase
	Synonyms thesaurus
	Rarest   float64
	HasHelp  bool // the installed CLI's own words are in it

	Terms          []string // sorted; the rest has an item, or a list, for each
	Rarity, Share  []float64
	TopicsWithTerm lists[int32]
	Weights        lists[float32]
	PhrasesOfTerm  lists[int32]

	reads  []string // the patterns of the read-only commands
	guides []guides.Guide
}

// A topic is what a search can find: a command or a guide.
type topic struct {
	Command  string // its words in the table; empty for a guide that names none
	Spelling string // what people type, if that is something else
	Guide    number // in the index's guides
	Title    string
	Examples []number // in the shelf's examples
	Prior    float32

	described bool // only while it is built
}

// A number is a place in a list, from 1. Zero is for none.
type number int32

func itemOf[T any](list []T, n number) *T {
	if n < 1 || int(n) > len(list) {
		return nil
	}
	return &list[n-1]
}

// A phrase is one way to ask for a topic.
type phrase struct {
	Topic   int32
	Mass    float32 // the rarity of its terms together
	Example number
}

// An entry is what the index knows of one term, or of two that follow each other.
type entry struct {
	topics  []int32   // in order
	weights []float32 // one for each of those
	phrases []int32
	rarity  float64
	share   float64 // of the described topics that have it
}

// lists holds many lists end to end.
type lists[T any] struct {
	Items []T
	Ends  []int32
}

func (l *lists[T]) add(list []T) {
	l.Items = append(l.Items, list...)
	l.Ends = append(l.Ends, int32(len(l.Items)))
}

func (l *lists[T]) at(i int) []T {
	if i == 0 {
		return l.Items[:l.Ends[0]]
	}
	return l.Items[l.Ends[i-1]:l.Ends[i]]
}

// entry returns nil for a term that the index lacks.
func (x *index) entry(term string) *entry {
	i, found := slices.BinarySearch(x.Terms, term)
	if !found {
		return nil
	}
	return &entry{x.TopicsWithTerm.at(i), x.Weights.at(i), x.PhrasesOfTerm.at(i), x.Rarity[i], x.Share[i]}
}
