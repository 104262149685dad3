package install

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// A document is a settings file that can hold a server entry. Values are JSON text.
type document interface {
	start()       // makes a blank file valid
	check() error // the rest need a file that passes
	get(path []string) (string, bool)
	set(path []string, value string) ([]scaffold, error)
	remove(path []string)
}

func (f *file) document() document {
	if filepath.Ext(f.name) == ".toml" {
		return tomlFile{f}
	}
	return jsonFile{f}
}

// An edit is the files of one install or uninstall, not yet saved.
type edit struct {
	files       []*file
	mode        fs.FileMode // of new files
	blank       bool        // read no file, to show the settings alone
	receipt     receipt
	receiptFile *file
}

func untouched(name string, err error) error {
	return fmt.Errorf("cannot edit %s: %w (nothing was changed)", name, err)
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func (e *edit) read(name string) (*file, error) {
	if i := slices.IndexFunc(e.files, func(f *file) bool { return f.name == name }); i >= 0 {
		return e.files[i], nil
	}
	f := &file{name: name, target: name}
	if !e.blank {
		var err error
		if f, err = readFile(name, e.mode); err != nil {
			return nil, untouched(name, err)
		}
	}
	e.files = append(e.files, f)
	return f, nil
}

// open reads a file and makes it ready to take settings. A file of our own (whole) has no format to check.
func (e *edit) open(name, seed string, whole bool) (*file, error) {
	f, err := e.read(name)
	if err != nil {
		return nil, err
	}
	was := f.content
	if !f.exists {
		f.exists, f.text = true, seed
	}
	if !whole {
		f.document().start()
		if err := f.document().check(); err != nil {
			return nil, untouched(name, err)
		}
	}
	if f.content != was {
		e.note(scaffold{File: name, Whole: true, Empty: f.text, Was: was.text, New: !was.exists})
	}
	return f, nil
}

func (e *edit) note(made ...scaffold) {
	for _, s := range made {
		same := func(o scaffold) bool { return o.File == s.File && o.Whole == s.Whole && slices.Equal(o.Path, s.Path) }
		e.receipt.Scaffolds = append(slices.DeleteFunc(e.receipt.Scaffolds, same), s)
	}
}

// record replaces what the receipt holds for a server, and removes the rules that no server needs now.
func (e *edit) record(s server, installed bool) error {
	servers := e.receipt.Servers
	i := slices.IndexFunc(servers, func(o server) bool { return o.File == s.File && o.Name == s.Name && o.For == s.For })
	if i < 0 {
		if installed {
			e.receipt.Servers = append(servers, s)
		}
		return nil
	}
	old := servers[i]
	if installed {
		servers[i] = s
	} else {
		e.receipt.Servers = slices.Delete(servers, i, i+1)
	}
	for _, r := range old.Rules {
		if e.receipt.owns(r) {
			continue
		}
		f, err := e.open(r.File, "", r.isText())
		if err != nil {
			return err
		}
		r.remove(f)
	}
	return nil
}

// save undoes the scaffolds that hold nothing, writes every file or none, and returns the names of those changed.
func (e *edit) save() ([]string, error) {
	var changed []string
	for _, f := range e.files {
		for i, s := range slices.Backward(e.receipt.Scaffolds) {
			if s.File == f.name && s.undo(f) {
				e.receipt.Scaffolds = slices.Delete(e.receipt.Scaffolds, i, i+1)
			}
		}
		if !f.exists {
			f.content = content{}
		}
		if f.changed() {
			changed = append(changed, f.name)
			e.receipt.noteFolders(f.name)
		}
	}
	if err := e.saveWithReceipt(e.files); err != nil {
		return nil, err
	}
	for i, dir := range slices.Backward(e.receipt.Folders) {
		// Remove refuses a folder that holds anything.
		if !exists(dir) || e.emptied(dir) && os.Remove(dir) == nil {
			e.receipt.Folders = slices.Delete(e.receipt.Folders, i, i+1)
		}
	}
	return changed, e.saveWithReceipt(nil)
}

// emptied reports whether this edit deleted a file below a folder.
func (e *edit) emptied(dir string) bool {
	return slices.ContainsFunc(e.files, func(f *file) bool {
		below, err := filepath.Rel(dir, f.name)
		return f.changed() && !f.exists && err == nil && filepath.IsLocal(below)
	})
}

func (e *edit) saveWithReceipt(files []*file) error {
	if err := e.receipt.writeTo(e.receiptFile); err != nil {
		return err
	}
	err := saveAll(append(slices.Clip(files), e.receiptFile))
	e.receiptFile.was = e.receiptFile.content
	return err
}
