package learn

import (
	"slices"
	"sort"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/policy"
)

// A topic's score has three parts: how much of the question all its text covers (as in BM25), how close its
// closest phrase is, and the pairs of words that it shares.
const (
	saturation  = 0.55 // the weight at which a term counts half
	phraseShare = 0.55
	pairShare   = 0.12
	changeDoubt = 0.75 // for a command that changes something, when the question only wants to know
)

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

// An overlap is what the topics and the phrases have of a question.
type overlap struct {
	total   float32 // the mass of the whole question
	covered *tally  // how much of that each topic's text has
	asked   *tally  // how much of that each phrase has
	said    *tally  // how much of each phrase's own mass the question has
}

func (x *index) overlapWith(wants []want) overlap {
	o := overlap{covered: newTally(len(x.Topics)), asked: newTally(len(x.Phrases)), said: newTally(len(x.Phrases))}
	for i, w := range wants {
		o.total += float32(w.mass)
		for _, s := range w.senses {
			e := x.entry(s.Term)
			// A synonym is worth no more than the word that it stands for, and less if it is common.
			value := float32(s.Weight * min(w.mass, (w.mass+e.rarity)/2))
			for at, topic := range e.topics {
				o.covered.offer(topic, value*e.weights[at])
			}
			for _, id := range e.phrases {
				o.asked.offer(id, value)
				o.said.offer(id, float32(s.Weight*e.rarity*weightOf(s.Term)))
			}
		}
		o.covered.nextWant()
		o.asked.nextWant()
		o.said.nextWant()
		if i > 0 {
			x.countPair(o.covered, wants[i-1], w)
		}
	}
	return o
}

// countPair adds to the topics that have two words of the question next to each other.
func (x *index) countPair(covered *tally, first, second want) {
	e := x.entry(first.term + " " + second.term)
	if e == nil {
		return
	}
	for at, topic := range e.topics {
		covered.sum[topic] += pairShare * float32(second.mass+first.mass) * e.weights[at]
	}
}

// closestPhrases returns how close each topic's closest phrase is to the question, and each topic's closest example.
func (x *index) closestPhrases(o overlap) (closest []float32, examples map[int32]match) {
	closest, examples = make([]float32, len(x.Topics)), map[int32]match{}
	for id, got := range o.asked.sum {
		if got == 0 {
			continue
		}
		p := x.Phrases[id]
		recall, precision := got/o.total, min(o.said.sum[id]/max(p.Mass, 0.1), 1)
		closeness := recall * (0.2 + 0.8*precision)
		closest[p.Topic] = max(closest[p.Topic], closeness)
		if p.Example != 0 && float64(closeness) > examples[p.Topic].score {
			examples[p.Topic] = match{score: float64(closeness), example: p.Example}
		}
	}
	return closest, examples
}

// rank returns the best matches, best first. A curious question only wants to know something.
func (x *index) rank(wants []want, curious bool, most int) []match {
	o := x.overlapWith(wants)
	closest, examples := x.closestPhrases(o)
	var best []match
	inReach := func(score float64) bool { return len(best) < most || score > best[most-1].score }
	for id, got := range o.covered.sum {
		if got == 0 {
			continue
		}
		t := &x.Topics[id]
		score := float64((got/o.total+phraseShare*closest[id])*t.Prior) / (1 + phraseShare)
		if curious && inReach(score) && x.changes(t) {
			score *= changeDoubt
		}
		if !inReach(score) {
			continue
		}
		m := match{topic: t, guide: itemOf(x.guides, t.Guide), score: score}
		if e := examples[int32(id)]; e.score >= 0.7*float64(closest[id]) { // else it is about another use of the command
			m.example = e.example
		}
		at := sort.Search(len(best), func(i int) bool { return best[i].score < m.score })
		best = slices.Insert(best, at, m)[:min(len(best)+1, most)]
	}
	return best
}
