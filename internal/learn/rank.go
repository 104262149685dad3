package learn

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/suggest"
	"github.com/cligate/cligate/policy"
)

// A topic's score has three parts: how much of the question all its text covers (as in BM25), how close its
// closest phrase is, and the pairs of words that it shares.
const (
	saturation    = 0.55 // the weight at which a term counts half
	phraseShare   = 0.55
	pairShare     = 0.12
	changeDoubt   = 0.75  // for a command that changes something, when the question only wants to know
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
	stems, senses, bound := make([]string, len(words)), make([][]sense, len(words)), make([]bool, len(words))
	for i, word := range words {
		stems[i] = stem(word)
	}
	for i := range words {
		for end := i + 1; end <= min(i+maxSynonym, len(words)); end++ {
			found := x.Synonyms[strings.Join(stems[i:end], " ")]
			if end == i+2 && weightOf(words[i]) > 0 { // "roll back" is "rollback"
				whole := stem(words[i] + words[i+1])
				found, bound[i] = append(slices.Clip(found), sense{whole, 0.9}), x.entry(whole) != nil
			}
			for at := i; at < end; at++ {
				senses[at] = append(senses[at], found...)
			}
		}
	}
	for i, word := range words {
		w := want{term: stems[i], senses: slices.DeleteFunc(senses[i], func(s sense) bool { return x.entry(s.Term) == nil })}
		if weightOf(word) == 0 || slices.ContainsFunc(wants, func(other want) bool { return other.term == w.term }) {
			continue
		}
		rarity := x.Rarest / 2 // an unknown word is as likely a name as a clue
		if e := x.entry(w.term); e != nil {
			rarity, w.senses = e.rarity, append(w.senses, sense{w.term, 1})
			if bound[i] { // "log in" is hardly about a log
				w.senses[len(w.senses)-1].Weight = 0.6
			}
		} else if len(w.senses) == 0 {
			w.senses = x.guess(word)
		}
		if x.entry(w.term) == nil && len(w.senses) > 0 {
			likeliest := slices.MaxFunc(w.senses, func(a, b sense) int {
				return cmp.Or(cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.Term, b.Term))
			})
			rarity = x.entry(likeliest.Term).rarity
		}
		w.mass = rarity * weightOf(word)
		wants = append(wants, w)
	}
	return wants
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
		sum, total = sum+weightOf(w.term)*math.Log(share+rareShare), total+weightOf(w.term)
	}
	return math.Exp(familiarShare * sum / max(total, 1))
}

// A match is a topic with its score, which is about 1 for a perfect fit.
type match struct {
	*topic
	score   float64
	guide   *guides.Guide // nil for a command
	example number        // the one that fits best
}

// A tally sums, for each item, the best that each want gets from it.
type tally struct {
	sum, best []float32
	touched   []int32
}

func newTally(items int) *tally {
	return &tally{sum: make([]float32, items), best: make([]float32, items)}
}

func (t *tally) offer(item int32, value float32) {
	if t.best[item] == 0 && value > 0 {
		t.touched = append(t.touched, item)
	}
	t.best[item] = max(t.best[item], value)
}

func (t *tally) nextWant() {
	for _, item := range t.touched {
		t.sum[item], t.best[item] = t.sum[item]+t.best[item], 0
	}
	t.touched = t.touched[:0]
}

func (x *index) changes(t *topic) bool {
	return t.Guide == 0 && !policy.MatchAny(x.reads, strings.Fields(t.Command))
}

// rank returns the best matches, best first. A curious question only wants to know something.
func (x *index) rank(wants []want, curious bool, most int) []match {
	covered, asked, said := newTally(len(x.Topics)), newTally(len(x.Phrases)), newTally(len(x.Phrases))
	var total float32
	for i, w := range wants {
		total += float32(w.mass)
		for _, s := range w.senses {
			e := x.entry(s.Term)
			// A synonym is worth no more than the word that it stands for, and less if it is common.
			value := float32(s.Weight * min(w.mass, (w.mass+e.rarity)/2))
			for at, topic := range e.topics {
				covered.offer(topic, value*e.weights[at])
			}
			for _, id := range e.phrases {
				asked.offer(id, value)
				said.offer(id, float32(s.Weight*e.rarity*weightOf(s.Term)))
			}
		}
		covered.nextWant()
		asked.nextWant()
		said.nextWant()
		if i > 0 {
			if e := x.entry(wants[i-1].term + " " + w.term); e != nil {
				for at, topic := range e.topics {
					covered.sum[topic] += pairShare * float32(w.mass+wants[i-1].mass) * e.weights[at]
				}
			}
		}
	}
	closest, examples := make([]float32, len(x.Topics)), map[int32]match{}
	for id, got := range asked.sum {
		if got == 0 {
			continue
		}
		p := x.Phrases[id]
		recall, precision := got/total, min(said.sum[id]/max(p.Mass, 0.1), 1)
		closeness := recall * (0.2 + 0.8*precision)
		closest[p.Topic] = max(closest[p.Topic], closeness)
		if p.Example != 0 && float64(closeness) > examples[p.Topic].score {
			examples[p.Topic] = match{score: float64(closeness), example: p.Example}
		}
	}
	var best []match
	for id, got := range covered.sum {
		if got == 0 {
			continue
		}
		t := &x.Topics[id]
		m := match{topic: t, guide: itemOf(x.guides, t.Guide), score: float64((got/total+phraseShare*closest[id])*t.Prior) / (1 + phraseShare)}
		inReach := func() bool { return len(best) < most || m.score > best[most-1].score }
		if curious && inReach() && x.changes(m.topic) {
			m.score *= changeDoubt
		}
		if inReach() {
			if e := examples[int32(id)]; e.score >= 0.7*float64(closest[id]) { // else it is about another use of the command
				m.example = e.example
			}
			at := sort.Search(len(best), func(i int) bool { return best[i].score < m.score })
			best = slices.Insert(best, at, m)[:min(len(best)+1, most)]
		}
	}
	return best
}
