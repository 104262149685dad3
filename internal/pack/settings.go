package pack

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
)

// Settings are what only a config outside the workspace can say.
type Settings struct {
	Roles   map[string]domain.Role `yaml:"roles"`
	User    string                 `yaml:"user"`   // who the agent works for, if not the login name
	Groups  map[string][]string    `yaml:"groups"` // the people in each
	Ledger  string                 `yaml:"ledger"`
	Webhook string                 `yaml:"webhook"` // hears of each request
	Serve   *Serve                 `yaml:"serve"`
	Model   *Model                 `yaml:"model"`
}

// Settings returns the system config's, and the home config's where that has none.
func (c *Catalog) Settings() Settings {
	home := c.Home().Settings
	if c.System == nil {
		return home
	}
	s := c.System.Settings
	s.Ledger, s.Webhook = cmp.Or(s.Ledger, home.Ledger), cmp.Or(s.Webhook, home.Webhook)
	s.Serve, s.Model = cmp.Or(s.Serve, home.Serve), cmp.Or(s.Model, home.Model)
	s.Roles = map[string]domain.Role{}
	maps.Copy(s.Roles, home.Roles)
	maps.Copy(s.Roles, c.System.Roles)
	return s
}

// checkSettings looks at what one config may say about another's roles.
func (c *Catalog) checkSettings() error {
	for _, config := range c.Configs {
		roles := c.Settings().Roles
		if config == c.System {
			roles = config.Roles
		} else if config.Role != "" {
			return fmt.Errorf("%s: `role` belongs in the system config, %s; start cligate with --role instead",
				config.At("role"), c.SystemFile())
		}
		if err := config.Serve.check(roles); err != nil {
			return fmt.Errorf("%s: serve: %w", config.At("serve"), err)
		}
		if address := c.Env.Expand(config.Webhook); address != "" {
			if err := CheckAddress("webhook", address); err != nil {
				return fmt.Errorf("%s: %w", config.At("webhook"), err)
			}
		}
	}
	return nil
}

// Home returns the user's config if the agent cannot write it, or an empty one.
func (c *Catalog) Home() *Config {
	if i := slices.IndexFunc(c.Configs, func(config *Config) bool { return config.Trusted && config != c.System }); i >= 0 {
		return c.Configs[i]
	}
	return &Config{}
}

// Ledger returns the ledger that the configs name, or nil if it is off. Nothing is opened before the first record.
// One that is to pay for changes must be there, and out of the agent's reach.
func (c *Catalog) Ledger(forGrants bool) (*ledger.Ledger, error) {
	config := c.Home()
	if c.System != nil && c.System.Ledger != "" {
		config = c.System
	}
	location := c.Env.Expand(config.Ledger)
	switch {
	case ledger.IsURL(config.Ledger) && config == c.System:
		location = pinned(config.Ledger, c.Env)
	case ledger.IsURL(config.Ledger): // a password may hold anything
		location = config.Ledger
	case config.Ledger == "":
		location = filepath.Join(c.Env.StateDir(), "ledger.db")
	case config.Ledger == "off" && !forGrants:
		return nil, nil
	case config.Ledger == "off":
		return nil, fmt.Errorf("%s: grants are kept in the ledger, which is off", config.At("ledger"))
	case !ledger.IsURL(location) && !filepath.IsAbs(location):
		return nil, fmt.Errorf("%s: `ledger` must be a postgres:// URL, an absolute path or off", config.At("ledger"))
	}
	if forGrants && filepath.IsAbs(location) && (c.agentCanWrite(location) || c.agentCanWrite(filepath.Dir(location))) {
		return nil, fmt.Errorf("%s is inside the workspace, where the agent could write its own grants: "+
			"start in a project folder, or move XDG_STATE_HOME", location)
	}
	return ledger.New(location, c.Env.StateDir()), nil
}
