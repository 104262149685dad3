package tofu

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/cligate/cligate/internal/facts"
)

// sensitiveValues never fails, since a broken file must not keep the command that shows its fault from running.
// That command quotes the broken line, so there it takes whatever could be such a value.
func sensitiveValues(s *facts.Scope) ([]string, error) {
	root, _ := rootModule(s)
	names, defaults := sensitiveVariables(root)
	if len(names) == 0 {
		return nil, nil
	}
	var values []string
	for _, name := range names {
		value, _ := s.LookupEnv("TF_VAR_" + name)
		values = append(values, value)
	}
	for _, option := range s.Option("-var") {
		if name, value, _ := strings.Cut(option, "="); slices.Contains(names, name) {
			values = append(values, value)
		}
	}
	paths := glob(s, ".", "*.tfvars", "*.tfvars.json", "*/*.tfvars")
	for _, path := range s.Option("-var-file") {
		paths = append(paths, s.Opened(path))
	}
	files, _ := readFiles(s, paths)
	for _, f := range files {
		values = append(values, f.assigned(names)...)
	}
	return append(values, defaults...), nil
}

func sensitiveVariables(m module) (names, defaults []string) {
	variables := m.blocks("variable", "name")
	for _, variable := range variables {
		if isSet(variable.Body, "sensitive") {
			names = append(names, variable.Labels[0])
		}
	}
	for _, f := range m.files {
		if f.body != nil {
			continue
		}
		for _, block := range statements(f.text) {
			if slices.Contains(block.names, "variable") && slices.Contains(block.names, "sensitive") {
				names = append(names, block.names...)
				defaults = append(defaults, block.values...)
			}
		}
	}
	for _, variable := range variables { // an override file can give the default apart from the mark
		if value := attribute(variable.Body, "default"); value != nil && slices.Contains(names, variable.Labels[0]) {
			defaults = append(defaults, stringsIn(value)...)
		}
	}
	return names, defaults
}

// assigned returns the strings that a file of variables gives to these names.
func (f file) assigned(names []string) (values []string) {
	if f.body == nil {
		for _, assignment := range statements(f.text) {
			if slices.ContainsFunc(assignment.names, func(name string) bool { return slices.Contains(names, name) }) {
				values = append(values, assignment.values...)
			}
		}
		return values
	}
	for _, name := range names {
		value := attribute(f.body, name)
		if value == nil {
			continue
		}
		if _, problems := value.Value(nil); problems.HasErrors() { // such as a password without its quotes
			values = append(values, string(value.Range().SliceBytes([]byte(f.text))))
		}
		values = append(values, stringsIn(value)...)
	}
	return values
}

// stringsIn returns a string, or those in a list or a map.
func stringsIn(expr hcl.Expression) (values []string) {
	parts, _ := hcl.ExprList(expr)
	pairs, _ := hcl.ExprMap(expr)
	for _, pair := range pairs {
		parts = append(parts, pair.Value)
	}
	for _, part := range parts {
		values = append(values, stringsIn(part)...)
	}
	if len(parts) > 0 {
		return values
	}
	if text, ok := literal(expr); ok {
		return []string{strings.TrimSpace(text)}
	}
	all, _ := nodes(expr) // it is computed, which is an error that quotes it
	for _, node := range all {
		if part, ok := node.(*hclsyntax.LiteralValueExpr); ok {
			text, _ := literal(part)
			values = append(values, text)
		}
	}
	return values
}
