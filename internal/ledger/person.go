package ledger

import (
	"fmt"
	"slices"
	"strings"
)

// A Person makes calls, or answers requests.
type Person struct {
	Name   string   `json:"name"` // as records have it: login@machine, or what a token says
	Groups []string `json:"groups,omitempty"`

	// Grantor means that they write to the ledger with their own rights, and so could issue a grant.
	Grantor bool `json:"-"`
}

// is reports whether a record's user may be this person: on any machine, and in any letter case.
func (p Person) is(user string) bool {
	login := func(name string) string {
		name, _, _ = strings.Cut(name, "@")
		return name[strings.LastIndex(name, `\`)+1:] // after a Windows domain
	}
	return strings.EqualFold(login(p.Name), login(user))
}

// MayAnswer says why the person cannot approve a request, or deny it. Whoever can approve it can deny it, and so can its maker.
func (p Person) MayAnswer(request Record, approved bool) error {
	terms := request.asked()
	refuse := func(format string, args ...any) error {
		return &Denial{Reason: "not_permitted", Message: "request " + request.Grant + " " + fmt.Sprintf(format, args...)}
	}
	outside := slices.IndexFunc(terms.Approvers, func(group string) bool { return !slices.Contains(p.Groups, group) })
	switch own := p.Name == request.User; {
	case p.Name == "":
		return refuse("needs a person with a name")
	case own && !approved:
	case terms.Approvers != nil && approved && p.is(request.User):
		return refuse("is your own, and needs someone else in %s", strings.Join(terms.Approvers, " and "))
	case outside >= 0:
		return refuse("needs someone in %s, which %s is not", terms.Approvers[outside], p.Name)
	case terms.Approvers != nil, p.Grantor, own && terms.Own:
	case terms.Own:
		return refuse("is for %s to answer", request.User)
	default:
		return refuse("needs someone who can issue grants, with `cligate approve %s` in a terminal", request.Grant)
	}
	return nil
}
