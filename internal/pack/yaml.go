package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/policy"
)

// maxFile bounds a pack's or a config's file.
const maxFile = 4 << 20

// ReadFile returns nil for a file that does not exist.
func ReadFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !policy.IsFile(info.Mode()):
		return nil, errors.New("it is not a plain file")
	case info.Size() > maxFile:
		return nil, fmt.Errorf("it is larger than %d MB", maxFile>>20)
	}
	return fs.ReadFile(fsys, name)
}

// Decode reads the one YAML document of a file. Unknown keys are errors, and errors name the file and line.
func Decode[T any](file string, text []byte, into *T) error {
	loader, err := yaml.NewLoader(bytes.NewReader(text), yaml.WithKnownFields(), yaml.WithUniqueKeys())
	if err == nil {
		err = loader.Load(into)
	}
	for err == nil {
		var more yaml.Node
		err = loader.Load(&more)
		if err == nil && len(more.Content) > 0 && more.Content[0].ShortTag() != "!!null" {
			return fmt.Errorf("%s:%d: a second document would be ignored; remove the --- before it", file, more.Line)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return explainYAML(file, text, err)
}

// explainYAML gives the first of the library's errors with its file and line, in plain words.
func explainYAML(file string, text []byte, err error) error {
	var several *yaml.LoadErrors
	var one *yaml.LoadError
	if errors.As(err, &several) && len(several.Errors) > 0 {
		one = several.Errors[0]
	} else if !errors.As(err, &one) {
		return fmt.Errorf("%s: %w", file, err)
	}
	line := max(one.Mark.Line, 1)
	lines := bytes.Split(text, []byte("\n"))
	tabbed := line <= len(lines) && bytes.HasPrefix(bytes.TrimLeft(lines[line-1], " "), []byte("\t"))
	if several == nil && tabbed {
		return fmt.Errorf("%s:%d: YAML cannot be indented with a tab; use spaces", file, line)
	}
	return fmt.Errorf("%s:%d: %s", file, line, plainWords(one.Message))
}

// plainWords takes Go's names for types out of the YAML library's message.
func plainWords(message string) string {
	if m := regexp.MustCompile(`field (\S+) not found in type`).FindStringSubmatch(message); m != nil {
		return fmt.Sprintf("unknown key %q", m[1])
	}
	m := regexp.MustCompile("cannot (?:construct|unmarshal) !!(\\w+)( `.*`)? into (\\S+)").FindStringSubmatch(message)
	if m == nil {
		return message
	}
	tag, quoted, kind := m[1], m[2], m[3]
	got := " a " + tag
	switch {
	case quoted != "":
		got = quoted
	case tag == "seq":
		got = " a list"
	case tag == "map":
		got = " keys and values"
	}
	want := "keys and values"
	switch {
	case strings.HasPrefix(kind, "[]"):
		want = "a list"
	case kind == "time.Duration":
		want = "a duration such as 90s or 12m"
	case kind == "bool":
		want = "true or false"
	case strings.HasPrefix(kind, "int") || strings.HasPrefix(kind, "float"):
		want = "a number, without quotes,"
	case kind == "string" || strings.HasSuffix(kind, "Effect") || strings.HasSuffix(kind, "Grammar"):
		want = "text (in quotes, if it holds a colon or a bracket)"
	}
	return fmt.Sprintf("want %s here, not%s", want, got)
}

// pairs yields the keys and values of a mapping, and nothing for any other node.
func pairs(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		node := resolve(node)
		for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
			if !yield(resolve(node.Content[i]), node.Content[i+1]) {
				return
			}
		}
	}
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}
