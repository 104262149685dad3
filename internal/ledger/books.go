package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
)

// books holds what the tables of grants and spending say, or must say: by grant, and then
// under "terms", "revoked", "expires" or a day.
type books map[string]map[string]string

func (b books) set(grant, topic, text string) {
	if b[grant] == nil {
		b[grant] = map[string]string{}
	}
	b[grant][topic] = text
}

// enter takes in the next record of the chain.
func (b books) enter(w row) error {
	if w.grant == "" && w.event != string(Pruned) {
		return nil
	}
	var r Record
	if err := json.Unmarshal([]byte(w.body), &r); err != nil {
		return err
	}
	switch {
	case r.Event == Pruned && r.Pruning != nil:
		clear(b)
		maps.Copy(b, r.Pruning.Grants)
	case r.Event == Granted && r.Terms != nil:
		b.set(r.Grant, "terms", encode(r.Terms))
		b.set(r.Grant, "expires", strconv.FormatInt(r.Terms.Expires.UnixMicro(), 10))
	case r.Event == Revoked:
		b.set(r.Grant, "revoked", "yes")
	case r.Event == Started:
		var spent Amounts
		_ = json.Unmarshal([]byte(b[r.Grant][day(r.Time)]), &spent) // empty on the day's first call
		b.set(r.Grant, day(r.Time), encode(spent.plus(r.Spent)))
		var terms Terms
		if err := json.Unmarshal([]byte(b[r.Grant]["terms"]), &terms); err == nil && terms.Once {
			b.set(r.Grant, "revoked", "yes")
		}
	}
	return nil
}

func readBooks(ctx context.Context, tx *sql.Tx) (books, error) {
	rows, err := tx.QueryContext(ctx, `SELECT id, 'terms', terms FROM cligate_grants
		UNION ALL SELECT id, 'expires', CAST(expires AS TEXT) FROM cligate_grants
		UNION ALL SELECT id, 'revoked', 'yes' FROM cligate_grants WHERE revoked
		UNION ALL SELECT grant_id, day, spent FROM cligate_spending`)
	b := books{}
	return b, each(rows, err, func() error {
		var grant, topic, text string
		err := rows.Scan(&grant, &topic, &text)
		b.set(grant, topic, text)
		return err
	})
}

// compare names a place where the tables differ from b.
func (b books) compare(ctx context.Context, tx *sql.Tx) error {
	stored, err := readBooks(ctx, tx)
	if err != nil {
		return err
	}
	return cmp.Or(stored.checkAgainst(b), b.checkAgainst(stored))
}

// checkAgainst names something in b that other lacks, or has differently.
func (b books) checkAgainst(other books) error {
	for grant, topics := range b {
		for topic, text := range topics {
			if otherText, ok := other[grant][topic]; !ok || otherText != text {
				return fmt.Errorf("grant %s is not as the chain has it (%s)", grant, topic)
			}
		}
	}
	return nil
}
