package facts

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/cligate/cligate/policy"
)

const maxInstalled = 64 << 20

// prelude defines infer, which turns a sample value into a JSON Schema.
const prelude = `def infer:
  if type == "object" then {type: "object"} + if length > 0 then {properties: map_values(infer)} else {} end
  elif type == "array" then {type: "array", default: .}
  elif type == "null" then {default: null}
  else {type: type, default: .} end;
`

// A Query is a jq program whose results an agent will see. So, unlike a fact, it reads only the workspace
// and the CLI's own installation, and runs only what Read lets it.
type Query struct {
	Text, Input, Kind string

	Program string // the CLI's path
	Read    func(ctx context.Context, argv []string) (string, error)
}

// LintQuery reports a program that does not compile.
func LintQuery(text string) error {
	_, err := Query{Text: text}.compile(&machine{&Scope{set: &Set{}}})
	return err
}

// Query returns a program's results, and with an error those that could still be had.
func (s *Set) Query(ctx context.Context, q Query) ([]string, error) {
	code, err := q.compile(&machine{&Scope{Dir: s.Start, set: s, ctx: ctx, result: &result{}}})
	if err != nil {
		return nil, err
	}
	done := make(chan result, 1)
	go func() { // a fact that it waits for has a deadline of its own
		values, err := policy.Results(code.RunWithContext(ctx, q.Input, s.Start, s.Place.Workspace, q.Kind))
		done <- result{values: withoutEmpty(values), err: err}
	}()
	select {
	case r := <-done:
		return r.values, r.err
	case <-ctx.Done():
		return nil, errors.New("it took too long")
	}
}

func (q Query) compile(m *machine) (*gojq.Code, error) {
	parsed, err := gojq.Parse(prelude + q.Text)
	if err != nil {
		return nil, err
	}
	return gojq.Compile(parsed,
		gojq.WithVariables([]string{"$dir", "$workspace", "$kind"}),
		gojq.WithEnvironLoader(func() []string { return m.set.Env.Folded() }),
		define("files", 0, 0, m.files), define("exists", 0, 0, m.exists), define("read", 0, 0, m.readInside),
		define("fromyaml", 0, 0, fromYAML), define("fromini", 0, 0, fromINI), define("fromjsons", 0, 0, fromJSONs),
		define("fact", 1, 1, m.fact), define("installed", 0, 0, q.installed),
		define("run", 1, 1, func(_ string, args []any) ([]any, error) {
			argv, err := words(args[0])
			if err != nil {
				return nil, err
			}
			output, err := q.Read(m.ctx, argv)
			return []any{output}, err
		}))
}

func (m *machine) exists(path string, _ []any) ([]any, error) {
	if _, err := os.Stat(m.Abs(path)); err != nil || path == "" {
		return nil, nil
	}
	return []any{path}, nil
}

func (m *machine) readInside(path string, _ []any) ([]any, error) {
	real, err := policy.EvalLinks(m.Abs(path))
	if err != nil || !m.set.Place.Holds(real) {
		return nil, nil
	}
	return m.read(real, nil)
}

func (q Query) installed(pattern string, _ []any) (texts []any, err error) {
	program, err := policy.EvalLinks(q.Program)
	if err != nil || q.Program == "" {
		return nil, nil
	}
	paths, err := filepath.Glob(filepath.Join(filepath.Dir(program), pattern))
	room := int64(maxInstalled)
	for _, path := range paths {
		data, err := readUnpacked(path, room+1)
		if err != nil {
			return nil, err
		}
		room -= int64(len(data))
		if room < 0 {
			return nil, fmt.Errorf("%s names over %d MB", pattern, maxInstalled>>20)
		}
		texts = append(texts, string(data))
	}
	return texts, err
}

// readUnpacked reads a file. Of a .gz it unpacks no more than limit bytes.
func readUnpacked(path string, limit int64) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil || !strings.HasSuffix(path, ".gz") {
		return data, err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(unpacked, limit))
}
