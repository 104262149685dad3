// Package generate reads an installed CLI and writes its command table. Call [Generate] to write
// one, [Missing] to compare one with the installed version, and [Review] to mark one as reviewed.
//
// It starts no process itself, but for the script of a pack in the style python. It knows styles of help, never a CLI's name: a pack's
// generate.yaml says which style to use, and with which arguments.
package generate

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Run starts the CLI with args and no input, and returns its standard output and standard error
// together. A failing exit code is not an error. It is called from several goroutines at once.
type Run func(ctx context.Context, args ...string) (output string, exit int, err error)

// Options says which CLI to read, and where its pack is.
type Options struct {
	CLI      string
	Program  string // the path of the installed program
	Dir      string // the pack's folder, which need not exist; optional if nothing is written
	Pack     fs.FS  // the CLI's shipped pack, if it has one; files in Dir come first
	Run      Run
	Scratch  string       // a folder that Run may write, if that is not the system's temporary one
	Progress func(string) // optional
}

// holder returns the folder that holds the named file of the pack, or nil.
func (o Options) holder(name string) fs.FS {
	var folders []fs.FS
	if o.Dir != "" {
		folders = append(folders, os.DirFS(o.Dir))
	}
	if o.Pack != nil {
		folders = append(folders, o.Pack)
	}
	for _, folder := range folders {
		if _, err := fs.Stat(folder, name); !errors.Is(err, fs.ErrNotExist) {
			return folder
		}
	}
	return nil
}

func open(o Options) (*source, error) {
	r, err := loadRecipe(o.holder(recipeFile), filepath.Join(o.Dir, recipeFile))
	return &source{Options: o, recipe: r}, err
}

// CheckRecipe returns what is wrong with the pack's generate.yaml. It runs nothing.
func CheckRecipe(o Options) error {
	_, err := open(o)
	return err
}

// Generate writes the CLI's table into o.Dir. What the earlier table had unchanged keeps its review
// state, and all else is marked as not reviewed. A CLI with no pack also gets a draft of one.
func Generate(ctx context.Context, o Options) error {
	if o.Dir == "" {
		return errors.New("no folder to write the table into")
	}
	s, err := open(o)
	if err != nil {
		return err
	}
	root, err := s.read(ctx, true)
	if err != nil {
		return err
	}
	version, err := s.version(ctx, root)
	if err != nil {
		return err
	}
	earlier, err := loadTable(o.holder(tableFile))
	if err != nil {
		return err
	}
	t := table{version, entries(root)}
	t.keepReviews(earlier)
	if s.Union {
		t.unite(earlier, s.progress)
	}
	// The draft goes first, so that no table stands without the mark that makes every call ask.
	if o.Pack == nil && o.holder(packFile) == nil {
		if err := s.draft(root); err != nil {
			return err
		}
	}
	if err := t.save(o.Dir, s.Split); err != nil {
		return err
	}
	commands, options := t.unreviewed()
	s.progress("wrote %d commands; %d commands and %d options are not reviewed", len(t.entries), commands, options)
	return nil
}

// Summaries returns one line about each command that the CLI's help describes, by the command's words.
// The text is the CLI's own, so it belongs in a local cache and never in a pack.
func Summaries(ctx context.Context, o Options) (map[string]string, error) {
	s, err := open(o)
	if err != nil {
		return nil, err
	}
	root, err := s.read(ctx, false)
	if err != nil {
		return nil, err
	}
	if s.Summaries != nil {
		page, _, err := s.Run(ctx, s.Summaries...)
		if err != nil {
			return nil, err
		}
		for _, m := range re(`(?m)^ +(`+word+`)  +(.+)`).FindAllStringSubmatch(plain(page), -1) {
			if c := root.find(m[1]); c != nil {
				c.summary = m[2]
			}
		}
	}
	if s.Models != "" {
		if err := s.describeFromModels(ctx, root); err != nil {
			return nil, err
		}
	}
	summaries := map[string]string{}
	for _, c := range root.all()[1:] {
		if text := strings.TrimSpace(c.summary); text != "" {
			summaries[c.String()] = text
		}
	}
	return summaries, nil
}
