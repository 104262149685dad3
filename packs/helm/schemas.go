package helm

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/facts"
)

const schemaFile = "values.schema.json"

const maxNesting = 8 // of charts in charts

// schemaLinks gives what the schemas of a chart folder and its unpacked subcharts would make helm load.
func schemaLinks(s *facts.Scope) (links []string, _ error) {
	charts := s.Operands()
	if len(charts) == 0 {
		charts = []string{"."}
	}
	for _, chart := range charts {
		some, err := linksInFolder(s, chart, 0)
		if err != nil {
			return nil, err
		}
		links = append(links, some...)
	}
	return slices.Compact(slices.Sorted(slices.Values(links))), nil
}

func linksInFolder(s *facts.Scope, chart string, depth int) ([]string, error) {
	if s.Stat(filepath.Join(chart, "Chart.yaml")) == nil {
		return nil, nil
	}
	if depth > maxNesting {
		return nil, errors.New("the charts nest too deep")
	}
	schema, _, err := s.Read(filepath.Join(chart, "values.schema.json"))
	links := linksInSchema(schema)
	for _, subchart := range s.Glob(chart, "charts/*") {
		some, subErr := linksInFolder(s, subchart, depth+1)
		links, err = append(links, some...), errors.Join(err, subErr)
	}
	return links, err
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
