package pack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

// This file lays the system config under the home config, so that nothing of the user's lifts it.

// SystemFile is where the system config is, if there is one. No flag or variable has a say in it.
func (l Library) SystemFile() string {
	return filepath.Join(cmp.Or(l.SystemDir, systemDir()), "config.yaml")
}

// readSystem returns nil if there is no system config.
func (c *Catalog) readSystem() (*Config, error) {
	config, err := c.ReadConfig(c.SystemFile(), true)
	if config == nil {
		return nil, err
	}
	if err := checkFixed(config.Ledger); err != nil {
		return nil, fmt.Errorf("%s: %w", config.At("ledger"), err)
	}
	_, err = config.Ceiling()
	return config, err
}

// Ceiling returns the role that a system config holds every face to, or nil. The config may be nil too.
func (c *Config) Ceiling() (*domain.Role, error) {
	if c == nil || c.Role == "" {
		return nil, nil
	}
	role, err := domain.FindRole(c.Role, c.Roles)
	if err != nil {
		return nil, fmt.Errorf("%s: `role`: %w", c.At("role"), err)
	}
	return role.AsCeiling(c.At("role")), nil
}

// checkFixed refuses a ledger's location that a variable could move.
func checkFixed(location string) error {
	if !ledger.IsURL(location) {
		if strings.HasPrefix(location, "~") || strings.Contains(location, "${") {
			return errors.New("a variable would move this `ledger`: write the whole path")
		}
		return nil
	}
	u, err := url.Parse(location)
	if err != nil {
		return nil // the ledger reports it
	}
	host := cmp.Or(u.Hostname(), u.Query().Get("host"))
	database := cmp.Or(strings.Trim(u.Path, "/"), u.Query().Get("dbname"))
	if host == "" || database == "" {
		return errors.New("PGHOST or PGDATABASE would move this `ledger`: name its host and its database")
	}
	return nil
}

// pinned spells out what PostgreSQL's variables would otherwise choose. They still say who logs in, and how.
func pinned(location string, env environ.Env) string {
	u, err := url.Parse(location)
	if err != nil {
		return location // the ledger reports it
	}
	var more []string
	if u.Port() == "" && !u.Query().Has("port") {
		more = append(more, "port=5432")
	}
	if env.Get("PGOPTIONS")+env.Get("PGSERVICE") != "" && !u.Query().Has("options") {
		more = append(more, "options=")
	}
	if u.RawQuery != "" {
		more = slices.Insert(more, 0, u.RawQuery)
	}
	base, _, _ := strings.Cut(location, "?")
	return strings.TrimSuffix(base+"?"+strings.Join(more, "&"), "?")
}

// hasCeiling reports whether the system config sets a role.
func (c *Catalog) hasCeiling() bool { return c.System != nil && c.System.Role != "" }

// subordinate takes out of the home config what the system config has settled, and notes each in Overruled.
func (c *Catalog) subordinate(home *Config) {
	system := c.System
	overrule := func(applies bool, keys ...string) {
		if applies {
			c.Overruled = append(c.Overruled, home.At(keys...)+" ("+strings.Join(keys, ".")+")")
		}
	}
	overrule(home.User != "", "user")
	overrule(home.Groups != nil, "groups")
	overrule(home.Ledger != "" && system.Ledger != "", "ledger")
	overrule(home.Webhook != "" && system.Webhook != "", "webhook")
	overrule(home.Serve != nil && system.Serve != nil, "serve")
	overrule(home.Model != nil && system.Model != nil, "model")
	home.User, home.Groups = "", nil
	for _, name := range slices.Sorted(maps.Keys(home.Roles)) {
		_, taken := system.Roles[name]
		overrule(taken, "roles", name)
	}
	for _, name := range slices.Sorted(maps.Keys(home.CLIs)) {
		cli := home.CLIs[name]
		if c.hasCeiling() && cli.entries != nil { // they would make a read of a change
			overrule(true, "clis", name)
			cli.Reads, cli.Options, cli.entries = nil, nil, nil
			home.CLIs[name] = cli
		}
	}
}

// checkGoverned refuses what of the user's could take a CLI round the system config. To leave it out would
// not be safe: it may be what keeps a command off production.
func (c *Catalog) checkGoverned(name string) error {
	if c.System == nil {
		return nil
	}
	if own := filepath.Join(c.Env.ConfigDir(), "packs", name, "pack.yaml"); c.hasCeiling() && filepath.IsAbs(own) && !c.Has(name) {
		if _, err := os.Stat(own); err == nil {
			return fmt.Errorf("%s could lift the role that %s sets: have its folder moved to %s", own, c.System.At("role"), c.UserDir)
		}
	}
	if _, named := c.System.CLIs[name]; !named && !c.hasCeiling() {
		return nil
	}
	rules := c.Home().CLIs[name].Rules
	if i := slices.IndexFunc(rules, steers); i >= 0 {
		return rules[i].Blame(fmt.Errorf("this rule changes how a command runs, which could take it round %s: "+
			"remove it, or have it moved there", c.System.File))
	}
	return nil
}

func steers(rule *policy.Rule) bool { return rule.Steers() || len(rule.Chdir) > 0 }
