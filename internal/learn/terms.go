package learn

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/kljensen/snowball/english"

	"github.com/cligate/cligate/internal/pack"
)

//go:embed words.yaml
var generalWords []byte

var generalSynonyms = sync.OnceValue(func() (words map[string][]string) {
	if err := pack.Decode("words.yaml", generalWords, &words); err != nil {
		panic(err) // it is built in, and every test reads it
	}
	return words
})

// slight holds how much the words count that say little. Any other counts 1.
var slight = sync.OnceValue(func() map[string]float64 {
	weights := map[string]float64{}
	for word := range strings.FieldsSeq(`a an the of to in on at for by with and or is are was were be been being am do does did
		i me my mine we our us you your it its this that these those there s t ve ll m re d can could should will shall may
		has have had please want need like just some any so as if then than them they their way able let command
		something anything stuff thing things else really actually quickly very too also somehow oops hi hello thanks`) {
		weights[word] = 0
	}
	for word := range strings.FieldsSeq(`what which how where when all every each from into onto about up out off over one another
		other given specific particular certain not no don didn doesn isn won but only still inside using get make many much right
		without got gets use used whole entire again already now here`) {
		weights[word] = 0.4
	}
	return weights
})

func weightOf(word string) float64 {
	if weight, ok := slight()[word]; ok {
		return weight
	}
	return 1
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func stem(word string) string {
	if len(word) == 4 && !strings.ContainsAny(word[:3], "aeiouy") || word == "vms" || word == "prs" || word == "ips" {
		return strings.TrimSuffix(word, "s") // the stemmer leaves the plural of an abbreviation alone
	}
	return english.Stem(word, true)
}

// A stemmer remembers its results, since a table repeats few words many times.
type stemmer map[string]string

func (s stemmer) stem(word string) string {
	if _, ok := s[word]; !ok {
		s[word] = stem(word)
	}
	return s[word]
}

// terms returns the stems of the words that count.
func (s stemmer) terms(text string) []string {
	words := slices.DeleteFunc(wordsOf(text), func(word string) bool { return weightOf(word) == 0 })
	for i, word := range words {
		words[i] = s.stem(word)
	}
	return words
}

// A sense is a term that some words of a question may mean, and how surely.
type sense struct {
	Term   string
	Weight float64
}

// A thesaurus gives the senses of up to maxSynonym stems, joined by spaces.
type thesaurus map[string][]sense

const maxSynonym = 4

func (t thesaurus) add(s stemmer, synonyms map[string][]string, toHead, across float64) {
	link := func(from, to string, weight float64) {
		words := wordsOf(from)
		for i, word := range words {
			words[i] = s.stem(word)
		}
		key, terms := strings.Join(words, " "), s.terms(to)
		if len(terms) > 1 { // what it means is the pair
			terms = []string{terms[0] + " " + terms[1]}
		} else if len(wordsOf(to)) > 1 { // "log in" is not "log"
			return
		}
		for _, term := range terms {
			t[key] = append(t[key], sense{term, weight})
		}
	}
	for head, others := range synonyms {
		for _, other := range others {
			link(other, head, toHead)
			link(head, other, (toHead+across)/2)
			for _, third := range others {
				if third != other {
					link(other, third, across)
				}
			}
		}
	}
}

// onlyAsks reports whether a question begins like one that wants to know something, and not to change it.
func onlyAsks(words []string) bool {
	i := slices.IndexFunc(words, func(word string) bool {
		return !slices.Contains(strings.Fields("how do can i to want need the a please"), word)
	})
	return i >= 0 && slices.Contains(strings.Fields(`what which who why when where is are am did does has have many much big long
		list show see view find check read print display inspect look count compare`), words[i])
}

// distinct sorts terms in place, and drops the repeats.
func distinct(terms []string) []string {
	slices.Sort(terms)
	return slices.Compact(terms)
}

func pairs(terms []string) (pairs []string) {
	for i := 1; i < len(terms); i++ {
		pairs = append(pairs, terms[i-1]+" "+terms[i])
	}
	return pairs
}
