package learn

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/pack"
)

// loadList lays the lists of a part over each other. describe gives an entry's name and its command line, if it has one.
func loadList[T any](s *Shelf, part string, given []T, describe func(*T) (name string, line *string)) ([]T, error) {
	var shared, own []T
	err := decodeEach(s, part, func(list []T, from origin) {
		if !from.shared {
			own = append(own, list...)
			return
		}
		for _, entry := range list {
			fits := true
			if _, line := describe(&entry); line != nil {
				*line, fits = from.line(*line)
				fits = fits && s.vet(fill(*line, "x")) == nil
			}
			if fits {
				shared = append(shared, entry)
			}
		}
	})
	own = append(own, given...)
	shared = slices.DeleteFunc(shared, func(entry T) bool {
		name, _ := describe(&entry)
		return slices.ContainsFunc(own, func(other T) bool {
			otherName, _ := describe(&other)
			return otherName == name
		})
	})
	return append(shared, own...), err
}

func (s *Shelf) loadGuides() ([]guides.Guide, error) {
	files, err := s.files("guides/*.md")
	byTopic := map[string]guides.Guide{}
	for _, f := range files {
		g := guides.Guide{Topic: strings.TrimSuffix(f.name, ".md"), Markdown: f.text}
		if head, body, ok := strings.Cut(f.text, "\n---\n"); ok && strings.HasPrefix(head, "---\n") {
			if err := pack.Decode(f.shown, []byte(head), &g); err != nil {
				return nil, broken(err)
			}
			g.Markdown = strings.TrimLeft(body, "\n")
		}
		var fits bool
		g.Command, fits = f.line(g.Command)
		if !f.shared || fits && s.find(g.Command) != nil {
			byTopic[g.Topic] = g
		}
	}
	for _, g := range s.Data.Guides {
		byTopic[g.Topic] = g
	}
	return slices.SortedFunc(maps.Values(byTopic), func(a, b guides.Guide) int { return cmp.Compare(a.Topic, b.Topic) }), err
}

// leftOutGuide reports whether a topic is an included pack's, and is about a command that this program lacks.
func (s *Shelf) leftOutGuide(topic string) bool {
	folders, _ := s.folders() // whoever reads a file reports these errors
	kept, _ := s.guides()
	if slices.ContainsFunc(kept, func(g guides.Guide) bool { return g.Topic == topic }) {
		return false
	}
	return slices.ContainsFunc(folders, func(f folder) bool {
		_, err := fs.Stat(f, "guides/"+topic+".md")
		return err == nil
	})
}

// A description is all that the files say about a command.
type description struct {
	guides.Command
	spelling string // of the names that lead to it, the one that it was described under
}

func (s *Shelf) loadCommands() (map[string]description, error) {
	all := map[string]description{}
	take := func(commands map[string]guides.Command, from origin) {
		for _, key := range slices.Sorted(maps.Keys(commands)) {
			words, fits := from.line(key)
			c, spelling := commands[key], words
			if found := s.find(words); found != nil && fits {
				words = found.Name()
			} else if from.shared {
				continue
			}
			old := all[words]
			all[words] = description{
				guides.Command{About: cmp.Or(c.About, old.About), Use: cmp.Or(c.Use, old.Use), Asks: slices.Concat(old.Asks, c.Asks)},
				cmp.Or(old.spelling, spelling),
			}
		}
	}
	err := decodeEach(s, "commands", take)
	take(s.Data.Commands, origin{})
	return all, err
}

func (s *Shelf) loadWords() (lists []map[string][]string, err error) {
	err = decodeEach(s, "words", func(words map[string][]string, _ origin) { lists = append(lists, words) })
	return append(lists, s.Data.Words), err
}

func (s *Shelf) loadExamples() ([]guides.Example, error) {
	return loadList(s, "examples", s.Data.Examples, func(e *guides.Example) (string, *string) { return e.ID, &e.Run })
}

func (s *Shelf) loadSteps() ([]guides.Step, error) {
	return loadList(s, "next", s.Data.Next, func(step *guides.Step) (string, *string) { return step.Run, &step.Run })
}

func (s *Shelf) loadListings() ([]guides.Listing, error) {
	return loadList(s, "inventory", s.Data.Inventory, func(l *guides.Listing) (string, *string) { return l.Name, &l.Run })
}

func (s *Shelf) loadSchemaSources() ([]guides.SchemaSource, error) {
	return loadList(s, "schemas", s.Data.Schemas, func(source *guides.SchemaSource) (string, *string) { return source.About, nil })
}

func (s *Shelf) loadFixedSchemas() (map[string]json.RawMessage, error) {
	files, err := s.files("learn/schemas/*.json")
	fixed := map[string]json.RawMessage{}
	for _, f := range files {
		fixed[strings.TrimSuffix(f.name, ".json")] = json.RawMessage(f.text)
	}
	maps.Copy(fixed, s.Data.Fixed)
	return fixed, err
}

func (s *Shelf) loadOwn() (guides.Own, error) {
	var own guides.Own
	err := decodeEach(s, "own", func(value guides.Own, _ origin) { own = value })
	return cmp.Or(s.Data.Own, own), err
}
