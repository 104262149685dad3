package workspace

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// Past these, a file is known by its size and time. One that would be stored is read whatever came before it.
const (
	maxNamedFile  = 16 << 20
	maxNamedBytes = 128 << 20
	maxNamedFiles = 20_000
)

// Files sums up the workspace files that a command names.
type Files struct {
	Digest []byte
	Masked string // one that holds the mask
}

// HoldsMask knows the mask as it is, JSON-escaped and in base64.
func HoldsMask(text []byte) bool {
	return slices.ContainsFunc([]string{"<redacted>", `\u003credacted\u003e`, `\u003Credacted\u003E`, "PHJlZGFjdGVkP"},
		func(form string) bool { return bytes.Contains(text, []byte(form)) })
}

// Files reads each file that any part of an argument names, and each folder that the pack says is read.
func (p *Plan) Files() Files {
	n := namer{workspace: p.workspace, sum: sha256.New(), seen: map[string]bool{}}
	for _, path := range p.Paths {
		n.folder(path)
	}
	if input := p.Given.Stdin; input != nil {
		_, _ = io.WriteString(n.sum, *input) // a hash takes every write
	}
	words := slices.Clone(p.Argv)
	for _, given := range p.Call.Given {
		words = append(words, given.Value)
	}
	for _, word := range words {
		for _, name := range namesIn(word) {
			n.file(policy.PathFrom(p.Call.Dir, name), true)
		}
	}
	return Files{n.sum.Sum(nil), n.masked}
}

// namesIn returns the parts of an argument that could be a file's name, as in a,b or key=@file.
func namesIn(word string) []string {
	if len(word) > 4096 {
		return nil
	}
	names := append(strings.FieldsFunc(word, func(r rune) bool { return r == '=' || r == ',' || r == '@' }), word)
	for i, name := range names {
		if _, path, ok := strings.Cut(name, "://"); ok {
			names[i] = path
		}
	}
	return names
}

// A namer adds files to a sum, each once.
type namer struct {
	workspace *Workspace
	sum       hash.Hash
	seen      map[string]bool // true if the file was searched for the mask too
	bytes     int64
	masked    string
}

func (n *namer) folder(root string) {
	root, ok := n.resolve(root)
	if !ok {
		return
	}
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && entry.Name() == ".git" {
			return fs.SkipDir
		}
		// Among a folder's files, only data is stored as it stands. Code and prose may mention the mask.
		stored := slices.Contains([]string{".yaml", ".yml", ".json", ".env"}, strings.ToLower(filepath.Ext(path)))
		if entry.Type().IsRegular() {
			n.add(path, stored)
		} else {
			n.file(path, stored)
		}
		return nil
	})
}

// file adds what a path leads to.
func (n *namer) file(path string, stored bool) {
	if real, ok := n.resolve(path); ok {
		n.add(real, stored)
	}
}

func (n *namer) resolve(path string) (real string, ok bool) {
	if policy.IsRemote(n.workspace.Dir, path) {
		return "", false
	}
	real, err := policy.EvalLinks(path)
	return real, err == nil
}

// add adds a workspace file. One that would be stored as it stands is searched for the mask.
func (n *namer) add(real string, stored bool) {
	info, err := os.Stat(real)
	if err != nil || !policy.IsFile(info.Mode()) || !n.workspace.world.Holds(real) {
		return
	}
	if searched, seen := n.seen[real]; searched || seen && !stored {
		return
	}
	n.seen[real] = stored
	_, _ = fmt.Fprintf(n.sum, "%q %d\n", real, info.Size()) // a hash takes every write
	var text []byte
	if info.Size() <= maxNamedFile && (stored || n.bytes < maxNamedBytes && len(n.seen) <= maxNamedFiles) {
		text, _ = os.ReadFile(real)
		n.bytes += info.Size()
	}
	if text == nil {
		text = []byte(info.ModTime().String())
	}
	n.sum.Write(text)
	if bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")) { // UTF-16, as PowerShell saves it
		text = bytes.ReplaceAll(text, []byte{0}, nil)
	}
	if stored && n.masked == "" && HoldsMask(text) && !bytes.Contains(text, []byte{0}) {
		n.masked, _ = filepath.Rel(n.workspace.Dir, real)
	}
}
