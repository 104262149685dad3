package output

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/policy"
)

// values returns a function that reads the next JSON value or YAML document,
// in the types that gojq takes, and io.EOF after the last.
func values(in io.Reader) func() (any, error) {
	r := bufio.NewReaderSize(in, chunk)
	start, _ := r.Peek(chunk) // the decoder meets any error again
	if rest, ok := bytes.CutPrefix(start, []byte("\ufeff")); ok {
		_, _ = r.Discard(len(start) - len(rest))
		start = rest
	}
	if startsJSON(start) {
		d := json.NewDecoder(r)
		d.UseNumber()
		return func() (v any, err error) {
			err = d.Decode(&v)
			return v, err
		}
	}
	d := yaml.NewDecoder(r)
	return func() (any, error) {
		for {
			var doc yaml.Node
			if err := d.Decode(&doc); err != nil {
				return nil, err
			}
			if len(doc.Content) == 0 || doc.Content[0].ShortTag() == "!!null" {
				continue // only comments, as between rendered templates
			}
			if doc.Content[0].Kind == yaml.ScalarNode {
				return nil, errors.New("it is plain text; use grep, or ask the command for JSON")
			}
			return policy.FromYAML(&doc)
		}
	}
}

func startsJSON(b []byte) bool {
	line, _, _ := bytes.Cut(bytes.TrimSpace(b), []byte("\n"))
	if len(line) == 0 || line[0] == '{' || line[0] == '[' || json.Valid(line) {
		return true
	}
	return line[0] == '"' && len(line) > chunk/2 // a long string, cut short
}
