package az

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
)

const maxBicepFiles = 500

// These go by the text alone, comments included, so that no spelling hides from them.
var (
	bicepName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)'([^'\n]*\.(?:bicep|bicepparam|jsonc?|arm))'`)
	})
	bicepReach = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(strings.Join([]string{
			`\bload(?:[A-Z]\w+Content|FileAsBase64|DirectoryFileInfo)\b`,
			`\breadEnvironmentVariable\b`,
			`\bexternalInput\b`,
			`\\u\{`,          // an escape, which could spell any name
			`'(?:br|ts)[:/]`, // a module in a registry or a template spec
			`(?m:^\s*(?:extension|provider)\s+['\w])`,
		}, "|"))
	})
)

// compiled follows the call's Bicep files to those that they name. reaches says that compiling them may read or fetch more.
func compiled(s *facts.Scope) (files []string, reaches bool, err error) {
	for _, name := range slices.Concat(s.Option("--template-file"), s.Option("--parameters"), s.Option("--file")) {
		if isBicep(name) {
			files = append(files, s.Abs(name))
		}
	}
	for i := 0; i < len(files) && err == nil; i++ { // the list grows on the way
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
			named := filepath.Join(filepath.Dir(files[i]), m[1])
			if !slices.Contains(files, named) && s.Stat(named) != nil {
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
