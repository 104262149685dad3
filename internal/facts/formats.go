package facts

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/cligate/cligate/policy"
)

func fromYAML(text string, _ []any) ([]any, error) {
	documents, err := policy.Documents(text)
	if err != nil { // the library's message may quote the file, which may hold a credential
		return nil, errors.New("a file is not valid YAML or JSON")
	}
	return documents, nil
}

// INI returns the keys and values of each section; those before the first are under "". A line that is
// indented further than its key continues the value.
func INI(text string) map[string]map[string]string {
	section := map[string]string{}
	sections := map[string]map[string]string{"": section}
	key, keyIndent := "", 0
	for raw := range strings.Lines(strings.ReplaceAll(text, "\r", "\n")) {
		line := strings.TrimSpace(raw)
		indent := len(raw) - len(strings.TrimLeft(raw, " \t"))
		switch cut := strings.IndexAny(line, "=:"); {
		case line == "" || line[0] == '#' || line[0] == ';':
		case key != "" && indent > keyIndent:
			section[key] = strings.TrimSpace(section[key] + "\n" + line)
		case line[0] == '[' && strings.Contains(line, "]"):
			name := strings.TrimSpace(line[1:strings.LastIndexByte(line, ']')])
			if sections[name] == nil {
				sections[name] = map[string]string{}
			}
			section, key = sections[name], ""
		case cut > 0:
			key, keyIndent = strings.TrimSpace(line[:cut]), indent
			section[key] = strings.TrimSpace(line[cut+1:])
		}
	}
	return sections
}

func fromINI(text string, _ []any) ([]any, error) {
	sections := map[string]any{}
	for name, pairs := range INI(text) {
		section := map[string]any{}
		for key, value := range pairs {
			section[key] = value
		}
		sections[name] = section
	}
	return []any{sections}, nil
}

// fromJSONs gives each of the JSON values that a text holds one after the other.
func fromJSONs(text string, _ []any) (values []any, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	for {
		var value any
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			return values, nil
		}
		if err != nil {
			return nil, fmt.Errorf("the output is not JSON: %w", err)
		}
		values = append(values, value)
	}
}
