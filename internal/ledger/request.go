package ledger

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A request is a call that waits for a person. It is a record. Its approval is a grant with the same id, which its one use revokes.
const (
	RequestLife  = 24 * time.Hour
	ApprovalLife = time.Hour
)

// Requests returns those that wait, the oldest first. A record's Grant is the request's id.
func (l *Ledger) Requests(ctx context.Context) (waiting []Entry, err error) {
	since := l.Now().Add(-RequestLife)
	err = l.Search(ctx, Filter{Event: string(Requested), Since: since}, func(e Entry) error {
		waiting = append(waiting, e)
		return nil
	})
	for _, answer := range []Event{Granted, Denied} {
		if err != nil || len(waiting) == 0 {
			break
		}
		err = l.Search(ctx, Filter{Event: string(answer), After: waiting[0].Seq}, func(e Entry) error {
			waiting = slices.DeleteFunc(waiting, func(request Entry) bool { return request.Grant == e.Grant })
			return nil
		})
	}
	return waiting, err
}

// Request records that the call in r waits, unless it does so already, and returns the id.
func (l *Ledger) Request(ctx context.Context, r Record) (id string, isNew bool, err error) {
	var seen int64
	err = l.Search(ctx, Filter{Last: 1}, func(e Entry) error {
		seen = e.Seq
		return nil
	})
	if err != nil {
		return "", false, err
	}
	waiting, err := l.Requests(ctx)
	if i := slices.IndexFunc(waiting, func(e Entry) bool { return e.Binding == r.Binding }); i >= 0 {
		return waiting[i].Grant, false, nil
	} else if err != nil {
		return "", false, err
	}
	r.Event, r.Grant = Requested, newID()
	err = l.write(ctx, func(tx *sql.Tx, _ time.Time) (*Record, error) {
		// Another process may have made the same call since.
		const same = "SELECT grant_id FROM cligate_records WHERE seq > $1 AND event = $2 AND body LIKE $3"
		err := tx.QueryRowContext(ctx, same, seen, string(Requested), `%"binding":"`+r.Binding+`"%`).Scan(&id)
		if !errors.Is(err, sql.ErrNoRows) {
			return nil, err
		}
		id = r.Grant
		return &r, nil
	})
	return id, id == r.Grant, err
}

// DeniedBy returns who last denied a request for the call with this binding, within the hour, or "".
func (l *Ledger) DeniedBy(ctx context.Context, binding string) (user string, err error) {
	err = l.Search(ctx, Filter{Event: string(Denied), Since: l.Now().Add(-ApprovalLife)}, func(e Entry) error {
		if e.Binding == binding {
			user = e.User
		}
		return nil
	})
	return user, err
}

// asked returns the terms that a request wants approved.
func (r Record) asked() Terms {
	if r.Terms == nil {
		return Terms{}
	}
	return *r.Terms
}

// FindRequest returns the request with this id. If none waits, the error is a [*Denial].
func (l *Ledger) FindRequest(ctx context.Context, id string) (Entry, error) {
	waiting, err := l.Requests(ctx)
	if i := slices.IndexFunc(waiting, func(r Entry) bool { return strings.EqualFold(r.Grant, id) }); i >= 0 {
		return waiting[i], nil
	} else if err != nil {
		return Entry{}, err
	}
	return Entry{}, &Denial{Reason: "inactive", Message: fmt.Sprintf("no request %.40q waits", id)}
}

// Answer approves or denies a request that waits. If it is not for this person to, or is too late, the error is a [*Denial].
func (l *Ledger) Answer(ctx context.Context, request Entry, approved bool, by Person) error {
	if err := by.MayAnswer(request.Record, approved); err != nil {
		return err
	}
	return l.write(ctx, func(tx *sql.Tx, now time.Time) (*Record, error) {
		var answers int
		const count = "SELECT count(*) FROM cligate_records WHERE seq > $1 AND grant_id = $2"
		switch err := tx.QueryRowContext(ctx, count, request.Seq, request.Grant).Scan(&answers); {
		case err != nil:
			return nil, err
		case answers > 0 || now.Sub(request.Time) > RequestLife:
			return nil, &Denial{Reason: "inactive", Message: fmt.Sprintf("request %s has been answered, or has expired", request.Grant)}
		case !approved:
			return &Record{
				Event: Denied, User: by.Name, CLI: request.CLI, Command: request.Command, Grant: request.Grant, Binding: request.Binding,
			}, nil
		}
		return insertGrant(ctx, tx, request.Grant, Terms{
			CLI: request.CLI, Command: request.Command, Binding: request.Binding, Approvers: request.asked().Approvers,
			Issued: now, Expires: now.Add(ApprovalLife), By: by.Name, ByGroups: by.Groups,
		})
	})
}

// Seconded reports whether a request has been approved by someone in a group other than the caller.
func (l *Ledger) Seconded(ctx context.Context, id, group string, caller Person) (bool, error) {
	all, err := l.grantsAndApprovals(ctx, l.Now().Add(-RequestLife)) // a line may outlast the approval that it began under
	return slices.ContainsFunc(all, func(g Grant) bool {
		return g.ID == id && slices.Contains(g.Approvers, group) && !caller.is(g.By)
	}), err
}

// Redeem uses up the approval of the call with this binding, and returns its request's id, or "" if there is none.
func (l *Ledger) Redeem(ctx context.Context, binding, user string) (id string, err error) {
	all, err := l.grantsAndApprovals(ctx, l.Now())
	i := slices.IndexFunc(all, func(g Grant) bool { return g.Binding == binding && g.Status == Active })
	if i < 0 {
		return "", err
	}
	id = all[i].ID
	err = l.write(ctx, func(tx *sql.Tx, now time.Time) (*Record, error) {
		g, err := grant(ctx, tx, now, id)
		if err != nil {
			return nil, err
		}
		if denial := g.Usable(); denial != nil {
			return nil, denial
		}
		err = revoke(ctx, tx, id)
		return &Record{Event: Revoked, User: user, CLI: g.CLI, Command: g.Command, Grant: id, Message: "it has been used"}, err
	})
	if _, taken := errors.AsType[*Denial](err); taken { // by the same call in another process
		return "", nil
	}
	return id, err
}

// A Fate is what has become of a request.
type Fate struct {
	Request Entry // with no Seq if there is no such request
	Answer  Entry // Granted or Denied; with no Event while there is none
	Spent   bool  // its approval has been used, or taken back
}

// Fate looks a request up among the records from this place on.
func (l *Ledger) Fate(ctx context.Context, id string, from int64) (f Fate, err error) {
	if id == "" {
		return f, nil
	}
	err = l.Search(ctx, Filter{Grant: key(id), After: max(from-1, 0)}, func(e Entry) error {
		switch e.Event {
		case Requested:
			f.Request = e
		case Granted, Denied:
			f.Answer = e
		case Revoked:
			f.Spent = true
		}
		return nil
	})
	return f, err
}
