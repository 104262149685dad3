package domain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// A Collection is a list of rows that one read prints.
type Collection struct {
	Name        string              `yaml:"name"`
	Description string              `yaml:"description"`
	Argv        []string            `yaml:"argv"`
	Rows        string              `yaml:"rows"`    // jq, from the output to each row
	Also        [][]string          `yaml:"also"`    // other operands that list the same rows, as globs
	Options     policy.Many[string] `yaml:"options"` // that only choose among the rows

	URI   string `yaml:"-"` // of its resource; by default CLI://collections/NAME
	Place `yaml:"-"`

	listing *policy.Call
}

// UnmarshalYAML implements yaml.Unmarshaler, to learn the line.
func (c *Collection) UnmarshalYAML(node *yaml.Node) error {
	type collection Collection
	return load(node, (*collection)(c), &c.Place)
}

// Visibility is what a role sees of a collection.
type Visibility struct {
	Rows   string              `yaml:"rows"`   // jq, true for a row that can be seen
	Fields policy.Many[string] `yaml:"fields"` // dotted paths; nil for all
}

func (c *Collection) prepare(cli *CLI, earlier []Collection) error {
	c.Rows = cmp.Or(c.Rows, ".[]")
	c.URI = cmp.Or(c.URI, cli.Policy.Name+"://collections/"+c.Name)
	d, err := cli.Check(c.Argv)
	if err == nil && (d.Verdict != policy.ReadOnly || len(c.Argv) == 0) {
		err = fmt.Errorf("`argv` must be a read, and this %s", d.Reasons[0])
	} else if slices.ContainsFunc(earlier, func(other Collection) bool { return other.Name == c.Name }) {
		err = errors.New("the name is taken")
	}
	if err := cmp.Or(CheckName(c.Name), err, checkPrograms(c.Rows), policy.CheckGlobs(slices.Concat(c.Also...)...)); err != nil {
		return c.blame("collection "+c.Name, err)
	}
	c.listing = d.Call
	return cli.lint(c.Place, []string{cmp.Or(d.Command, ".")}, c.Options)
}

// Visible returns the collections of a CLI that the roles can see.
func (d *Domain) Visible(cli *CLI) []Collection { return visibleTo(cli, d.roles...) }

func visibleTo(cli *CLI, roles ...*Role) []Collection {
	return slices.DeleteFunc(slices.Clone(cli.Collections), func(c Collection) bool {
		return slices.ContainsFunc(roles, func(r *Role) bool {
			_, visible := r.rights(cli).Collections[c.Name]
			return r.rights(cli).Collections != nil && !visible
		})
	})
}

// Rows lists a collection as the roles see it, as a JSON array.
func (d *Domain) Rows(ctx context.Context, cli *CLI, c Collection) (string, error) {
	output, err := cli.Read(ctx, c.Argv, true)
	cutAlready := slices.ContainsFunc(d.roles, func(r *Role) bool { return r.rights(cli).Collections != nil })
	if err != nil || cutAlready {
		return output, err
	}
	return c.cut(&scene{ctx: ctx, call: Call{CLI: cli, Decision: policy.Decision{Call: c.listing}}, user: d.User}, output)
}

// list rules on a read that lists a visible collection.
func (r *Role) list(call Call) (ruling Ruling, listed bool, err error) {
	for _, c := range visibleTo(call.CLI, r) {
		if !c.listedBy(call) {
			continue
		}
		if denial := c.reshaped(call); denial != nil {
			listed, err = true, r.denied(call, denial)
			continue
		}
		argv, err := call.CLI.with(call.Call.Argv, c.listing.Given)
		return Ruling{Mode: Ask, Argv: argv, listed: &c, visible: []Visibility{r.rights(call.CLI).Collections[c.Name]}}, true, err
	}
	return Ruling{By: r.Place}, listed, err
}

// listedBy reports whether the call has the command and the operands of the listing.
func (c Collection) listedBy(call Call) bool {
	if call.Call.Command != c.listing.Command {
		return false
	}
	spellings := append([][]string{quoteGlobs(c.listing.Operands)}, c.Also...)
	return call.operandsFit(spellings...)
}

// reshaped refuses any other form of output: a template could move a hidden field into a visible one.
func (c Collection) reshaped(call Call) *ledger.Denial {
	own := Call{Decision: policy.Decision{Call: c.listing}}
	for _, o := range call.options() {
		name := o.Names[0]
		fixed := own.values(name)
		if slices.Equal(fixed, call.values(name)) {
			continue
		}
		choosesRows := slices.ContainsFunc(o.Names, func(n string) bool { return slices.Contains(c.Options, n) })
		if fixed == nil && (choosesRows || call.steers(o)) {
			continue
		}
		line := policy.Quote(c.Argv...)
		return outOfScope(name, "", []string{line},
			"it sees %s only through `%s`, without your %s; narrow that with `filter`", c.Name, line, name)
	}
	return nil
}

// cut returns the visible rows and fields of a listing. Its errors quote none of the output.
func (c Collection) cut(s *scene, output string, views ...Visibility) (string, error) {
	s.probes = map[string]value{}
	documents, err := policy.Documents(output)
	if err != nil {
		return "", errors.New("it is not JSON or YAML")
	}
	program := "(" + c.Rows + "\n)"
	for _, visible := range views {
		if visible.Rows != "" {
			program += " | select(try ([" + visible.Rows + "\n] == [true]) catch false)"
		}
	}
	rows, err := s.over(program, documents...)
	if err != nil {
		return "", fmt.Errorf("the `rows` of the collection %s do not fit it", c.Name)
	}
	for _, visible := range views {
		if visible.Fields == nil {
			continue
		}
		var paths [][]string
		for _, field := range visible.Fields {
			paths = append(paths, strings.Split(field, "."))
		}
		for i := range rows {
			rows[i] = pick(rows[i], paths)
		}
	}
	return show(append([]value{}, rows...)), nil
}

// pick keeps the given paths of a value. A path goes through arrays.
func pick(v value, paths [][]string) value {
	if slices.ContainsFunc(paths, func(path []string) bool { return len(path) == 0 }) {
		return v
	}
	switch v := v.(type) {
	case []value:
		items := make([]value, len(v))
		for i, item := range v {
			items[i] = pick(item, paths)
		}
		return items
	case map[string]value:
		below, object := map[string][][]string{}, map[string]value{}
		for _, path := range paths {
			for n := 1; n <= len(path); n++ { // a key may have dots in it
				key := strings.Join(path[:n], ".")
				below[key] = append(below[key], path[n:])
			}
		}
		for key, rest := range below {
			if item, ok := v[key]; ok {
				object[key] = pick(item, rest)
			}
		}
		return object
	}
	return nil
}
