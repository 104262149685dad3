package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/policy"
)

// A Config is the system's or the user's config.yaml, or a workspace's .cligate.yaml.
type Config struct {
	Version  int                  `yaml:"version"`
	CLIs     map[string]CLIConfig `yaml:"clis"`
	Role     string               `yaml:"role"` // of the system config: the most that any face may do
	Settings `yaml:",inline"`

	File    string `yaml:"-"`
	Trusted bool   `yaml:"-"` // the agent cannot write it

	text  Text
	empty bool
}

// A CLIConfig is what a config says about one CLI.
type CLIConfig struct {
	Reads   policy.Many[string]            `yaml:"reads"`   // commands that the pack does not know
	Options map[string]policy.Many[string] `yaml:"options"` // for a command, options in a table's notation
	Rules   []*policy.Rule                 `yaml:"rules"`

	domain.Declarations `yaml:",inline"`

	entries []policy.Entry
}

// ReadConfig reads a config file, which is called shown in errors. It returns nil if there is none.
// One that is not trusted may only tighten.
func ReadConfig(fsys fs.FS, name, shown string, trusted bool) (*Config, error) {
	text, err := ReadFile(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", shown, err)
	}
	if text == nil {
		if other := strings.TrimSuffix(name, ".yaml") + ".yml"; has(fsys, other) {
			return nil, fmt.Errorf("%s.yml would be ignored; rename it to %s", strings.TrimSuffix(shown, ".yaml"), name)
		}
		return nil, nil
	}
	c := &Config{File: shown, Trusted: trusted, text: NewText(shown, text), empty: isEmptied(text)}
	if err := cmp.Or(checkYAML(shown, text), c.checkKeys(text)); err != nil {
		return nil, err
	}
	if err := Decode(shown, text, c); err != nil {
		return nil, err
	}
	if err := c.Model.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", c.At("model"), err)
	}
	for name, role := range c.Roles {
		role.File = shown
		c.Roles[name] = role
	}
	for name, cli := range c.CLIs {
		if err := c.prepare(name, &cli); err != nil {
			return nil, err
		}
		c.CLIs[name] = cli
	}
	return c, nil
}

// named lists the CLIs that the config has rules for, or that its ceiling limits.
func (c *Config) named() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(c.CLIs)), maps.Keys(c.Roles[c.Role].CLIs))
}

// At is Text.At for the config's file.
func (c *Config) At(keys ...string) string { return c.text.At(keys...) }

func (c *Config) prepare(name string, cli *CLIConfig) error {
	cli.Rules = withoutBlank(cli.Rules)
	for _, rule := range cli.Rules {
		if err := c.prepareRule(rule); err != nil {
			return err
		}
	}
	add := func(key, command string, options []string) error {
		line, _ := c.text.line("clis", name, key, command)
		words := strings.Fields(command + ": " + strings.Join(options, " ")) // on one line, whatever the YAML had
		entries, err := policy.ParseTable("", strings.Join(words, " "))
		if err != nil {
			return fmt.Errorf("%s:%d: %w", c.File, line, errors.Unwrap(err))
		}
		for _, e := range entries {
			e.File, e.Line, e.Addition = c.File, line, true
			cli.entries = append(cli.entries, e)
		}
		return nil
	}
	for _, command := range cli.Reads {
		if strings.ContainsAny(command, "*?[{,") {
			return fmt.Errorf("%s: %q is not one command: a pattern cannot name what the pack does not know, so list each",
				c.At("clis", name, "reads", command), command)
		}
		if err := add("reads", command, nil); err != nil {
			return err
		}
	}
	for _, command := range slices.Sorted(maps.Keys(cli.Options)) {
		if err := add("options", command, cli.Options[command]); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) prepareRule(rule *policy.Rule) error {
	rule.File = c.File
	rule.Instead = cmp.Or(rule.Instead, "Leave this to the user: a rule in "+c.File+" refuses it.")
	rule.Deep = !steers(rule) // whoever forbids `rollout` means `rollout undo` too
	switch err := rule.Validate(); {
	case err != nil:
		return err
	case rule.Lifts():
		return rule.Blame(errors.New("a config cannot have `dry-run` or `help`, which would lift the pack's rules"))
	case c.Trusted:
	case steers(rule) || rule.Timeout+rule.DefaultTimeout > 0:
		return rule.Blame(errOnlyTightens("this rule, which changes how a command runs,"))
	case rule.ReadsContent() || slices.ContainsFunc(rule.Facts(), func(name string) bool { return name != "target" }):
		// A verdict and its reasons would give away what the rule saw.
		return rule.Blame(errOnlyTightens("this rule, which looks into a file or at a fact other than @target,"))
	case rule.Why != "":
		rule.Why = filepath.Base(c.File) + " says: " + rule.Why // the agent's words are not to pass for ours in a prompt
	}
	if rule.Why == "" && slices.Equal(rule.Effect, []policy.Effect{policy.Ask}) {
		rule.Why = "falls under a rule in " + filepath.Base(c.File)
	}
	return nil
}
