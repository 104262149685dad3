// Package guides is what an agent can learn about a CLI, as Go values. Fill in a [Data] and give it to
// cligate.Options. A pack holds the same in files, which docs/guides.md describes.
package guides

import (
	"encoding/json"
	"strings"

	"github.com/cligate/cligate/policy"
)

// Data is all the guide data of one CLI.
type Data struct {
	Guides    []Guide
	Commands  map[string]Command
	Words     map[string][]string
	Examples  []Example
	Errors    []Error
	Next      []Step
	Inventory []Listing
	Schemas   []SchemaSource
	Fixed     map[string]json.RawMessage // JSON Schemas, by kind
	Own       Own
}

// A Guide walks through one task.
type Guide struct {
	Topic    string   `yaml:"-"`
	Markdown string   `yaml:"-"` // begins with its title
	Command  string   `yaml:"command"`
	Asks     []string `yaml:"asks"`
}

// A Command says what a command is for, and how people ask for it.
type Command struct {
	About string   `yaml:"about"`
	Use   string   `yaml:"use"` // daily, often or empty
	Asks  []string `yaml:"asks"`
}

// An Example is one command line. With Expect, the tests run it on the real CLI.
type Example struct {
	ID      string         `yaml:"id"`
	Title   string         `yaml:"title"`
	Run     string         `yaml:"run"`
	Command string         `yaml:"command"` // that it is an example of, if that is not among its words
	Verdict policy.Verdict `yaml:"verdict"`
	Note    string         `yaml:"note"`
	Expect  string         `yaml:"expect"`

	Files   map[string]string   `yaml:"files"`
	Setup   policy.Many[string] `yaml:"setup"`
	Exit    int                 `yaml:"exit"`
	Save    map[string]string   `yaml:"save"`
	Replies []Reply             `yaml:"replies"`
	Sent    string              `yaml:"sent"`
}

// A Reply is what a recording socket answers while an example is verified.
type Reply struct {
	Match  string `yaml:"match"`
	Status int    `yaml:"status"`
	Body   string `yaml:"body"`
}

// An Error is a way in which the CLI fails.
type Error struct {
	Code    string              `yaml:"code"`
	Match   string              `yaml:"match"`
	Means   string              `yaml:"means"`
	Fix     string              `yaml:"fix"`
	Guide   string              `yaml:"guide"`
	Samples policy.Many[string] `yaml:"samples"`
}

// A Step is a command to suggest when the local state calls for it.
type Step struct {
	When string `yaml:"when"`
	Run  string `yaml:"run"`
	Why  string `yaml:"why"`
}

// A Listing is a read that gives one collection of the inventory.
type Listing struct {
	Name  string `yaml:"name"`
	About string `yaml:"about"`
	Run   string `yaml:"run"`
	Shape string `yaml:"shape"`
	Lines bool   `yaml:"lines"`
	When  string `yaml:"when"`
	Empty string `yaml:"empty"`
}

// A SchemaSource says how some kinds of schema are had.
type SchemaSource struct {
	About  string `yaml:"about"`
	Kinds  string `yaml:"kinds"`
	Match  string `yaml:"match"`
	Schema string `yaml:"schema"`
}

// Own holds the command lines with which a CLI answers for itself. {} is the argument.
type Own struct {
	Guides    string `yaml:"guides"`
	Guide     string `yaml:"guide"`
	Examples  string `yaml:"examples"`
	Example   string `yaml:"example"`
	Schemas   string `yaml:"schemas"`
	Schema    string `yaml:"schema"`
	Explain   string `yaml:"explain"`
	Next      string `yaml:"next"`
	Inventory string `yaml:"inventory"`
	Ask       string `yaml:"ask"`
}

// Title returns the first line.
func (g Guide) Title() string {
	line, _, _ := strings.Cut(g.Markdown, "\n")
	return strings.TrimLeft(line, "# ")
}
