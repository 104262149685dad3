package install

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// tomlFile edits the keys under [table] headers by splicing text.
type tomlFile struct{ *file }

// A statement is a table header or a key with its value.
type statement struct {
	table, path []string
	start, end  int
}

func (s statement) isHeader() bool { return len(s.table) == len(s.path) }

func (f tomlFile) statements() []statement {
	var (
		all    []statement
		table  []string
		parser unstable.Parser
	)
	for parser.Reset([]byte(f.text)); parser.NextExpression(); {
		node := parser.Expression()
		var keys []string
		var last unstable.Range
		for it := node.Key(); it.Next(); {
			keys, last = append(keys, string(it.Node().Data)), it.Node().Raw
		}
		if node.Kind == unstable.KeyValue {
			all = append(all, statement{table, slices.Concat(table, keys), int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length)})
			continue
		}
		table = keys
		start := strings.LastIndexByte(f.text[:last.Offset], '\n') + 1
		all = append(all, statement{table, table, start + len(f.indentAt(int(last.Offset))), int(last.Offset + last.Length)})
	}
	return all
}

// endOfLine is past any comment and before the line break.
func (f tomlFile) endOfLine(offset int) int {
	if i := strings.IndexAny(f.text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(f.text)
}

func (f tomlFile) decode() (doc map[string]any, err error) {
	err = toml.Unmarshal([]byte(f.text), &doc)
	return doc, err
}

func (f tomlFile) check() error {
	_, err := f.decode()
	if at, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := at.Position()
		return fmt.Errorf("it is not valid TOML: line %d, column %d: %s", line, column, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return err
}

func (tomlFile) start() {}

func (f tomlFile) get(path []string) (string, bool) {
	doc, _ := f.decode() // check has passed
	var v any = doc
	for _, key := range path {
		table, _ := v.(map[string]any)
		if v = table[key]; v == nil {
			return "", false
		}
	}
	text, _ := json.Marshal(v) // what JSON cannot hold equals nothing of ours
	return string(text), true
}

func (f tomlFile) set(path []string, value string) ([]scaffold, error) {
	if now, ok := f.get(path); ok && sameJSON(now, value) {
		return nil, nil
	}
	table, line := path[:len(path)-1], path[len(path)-1]+" = "+value
	f.write(table, path, line)
	if now, _ := f.get(path); f.check() != nil || !sameJSON(now, value) {
		return nil, fmt.Errorf("there is no way to add to [%s] as the file spells %s; give each server a table header",
			strings.Join(table, "."), table[0])
	}
	return nil, nil
}

func (f tomlFile) write(table, path []string, line string) {
	nl := f.newline()
	for _, s := range f.statements() {
		if slices.Equal(s.path, path) {
			f.splice(s.start, s.end, line)
			return
		}
	}
	for _, s := range slices.Backward(f.statements()) {
		if slices.Equal(s.table, table) {
			end := f.endOfLine(s.end)
			f.splice(end, end, nl+f.indentAt(s.start)+line)
			return
		}
	}
	block := "[" + strings.Join(table, ".") + "]" + nl + line
	if end := f.beforeSpace(len(f.text)); end > 0 {
		end = f.endOfLine(end)
		f.splice(end, end, nl+nl+block)
	} else {
		f.splice(0, 0, block+nl)
	}
}

// remove takes out a table and its subtables. Comments on lines of their own stay.
func (f tomlFile) remove(path []string) {
	for _, s := range slices.Backward(f.statements()) {
		if len(s.path) < len(path) || !slices.Equal(s.path[:len(path)], path) {
			continue
		}
		nl := f.newline()
		before, after := f.text[:s.start-len(f.indentAt(s.start))], f.text[f.endOfLine(s.end):]
		if before == "" {
			after = strings.TrimPrefix(after, nl)
		}
		before = strings.TrimSuffix(strings.TrimSuffix(before, "\n"), "\r")
		if s.isHeader() {
			before = strings.TrimSuffix(before, nl)
		}
		f.text = before + after
	}
}
