package tools

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/excerpt"
	"github.com/cligate/cligate/redact"
)

// These bound what is studied for one command.
const (
	maxSources     = 2000
	maxSourceBytes = 64 << 20
)

// sources gives the whole of each file of settings that the call names. The tool may print a value without its label.
func sources(s *facts.Scope) ([]string, error) {
	f := sourceFiles{Scope: s}
	f.addNamed()
	return f.texts, nil
}

// searchSources adds those that a search finds in a folder.
func searchSources(s *facts.Scope) ([]string, error) {
	f := sourceFiles{Scope: s}
	f.addNamed()
	roots, err := folders(s)
	switch {
	case len(roots) == 0, given(s, "--files", "--files-with-matches", "--files-without-match", "--count", "--quiet", "--brief"):
	case given(s, "--no-filename", "--json", "--label", "--field-match-separator", "--path-separator", "--hyperlink-format"):
		f.addAllUnder(roots)
	default:
		f.addQuoted()
	}
	return f.texts, err
}

// holdsSecrets has a value if a file of settings that the call names has something to mask.
func holdsSecrets(s *facts.Scope) ([]string, error) {
	texts, err := sources(s)
	return facts.Of(slices.ContainsFunc(texts, func(text string) bool { return redact.New().String(text) != text })), err
}

type sourceFiles struct {
	*facts.Scope
	texts []string
	seen  map[string]bool
	bytes int
}

// add goes by a symlink's name and by its target's.
func (f *sourceFiles) add(name string) {
	if f.seen[name] || len(f.texts) >= maxSources || f.bytes >= maxSourceBytes {
		return
	}
	if f.seen == nil {
		f.seen = map[string]bool{}
	}
	f.seen[name] = true
	path := f.Opened(name)
	if !excerpt.HoldsSettings(filepath.ToSlash(name)) && f.IsLink(path) {
		name = f.Resolved(path)
	}
	name = filepath.ToSlash(name)
	if !excerpt.HoldsSettings(name) {
		return
	}
	if text, found, _ := f.Read(path); found { // what cannot be read is not printed either
		f.texts = append(f.texts, excerpt.Labelled(name, text))
		f.bytes += len(text)
	}
}

// addNamed need not tell a file from a pattern: a file too many only adds to what is masked.
func (f *sourceFiles) addNamed() {
	for _, word := range slices.Concat(f.Operands(), f.OptionValues()) {
		f.add(word)
	}
	used, _ := f.Fact("uses") // most tools have none
	for _, use := range used {
		if name, ok := strings.CutPrefix(use, filePrefix); ok {
			f.add(name)
		}
	}
}

// addQuoted reads the names before a search's lines, and in the heads of a diff.
func (f *sourceFiles) addQuoted() {
	last := "\n"
	excerpt.EachLine(f.Output(), func(line string) {
		if strings.HasPrefix(line, last) {
			return
		}
		if strings.HasPrefix(line, "diff ") {
			f.addCompared(line)
		}
		for name := range excerpt.Heading(line) {
			f.add(name)
			if f.Stat(f.Opened(name)) != nil && !f.IsFolder(name) {
				last = name + ":"
				return
			}
		}
	})
}

// addCompared takes the two files at the end of a line, which are in quotes if they hold a space.
func (f *sourceFiles) addCompared(line string) {
	for _, name := range slices.Concat(strings.Fields(line), strings.Split(line, `"`), strings.Split(line, "'")) {
		f.add(name)
	}
}

// addAllUnder is for output that does not name its files.
func (f *sourceFiles) addAllUnder(roots []string) {
	for _, root := range roots {
		_ = f.Descend(root, func(path string, entry fs.DirEntry) bool { // the files so far still count
			if !entry.IsDir() && excerpt.HoldsSettings(entry.Name()) {
				f.add(path)
			}
			return entry.IsDir() && entry.Name() != ".git" && entry.Name() != "node_modules"
		})
	}
}
