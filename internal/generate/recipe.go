package generate

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
)

const recipeFile = "generate.yaml"

const (
	styleCobra    = "cobra"
	styleGoFlag   = "goflag"
	styleHelp     = "help"
	styleParseopt = "parseopt"
	styleIndex    = "index"
	stylePython   = "python"
)

// A recipe says how to read one CLI. docs/generating.md describes its fields.
type recipe struct {
	Style   string   `yaml:"style"`
	Version []string `yaml:"version"`
	Help    string   `yaml:"help"`
	Setup   []string `yaml:"setup"`
	Prefix  []string `yaml:"prefix"`
	Skip    []string `yaml:"skip"`
	Union   bool     `yaml:"union"`
	Split   bool     `yaml:"split"`

	Summaries []string `yaml:"summaries"`

	Globals []string            `yaml:"globals"`
	Hidden  map[string][]string `yaml:"hidden"`
	Like    map[string][]string `yaml:"like"`

	Commands []string            `yaml:"commands"`
	Askable  []string            `yaml:"askable"`
	Complete string              `yaml:"complete"`
	Groups   map[string][]string `yaml:"groups"`

	Index []string `yaml:"index"`
	Query string   `yaml:"query"`

	Python []string `yaml:"python"`

	Models     string            `yaml:"models"`
	ModelNames map[string]string `yaml:"model-names"`

	at func(keys ...string) string
}

// loadRecipe reads a pack's recipe. With none, Style is empty, and the root help page decides it.
func loadRecipe(folder fs.FS, shown string) (recipe, error) {
	r := recipe{Help: "--help"}
	if folder == nil {
		return r, nil
	}
	text, err := pack.ReadFile(folder, recipeFile)
	if err != nil {
		return r, fmt.Errorf("%s: %w", shown, err)
	}
	if err := pack.Decode(shown, text, &r); err != nil {
		return r, err
	}
	r.at = pack.NewText(shown, text).At
	styles := []string{styleCobra, styleGoFlag, styleHelp, styleParseopt, styleIndex, stylePython}
	switch {
	case r.Help == "":
		return r, fmt.Errorf("%s: help is empty, which would run each command", r.at("help"))
	case r.Style != "" && !slices.Contains(styles, r.Style):
		return r, fmt.Errorf("%s: style %q is not one of %s", r.at("style"), r.Style, strings.Join(styles, ", "))
	case r.Style == styleParseopt && (r.Commands == nil || r.Askable == nil || r.Complete == ""):
		return r, fmt.Errorf("%s: style %s needs commands, askable and complete", r.at("style"), r.Style)
	case r.Style == styleIndex && (r.Index == nil || r.Query == ""):
		return r, fmt.Errorf("%s: style %s needs index and query", r.at("style"), r.Style)
	}
	return r, nil
}

// words splits a command's path as a table or a recipe writes it.
func words(path string) []string {
	if path == "." {
		return nil
	}
	return strings.Fields(path)
}
