package kubectl

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/kube"
	"github.com/cligate/cligate/packs/internal/lists"
	"github.com/cligate/cligate/policy"
)

const (
	maxParts   = 2000
	maxNesting = 20
)

// isOneOf compares a key as kustomize does, in any letter case.
func isOneOf(key string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(key, name) })
}

// A kustomization is the file of that name in a folder.
type kustomization struct {
	path      string
	documents []kube.Object
}

// readKustomizations finds none if the folder has none, or is no folder.
func readKustomizations(s *facts.Scope, folder string) (all []kustomization, err error) {
	for _, name := range []string{"kustomization.yaml", "kustomization.yml", "Kustomization"} {
		path := filepath.Join(folder, name)
		text, found, err := s.Read(path)
		if err != nil {
			return nil, err
		}
		documents, err := kube.Documents(text)
		if err != nil {
			return nil, err
		}
		if found {
			all = append(all, kustomization{path, documents})
		}
	}
	return all, nil
}

// kustomizedNamespace returns the namespace that a kustomization gives all its objects.
func kustomizedNamespace(s *facts.Scope, folder string) (string, error) {
	all, err := readKustomizations(s, folder)
	if len(all) != 1 || len(all[0].documents) != 1 {
		return "", cmp.Or(err, errors.New("there is not just one kustomization"))
	}
	document := all[0].documents[0]
	runsLater := func(key string) bool { return isOneOf(key, "patchesJson6902", "replacements", "transformers") }
	if document.Text("namespace") == "" || slices.ContainsFunc(document.Keys(), runsLater) {
		return "", errors.New("its parts decide")
	}
	return document.Text("namespace"), nil
}

// kustomized gives the files of a kustomization and of all that it builds on, a remote base as a URL.
func kustomized(s *facts.Scope) ([]string, error) {
	roots := s.Option("--kustomize")
	if s.Is("kustomize") {
		roots = []string{"."}
		if operands := s.Operands(); len(operands) > 0 {
			roots = operands[:1]
		}
	}
	b := build{scope: s, runsPrograms: s.Last("--enable-helm") != "" || s.Last("--enable-alpha-plugins") != ""}
	for _, root := range roots {
		if err := b.add(part{name: root, from: s.Dir}); err != nil {
			return nil, err
		}
	}
	return lists.Distinct(b.reads), nil
}

// A build gathers what kustomize would read.
type build struct {
	scope        *facts.Scope
	runsPrograms bool // they can read anything in a kustomization's folder
	reads        []string
	parts        int
}

// A part is an entry in a kustomization: a folder, a file, an address, or a document in place.
type part struct {
	name, from string
	depth      int
	// If it holds the settings of a generator, transformer or validator: the folder where the files that those name are.
	builder string
}

var remoteBase = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:git::|[a-z+]+://|[\w.-]+@|github\.com[/:])`)
})

func isWebURL(name string) bool {
	scheme, _, found := strings.Cut(name, "://")
	return found && isOneOf(scheme, "http", "https")
}

func (b *build) add(p part) error {
	b.parts++
	switch {
	case p.depth > maxNesting:
		return fmt.Errorf("the kustomization is nested over %d deep", maxNesting)
	case b.parts > maxParts:
		return fmt.Errorf("the kustomization has over %d parts", maxParts)
	case isWebURL(p.name):
		b.reads = append(b.reads, p.name)
		return nil
	case remoteBase().MatchString(p.name):
		b.reads = append(b.reads, "git://"+p.name)
		return nil
	}
	path := join(p.from, p.name)
	if p.builder != "" {
		if err := b.addSettings(p, path); err != nil {
			return err
		}
	}
	if b.scope.IsFolder(path) {
		return b.addFolder(p, b.scope.Resolved(path))
	}
	if inPlace := strings.Contains(p.name, "\n") && b.scope.Stat(path) == nil; !inPlace {
		b.reads = append(b.reads, path)
	}
	return nil
}

// join cleans the path, as kustomize does before it follows any symlink.
func join(folder, name string) string {
	return filepath.Clean(policy.PathFrom(folder, name))
}

func (b *build) addFolder(p part, folder string) error {
	all, err := readKustomizations(b.scope, folder)
	if err != nil {
		return err
	}
	if b.runsPrograms || !b.scope.InWorkspace(folder) {
		b.reads = append(b.reads, folder)
	}
	for _, k := range all {
		b.reads = append(b.reads, k.path)
		for _, document := range k.documents {
			for _, key := range document.Keys() {
				if err := b.addField(key, document[key], part{from: folder, depth: p.depth + 1, builder: p.builder}); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// addField adds what one field of a kustomization names. Each of its entries is like next.
func (b *build) addField(key string, value any, next part) error {
	plugins := isOneOf(key, "generators", "transformers", "validators")
	switch {
	case next.builder != "" && !isOneOf(key, "apiVersion", "kind", "metadata", "resources", "bases"):
		return errors.New("a kustomization computes the settings of a transformer")
	case !plugins && !isOneOf(key, "resources", "bases", "components", "crds", "configurations", "patchesStrategicMerge"):
		b.addNamed(value, next.from)
		return nil
	}
	if plugins {
		next.builder = next.from
	}
	for _, name := range kube.Scalars(value) {
		next.name = name
		if err := b.add(next); err != nil {
			return err
		}
	}
	return nil
}

// addSettings adds what a plugin's settings name, whether they stand in place or in a file.
func (b *build) addSettings(p part, path string) error {
	var inFile string
	if b.scope.Stat(path) != nil {
		text, _, err := b.scope.Read(path)
		if err != nil {
			return err
		}
		inFile = text
	}
	for _, text := range []string{p.name, inFile} {
		if !strings.ContainsAny(text, ":{") {
			continue
		}
		documents, err := kube.Documents(text)
		if err != nil {
			return err
		}
		for _, document := range documents {
			b.addNamed(map[string]any(document), p.builder)
		}
	}
	return nil
}

// addNamed adds what the keys that name files hold, at any depth of a value. A generator's file may be KEY=FILE.
func (b *build) addNamed(value any, folder string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			b.addNamed(item, folder)
		}
	case map[string]any:
		for key, item := range value {
			if !isOneOf(key, "path", "paths", "files", "env", "envs", "targetFilePath") {
				b.addNamed(item, folder)
				continue
			}
			for _, name := range kube.Scalars(item) {
				_, afterKey, _ := strings.Cut(name, "=")
				b.addFile(name, folder)
				b.addFile(afterKey, folder)
			}
		}
	}
}

// addFile passes over a name that is no file, since `path` is also the key for a field of an object.
func (b *build) addFile(name, folder string) {
	if isWebURL(name) {
		b.reads = append(b.reads, name)
	} else if info := b.scope.Stat(join(folder, name)); info != nil && !info.IsDir() {
		b.reads = append(b.reads, join(folder, name))
	}
}
