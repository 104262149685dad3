package pack

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/policy"
)

// A Stamp tells one version of the system config from the next.
type Stamp struct{ info fs.FileInfo }

// Stamp looks at the system config as it is now.
func (l Library) Stamp() Stamp {
	info, _ := os.Stat(l.SystemFile()) // reading it says what is wrong
	return Stamp{info}
}

// Is reports whether the file has stayed the same.
func (s Stamp) Is(other Stamp) bool {
	a, b := s.info, other.info
	if a == nil || b == nil {
		return a == b
	}
	return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode() && os.SameFile(a, b)
}

// Revised returns the catalog with the system config as it is now. The home config stays as it was read,
// so that nobody can keep a change out by breaking that.
func (c *Catalog) Revised() (next *Catalog, err error) {
	next = &Catalog{Library: c.Library, Env: c.Env, agentCanWrite: c.agentCanWrite, packs: map[string]func() (*Pack, error){}}
	if next.System, err = next.readSystem(); err != nil {
		return nil, err
	}
	if next.System == nil || next.System.empty { // as it is for a moment, while some programs write it
		return nil, fmt.Errorf("%s is gone, or is empty", c.SystemFile())
	}
	next.Configs = []*Config{next.System}
	for _, config := range c.Configs {
		if home := *config; config != c.System {
			home.CLIs = maps.Clone(home.CLIs)
			next.subordinate(&home)
			next.Configs = append(next.Configs, &home)
		}
	}
	return next, next.checkSettings()
}

// Outgrown says why a CLI, as c has loaded it, cannot be held to the revised catalog, or returns nil.
func (c *Catalog) Outgrown(name string, revised *Catalog) error {
	if revised.hasCeiling() && !c.hasCeiling() && (has(c.User, name) || c.Home().CLIs[name].entries != nil) {
		return fmt.Errorf("%s has set a role, under which the user's own pack and reads for %s do not count", c.SystemFile(), name)
	}
	return revised.checkGoverned(name)
}

// Tightenings returns the rules of c that restrict or mask, and that an earlier version lacks. That may be nil.
func (c *Config) Tightenings(earlier *Config) *Config {
	layer := &Config{CLIs: map[string]CLIConfig{}}
	for name, cli := range c.CLIs {
		rules := without(cli.Rules, earlier.of(name).Rules)
		layer.CLIs[name] = CLIConfig{Rules: slices.DeleteFunc(rules, func(r *policy.Rule) bool { return !r.Restricts() && !r.Masks() })}
	}
	return layer
}

// DroppedSince returns the conditions for a CLI that an earlier version has, and c does not.
func (c *Config) DroppedSince(earlier *Config, name string) []domain.Condition {
	return without(earlier.of(name).Conditions, c.of(name).Conditions)
}

func (c *Config) of(name string) CLIConfig {
	if c == nil {
		return CLIConfig{}
	}
	return c.CLIs[name]
}

// without compares by what was written, wherever it stands.
func without[T any](list, others []T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool {
		text, err := yaml.Dump(item)
		return err == nil && slices.ContainsFunc(others, func(other T) bool {
			otherText, _ := yaml.Dump(other) // one that fails is like no other
			return bytes.Equal(text, otherText)
		})
	})
}
