package ledger

import (
	"fmt"
	"maps"
	"slices"
	"time"
)

// Terms say which calls a grant covers. Options go by their first names.
type Terms struct {
	CLI          string              `json:"cli"`
	Command      string              `json:"command"`
	Operands     []string            `json:"operands"` // one glob for each place; nil for any
	Target       map[string][]string `json:"target,omitempty"`
	Dir          string              `json:"dir,omitempty"` // empty for any folder
	Allow        map[string][]string `json:"allow,omitempty"`
	Max          Amounts             `json:"max,omitempty"`
	Daily        Amounts             `json:"daily,omitempty"`
	Effects      []string            `json:"effects,omitempty"`
	Irreversible bool                `json:"irreversible,omitempty"`
	Users        []string            `json:"users,omitempty"` // globs for who may use it; with no groups either, anyone may
	Groups       []string            `json:"groups,omitempty"`
	Once         bool                `json:"once,omitempty"` // its first use revokes it

	// Binding, if set, makes it an approved request, which covers only that call.
	Binding string `json:"binding,omitempty"`
	// Approvers are a request's: someone other than its maker, and in all these groups, must approve it.
	Approvers []string `json:"approvers,omitempty"`
	// Own marks a request that stands for a prompt, so that its maker can approve it.
	Own bool `json:"own,omitempty"`

	Issued   time.Time `json:"issued,omitzero"`
	Expires  time.Time `json:"expires,omitzero"`
	By       string    `json:"by,omitempty"`
	ByGroups []string  `json:"by_groups,omitempty"` // of whoever made or approved a request
}

// A Grant is a preapproval, as it stands today.
type Grant struct {
	ID string `json:"id"`
	Terms
	Status string  `json:"status"`               // active, expired or revoked
	Left   Amounts `json:"left_today,omitempty"` // for each daily limit

	spent Amounts
}

// Active is the status of a grant that can be used.
const Active = "active"

// A Denial says why a grant does not cover a call.
type Denial struct {
	Reason  string `json:"-"`
	Message string `json:"-"`

	Grant   string   `json:"grant,omitempty"`
	Subject string   `json:"subject,omitempty"` // an option, "operands", "calls" or a part of the target
	Given   string   `json:"given,omitempty"`
	Allowed []string `json:"allowed,omitempty"`
	Value   *Amount  `json:"value,omitempty"`
	Limit   *Amount  `json:"limit,omitempty"`
	Already *Amount  `json:"already_today,omitempty"`
	Left    *Amount  `json:"left_today,omitempty"`
}

func (d *Denial) Error() string { return d.Message }

// Usable says why the grant is no longer in force, or returns nil.
func (g Grant) Usable() *Denial {
	switch g.Status {
	case Active:
		return nil
	case "revoked":
		if g.Once {
			return &Denial{Reason: "inactive", Grant: g.ID, Message: "grant " + g.ID + " was for one call, and has been used or revoked"}
		}
		return &Denial{Reason: "inactive", Grant: g.ID, Message: "grant " + g.ID + " has been revoked"}
	}
	return &Denial{Reason: "expired", Grant: g.ID, Message: "grant " + g.ID + " expired at " + g.Expires.Format(time.RFC3339)}
}

// Affords says why the grant cannot pay a cost today, or returns nil.
func (g Grant) Affords(cost Amounts) *Denial {
	for _, meter := range slices.Sorted(maps.Keys(g.Daily)) {
		if value, limit, left := cost[meter], g.Daily[meter], g.Left[meter]; value.Exceeds(left) {
			return &Denial{
				Reason: "daily_limit_exceeded", Grant: g.ID, Subject: meter,
				Value: &value, Limit: &limit, Already: new(g.spent[meter]), Left: &left,
				Message: fmt.Sprintf("%s would use %s, and grant %s has %s of %s left today", meter, value, g.ID, left, limit),
			}
		}
	}
	return nil
}
