package pack

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/suggest"
)

// A Catalog is the packs and the configs of the system and the user, each read once for the life of the process.
// It is safe for concurrent use.
type Catalog struct {
	Library
	Env       environ.Env
	System    *Config  // nil if there is none; otherwise the first of Configs
	Read      Stamp    // of the system config, from just before it was read
	Overruled []string // the places in the home config that do not count under it

	agentCanWrite func(path string) bool
	mu            sync.Mutex
	packs         map[string]func() (*Pack, error)
}

// Open adds the system config, and the user's packs and config, to a library. What the agent can write may only tighten.
func Open(shipped Library, env environ.Env, agentCanWrite func(path string) bool) (c *Catalog, err error) {
	c = &Catalog{Library: shipped, Env: env, agentCanWrite: agentCanWrite, packs: map[string]func() (*Pack, error){}}
	c.Read = c.Stamp()
	if c.System, err = c.readSystem(); err != nil {
		return c, err
	}
	if c.System != nil {
		c.Configs = append(c.Configs, c.System)
	}
	home := env.ConfigDir()
	if c.hasCeiling() { // a pack says what is a read
		c.usePacks(filepath.Dir(c.System.File))
	} else if home != "" {
		c.usePacks(home)
	}
	if home != "" {
		if err := c.readHome(filepath.Join(home, "config.yaml")); err != nil {
			return c, err
		}
	}
	return c, c.checkSettings()
}

func (c *Catalog) usePacks(configDir string) {
	c.UserDir = filepath.Join(configDir, "packs")
	if _, err := os.Stat(c.UserDir); err == nil {
		c.User = os.DirFS(c.UserDir)
	}
}

func (c *Catalog) readHome(file string) error {
	if file == c.SystemFile() { // XDG_CONFIG_HOME is /etc
		return nil
	}
	config, err := c.ReadConfig(file, !c.agentCanWrite(file))
	if config == nil {
		return err
	}
	c.Configs = append(c.Configs, config)
	if c.System != nil {
		c.subordinate(config)
	}
	return nil
}

// ReadConfig reads a config file, and returns nil if there is none.
func (c *Catalog) ReadConfig(file string, trusted bool) (*Config, error) {
	config, err := ReadConfig(os.DirFS(filepath.Dir(file)), filepath.Base(file), file, trusted)
	if config == nil {
		return nil, err
	}
	for _, name := range config.named() { // rules under a mistyped name would silently never apply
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
	p, err := c.Load(name)
	if err == nil {
		err = c.checkGoverned(name)
	}
	if err == nil && p.whole().cli != "" { // it has that CLI's rules too
		err = c.checkGoverned(p.whole().cli)
	}
	return p, err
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
		return slices.Contains(config.named(), name)
	})
}

// Configured lists the CLIs that have a pack or a place in the config.
func (c *Catalog) Configured() []string {
	names := c.Names()
	for _, config := range c.Configs {
		names = append(names, config.named()...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
