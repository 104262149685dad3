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
	shared            bool // it comes from an included pack
}

// loadFolders returns the included folders, and last the pack's own.
func (s *Shelf) loadFolders() (folders []fs.FS, err error) {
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
		folder, err := s.Other(name)
		if err != nil {
			return nil, fmt.Errorf("%s/learn/include.yaml: %w", s.name, err)
		}
		folders = append(folders, folder)
	}
	return append(folders, s.Folder), nil
}

func (s *Shelf) files(patterns ...string) (files []file, err error) {
	folders, err := s.folders()
	for i, folder := range folders {
		for _, pattern := range patterns {
			names, _ := fs.Glob(folder, pattern) // the patterns are valid
			for _, name := range names {
				f := file{name: path.Base(name), shown: s.name + "/" + name, shared: i < len(folders)-1}
				if f.shared {
					f.shown = "the included " + name
				}
				text, err := pack.ReadFile(folder, name)
				if err != nil {
					return nil, broken(fmt.Errorf("%s: %w", f.shown, err))
				}
				f.text = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "{cli}", s.name).Replace(string(text))
				files = append(files, f)
			}
		}
	}
	return files, broken(err)
}

// decodeEach hands over the content of learn/PART.yaml and its continuations.
func decodeEach[T any](s *Shelf, part string, take func(value T, shared bool)) error {
	files, err := s.files("learn/"+part+".yaml", "learn/"+part+"-*.yaml")
	for _, f := range files {
		var value T
		if err := pack.Decode(f.shown, []byte(f.text), &value); err != nil {
			return broken(err)
		}
		take(value, f.shared)
	}
	return err
}

// loadList lays the lists of a part over each other. describe gives an entry's name and its command line.
func loadList[T any](s *Shelf, part string, given []T, describe func(T) (name, line string)) ([]T, error) {
	var shared, own []T
	err := decodeEach(s, part, func(list []T, isShared bool) {
		if isShared {
			shared = append(shared, list...)
		} else {
			own = append(own, list...)
		}
	})
	own = append(own, given...)
	shared = slices.DeleteFunc(shared, func(entry T) bool {
		name, line := describe(entry)
		replaced := slices.ContainsFunc(own, func(other T) bool {
			otherName, _ := describe(other)
			return otherName == name
		})
		return replaced || line != "" && s.vet(fill(line, "x")) != nil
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
		if !f.shared || s.find(g.Command) != nil {
			byTopic[g.Topic] = g
		}
	}
	for _, g := range s.Data.Guides {
		byTopic[g.Topic] = g
	}
	return slices.SortedFunc(maps.Values(byTopic), func(a, b guides.Guide) int { return cmp.Compare(a.Topic, b.Topic) }), err
}

// A description is all that the files say about a command.
type description struct {
	guides.Command
	spelling string // of the names that lead to it, the one that it was described under
}

func (s *Shelf) loadCommands() (map[string]description, error) {
	all := map[string]description{}
	take := func(commands map[string]guides.Command, shared bool) {
		for _, words := range slices.Sorted(maps.Keys(commands)) {
			c, spelling := commands[words], words
			if found := s.find(words); found != nil {
				words = found.Name()
			} else if shared {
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
	take(s.Data.Commands, false)
	return all, err
}

func (s *Shelf) loadWords() (lists []map[string][]string, err error) {
	err = decodeEach(s, "words", func(words map[string][]string, _ bool) { lists = append(lists, words) })
	return append(lists, s.Data.Words), err
}

func (s *Shelf) loadExamples() ([]guides.Example, error) {
	return loadList(s, "examples", s.Data.Examples, func(e guides.Example) (string, string) { return e.ID, e.Run })
}

func (s *Shelf) loadSteps() ([]guides.Step, error) {
	return loadList(s, "next", s.Data.Next, func(step guides.Step) (string, string) { return step.Run, step.Run })
}

func (s *Shelf) loadListings() ([]guides.Listing, error) {
	return loadList(s, "inventory", s.Data.Inventory, func(l guides.Listing) (string, string) { return l.Name, l.Run })
}

func (s *Shelf) loadSchemaSources() ([]guides.SchemaSource, error) {
	return loadList(s, "schemas", s.Data.Schemas, func(source guides.SchemaSource) (string, string) { return source.About, "" })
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
	err := decodeEach(s, "own", func(value guides.Own, _ bool) { own = value })
	return cmp.Or(s.Data.Own, own), err
}
