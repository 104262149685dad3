package learn

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
)

// This file finds the guide files of a pack, and of the packs that it includes.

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
	text, err := pack.ReadFile(s.Folder, "learn/include.yaml")
	if err != nil {
		return nil, err
	}
	var names []string
	if err := pack.Decode(s.name+"/learn/include.yaml", text, &names); err != nil {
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
		folders = append(folders, folder{other, origin{shared: true, cli: cli, under: under}})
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
