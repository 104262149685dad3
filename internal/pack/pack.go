// Package pack is the catalog: it reads packs and config files, and lays them over each other. Call [Open], and
// then [Catalog.Pack]. docs/packs.md and docs/configuration.md describe the formats.
package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// Version is the version of the pack and config formats.
const Version = 1

// A File is a pack.yaml, or a part of one that packs share.
type File struct {
	Version int                 `yaml:"version"`
	Include policy.Many[string] `yaml:"include"`
	Keys    `yaml:",inline"`

	// A small pack may have these here, and not in files of their own.
	Table string         `yaml:"table"`
	Rules []*policy.Rule `yaml:"rules"`
}

// Keys are what a pack.yaml says of the whole CLI.
type Keys struct {
	Is              string              `yaml:"is"` // "CLI WORD", if the program is that command of another CLI
	Grammar         policy.Grammar      `yaml:"grammar"`
	Underscores     bool                `yaml:"underscores"`
	AliasesShadow   bool                `yaml:"aliases-shadow"`
	FenceUnknown    *bool               `yaml:"fence-unknown"`
	Draft           bool                `yaml:"draft"`
	Reads           policy.Many[string] `yaml:"reads"`
	FenceEnv        map[string]string   `yaml:"fence-env"`
	CredentialFiles policy.Many[string] `yaml:"credential-files"`

	Env   map[string]string   `yaml:"env"`
	Unset policy.Many[string] `yaml:"unset"`
	Facts map[string]string   `yaml:"facts"`

	Helpers   policy.Many[string]           `yaml:"helpers"`
	Cosmetic  policy.Many[string]           `yaml:"cosmetic"`
	Prefixes  Prefixes                      `yaml:"prefixes"`
	Variables policy.Many[string]           `yaml:"variables"`
	Writable  policy.Many[string]           `yaml:"writable"`
	Masks     map[string][]redact.Structure `yaml:"masks"`
}

// Prefixes are the variables that a line may set for a command: globs of NAME, or of NAME=value. Any other asks.
type Prefixes struct {
	Harmless  policy.Many[string] `yaml:"harmless"` // the facts see these, so one may choose the target
	Redirects policy.Many[string] `yaml:"redirects"`
}

// A Pack is all that is known about one CLI.
type Pack struct {
	Keys
	Name   string
	Policy *policy.Policy
	FS     fs.FS // its folder; nil if the CLI has no pack
	Tool   bool  // it serves the lines of other CLIs
	Live   *Live // nil for one that is read from files

	loader *loader
}

// CosmeticOptions names, without dashes, the options that shape only what is printed or how long an answer is waited for.
// A pack that names none has those that do so by convention.
func (p *Pack) CosmeticOptions() []string {
	if p.Cosmetic != nil {
		return p.Cosmetic
	}
	return strings.Fields(`output query jq quiet silent verbose progress porcelain no-color no-pager no-cli-pager
		request-timeout lock-timeout`)
}

// HasFact reports whether the pack defines a fact.
func (p *Pack) HasFact(name string) bool {
	_, ok := p.Facts[name]
	return ok
}

// lay puts over on top of f: lists add up, and the rest is replaced.
func (f *File) lay(over File) {
	f.Is = cmp.Or(over.Is, f.Is)
	f.Grammar = cmp.Or(over.Grammar, f.Grammar)
	f.FenceUnknown = cmp.Or(over.FenceUnknown, f.FenceUnknown)
	if over.Cosmetic != nil {
		f.Cosmetic = over.Cosmetic
	}

	f.Underscores = f.Underscores || over.Underscores
	f.AliasesShadow = f.AliasesShadow || over.AliasesShadow
	f.Draft = f.Draft || over.Draft

	f.Reads = append(f.Reads, over.Reads...)
	f.Helpers = append(f.Helpers, over.Helpers...)
	f.Prefixes.Harmless = append(f.Prefixes.Harmless, over.Prefixes.Harmless...)
	f.Prefixes.Redirects = append(f.Prefixes.Redirects, over.Prefixes.Redirects...)
	f.Unset = append(f.Unset, over.Unset...)
	f.Writable = append(f.Writable, over.Writable...)
	f.Variables = append(f.Variables, over.Variables...)
	f.CredentialFiles = append(f.CredentialFiles, over.CredentialFiles...)

	f.Env = merge(f.Env, over.Env)
	f.FenceEnv = merge(f.FenceEnv, over.FenceEnv)
	f.Facts = merge(f.Facts, over.Facts)
	f.Masks = merge(f.Masks, over.Masks)
}

func merge[V string | []redact.Structure](under, over map[string]V) map[string]V {
	if under == nil {
		return over
	}
	maps.Copy(under, over)
	return under
}

func checkVersion(t Text, version int) error {
	if version < 0 || version > Version {
		return fmt.Errorf("%s: this cligate reads version %d of the format, not %d; upgrade cligate", t.At("version"), Version, version)
	}
	return nil
}

// Structures returns what the rules ask to have masked.
func (p *Pack) Structures(rules ...*policy.Rule) (structures []redact.Structure, err error) {
	var names []string
	for _, rule := range rules {
		names = append(names, rule.Mask...)
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		mask, ok := p.Masks[name]
		if !ok {
			return nil, fmt.Errorf("the pack has no mask %q", name)
		}
		structures = append(structures, mask...)
	}
	return structures, nil
}
