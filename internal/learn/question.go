package learn

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/suggest"
)

// This file reads a question in the terms of an index.

const (
	familiarShare = 0.2   // how far familiarity sways the order among CLIs
	rareShare     = 0.002 // for a word that a CLI never uses
	maxQuestion   = 48    // words; the rest is ignored
	minCorrected  = 5     // letters of a word that may be a typing slip
)

// A want is one word of a question, and the terms that would satisfy it.
type want struct {
	term   string
	mass   float64
	senses []sense
}

// understand turns a question into wants.
func (x *index) understand(words []string) (wants []want) {
	words = words[:min(len(words), maxQuestion)]
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = stem(word)
	}
	synonyms, joins := x.synonymsOf(words, stems)
	for i, word := range words {
		repeated := slices.ContainsFunc(wants, func(other want) bool { return other.term == stems[i] })
		if weightOf(word) == 0 || repeated {
			continue
		}
		w := want{term: stems[i], senses: slices.DeleteFunc(synonyms[i], func(s sense) bool { return x.entry(s.Term) == nil })}
		switch {
		case x.entry(w.term) != nil && joins[i]: // "log in" is hardly about a log
			w.senses = append(w.senses, sense{w.term, 0.6})
		case x.entry(w.term) != nil:
			w.senses = append(w.senses, sense{w.term, 1})
		case len(w.senses) == 0:
			w.senses = x.guess(word)
		}
		w.mass = x.rarityOf(w) * weightOf(word)
		wants = append(wants, w)
	}
	return wants
}

// synonymsOf returns what else each word may mean, alone or with its neighbours. joins marks each word
// that makes a known one together with the next, as "roll back" makes "rollback".
func (x *index) synonymsOf(words, stems []string) (senses [][]sense, joins []bool) {
	senses, joins = make([][]sense, len(words)), make([]bool, len(words))
	for i := range words {
		for end := i + 1; end <= min(i+maxSynonym, len(words)); end++ {
			found := x.Synonyms[strings.Join(stems[i:end], " ")]
			if end == i+2 && weightOf(words[i]) > 0 {
				whole := stem(words[i] + words[i+1])
				found = append(slices.Clip(found), sense{whole, 0.9})
				joins[i] = x.entry(whole) != nil
			}
			for at := i; at < end; at++ {
				senses[at] = append(senses[at], found...)
			}
		}
	}
	return senses, joins
}

// rarityOf returns the rarity of the want's own term, or else that of its likeliest sense.
func (x *index) rarityOf(w want) float64 {
	if e := x.entry(w.term); e != nil {
		return e.rarity
	}
	if len(w.senses) == 0 {
		return x.Rarest / 2 // an unknown word is as likely a name as a clue
	}
	likeliest := slices.MaxFunc(w.senses, func(a, b sense) int {
		return cmp.Or(cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.Term, b.Term))
	})
	return x.entry(likeliest.Term).rarity
}

// guess reads a word that the index lacks as two words, as the start or the longer form of one, or as a slip.
func (x *index) guess(word string) (senses []sense) {
	if len(word) < minCorrected || len(word) > 40 {
		return nil
	}
	for cut := 2; cut < len(word)-1; cut++ {
		if pair := stem(word[:cut]) + " " + stem(word[cut:]); x.entry(pair) != nil {
			return []sense{{pair, 0.9}}
		}
	}
	term := stem(word)
	first, _ := slices.BinarySearch(x.Terms, term[:1])
	for i := first; i < len(x.Terms) && x.Terms[i][0] == term[0]; i++ {
		known := x.Terms[i]
		if len(x.PhrasesOfTerm.at(i)) == 0 {
			continue
		}
		short, long := min(len(known), len(term)), max(len(known), len(term))
		if short >= 4 && (long-short <= 3 && known[:short] == term[:short] || long-short <= 1 && suggest.Distance(term, known) == 1) {
			senses = append(senses, sense{known, 0.6})
		}
	}
	return senses
}

// familiarity says how usual a question's words are for this CLI. It is comparable among CLIs, as scores are not:
// each index counts a word as telling if it is rare there.
func (x *index) familiarity(wants []want) float64 {
	var sum, total float64
	for _, w := range wants {
		share := 0.0
		for _, s := range w.senses {
			share = max(share, s.Weight*x.entry(s.Term).share)
		}
		sum += weightOf(w.term) * math.Log(share+rareShare)
		total += weightOf(w.term)
	}
	return math.Exp(familiarShare * sum / max(total, 1))
}
