package policy

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"
)

// Many is a list that YAML may also give as its one item.
type Many[T ~string] []T

// UnmarshalYAML implements yaml.Unmarshaler.
func (m *Many[T]) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*m = Many[T]{T(node.Value)}
		return nil
	}
	return node.Decode((*[]T)(m))
}

// A Rule says what some calls do, or how they are to be run. docs/packs.md explains each key.
type Rule struct {
	Commands Many[string]            `yaml:"commands,omitempty"`
	Except   Many[string]            `yaml:"except,omitempty"`
	When     Many[string]            `yaml:"when,omitempty"`
	Unless   Many[string]            `yaml:"unless,omitempty"`
	Target   map[string]Many[string] `yaml:"target,omitempty"`
	For      string                  `yaml:"for,omitempty" choices:"reads changes"`

	Effect       Many[Effect] `yaml:"effect,omitempty"`
	Why          string       `yaml:"why,omitempty"`
	Fence        bool         `yaml:"fence,omitempty"`
	Irreversible bool         `yaml:"irreversible,omitempty"`
	Instead      string       `yaml:"instead,omitempty"`
	Terminal     bool         `yaml:"terminal,omitempty"`
	Input        bool         `yaml:"input,omitempty"`
	Paths        Many[string] `yaml:"paths,omitempty"`
	Chdir        Many[string] `yaml:"chdir,omitempty"`
	DryRun       bool         `yaml:"dry-run,omitempty"`
	Help         bool         `yaml:"help,omitempty"`

	Add      Many[string]      `yaml:"add,omitempty"`
	Retry    Many[string]      `yaml:"retry,omitempty"`
	Env      map[string]string `yaml:"env,omitempty"`
	Writable Many[string]      `yaml:"writable,omitempty"`
	Mask     Many[string]      `yaml:"mask,omitempty"`
	Plain    Many[string]      `yaml:"plain,omitempty"`
	Stores   bool              `yaml:"stores,omitempty"`
	Reshape  string            `yaml:"reshape,omitempty"`
	Rewrite  string            `yaml:"rewrite,omitempty"`
	Cuts     bool              `yaml:"cuts,omitempty"`
	Timeout  time.Duration     `yaml:"timeout,omitempty"`
	WindDown time.Duration     `yaml:"wind-down,omitempty"`
	PTY      bool              `yaml:"pty,omitempty"`
	Pins     string            `yaml:"pins,omitempty" choices:"skip renew"`
	Preview  string            `yaml:"preview,omitempty"`
	State    string            `yaml:"state,omitempty"`
	Reverse  string            `yaml:"reverse,omitempty"`
	Tracker  string            `yaml:"tracker,omitempty"`
	Hint     string            `yaml:"hint,omitempty"`
	IfMasked string            `yaml:"if-masked,omitempty"`

	DefaultTimeout time.Duration `yaml:"default-timeout,omitempty"`

	OnlyLooks  bool         `yaml:"only-looks,omitempty"`
	Reversible bool         `yaml:"reversible,omitempty"`
	Harmless   Many[string] `yaml:"harmless,omitempty"`

	Matches Many[string] `yaml:"matches,omitempty"`
	Misses  Many[string] `yaml:"misses,omitempty"`
	Scene   `yaml:",inline"`

	File   string `yaml:"-"`
	Line   int    `yaml:"-"`
	Shared bool   `yaml:"-"` // it comes from another pack, and may name what this CLI lacks
	Deep   bool   `yaml:"-"` // a user's: naming a command names its subcommands too, and an option that is left out has the target's value

	empty        string // a key that would narrow the rule, and was left without a value
	when, unless []condition
	paths, chdir []selector
}

// A Scene is what a rule's examples find around them.
type Scene struct {
	Files  map[string]string   `yaml:"files,omitempty"` // ~/NAME is in the home folder, and "-> PATH" is a symlink
	Setup  Many[string]        `yaml:"setup,omitempty"` // commands of the CLI, which run once the files are there
	Stdin  *string             `yaml:"stdin,omitempty"`
	Prefix Many[string]        `yaml:"prefix,omitempty"` // NAME=value, as a line sets it
	Given  map[string][]string `yaml:"given,omitempty"`  // the values of $VARIABLES, and of facts that need a server
}

// UnmarshalYAML implements yaml.Unmarshaler, to learn the line.
func (r *Rule) UnmarshalYAML(node *yaml.Node) error {
	type rule Rule
	r.Line = node.Line
	for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
		key, value := node.Content[i].Value, node.Content[i+1]
		narrows := key == "commands" || key == "when" || key == "unless" || key == "target"
		if narrows && isEmpty(value) {
			r.empty = key
		}
	}
	return node.Load((*rule)(r), yaml.WithKnownFields(), yaml.WithUniqueKeys())
}

// isEmpty reports whether a value is null, [] or {}.
func isEmpty(value *yaml.Node) bool {
	isCollection := value.Kind != yaml.ScalarNode && value.Kind != yaml.AliasNode
	return value.ShortTag() == "!!null" || isCollection && len(value.Content) == 0
}

// Blame puts the rule's file and line before an error.
func (r *Rule) Blame(err error) error { return fmt.Errorf("%s:%d: %w", r.File, r.Line, err) }

func (r *Rule) global() bool { return len(r.Commands) == 0 }

func (r *Rule) conditional() bool { return len(r.When)+len(r.Unless)+len(r.Target) > 0 }

func (r *Rule) covers(words []string) bool {
	named := r.global() || MatchAny(r.Commands, words)
	for n := 1; r.Deep && !named && n < len(words); n++ {
		named = MatchAny(r.Commands, words[:n])
	}
	return named && !MatchAny(r.Except, words)
}

func (r *Rule) refuses() bool {
	return slices.ContainsFunc(r.Effect, func(e Effect) bool { return e.Verdict() == Never })
}

// endsRead reports whether a call that the rule applies to is no read.
func (r *Rule) endsRead() bool { return len(r.Effect) > 0 || r.Fence || r.Terminal }

// Lifts reports whether the rule can make a verdict milder.
func (r *Rule) Lifts() bool { return r.DryRun || r.Help }

// Restricts reports whether the rule can make a verdict stricter.
func (r *Rule) Restricts() bool {
	return len(r.Effect)+len(r.Paths)+len(r.Chdir) > 0 || r.Fence || r.Irreversible || r.Terminal || r.Input
}

// Masks reports whether the rule helps to keep secrets out of the output.
func (r *Rule) Masks() bool { return len(r.Mask)+len(r.Plain) > 0 || r.Cuts || r.Reshape != "" }

// Steers reports whether the rule changes what is run, its environment, or what a role or a grant covers.
func (r *Rule) Steers() bool {
	changesCall := len(r.Add)+len(r.Retry)+len(r.Plain) > 0 || r.Reshape != "" || r.Rewrite != ""
	changesSetting := len(r.Env)+len(r.Writable) > 0 || r.Stores || r.PTY || r.Pins != "" || r.WindDown > 0
	tracks := r.Preview != "" || r.State != "" || r.Reverse != "" || r.Tracker != ""
	changesCover := len(r.Harmless) > 0 || r.Reversible || r.OnlyLooks
	return changesCall || changesSetting || tracks || changesCover
}

func (r *Rule) selectors() []selector {
	return slices.Concat(slices.Concat(r.when...), slices.Concat(r.unless...), r.paths, r.chdir)
}

// ReadsContent reports whether the rule looks into files.
func (r *Rule) ReadsContent() bool {
	return slices.ContainsFunc(r.selectors(), func(s selector) bool { return slices.Contains(s.words, "content") })
}

// Facts returns the names of the facts that the rule uses.
func (r *Rule) Facts() (names []string) {
	for _, s := range r.selectors() {
		for _, word := range s.words {
			if name, ok := strings.CutPrefix(word, "@"); ok {
				names = append(names, name)
			}
		}
	}
	for _, template := range r.Writable {
		if name, ok := strings.CutPrefix(template, "@"); ok {
			names = append(names, name)
		}
	}
	if len(r.Target) > 0 {
		names = append(names, "target")
	}
	for _, name := range []string{r.Preview, r.State, r.Reverse} {
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Options returns the names of the options that the rule's `when`, `paths` and `chdir` look at.
func (r *Rule) Options() (names []string) {
	for _, s := range slices.Concat(slices.Concat(r.when...), r.paths, r.chdir) {
		if name := s.optionName(); name != "" && !s.not {
			names = union(names, name)
		}
	}
	return names
}
