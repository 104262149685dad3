package ledger

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// day names the day in UTC, so that all machines of a team agree on it.
func day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Issue records a grant on these terms, and returns its id.
func (l *Ledger) Issue(ctx context.Context, terms Terms) (id string, err error) {
	id = newID()
	return id, l.write(ctx, func(tx *sql.Tx, _ time.Time) (*Record, error) { return insertGrant(ctx, tx, id, terms) })
}

func newID() string { return strings.ToLower(rand.Text()[:10]) }

func insertGrant(ctx context.Context, tx *sql.Tx, id string, terms Terms) (*Record, error) {
	terms.Expires = terms.Expires.UTC()
	const insert = "INSERT INTO cligate_grants (id, expires, revoked, terms) VALUES ($1, $2, FALSE, $3)"
	_, err := tx.ExecContext(ctx, insert, id, terms.Expires.UnixMicro(), encode(&terms))
	if refused, ok := errors.AsType[sqlError](err); ok && refused.SQLState() == missingPrivilege {
		err = &Denial{
			Reason:  "not_permitted",
			Message: "your database login can record, but cannot grant or approve: ask someone who has the role cligate_approver",
		}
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
		if denial := cmp.Or(g.Usable(), g.Affords(r.Spent)); denial != nil {
			return nil, denial
		}
		const upsert = "INSERT INTO cligate_spending (grant_id, day, spent) VALUES ($1, $2, $3) " +
			"ON CONFLICT (grant_id, day) DO UPDATE SET spent = excluded.spent"
		_, err = tx.ExecContext(ctx, upsert, g.ID, day(now), encode(g.spent.plus(r.Spent)))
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
		err := errors.Join(json.Unmarshal(terms, &g.Terms), json.Unmarshal(spent, &g.spent))
		if revoked {
			g.Status = "revoked"
		} else if !now.Before(g.Expires) {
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
