package helm

import (
	"encoding/json"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/packs/internal/lists"
)

const schemaFile = "values.schema.json"

// schemaLinks gives what the schemas of the call's charts and their subcharts would make helm load.
func schemaLinks(s *facts.Scope) ([]string, error) {
	search := linkSearch{room: maxUnpacked}
	for _, chart := range charts(s) {
		var err error
		if isInRepository(s, chart) {
			err = search.inRepository(s, chart)
		} else {
			err = search.onDisk(s, filepath.Clean(chart))
		}
		if err != nil {
			return nil, err
		}
	}
	return lists.Distinct(search.links), nil
}

// A linkSearch gathers the links in a chart.
type linkSearch struct {
	links []string
	room  int64 // how many more bytes it may unpack
}

func (l *linkSearch) onDisk(s *facts.Scope, chart string) error {
	names, err := namesIn(s, chart)
	if err != nil {
		return err
	}
	for _, name := range names {
		if !isSchema(name) && !isArchive(name) {
			continue
		}
		text, _, err := s.Read(filepath.Join(chart, name))
		if err != nil {
			return err
		}
		if err := l.inFile(name, text, 0); err != nil {
			return err
		}
	}
	return nil
}

func (l *linkSearch) inFile(name, text string, depth int) error {
	if isArchive(name) {
		return l.inArchive(text, depth)
	}
	l.links = append(l.links, linksInSchema(text)...)
	return nil
}

// isSchema and isArchive take a name as namesIn gives it.
func isSchema(name string) bool {
	return name == schemaFile || strings.HasPrefix(name, "charts/") && path.Base(name) == schemaFile
}

func isArchive(name string) bool {
	return name == "." || strings.HasPrefix(name, "charts/") && lists.HasSuffix(name, ".tgz", ".tar.gz")
}

// linksInSchema finds none in a schema that does not parse, since helm has the same parser.
func linksInSchema(text string) []string {
	decoder := json.NewDecoder(strings.NewReader(strings.TrimPrefix(text, "\ufeff")))
	decoder.UseNumber()
	var schema any
	if decoder.Decode(&schema) != nil {
		return nil
	}
	return linksIn(schema)
}

// builtIn matches the standard drafts, which helm need not load.
var builtIn = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^https?://json-schema\.org/(?:draft-0[467]/|draft/(?:2019-09|2020-12)/)?schema#?$`)
})

func linksIn(value any) (links []string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			links = append(links, linksIn(item)...)
		}
	case map[string]any:
		for key, item := range value {
			link, isText := item.(string)
			refers := isText && slices.Contains([]string{"$ref", "$dynamicRef", "$recursiveRef", "$schema"}, key)
			if refers && !strings.HasPrefix(link, "#") && !builtIn().MatchString(link) {
				links = append(links, link)
			}
			links = append(links, linksIn(item)...)
		}
	}
	return links
}
