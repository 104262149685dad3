package generate

import (
	"context"
	"fmt"
	"slices"

	"github.com/cligate/cligate/policy"
)

// Missing lists, one to a line, the commands, aliases and options that the installed version has and
// the pack lacks, and the options whose arity differs from the generated table's. A flag that the table
// gives an optional value is read the same way, and does not count. It writes nothing.
func Missing(ctx context.Context, o Options) ([]string, error) {
	s, err := open(o)
	if err != nil {
		return nil, err
	}
	generated, err := loadTable(o.holder(tableFile))
	if err != nil {
		return nil, err
	}
	var written table
	if folder := o.holder(writtenFile); folder != nil {
		if _, written.entries, err = loadFile(folder, writtenFile); err != nil {
			return nil, err
		}
	}
	root, err := s.read(ctx, true)
	if err != nil {
		return nil, err
	}
	inTable, inWritten := generated.byName(), written.byName()
	var missing []string
	for _, e := range entries(root) {
		have := slices.DeleteFunc([]*policy.Entry{inTable[e.Name()], inWritten[e.Name()]}, func(e *policy.Entry) bool { return e == nil })
		if len(have) == 0 {
			missing = append(missing, e.Name()+": the command is missing")
			continue
		}
		for _, alias := range e.Aliases {
			if !slices.ContainsFunc(have, func(e *policy.Entry) bool { return slices.Contains(e.Aliases, alias) }) {
				missing = append(missing, fmt.Sprintf("%s: the alias %s is missing", e.Name(), alias))
			}
		}
		missing = append(missing, missingOptions(e, accepted(inTable, e), accepted(inWritten, e))...)
	}
	slices.Sort(missing)
	return missing, nil
}

// missingOptions compares an installed command's options with the generated ones. One that is corrected by hand is not compared.
func missingOptions(installed policy.Entry, generated, corrected []policy.Option) (missing []string) {
	for _, option := range installed.Options {
		option.Unreviewed = false // so that it is printed with no mark
		for _, name := range option.Names {
			switch was := named(generated, name); {
			case named(corrected, name) != nil:
			case was == nil && !isNegation(generated, name, option):
				missing = append(missing, fmt.Sprintf("%s: %s is missing", installed.Name(), name))
			case was != nil && was.Arity != option.Arity && (was.Arity != policy.Optional || option.Arity != policy.Flag):
				missing = append(missing, fmt.Sprintf("%s: %s is %s in the table, and %s as installed",
					installed.Name(), name, was, option))
			}
		}
	}
	return missing
}

// accepted returns the options that a table gives a command: its own, its groups', and those it inherits.
func accepted(table map[string]*policy.Entry, e policy.Entry) []policy.Option {
	var options []policy.Option
	if own := table[e.Name()]; own != nil {
		options = slices.Clone(own.Options)
		for _, name := range own.Includes {
			if group := table["+"+name]; group != nil {
				options = append(options, group.Options...)
			}
		}
	}
	if len(e.Path) > 0 {
		above := accepted(table, policy.Entry{Path: e.Path[:len(e.Path)-1]})
		options = append(options, slices.DeleteFunc(above, func(o policy.Option) bool { return !o.Inherited })...)
	}
	return options
}
