package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
)

// A loader reads the files of one pack.
type loader struct {
	Library
	name string

	file          File
	texts         []Text
	inline        policy.Part // the tables and rules that stand in those
	tables, rules []string    // included files, in order
	included      []string
	borrowed      *loader // of the CLI that `is` names
}

// Load returns the pack for a CLI, or an empty one, under which every call asks. Of a shipped pack it
// reads only pack.yaml; the rest waits for the first decision.
func (l Library) Load(name string) (*Pack, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	if err := l.checkFolder(name); err != nil {
		return nil, err
	}
	p, err := l.open(name)
	if err != nil {
		return nil, err
	}
	var added []*policy.Rule
	var entries []policy.Entry
	for _, config := range l.Configs {
		p.Reads = slices.Concat(p.Reads, config.CLIs[name].Reads, p.whole().patterns(config.CLIs[p.whole().cli].Reads))
		added = append(added, config.CLIs[name].Rules...)
		entries = append(entries, config.CLIs[name].entries...)
	}
	p.Policy = policy.New(policy.Spec{
		Name: name, Grammar: cmp.Or(p.Grammar, policy.Pflag), Underscores: p.Underscores, AliasesShadow: p.AliasesShadow,
		UnknownAsks: p.FenceUnknown != nil && !*p.FenceUnknown, Draft: p.Draft, Reads: p.Reads, Load: p.loader.part,
	})
	// What the user wrote may hold a mistake, and start-up is the time to hear of it.
	if err := cmp.Or(p.checkRules(added), p.Policy.LintAdditions(entries)); err != nil {
		return nil, err
	}
	if p.Live == nil && !l.Generating && has(l.User, name+"/pack.yaml") {
		return p, p.checkOwn(path.Join(l.UserDir, name))
	}
	return p, nil
}

// open finds a pack's folder, and reads pack.yaml with what it includes.
func (l Library) open(name string) (p *Pack, err error) {
	ld := &loader{Library: l, name: name}
	p = &Pack{Name: name, loader: ld}
	file := name + "/pack.yaml"
	switch fsys, _ := l.find(file); {
	case l.isLive(name):
		ld.file, p.FS, p.Live = l.Live.File, l.Live.Folder, l.Live
	case has(l.Shipped, file) && has(l.User, file):
		err = fmt.Errorf("%s: a shipped pack cannot be replaced; move your rules to config.yaml", path.Join(l.UserDir, file))
	case has(fsys, file):
		p.FS, _ = fs.Sub(fsys, name) // the name is valid
		err = ld.include(file)
	case l.IsTool(name):
		p.Tool = true
		err = ld.include(toolFile(name))
	}
	if err != nil {
		return nil, err
	}
	p.Keys = ld.file.Keys
	return p, nil
}

// AsShipped reports whether the pack is one of ours, with no command or option of the user's added to its table.
func (p *Pack) AsShipped() bool {
	ld := p.loader
	extended := slices.ContainsFunc(ld.Configs, func(c *Config) bool { return len(c.CLIs[p.Name].entries) > 0 })
	return p.Live == nil && has(ld.Shipped, p.Name) && !has(ld.User, p.Name) && !extended
}

// With returns the pack with the rules of a workspace's config laid over it.
func (p *Pack) With(config *Config) (*Pack, error) {
	rules := slices.Concat(p.whole().rules(config.CLIs[p.whole().cli].Rules), config.CLIs[p.Name].Rules)
	layered := *p
	layered.Policy = p.Policy.With(rules)
	return &layered, layered.checkRules(rules)
}

func (ld *loader) include(file string) error {
	if slices.Contains(ld.included, file) {
		return nil
	}
	ld.included = append(ld.included, file)
	text, shown, err := ld.read(file)
	if err != nil {
		return err
	}
	f, known := ld.indexed(file, text)
	if !known {
		err = Decode(shown, text, &f)
	}
	source := NewText(shown, text)
	if err := cmp.Or(checkVersion(source, f.Version), err); err != nil {
		return err
	}
	if f.Grammar != "" && !slices.Contains(policy.Grammars, f.Grammar) {
		return fmt.Errorf("%s: grammar %q is not one of %v", source.At("grammar"), f.Grammar, policy.Grammars)
	}
	if f.Is != "" {
		if err := ld.includeWhole(f.whole()); err != nil {
			return fmt.Errorf("%s: is: %w", source.At("is"), err)
		}
	}
	for _, other := range f.Include {
		switch fsys, _ := ld.find(other); {
		case !fs.ValidPath(other) || !has(fsys, other):
			return fmt.Errorf("%s: include: there is no %s; name it as PACK/FILE", source.At("include", other), other)
		case strings.HasSuffix(other, ".txt"):
			ld.tables = append(ld.tables, other)
		case strings.HasSuffix(other, "rules.yaml"):
			ld.rules = append(ld.rules, other)
		default:
			if err := ld.include(other); err != nil {
				return err
			}
		}
	}
	ld.file.lay(f)
	ld.texts = append(ld.texts, source)
	return ld.takeInline(f, source)
}

func (ld *loader) takeInline(f File, source Text) error {
	for _, rule := range withoutBlank(f.Rules) {
		rule.File = source.file
		ld.inline.Rules = append(ld.inline.Rules, rule)
	}
	if f.Table == "" {
		return nil
	}
	above := strings.Repeat("\n", source.linesThrough("table:")) // so that an error has the file's line
	entries, err := policy.ParseTable(source.file, above+f.Table)
	ld.inline.Entries = append(ld.inline.Entries, entries...)
	return err
}

// withoutBlank drops the items of a list of rules that are only a dash.
func withoutBlank(rules []*policy.Rule) []*policy.Rule {
	return slices.DeleteFunc(rules, func(r *policy.Rule) bool { return r == nil })
}

// isShipped reports whether a file, as errors call it, is one that the tests have read in full.
func isShipped(shown string) bool { return strings.HasPrefix(shown, "packs/") }
