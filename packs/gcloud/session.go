package gcloud

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// A session is the properties as one call sees them.
type session struct {
	*facts.Scope
	configuration string
	exists        bool
	stored        map[string]string // by SECTION/NAME: the configuration's over the installation's
	pins          map[string]string // by variable: the pins that hold for this call
}

const chosenConfiguration = "CLOUDSDK_ACTIVE_CONFIG_NAME"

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
	s := session{Scope: scope}
	active, _, err := s.Read(filepath.Join(folder(scope), "active_config"))
	named := cmp.Or(s.Last("--configuration"), s.Getenv(chosenConfiguration))
	s.pins = pinsFor(scope, named)
	s.configuration = cmp.Or(named, s.pins[chosenConfiguration], strings.TrimSpace(active), "default")
	general, _, generalErr := s.Read(installation(scope))
	own, found, ownErr := s.Read(filepath.Join(folder(scope), "configurations", "config_"+filepath.Base(s.configuration)))
	s.exists = found
	s.stored = parseProperties(general)
	maps.Copy(s.stored, parseProperties(own))
	return s, errors.Join(err, generalErr, ownErr)
}

// folder returns where gcloud keeps its configurations and logins.
func folder(s *facts.Scope) string {
	usual := filepath.Join(s.Home(), ".config", "gcloud")
	if appData := s.Getenv("APPDATA"); appData != "" && runtime.GOOS == "windows" {
		usual = filepath.Join(appData, "gcloud")
	}
	return s.Abs(cmp.Or(s.Getenv("CLOUDSDK_CONFIG"), usual))
}

// installation returns the file that `config set --installation` writes, or "".
func installation(s *facts.Scope) string {
	for _, dir := range s.Files("${PATH}") {
		if s.Stat(filepath.Join(dir, "gcloud")) == nil {
			continue
		}
		program, _ := policy.EvalLinks(filepath.Join(dir, "gcloud"))
		if file := filepath.Join(filepath.Dir(program), "..", "properties"); s.Stat(file) != nil { // a shim has none
			return file
		}
	}
	return ""
}

func parseProperties(text string) map[string]string {
	properties := map[string]string{}
	for section, values := range facts.INI(text) {
		for name, value := range values {
			properties[section+"/"+strings.ToLower(name)] = value
		}
	}
	return properties
}

func variableOf(property string) string {
	return "CLOUDSDK_" + strings.ToUpper(strings.ReplaceAll(property, "/", "_"))
}

// property gives SECTION/NAME. A variable wins over the files even if it is empty.
func (s session) property(name string) string {
	if value, set := s.LookupEnv(variableOf(name)); set {
		return value
	}
	return cmp.Or(s.pins[variableOf(name)], s.stored[name])
}

// chosen is property for one that an option overrides.
func (s session) chosen(option, name string) string {
	if values := s.AtAnyLevel(option); len(values) > 0 {
		return values[len(values)-1]
	}
	return s.property(name)
}
