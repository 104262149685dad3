package generate

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/cligate/cligate/policy"
)

const (
	tableFile   = "table.txt"
	tableParts  = "table/*.txt"
	writtenFile = "written.txt"
)

type table struct {
	version string
	entries []policy.Entry
}

// entries returns the lines for a tree, with nothing reviewed.
func entries(root *command) []policy.Entry {
	var all []policy.Entry
	for _, c := range root.all() {
		e := policy.Entry{Path: c.path, Aliases: c.aliases, Is: c.is, Includes: c.groups}
		if group, ok := strings.CutPrefix(c.String(), "+"); ok {
			e.Path, e.Group = nil, group
		} else if c != root {
			e.Traits = policy.Unreviewed
		}
		if c.is == nil {
			for _, o := range c.options {
				e.Options = append(e.Options, policy.Option{Names: o.names, Arity: o.arity, Inherited: o.inherited, Unreviewed: true})
			}
		}
		if c.operands != nil {
			e.Comment = "operands: " + strings.Join(c.operands, " ")
		}
		all = append(all, e)
	}
	return all
}

// tableFiles lists the generated files of a pack.
func tableFiles(pack fs.FS) ([]string, error) {
	parts, err := fs.Glob(pack, tableParts)
	return append([]string{tableFile}, parts...), err
}

// loadTable reads a pack's generated table. A nil pack has an empty one.
func loadTable(pack fs.FS) (table, error) {
	var t table
	if pack == nil {
		return t, nil
	}
	names, err := tableFiles(pack)
	if err != nil {
		return t, err
	}
	for _, name := range names {
		text, entries, err := loadFile(pack, name)
		if err != nil {
			return t, err
		}
		if name == tableFile {
			t.version = policy.TableVersion(text)
		}
		t.entries = append(t.entries, entries...)
	}
	return t, nil
}

func loadFile(pack fs.FS, name string) (string, []policy.Entry, error) {
	text, err := fs.ReadFile(pack, name)
	if err != nil {
		return "", nil, err
	}
	entries, err := policy.ParseTable(name, string(text))
	return string(text), entries, err
}

func (t table) byName() map[string]*policy.Entry {
	named := make(map[string]*policy.Entry, len(t.entries))
	for i, e := range t.entries {
		named[e.Name()] = &t.entries[i]
	}
	return named
}

func (t table) unreviewed() (commands, options int) {
	for _, e := range t.entries {
		if e.Traits&policy.Unreviewed != 0 {
			commands++
		}
		for _, o := range e.Options {
			if o.Unreviewed {
				options++
			}
		}
	}
	return commands, options
}

// files returns the text of each of the table's files, in a fixed order. With split, subcommands go in a file for their first word.
func (t table) files(split bool) (map[string][]byte, error) {
	slices.SortFunc(t.entries, func(a, b policy.Entry) int {
		return cmp.Or(slices.Compare(a.Path, b.Path), strings.Compare(a.Group, b.Group))
	})
	files := map[string][]byte{tableFile: fmt.Appendf(nil,
		"# Written by `cligate pack generate`. Corrections go in %s.\n%%format %s\n", writtenFile, policy.TableFormat)}
	if t.version != "" {
		files[tableFile] = fmt.Appendf(files[tableFile], "%%version %s\n", t.version)
	}
	for _, e := range t.entries {
		for _, name := range e.Path {
			if !re(`^` + word + `$`).MatchString(name) {
				return nil, fmt.Errorf("%q cannot be a command's name in a table", name)
			}
		}
		slices.SortFunc(e.Options, func(a, b policy.Option) int { return strings.Compare(a.Names[0], b.Names[0]) })
		name := tableFile
		if split && len(e.Path) > 1 {
			name = strings.Replace(tableParts, "*", e.Path[0], 1)
		}
		files[name] = append(files[name], e.String()+"\n"...)
	}
	for name, text := range files {
		if _, err := policy.ParseTable(name, string(text)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// save writes the table, and removes the files of an earlier one that it has no use for.
func (t table) save(dir string, split bool) error {
	files, err := t.files(split)
	if err != nil {
		return err
	}
	for name, text := range files {
		if err := replaceFile(filepath.Join(dir, name), text); err != nil {
			return err
		}
	}
	names, err := tableFiles(os.DirFS(dir))
	for _, name := range names {
		if files[name] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	return err
}

// replaceFile never leaves half a file: review marks are a person's work, and a server may be reading.
func replaceFile(name string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	_, missing := os.Stat(name)
	err := atomic.WriteFile(name, bytes.NewReader(text))
	if err == nil && missing != nil { // it would be private
		err = os.Chmod(name, 0o644)
	}
	return err
}
