package learn

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/policy"
)

// How much a term counts for the field that it stands in.
const (
	inName    = 1.6
	inAbout   = 1.0
	inAsk     = 1.0
	inExample = 0.7
	inGroup   = 0.8
	inHelp    = 0.5
	inOption  = 0.15
	inBody    = 0.15
)

// smallTable is the size up to which the options of commands that nobody has described are indexed too.
const smallTable = 2000

// A topic is what a search can find: a command or a guide.
type topic struct {
	command   *policy.Command // nil for a guide that names none
	name      string          // of the command, as people type it
	guide     *guides.Guide
	title     string
	examples  []*guides.Example
	prior     float64
	described bool
}

// A phrase is one way to ask for a topic.
type phrase struct {
	topic   int32
	mass    float32 // the rarity of its terms together
	example *guides.Example
}

// An entry is what the index knows of one term, or of two that follow each other.
type entry struct {
	postings []posting // in the order of the topics
	phrases  []int32
	rarity   float64
	share    float64 // of the described topics that have it
}

type posting struct {
	topic  int32
	weight float32
}

type index struct {
	reads      []string // the patterns of the read-only commands
	topics     []topic
	phrases    []phrase
	entries    map[string]*entry
	synonyms   thesaurus
	rarest     float64
	vocabulary []string // the terms of the phrases, sorted
	stems      stemmer  // only while it is built
}

func (s *Shelf) index() (*index, error) {
	if x := s.helped.Load(); x != nil {
		return x, nil
	}
	return s.first()
}

func (s *Shelf) firstIndex() (*index, error) {
	if s.Help == nil {
		return s.newIndex(nil)
	}
	return s.newIndex(s.Help(func(help map[string]string) {
		if x, err := s.newIndex(help); err == nil {
			s.helped.Store(x)
		}
	}))
}

func (s *Shelf) newIndex(help map[string]string) (*index, error) {
	table, tableErr := s.Policy.Commands()
	described, commandsErr := s.commands()
	examplesOf, examplesErr := s.examplesByCommand()
	guides, guidesErr := s.guides()
	synonyms, wordsErr := s.loadWords()
	if err := cmp.Or(broken(tableErr), commandsErr, examplesErr, guidesErr, wordsErr); err != nil {
		return nil, err
	}
	x := &index{reads: s.Policy.Reads, entries: map[string]*entry{}, synonyms: thesaurus{}, stems: stemmer{}, topics: make([]topic, 0, len(table))}
	x.synonyms.add(x.stems, generalSynonyms(), 0.8, 0.45)
	for _, words := range synonyms {
		x.synonyms.add(x.stems, words, 0.85, 0.55)
	}
	aliases, groups := s.aliases(table), map[string][]string{}
	for _, c := range table {
		name := c.Name()
		about, isDescribed := described[name]
		if len(c.Path) == 0 || c.IsGroup() && len(examplesOf[c]) == 0 {
			continue
		}
		parent := strings.Join(c.Path[:len(c.Path)-1], " ")
		group := described[parent]
		x.topics = append(x.topics, topic{
			command: c, name: cmp.Or(about.spelling, name), title: cmp.Or(about.About, help[name]), examples: examplesOf[c],
			described: isDescribed, prior: prior(about, group, isDescribed),
		})
		x.addName(c, aliases[c])
		x.addPhrase(about.About, inAbout, nil)
		for _, ask := range about.Asks {
			x.addPhrase(ask, inAsk, nil)
		}
		for _, e := range examplesOf[c] {
			x.addPhrase(e.Title, inExample, e)
		}
		if _, ok := groups[parent]; !ok && parent != "" {
			groups[parent] = distinct(x.stems.terms(group.About + " " + strings.Join(group.Asks, " ")))
		}
		x.add(groups[parent], inGroup)
		x.add(distinct(x.stems.terms(help[name])), inHelp)
		if isDescribed || len(table) <= smallTable {
			x.addOptions(c)
		}
	}
	guides = slices.Concat(guides, s.ownGuides(context.Background()))
	for i := range guides {
		x.addGuide(&guides[i], s.find(guides[i].Command), described)
	}
	x.weigh()
	return x, nil
}

// prior says how likely a command is to be the one that is meant, before the question is known.
func prior(c, group description, described bool) float64 {
	switch {
	case c.Use == "daily":
		return 1
	case c.Use == "often":
		return 0.93
	case described:
		return 0.85
	case group.Use == "daily":
		return 0.8
	case group.Use == "often":
		return 0.77
	case group.About != "":
		return 0.72
	}
	return 0.64
}

// aliases returns each command's other names.
func (s *Shelf) aliases(table []*policy.Command) map[*policy.Command][]string {
	aliases := map[*policy.Command][]string{}
	for _, parent := range table {
		for _, word := range parent.Words() {
			words := append(slices.Clip(parent.Path), word)
			if c, _ := s.Policy.Find(words...); c != nil && !slices.Equal(c.Path, words) {
				aliases[c] = append(aliases[c], strings.Join(words, " "))
			}
		}
	}
	return aliases
}

// add, like its kin below, adds to the last topic.
func (x *index) add(terms []string, weight float32) {
	topic := int32(len(x.topics) - 1)
	for _, term := range terms {
		e := x.entries[term]
		if e == nil {
			e = &entry{}
			x.entries[term] = e
		}
		if last := len(e.postings) - 1; last >= 0 && e.postings[last].topic == topic {
			e.postings[last].weight += weight
		} else {
			e.postings = append(e.postings, posting{topic, weight})
		}
	}
}

func (x *index) addPhrase(text string, weight float32, example *guides.Example) {
	terms := x.stems.terms(text)
	if len(terms) == 0 {
		return
	}
	x.add(pairs(terms), weight)
	terms = distinct(terms)
	x.add(terms, weight)
	for _, term := range terms {
		x.entries[term].phrases = append(x.entries[term].phrases, int32(len(x.phrases)))
	}
	x.phrases = append(x.phrases, phrase{topic: int32(len(x.topics) - 1), example: example})
}

// addName also makes a phrase of a long last word alone, since people seldom name the group that it is in.
func (x *index) addName(c *policy.Command, aliases []string) {
	if last := c.Path[len(c.Path)-1]; len(c.Path) > 1 && strings.Contains(last, "-") {
		x.addPhrase(last, 0, nil)
	}
	x.addPhrase(c.Name(), inName, nil)
	for _, alias := range aliases {
		x.addPhrase(alias, inAsk/2, nil)
	}
}

func (x *index) addOptions(c *policy.Command) {
	var names []string
	for o := range c.Options() {
		if !o.Inherited {
			names = append(names, o.Names[0])
		}
	}
	x.add(distinct(x.stems.terms(strings.Join(names, " "))), inOption)
}

func (x *index) addGuide(g *guides.Guide, c *policy.Command, described map[string]description) {
	t := topic{guide: g, title: g.Title(), prior: 0.93, described: true}
	if g.Command != "" && c != nil {
		t.command, t.name = c, cmp.Or(described[c.Name()].spelling, c.Name())
	}
	x.topics = append(x.topics, t)
	x.addPhrase(g.Topic, inAsk, nil)
	x.addPhrase(g.Title(), inName, nil)
	for _, ask := range g.Asks {
		x.addPhrase(ask, inAsk, nil)
	}
	x.add(distinct(x.stems.terms(g.Markdown)), inBody)
}

// weigh gives each term its rarity. In a large table, people's words are rare only because few commands are
// described, so the share among the described topics counts as much as that among all.
func (x *index) weigh() {
	described := 0.0
	for _, t := range x.topics {
		if t.described {
			described++
		}
	}
	rarity := func(all, among float64) float64 {
		return math.Log(1 + 2/((all+0.5)/float64(len(x.topics)+1)+(among+0.5)/(described+1)))
	}
	x.rarest, x.stems = rarity(1, 1), nil
	for term, e := range x.entries {
		if len(e.phrases) > 0 {
			x.vocabulary = append(x.vocabulary, term)
		}
		var all, among float64
		for i, p := range e.postings {
			share := min(float64(p.weight), 1)
			all += share
			if x.topics[p.topic].described {
				among += share
			}
			e.postings[i].weight = p.weight / (p.weight + saturation)
		}
		e.rarity, e.share = min(rarity(all, among), x.rarest), among/(described+1)
	}
	slices.Sort(x.vocabulary)
	for _, term := range x.vocabulary { // in a fixed order, so that sums and ties do not vary
		for _, id := range x.entries[term].phrases {
			x.phrases[id].mass += float32(x.entries[term].rarity * weightOf(term))
		}
	}
}
