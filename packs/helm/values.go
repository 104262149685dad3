package helm

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/kube"
	"github.com/cligate/cligate/packs/internal/lists"
)

// minSecret is the length below which a value could turn up by chance.
const minSecret = 8

func longEnough(values []string) []string {
	return slices.DeleteFunc(slices.Clone(values), func(value string) bool { return len(value) < minSecret })
}

func newValues(s *facts.Scope) ([]string, error) { return facts.Of(givesValues(s)), nil }

// givesValues reports whether the call surely gives a value. An empty file of values counts as none.
func givesValues(s *facts.Scope) bool {
	holdsValue := func(path string) bool {
		text, _, _ := s.ReadNamed(path)
		documents, _ := kube.Documents(text)
		return len(documents) > 0 && len(documents[0]) > 0
	}
	sets := slices.Concat(s.Option("--set"), s.Option("--set-string"), s.Option("--set-literal"))
	return slices.ContainsFunc(sets, setsKey) || slices.ContainsFunc(s.Fields("--values"), holdsValue)
}

func setsKey(setting string) bool {
	key, _, found := strings.Cut(setting, "=")
	return found && strings.IndexFunc(key, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }) == 0
}

// credentialFiles gives the files of --values and --set-file that hold a known credential.
func credentialFiles(s *facts.Scope) (files []string, err error) {
	credentials, err := s.Fact("credentials")
	credentials = longEnough(credentials)
	paths := s.Fields("--values")
	for _, setting := range s.Fields("--set-file") {
		paths = append(paths, setting[strings.Index(setting, "=")+1:])
	}
	for _, path := range paths {
		text, _, _ := s.ReadNamed(path) // helm cannot read it either, or it is too large for a file of credentials
		if lists.HasPart(text, credentials...) {
			files = append(files, path)
		}
	}
	return files, err
}
