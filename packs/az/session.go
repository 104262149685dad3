package az

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// A session is the logins and settings as one call sees them.
type session struct {
	*facts.Scope
	config        settings
	defaults      []map[string]string // the section [defaults] of each config, the nearest first
	subscriptions []subscription      // of the cloud in use
}

// settings holds a config file, by section and name.
type settings map[string]map[string]string

type subscription struct {
	ID, Name, TenantID, TenantDefaultDomain, EnvironmentName string
	IsDefault                                                bool
	User                                                     struct{ Name string }
}

const (
	publicCloud        = "AzureCloud"
	pinnedSubscription = "CLIGATE_AZURE_SUBSCRIPTION"
)

func inSession(f func(session) []string) facts.Func {
	return func(scope *facts.Scope) ([]string, error) {
		s, err := newSession(scope)
		if err != nil {
			return nil, err
		}
		return f(s), nil
	}
}

func newSession(scope *facts.Scope) (session, error) {
	home := folder(scope)
	defaults, localErr := localDefaults(scope, home)
	config, configErr := readSettings(scope, home)
	subscriptions, profileErr := readSubscriptions(scope, home)

	s := session{Scope: scope, config: config, defaults: append(defaults, config["defaults"])}
	s.subscriptions = slices.DeleteFunc(subscriptions, func(sub subscription) bool { return sub.EnvironmentName != s.cloud() })
	return s, errors.Join(localErr, configErr, profileErr)
}

// localDefaults reads the folders that are named as az's own is, here and above. They can set defaults and nothing else.
func localDefaults(s *facts.Scope, home string) (defaults []map[string]string, err error) {
	for dir, last := s.Dir, ""; dir != last; dir, last = filepath.Dir(dir), dir {
		nearby := filepath.Join(dir, filepath.Base(home))
		if nearby == home {
			break
		}
		config, readErr := readSettings(s, nearby)
		defaults = append(defaults, config["defaults"])
		err = errors.Join(err, readErr)
	}
	return defaults, err
}

func readSubscriptions(s *facts.Scope, home string) ([]subscription, error) {
	file := filepath.Join(home, "azureProfile.json")
	text, _, err := s.Read(file)
	var profile struct{ Subscriptions []subscription }
	jsonErr := json.Unmarshal([]byte(cmp.Or(text, "{}")), &profile)
	if jsonErr != nil {
		err = fmt.Errorf("%s: %w", file, jsonErr)
	}
	return profile.Subscriptions, err
}

// folder returns where az keeps its settings and logins.
func folder(s *facts.Scope) string {
	return s.Abs(cmp.Or(s.Getenv("AZURE_CONFIG_DIR"), filepath.Join(s.Home(), ".azure")))
}

func readSettings(s *facts.Scope, dir string) (settings, error) {
	text, _, err := s.Read(filepath.Join(dir, "config"))
	all := settings{}
	for section, values := range facts.INI(text) {
		all[section] = map[string]string{}
		for name, value := range values {
			all[section][strings.ToLower(name)] = value
		}
	}
	return all, err
}

// setting gives a value of the user's config. A variable wins over the file even if it is empty.
func (s session) setting(section, name string) string {
	if value, set := s.LookupEnv(strings.ToUpper("AZURE_" + section + "_" + name)); set {
		return value
	}
	if section != "defaults" {
		return s.config[section][name]
	}
	for _, defaults := range s.defaults {
		if value, set := defaults[name]; set {
			return value
		}
	}
	return ""
}

func (s session) cloud() string { return cmp.Or(s.setting("cloud", "name"), publicCloud) }

// find returns the subscription with an id or a name, or for "" the default. One that the login lacks has only that name.
func (s session) find(name string) subscription {
	for _, sub := range s.subscriptions {
		if name == "" && sub.IsDefault || name != "" && (strings.EqualFold(name, sub.ID) || strings.EqualFold(name, sub.Name)) {
			return sub
		}
	}
	return subscription{Name: name}
}

// pins holds the cloud. No variable chooses the subscription, so that is only noted, for moved.
func pins(s session) []string {
	usual := s.find("").ID
	if usual == "" {
		return nil
	}
	inherited := s.Getenv(pinnedSubscription) // a shim keeps its server's
	return []string{"AZURE_CLOUD_NAME=" + s.cloud(), pinnedSubscription + "=" + cmp.Or(inherited, usual)}
}

// moved has a value if the call would go to a default subscription that is no longer the noted one.
func moved(s session) []string {
	pinned, usual := s.Getenv(pinnedSubscription), s.find("").ID
	if pinned == "" || usual == "" || strings.EqualFold(pinned, usual) {
		return nil
	}
	needsNone := s.Is(local...) || s.Is("account {list,show}")
	namesOne := s.Last("--subscription") != "" || s.inIDs("subscriptions") != nil
	return facts.Of(!needsNone && !namesOne)
}
