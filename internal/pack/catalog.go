package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"sync"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/suggest"
)

// A Catalog is the packs and the user's config, each read once for the life of the process. It is safe for concurrent use.
type Catalog struct {
	Library
	Env environ.Env

	agentCanWrite func(path string) bool
	mu            sync.Mutex
	packs         map[string]func() (*Pack, error)
}

// Open adds the user's packs and config to a library. What the agent can write may only tighten.
func Open(shipped Library, env environ.Env, agentCanWrite func(path string) bool) (*Catalog, error) {
	c := &Catalog{Library: shipped, Env: env, agentCanWrite: agentCanWrite, packs: map[string]func() (*Pack, error){}}
	home := env.ConfigDir()
	if home == "" {
		return c, nil
	}
	c.UserDir = filepath.Join(home, "packs")
	if _, err := os.Stat(c.UserDir); err == nil {
		c.User = os.DirFS(c.UserDir)
	}
	file := filepath.Join(home, "config.yaml")
	config, err := c.ReadConfig(file, !agentCanWrite(file))
	if config != nil {
		c.Configs = append(c.Configs, config)
	}
	return c, err
}

// ReadConfig reads a config file, and returns nil if there is none.
func (c *Catalog) ReadConfig(file string, trusted bool) (*Config, error) {
	config, err := ReadConfig(os.DirFS(filepath.Dir(file)), filepath.Base(file), file, trusted)
	if config == nil {
		return nil, err
	}
	for name := range config.CLIs { // rules under a mistyped name would silently never apply
		if err := c.Known(name); err != nil && suggest.Nearest(name, c.Names()) != "" {
			return nil, fmt.Errorf("%s: %w", config.At("clis", name), err)
		}
	}
	return config, nil
}

// Pack is [Library.Load], done once for each name.
func (c *Catalog) Pack(name string) (*Pack, error) {
	c.mu.Lock()
	if c.packs[name] == nil {
		c.packs[name] = sync.OnceValues(func() (*Pack, error) { return c.load(name) })
	}
	load := c.packs[name]
	c.mu.Unlock()
	return load()
}

func (c *Catalog) load(name string) (*Pack, error) {
	if dir := filepath.Join(c.UserDir, name); fs.ValidPath(name) && has(c.User, name) && c.agentCanWrite(dir) {
		return nil, fmt.Errorf("%s is inside the workspace, where the agent could rewrite it, and a config there can only tighten: "+
			"start in a project folder, or move XDG_CONFIG_HOME", dir)
	}
	return c.Load(name)
}

// Known reports a name that has no pack and is not installed, and so is likely to be mistyped.
func (c *Catalog) Known(names ...string) error {
	for _, name := range names {
		if err := checkName(name); err != nil {
			return err
		} else if c.Has(name) {
			continue
		}
		if _, err := exec.LookPath(name, c.Env.Get("PATH")); err != nil {
			return fmt.Errorf("%s has no pack and is not installed%s", name, suggest.Phrase(name, c.Names()))
		}
	}
	return nil
}

// Describes reports whether a program has a pack, or a place in the config.
func (c *Catalog) Describes(name string) bool {
	return checkName(name) == nil && c.Has(name) || slices.ContainsFunc(c.Configs, func(config *Config) bool {
		_, named := config.CLIs[name]
		return named
	})
}

// Configured lists the CLIs that have a pack or a place in the config.
func (c *Catalog) Configured() []string {
	names := c.Names()
	for _, config := range c.Configs {
		names = slices.AppendSeq(names, maps.Keys(config.CLIs))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Home returns the config that the agent cannot write, or an empty one.
func (c *Catalog) Home() *Config {
	if i := slices.IndexFunc(c.Configs, func(c *Config) bool { return c.Trusted }); i >= 0 {
		return c.Configs[i]
	}
	return &Config{}
}

// Ledger returns the ledger that the config names, or nil if it is off. Nothing is opened before the first record.
// One that is to pay for changes must be there, and out of the agent's reach.
func (c *Catalog) Ledger(forGrants bool) (*ledger.Ledger, error) {
	home := c.Home()
	location := c.Env.Expand(home.Ledger)
	switch {
	case ledger.IsURL(home.Ledger): // a password may hold anything
		location = home.Ledger
	case home.Ledger == "":
		location = filepath.Join(c.Env.StateDir(), "ledger.db")
	case home.Ledger == "off" && !forGrants:
		return nil, nil
	case home.Ledger == "off":
		return nil, fmt.Errorf("%s: grants are kept in the ledger, which is off", home.At("ledger"))
	case !ledger.IsURL(location) && !filepath.IsAbs(location):
		return nil, fmt.Errorf("%s: `ledger` must be a postgres:// URL, an absolute path or off", home.At("ledger"))
	}
	if forGrants && filepath.IsAbs(location) && (c.agentCanWrite(location) || c.agentCanWrite(filepath.Dir(location))) {
		return nil, fmt.Errorf("%s is inside the workspace, where the agent could write its own grants: start in a project folder, or move XDG_STATE_HOME", location)
	}
	return ledger.New(location, c.Env.StateDir()), nil
}

// Person is who the agent works for.
func (c *Catalog) Person() string {
	if name := cmp.Or(c.Home().User, c.Env.Get("USER")); name != "" {
		return name
	}
	if current, err := user.Current(); err == nil {
		return current.Username
	}
	return fmt.Sprint("uid", os.Getuid())
}

// Who names the person and the machine, for the ledger.
func (c *Catalog) Who() string {
	host, _ := os.Hostname() // the name alone will do
	return c.Person() + "@" + host
}
