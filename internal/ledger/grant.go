package ledger

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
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
	Once         bool                `json:"once,omitempty"`      // its first use revokes it
	Binding      string              `json:"binding,omitempty"`   // if set, it is an approved request, and covers only that call
	Approvers    []string            `json:"approvers,omitempty"` // of a request: someone other than its maker, and in all these groups, must approve it
	Own          bool                `json:"own,omitempty"`       // of a request: it stands for a prompt, so its maker can approve it
	Issued       time.Time           `json:"issued,omitzero"`
	Expires      time.Time           `json:"expires,omitzero"`
	By           string              `json:"by,omitempty"`
	ByGroups     []string            `json:"by_groups,omitempty"` // of whoever made or approved a request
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
				Reason: "daily_limit_exceeded", Grant: g.ID, Subject: meter, Value: &value, Limit: &limit, Already: new(g.spent[meter]), Left: &left,
				Message: fmt.Sprintf("%s would use %s, and grant %s has %s of %s left today", meter, value, g.ID, left, limit),
			}
		}
	}
	return nil
}

// day names the day in UTC, so that all machines of a team agree on it.
func day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Issue records a grant on these terms, and returns its id.
func (l *Ledger) Issue(ctx context.Context, terms Terms) (id string, err error) {
	id = newID()
	return id, l.write(ctx, func(tx *sql.Tx, _ time.Time) (*Record, error) { return insertGrant(ctx, tx, id, terms) })
}

func newID() string { return strings.ToLower(rand.Text()[:10]) }

// An sqlError is one that PostgreSQL has given. 42501 means that a privilege is missing.
type sqlError interface {
	error
	SQLState() string
}

func insertGrant(ctx context.Context, tx *sql.Tx, id string, terms Terms) (*Record, error) {
	terms.Expires = terms.Expires.UTC()
	_, err := tx.ExecContext(ctx, "INSERT INTO cligate_grants (id, expires, revoked, terms) VALUES ($1, $2, FALSE, $3)", id, terms.Expires.UnixMicro(), encode(&terms))
	if refused, ok := errors.AsType[sqlError](err); ok && refused.SQLState() == "42501" {
		err = &Denial{Reason: "not_permitted", Message: "your database login can record, but cannot grant or approve: ask someone who has the role cligate_approver"}
	}
	return &Record{Event: Granted, User: terms.By, CLI: terms.CLI, Command: terms.Command, Grant: id, Terms: &terms}, err
}

// Revoke ends a grant. A call that has begun goes on.
func (l *Ledger) Revoke(ctx context.Context, id, user string) error {
	return l.write(ctx, func(tx *sql.Tx, now time.Time) (*Record, error) {
		g, err := grant(ctx, tx, now, id)
		if err == nil {
			err = revoke(ctx, tx, id)
		}
		return &Record{Event: Revoked, User: user, CLI: g.CLI, Command: g.Command, Grant: id}, err
	})
}

func revoke(ctx context.Context, tx *sql.Tx, id string) error {
	_, err := tx.ExecContext(ctx, "UPDATE cligate_grants SET revoked = TRUE WHERE id = $1", id)
	return err
}

// Spend takes r.Spent out of the grant r.Grant and records r, durably and as one step. If the grant is
// no longer in force or has too little left, it does neither and returns a [*Denial].
func (l *Ledger) Spend(ctx context.Context, r Record) error {
	return l.write(ctx, func(tx *sql.Tx, now time.Time) (*Record, error) {
		g, err := grant(ctx, tx, now, r.Grant)
		if err != nil {
			return nil, err
		}
		for _, denial := range []*Denial{g.Usable(), g.Affords(r.Spent)} {
			if denial != nil {
				return nil, denial
			}
		}
		_, err = tx.ExecContext(ctx, "INSERT INTO cligate_spending (grant_id, day, spent) VALUES ($1, $2, $3) ON CONFLICT (grant_id, day) DO UPDATE SET spent = excluded.spent",
			g.ID, day(now), encode(g.spent.plus(r.Spent)))
		if err == nil && g.Once {
			err = revoke(ctx, tx, g.ID)
		}
		return &r, err
	})
}

// Grants returns the grants that expire after a time, the soonest first.
func (l *Ledger) Grants(ctx context.Context, after time.Time) ([]Grant, error) {
	list, err := l.grantsAndApprovals(ctx, after)
	return slices.DeleteFunc(list, func(g Grant) bool { return g.Binding != "" }), err
}

func (l *Ledger) grantsAndApprovals(ctx context.Context, after time.Time) (list []Grant, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err = l.store.transact(ctx, readOnly, func(tx *sql.Tx) (err error) {
		list, err = grants(ctx, tx, l.Now(), "expires > $2", after.UnixMicro())
		return err
	})
	return list, l.blame(err)
}

func grant(ctx context.Context, tx *sql.Tx, now time.Time, id string) (Grant, error) {
	list, err := grants(ctx, tx, now, "id = $2", key(id))
	if err != nil {
		return Grant{}, err
	}
	if len(list) == 0 {
		return Grant{}, &Denial{Reason: "no_preapproval", Message: fmt.Sprintf("there is no grant %q", id)}
	}
	return list[0], nil
}

func grants[T string | int64](ctx context.Context, tx *sql.Tx, now time.Time, where string, value T) ([]Grant, error) {
	rows, err := tx.QueryContext(ctx, "SELECT id, revoked, terms, COALESCE(spent, '{}') FROM cligate_grants "+
		"LEFT JOIN cligate_spending ON grant_id = id AND day = $1 WHERE "+where+" ORDER BY expires, id", day(now), value)
	list := []Grant{}
	err = each(rows, err, func() error {
		g := Grant{Status: Active, Left: Amounts{}}
		var revoked bool
		var terms, spent []byte
		if err := rows.Scan(&g.ID, &revoked, &terms, &spent); err != nil {
			return err
		}
		if revoked {
			g.Status = "revoked"
		}
		err := errors.Join(json.Unmarshal(terms, &g.Terms), json.Unmarshal(spent, &g.spent))
		if !revoked && !now.Before(g.Expires) {
			g.Status = "expired"
		}
		for meter, limit := range g.Daily {
			g.Left[meter] = limit.Minus(g.spent[meter])
		}
		list = append(list, g)
		return err
	})
	return list, err
}
