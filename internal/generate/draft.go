package generate

import (
	"fmt"
	"path/filepath"
	"slices"

	"go.yaml.in/yaml/v4"
)

const (
	packFile  = "pack.yaml"
	rulesFile = "rules.yaml"
)

type draftPack struct {
	Version int               `yaml:"version"`
	Draft   bool              `yaml:"draft"`
	Grammar string            `yaml:"grammar"`
	Reads   []string          `yaml:"reads"`
	Env     map[string]string `yaml:"env,flow"`
}

type draftRule struct {
	Commands     []string `yaml:"commands,omitempty,flow"`
	Except       []string `yaml:"except,omitempty,flow"`
	When         []string `yaml:"when,omitempty,flow"`
	Unless       []string `yaml:"unless,omitempty,flow"`
	Effect       string   `yaml:"effect,omitempty"`
	Why          string   `yaml:"why,omitempty"`
	Help         bool     `yaml:"help,omitempty"`
	Fence        bool     `yaml:"fence,omitempty"`
	Irreversible bool     `yaml:"irreversible,omitempty"`
	Instead      string   `yaml:"instead,omitempty"`
	Matches      []string `yaml:"matches,omitempty,flow"`
}

// draft writes a pack.yaml and a rules.yaml of guesses, for a person to correct. It replaces neither.
func (s *source) draft(root *command) error {
	reads, rules := s.guessCommands(root)
	if root.option("--help") != nil {
		rules = append(rules, s.helpRule())
	}
	rules = append(rules, optionRules(nil, root.options)...)
	pack := draftPack{Version: 1, Draft: true, Grammar: s.grammar(root), Env: map[string]string{"NO_COLOR": "1", "PAGER": "cat"}}
	for _, c := range reads {
		pack.Reads = append(pack.Reads, c.String())
		rules = append(rules, optionRules(c.path, optionsBelowRoot(root, c))...)
	}
	if s.holder(rulesFile) == nil {
		if err := s.writeDraft(rulesFile, "Every effect here is guessed from a name. Check each against the manual.", rules); err != nil {
			return err
		}
	}
	s.progress("drafted a pack; every call asks until you remove \"draft: true\" from %s", filepath.Join(s.Dir, packFile))
	const comment = "The reads are guessed from their names. Check each against the manual, then remove the draft line."
	return s.writeDraft(packFile, comment, pack)
}

func (s *source) helpRule() draftRule {
	asked := "."
	if s.question == optionAfter {
		asked = "**"
	}
	return draftRule{
		Commands: []string{asked}, Except: s.Skip, When: []string{"--help"}, Help: true, Matches: []string{"--help"},
		Unless: []string{"$*"}, // after an operand, some commands hand their options on to another program
	}
}

// optionsBelowRoot returns a command's own options, and those that it inherits from any command but the root.
func optionsBelowRoot(root, c *command) (options []option) {
	for depth := range c.path {
		owner := root.find(c.path[:depth+1]...)
		for _, o := range owner.options {
			if owner == c || o.inherited {
				options = append(options, o)
			}
		}
	}
	return options
}

func (s *source) grammar(root *command) string {
	switch s.Style {
	case styleCobra, styleGoFlag:
		return s.Style
	case styleParseopt:
		return "getopt"
	}
	for _, c := range root.all() {
		if !slices.ContainsFunc(c.options, func(o option) bool { return re(`^-\w[\w-]{2}`).MatchString(o.names[0]) }) {
			continue
		}
		if len(root.children) == 0 {
			return "argparse" // long names with one dash, and unlike goflag it sees those after an operand
		}
		return styleGoFlag
	}
	return "pflag"
}

func (s *source) writeDraft(name, comment string, content any) error {
	text, err := yaml.Dump(content, yaml.WithIndent(2), yaml.WithLineWidth(-1))
	if err != nil {
		return err
	}
	return replaceFile(filepath.Join(s.Dir, name), fmt.Appendf(nil, "# %s\n%s", comment, text))
}
