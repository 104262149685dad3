package hosted

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/coreos/go-oidc/v3/oidc"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/policy"
)

const (
	reserved       = "system:" // Kubernetes gives such names rights of their own
	serviceAccount = "system:serviceaccount"
	maxName        = 180 // a ledger's column takes no more
)

// A caller is whom a token speaks for.
type caller struct {
	ledger.Person
	tag   string // stands for the issuer and the subject, which stay when a name changes
	login string // which of their logins it is, if the token says
}

// digest names some texts, and cannot be turned back into them.
func digest(texts ...string) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", texts)))
}

type claims struct {
	Email      string          `json:"email"`
	Verified   json.RawMessage `json:"email_verified"` // some issuers put it in quotes
	Groups     groups          `json:"groups"`
	Login      string          `json:"sid"`
	Kubernetes json.RawMessage `json:"kubernetes.io"`
}

// groups is a list, which some issuers give as its one item.
type groups []string

func (g *groups) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	return json.Unmarshal(text, (*[]string)(g))
}

// callerOf reads a token that has been verified. A person is known by a verified address, or else as the subject.
func callerOf(token *oidc.IDToken, from *issuer) (caller, error) {
	var said claims
	if err := token.Claims(&said); err != nil {
		return caller{}, errors.New("its `email`, `groups` or `sid` has the wrong type")
	}
	c := caller{Person: ledger.Person{Name: token.Subject}, tag: digest(token.Issuer, token.Subject)[:16], login: said.Login}
	parts := strings.Split(c.Name, ":") // as in system:serviceaccount:NAMESPACE:NAME
	if said.Kubernetes != nil && len(parts) == 4 && strings.HasPrefix(c.Name, serviceAccount+":") {
		c.Groups = []string{c.Name, serviceAccount + "s:" + parts[2]}
		return c, nil
	}
	if said.Email != "" && strings.Trim(string(said.Verified), `"`) != "false" {
		c.Name = said.Email
	}
	switch {
	case from.isCluster:
		return caller{}, errors.New("it is not a service account's")
	case token.Subject == "":
		return caller{}, errors.New("it has no subject")
	case !isUsableName(c.Name):
		return caller{}, errors.New("its user's name is reserved, too long or not printable")
	}
	c.Groups = slices.DeleteFunc(said.Groups, func(group string) bool { return strings.HasPrefix(group, reserved) })
	slices.Sort(c.Groups)
	return c, nil
}

func isUsableName(name string) bool {
	printable := policy.Visible(name) == name && strings.TrimSpace(name) == name
	return printable && len(name) <= maxName && !strings.HasPrefix(name, reserved)
}

// made reports whether a record is of this caller's, under this name or another.
func (c caller) made(r ledger.Record) bool {
	return r.User == c.Name || strings.HasPrefix(r.Session, c.tag+"-")
}

// before returns the person who answers a request. One token may hold an address that another lacks, which must
// not make two people of one.
func (c caller) before(request ledger.Record) ledger.Person {
	p := c.Person
	if c.made(request) {
		p.Name = request.User
	}
	return p
}
