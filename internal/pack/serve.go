package pack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/domain"
)

// Serve says where `cligate serve` is reached, and whom it lets in.
type Serve struct {
	URL      string            `yaml:"url"` // as clients see it; no slash ends it
	Issuer   string            `yaml:"issuer"`
	Audience string            `yaml:"audience"`
	Groups   map[string]string `yaml:"groups"` // from a token's group to a role

	order []string // of the groups, as they are written
}

// UnmarshalYAML implements yaml.Unmarshaler, to learn the order of the groups.
func (s *Serve) UnmarshalYAML(node *yaml.Node) error {
	type serve Serve
	for pair := range slices.Chunk(node.Content, 2) {
		if len(pair) < 2 || pair[0].Value != "groups" {
			continue
		}
		for group := range slices.Chunk(pair[1].Content, 2) {
			s.order = append(s.order, group[0].Value)
		}
	}
	return node.Load((*serve)(s), yaml.WithKnownFields(), yaml.WithUniqueKeys())
}

// RoleOf returns the role of someone in these groups, or "". Of several it is the first that is written, and reader the last.
func (s *Serve) RoleOf(groups []string) (role string) {
	for _, group := range slices.Concat(s.order, slices.Sorted(maps.Keys(s.Groups))) { // an alias or a merge has no order
		if (role == "" || role == "reader") && slices.Contains(groups, group) {
			role = cmp.Or(s.Groups[group], role)
		}
	}
	return role
}

func (s *Serve) check(roles map[string]domain.Role) error {
	if s == nil {
		return nil
	}
	s.URL = strings.TrimRight(s.URL, "/")
	switch err := cmp.Or(CheckAddress("url", s.URL), CheckAddress("issuer", s.Issuer)); {
	case err != nil:
		return err
	case strings.ContainsAny(s.URL+s.Issuer, "?#"):
		return errors.New("`url` and `issuer` can have no ? or #")
	case s.Audience == "":
		return errors.New("`audience` is missing, so a token for any other service would do")
	case len(s.Groups) == 0:
		return errors.New("`groups` is missing, so nobody would have a role; write it as {GROUP: ROLE}")
	}
	for _, group := range slices.Sorted(maps.Keys(s.Groups)) {
		if _, err := domain.FindRole(s.Groups[group], roles); err != nil {
			return fmt.Errorf("group %s: %w", group, err)
		}
	}
	return nil
}

// CheckAddress refuses the value of a key unless it is an https URL, or an http one on loopback. The error does not quote it.
func CheckAddress(key, address string) error {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.User != nil || u.Scheme != "https" && u.Scheme != "http" {
		return fmt.Errorf("`%s` must be an https address, with no user or password in it", key)
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	loopback := ip.IsLoopback() || strings.EqualFold(u.Hostname(), "localhost")
	if u.Scheme == "http" && !loopback {
		return fmt.Errorf("`%s` must be https: plain http is for loopback addresses only", key)
	}
	return nil
}
