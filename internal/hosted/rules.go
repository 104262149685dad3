package hosted

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/briefing"
	"github.com/cligate/cligate/internal/pack"
)

// upkeepEvery is how soon a change to a config is seen.
const upkeepEvery = 2 * time.Second

// rules are the configs as they were at one moment, and what every session under them shares.
type rules struct {
	catalog  *pack.Catalog
	briefing *briefing.Briefing
	text     string // of the files when they were last tried; only the upkeep touches it
	close    func()
}

// configText is what tells that a config has changed. A mounted one changes by a link, with any time and size.
func (s *Server) configText() string {
	var texts []string
	for _, file := range []string{s.Packs.SystemFile(), filepath.Join(s.Env.ConfigDir(), "config.yaml")} {
		text, err := os.ReadFile(file)
		texts = append(texts, string(text), fmt.Sprint(err))
	}
	return digest(texts...)
}

func (s *Server) readCatalog() (catalog *pack.Catalog, text string, err error) {
	text = s.configText() // first, so that no change is missed
	catalog, err = s.Catalog()
	return catalog, text, err
}

// newRules tries each role that a caller could get, so that a mistake shows now and not at their first call.
func (s *Server) newRules(catalog *pack.Catalog, text string) (*rules, error) {
	roles := []string{s.Role}
	if serve := catalog.Settings().Serve; !s.Dev {
		roles = slices.Compact(slices.Sorted(maps.Values(serve.Groups)))
	}
	nobody := caller{tag: "nobody"}
	nobody.Name = "cligate"
	r := &rules{catalog: catalog, text: text, close: func() {}}
	for _, role := range roles {
		r.close()
		d, err := s.openDesk(catalog, nobody, role)
		if err != nil {
			return nil, err
		}
		r.briefing, r.close = briefing.New(d.gate), d.close // it runs nothing but the CLIs' help
		if err := d.gate.Workspace.Installed(); err != nil {
			r.close()
			return nil, err
		}
	}
	return r, nil
}

// reload takes up a config that has changed. Each session moves to it at its next request.
func (s *Server) reload() {
	old := s.rules.Load()
	if s.configText() == old.text {
		return
	}
	catalog, text, err := s.readCatalog()
	old.text = text
	if err == nil && old.catalog.System != nil {
		_, err = old.catalog.Revised() // to delete or empty it lifts nothing
	}
	var fresh *rules
	switch {
	case err != nil:
	case !s.Dev && catalog.Settings().Serve == nil:
		err = errors.New("no config has `serve` any more")
	default:
		fresh, err = s.newRules(catalog, text)
	}
	if err != nil {
		s.log.Printf("keeping the last good config: %v", err)
		return
	}
	s.rules.Store(fresh)
	old.close()
	s.log.Print("the config has been read again")
	if s.fixedPart(catalog) != s.fixedPart(old.catalog) {
		s.log.Print("a new `ledger`, `url`, `issuer` or `audience`, and the first service account, count only after a restart")
	}
}

func (s *Server) fixedPart(catalog *pack.Catalog) string {
	settings := catalog.Settings()
	if s.Dev {
		return settings.Ledger
	}
	serve := settings.Serve
	return digest(settings.Ledger, serve.URL, serve.Issuer, serve.Audience, fmt.Sprint(namesServiceAccounts(serve)))
}

func namesServiceAccounts(serve *pack.Serve) bool {
	for group := range serve.Groups {
		if strings.HasPrefix(group, serviceAccount) {
			return true
		}
	}
	return false
}

// roleOf returns the caller's role. Only the developer may do without one.
func (s *Server) roleOf(r *rules, c caller) (role string, admitted bool) {
	if s.Dev {
		return s.Role, true
	}
	role = r.catalog.Settings().Serve.RoleOf(c.Groups)
	return role, role != ""
}
