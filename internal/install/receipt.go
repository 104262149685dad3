package install

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
)

const receiptName, receiptVersion = "installs.json", 1

// The receipt records what install added. Most of the files have no comments to mark it with,
// and a rule that the user wrote looks just like ours.
type receipt struct {
	Version   int        `json:"version"`
	Servers   []server   `json:"servers,omitempty"`
	Scaffolds []scaffold `json:"scaffolds,omitempty"` // outer ones first
	Folders   []string   `json:"folders,omitempty"`   // likewise
}

// A server is one installed entry and the rules that were added for it.
type server struct {
	File  string `json:"file"`
	Name  string `json:"name"`
	For   string `json:"for,omitempty"` // the repository, at the local scope
	Rules []rule `json:"rules,omitempty"`
}

// A scaffold is a file, object or array that was made or opened up to hold our settings.
// Once it reads Empty again, it goes back to what it Was, or goes away if it was not there.
type scaffold struct {
	File  string   `json:"file"`
	Whole bool     `json:"whole,omitempty"` // the file, not the value at Path
	Path  []string `json:"path,omitempty"`
	Empty string   `json:"empty"`
	Was   string   `json:"was,omitempty"`
	New   bool     `json:"new,omitempty"` // the file did not exist
}

// undo reports whether the scaffold is gone.
func (s scaffold) undo(f *file) bool {
	if s.Whole {
		if f.exists && squeeze(f.text) != squeeze(s.Empty) {
			return false
		}
		f.text, f.exists = s.Was, f.exists && !s.New
		return true
	}
	doc := jsonFile{f}
	switch v := doc.find(s.Path); {
	case v == nil:
	case squeeze(doc.source(v)) != squeeze(s.Empty):
		return false
	case s.Was != "":
		f.splice(v.StartOffset, v.EndOffset, s.Was)
	default:
		doc.remove(s.Path)
	}
	return true
}

func readReceipt() (*file, receipt, error) {
	var r receipt
	files := places{User: {"{XDG_STATE_HOME}/cligate/" + receiptName, "{home}/.local/state/cligate/" + receiptName}}
	name, err := files.resolve(User, "")
	if err != nil {
		return nil, r, err
	}
	f, err := readFile(name, 0o600)
	if err == nil && f.exists {
		err = json.Unmarshal([]byte(f.text), &r)
	}
	if r.Version > receiptVersion {
		return nil, r, fmt.Errorf("%s: this cligate reads version %d of the format, not %d; upgrade cligate",
			name, receiptVersion, r.Version)
	}
	if err != nil {
		return nil, r, fmt.Errorf("cannot read %s, the record of earlier installs (delete it to start afresh): %w", name, err)
	}
	return f, r, nil
}

func (r *receipt) writeTo(f *file) error {
	r.Version = receiptVersion
	data, err := json.MarshalIndent(r, "", "  ")
	f.text, f.exists = string(data)+"\n", true
	if len(r.Servers)+len(r.Scaffolds)+len(r.Folders) == 0 {
		f.content = content{}
	}
	return err
}

// owns reports whether a rule was added for a server that is still installed.
func (r *receipt) owns(x rule) bool {
	return slices.ContainsFunc(r.Servers, func(s server) bool { return slices.ContainsFunc(s.Rules, x.equal) })
}

// noteFolders records the folders that writing a file will make.
func (r *receipt) noteFolders(name string) {
	if dir := filepath.Dir(name); dir != name && !exists(dir) {
		r.noteFolders(dir)
		if !slices.Contains(r.Folders, dir) {
			r.Folders = append(r.Folders, dir)
		}
	}
}
