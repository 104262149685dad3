package learn

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/pack"
)

// A file is one of a pack's files, with the program's name filled in.
type file struct {
	name, shown, text string
	origin
}

// An origin says where data comes from.
type origin struct {
	shared     bool   // from an included pack
	cli, under string // that pack, and the one command of it that this program is, if any
}

// line returns a command line of the origin as this program takes it, or false if it is about another command.
func (o origin) line(line string) (string, bool) {
	if o.under == "" {
		return line, true
	}
	word, rest, _ := strings.Cut(line, " ")
	return rest, word == o.under && rest != ""
}

// filler puts in the program's name.
func (o origin) filler(name string) *strings.Replacer {
	pairs := []string{"\ufeff", "", "\r\n", "\n", "{cli}", name}
	if o.under != "" {
		pairs = slices.Concat([]string{o.cli + " " + o.under, name, "{cli} " + o.under, name, "{cli}", o.cli}, pairs)
	}
	return strings.NewReplacer(pairs...)
}

type folder struct {
	fs.FS
	origin
}

// loadFolders returns the included folders, and last the pack's own.
func (s *Shelf) loadFolders() (folders []folder, err error) {
	if s.Folder == nil {
		return nil, nil
	}
	var names []string
	if text, err := pack.ReadFile(s.Folder, "learn/include.yaml"); err != nil {
		return nil, err
	} else if err := pack.Decode(s.name+"/learn/include.yaml", text, &names); err != nil {
		return nil, err
	}
	for _, name := range names {
		if s.Other == nil {
			return nil, errors.New("learn/include.yaml: there are no other packs to include")
		}
		cli, under, _ := strings.Cut(name, " ")
		other, err := s.Other(cli)
		if err != nil {
			return nil, fmt.Errorf("%s/learn/include.yaml: %w", s.name, err)
		}
		folders = append(folders, folder{other, origin{true, cli, under}})
	}
	return append(folders, folder{FS: s.Folder}), nil
}

func (s *Shelf) files(patterns ...string) (files []file, err error) {
	folders, err := s.folders()
	for _, folder := range folders {
		for _, pattern := range patterns {
			names, _ := fs.Glob(folder, pattern) // the patterns are valid
			for _, name := range names {
				f := file{name: path.Base(name), shown: s.name + "/" + name, origin: folder.origin}
				if f.shared {
					f.shown = "the included " + name
				}
				text, err := pack.ReadFile(folder, name)
				if err != nil {
					return nil, broken(fmt.Errorf("%s: %w", f.shown, err))
				}
				f.text = f.filler(s.name).Replace(string(text))
				files = append(files, f)
			}
		}
	}
	return files, broken(err)
}

// decodeEach hands over the content of learn/PART.yaml and its continuations.
func decodeEach[T any](s *Shelf, part string, take func(value T, from origin)) error {
	files, err := s.files("learn/"+part+".yaml", "learn/"+part+"-*.yaml")
	for _, f := range files {
		var value T
		if err := pack.Decode(f.shown, []byte(f.text), &value); err != nil {
			return broken(err)
		}
		take(value, f.origin)
	}
	return err
}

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
		if g.Command, fits = f.line(g.Command); !f.shared || fits && s.find(g.Command) != nil {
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
	return !slices.ContainsFunc(kept, func(g guides.Guide) bool { return g.Topic == topic }) && slices.ContainsFunc(folders, func(f folder) bool {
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
