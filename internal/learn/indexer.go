package learn

import (
	"cmp"
	"context"
	"maps"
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

// An indexer builds an index.
type indexer struct {
	*index
	entries map[string]*entry
	stems   stemmer
}

func (s *Shelf) newIndex(help map[string]string) (*index, error) {
	table, tableErr := s.Policy.Commands()
	described, commandsErr := s.commands()
	examples, examplesErr := s.examples()
	examplesOf := s.byCommand(examples)
	guides, guidesErr := s.guides()
	synonyms, wordsErr := s.loadWords()
	if err := cmp.Or(broken(tableErr), commandsErr, examplesErr, guidesErr, wordsErr); err != nil {
		return nil, err
	}
	x := indexer{
		index:   &index{reads: s.Policy.Reads, Synonyms: thesaurus{}, Topics: make([]topic, 0, len(table))},
		entries: map[string]*entry{},
		stems:   stemmer{},
	}
	x.Synonyms.add(x.stems, generalSynonyms(), 0.8, 0.45)
	for _, words := range synonyms {
		x.Synonyms.add(x.stems, words, 0.85, 0.55)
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
		x.Topics = append(x.Topics, topic{
			Command: name, Spelling: about.spelling, Title: cmp.Or(about.About, help[name]), Examples: examplesOf[c],
			described: isDescribed, Prior: prior(about, group, isDescribed),
		})
		x.addName(c, aliases[c])
		x.addPhrase(about.About, inAbout, 0)
		for _, ask := range about.Asks {
			x.addPhrase(ask, inAsk, 0)
		}
		for _, n := range examplesOf[c] {
			x.addPhrase(itemOf(examples, n).Title, inExample, n)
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
	for _, g := range slices.Concat(guides, s.ownGuides(context.Background())) {
		x.addGuide(g, s.find(g.Command), described)
	}
	x.weigh()
	return x.index, nil
}

// prior says how likely a command is to be the one that is meant, before the question is known.
func prior(c, group description, described bool) float32 {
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
func (x indexer) add(terms []string, weight float32) {
	topic := int32(len(x.Topics) - 1)
	for _, term := range terms {
		e := x.entries[term]
		if e == nil {
			e = &entry{}
			x.entries[term] = e
		}
		if last := len(e.topics) - 1; last >= 0 && e.topics[last] == topic {
			e.weights[last] += weight
		} else {
			e.topics, e.weights = append(e.topics, topic), append(e.weights, weight)
		}
	}
}

func (x indexer) addPhrase(text string, weight float32, example number) {
	terms := x.stems.terms(text)
	if len(terms) == 0 {
		return
	}
	x.add(pairs(terms), weight)
	terms = distinct(terms)
	x.add(terms, weight)
	for _, term := range terms {
		x.entries[term].phrases = append(x.entries[term].phrases, int32(len(x.Phrases)))
	}
	x.Phrases = append(x.Phrases, phrase{Topic: int32(len(x.Topics) - 1), Example: example})
}

// addName also makes a phrase of a long last word alone, since people seldom name the group that it is in.
func (x indexer) addName(c *policy.Command, aliases []string) {
	if last := c.Path[len(c.Path)-1]; len(c.Path) > 1 && strings.Contains(last, "-") {
		x.addPhrase(last, 0, 0)
	}
	x.addPhrase(c.Name(), inName, 0)
	for _, alias := range aliases {
		x.addPhrase(alias, inAsk/2, 0)
	}
}

func (x indexer) addOptions(c *policy.Command) {
	var names []string
	for o := range c.Options() {
		if !o.Inherited {
			names = append(names, o.Names[0])
		}
	}
	x.add(distinct(x.stems.terms(strings.Join(names, " "))), inOption)
}

func (x indexer) addGuide(g guides.Guide, c *policy.Command, described map[string]description) {
	x.guides = append(x.guides, g)
	t := topic{Guide: number(len(x.guides)), Title: g.Title(), Prior: 0.93, described: true}
	if g.Command != "" && c != nil {
		t.Command, t.Spelling = c.Name(), described[c.Name()].spelling
	}
	x.Topics = append(x.Topics, t)
	x.addPhrase(g.Topic, inAsk, 0)
	x.addPhrase(g.Title(), inName, 0)
	for _, ask := range g.Asks {
		x.addPhrase(ask, inAsk, 0)
	}
	x.add(distinct(x.stems.terms(g.Markdown)), inBody)
}

// weigh puts each term into the index, with its rarity. In a large table, people's words are rare only because few commands are
// described, so the share among the described topics counts as much as that among all.
func (x indexer) weigh() {
	described := 0.0
	for _, t := range x.Topics {
		if t.described {
			described++
		}
	}
	rarity := func(all, among float64) float64 {
		return math.Log(1 + 2/((all+0.5)/float64(len(x.Topics)+1)+(among+0.5)/(described+1)))
	}
	x.Rarest, x.Terms = rarity(1, 1), slices.Sorted(maps.Keys(x.entries))
	for _, term := range x.Terms {
		e := x.entries[term]
		var all, among float64
		for i, weight := range e.weights {
			share := min(float64(weight), 1)
			all += share
			if x.Topics[e.topics[i]].described {
				among += share
			}
			e.weights[i] = weight / (weight + saturation)
		}
		e.rarity = min(rarity(all, among), x.Rarest)
		for _, id := range e.phrases {
			x.Phrases[id].Mass += float32(e.rarity * weightOf(term))
		}
		x.Rarity, x.Share = append(x.Rarity, e.rarity), append(x.Share, among/(described+1))
		x.TopicsWithTerm.add(e.topics)
		x.Weights.add(e.weights)
		x.PhrasesOfTerm.add(e.phrases)
	}
}
