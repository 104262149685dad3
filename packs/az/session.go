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

func newSession(scope *facts.Scope) (s session, err error) {
	s.Scope = scope
	home := folder(scope)
	// A folder of the same name, here or above, can set defaults and nothing else.
	for dir, last := s.Dir, ""; dir != last && filepath.Join(dir, filepath.Base(home)) != home; dir, last = filepath.Dir(dir), dir {
		local, readErr := readSettings(scope, filepath.Join(dir, filepath.Base(home)))
		s.defaults, err = append(s.defaults, local["defaults"]), errors.Join(err, readErr)
	}
	config, configErr := readSettings(scope, home)
	s.config, s.defaults = config, append(s.defaults, config["defaults"])

	file := filepath.Join(home, "azureProfile.json")
	text, _, readErr := s.Read(file)
	var profile struct{ Subscriptions []subscription }
	if jsonErr := json.Unmarshal([]byte(cmp.Or(text, "{}")), &profile); jsonErr != nil {
		readErr = fmt.Errorf("%s: %w", file, jsonErr)
	}
	s.subscriptions = slices.DeleteFunc(profile.Subscriptions, func(sub subscription) bool { return sub.EnvironmentName != s.cloud() })
	return s, errors.Join(err, configErr, readErr)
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
	if usual := s.find(""); usual.ID != "" {
		return []string{"AZURE_CLOUD_NAME=" + s.cloud(), pinnedSubscription + "=" + cmp.Or(s.Getenv(pinnedSubscription), usual.ID)} // a shim keeps its server's
	}
	return nil
}

func moved(s session) []string {
	pinned, usual := s.Getenv(pinnedSubscription), s.find("").ID
	if pinned == "" || usual == "" || strings.EqualFold(pinned, usual) {
		return nil
	}
	return facts.Of(!s.Is(local...) && !s.Is("account {list,show}") && s.Last("--subscription") == "" && s.inIDs("subscriptions") == nil)
}
