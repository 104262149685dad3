package az

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// deciding are the options whose values rules look at.
var deciding = []string{"--query", "--output", "--method", "--url", "--headers", "--action", "--mode", "--template-file"}

// hidden has a value if az would take from a file what decides the verdict. Only the first value of an option is sure to stay a value.
func hidden(s *facts.Scope) ([]string, error) {
	var loose []string
	var before *policy.Option
	for _, given := range s.Given() {
		if _, loaded := load(s, given.Value); loaded && slices.Contains(deciding, given.Option.Names[0]) {
			return facts.Of(true), nil
		}
		if given.Option == before || given.Option.Arity == policy.Optional {
			loose = append(loose, given.Value)
		}
		before = given.Option
	}
	for _, word := range loose {
		if text, loaded := load(s, word); loaded && (text == "" || text[0] == '-' && !strings.HasPrefix(text, "-----")) {
			return facts.Of(true), nil
		}
	}
	return facts.Of(slices.ContainsFunc(s.Operands(), func(word string) bool { _, loaded := load(s, word); return loaded })), nil
}

// load reports whether az would put a file's text in the place of a word. The text is empty if it cannot be known.
func load(s *facts.Scope, word string) (text string, loaded bool) {
	name, ok := strings.CutPrefix(word, "@")
	if !ok || name == "" {
		return "", false
	}
	if !policy.IsInput(name) && !strings.HasPrefix(name, "~") && s.Stat(s.Opened(name)) == nil {
		return "", false
	}
	text, _, _ = s.ReadNamed(name)
	if strings.ContainsRune(text, 0) { // az reads UTF-16 too
		return "", true
	}
	return text, true
}

const maxBicepFiles = 500

// These go by the text alone, comments included, so that no spelling hides from them.
var (
	bicepName  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)'([^'\n]*\.(?:bicep|bicepparam|jsonc?|arm))'`) })
	bicepReach = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\bload(?:[A-Z]\w+Content|FileAsBase64|DirectoryFileInfo)\b|\breadEnvironmentVariable\b|\bexternalInput\b|\\u\{|'(?:br|ts)[:/]|(?m:^\s*(?:extension|provider)\s+['\w])`)
	})
)

// compiled follows the call's Bicep files to those that they name. reaches says that compiling them may read or fetch more.
func compiled(s *facts.Scope) (files []string, reaches bool, err error) {
	for _, name := range slices.Concat(s.Option("--template-file"), s.Option("--parameters"), s.Option("--file")) {
		if isBicep(name) {
			files = append(files, s.Abs(name))
		}
	}
	for i := 0; i < len(files) && err == nil; i++ {
		if i == maxBicepFiles {
			return files, true, nil
		}
		if !isBicep(files[i]) || !s.InWorkspace(files[i]) {
			continue
		}
		var text string
		text, _, err = s.Read(files[i])
		reaches = reaches || bicepReach().MatchString(text) || strings.ContainsRune(text, 0)
		for _, m := range bicepName().FindAllStringSubmatch(text, -1) {
			if named := filepath.Join(filepath.Dir(files[i]), m[1]); !slices.Contains(files, named) && s.Stat(named) != nil {
				files = append(files, named)
			}
		}
	}
	return files, reaches, err
}

func isBicep(name string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Ext(name)), ".bicep")
}

func bicepFiles(s *facts.Scope) ([]string, error) {
	files, _, err := compiled(s)
	return files, err
}

func bicepReaches(s *facts.Scope) ([]string, error) {
	_, reaches, err := compiled(s)
	return facts.Of(reaches), err
}

// bicepMissing has a value if az has no compiler of its own, and so would download one.
func bicepMissing(s *facts.Scope) ([]string, error) {
	return facts.Of(s.Glob(folder(s), "bin/bicep*") == nil), nil
}
