package ledger

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
)

// A Head is the end of the chain, now or at some time.
type Head struct {
	Seq  int64  `json:"seq"`
	Hash string `json:"hash"`
}

// inChain reports whether the chain has grown from this head. Where there is no hash to compare, it goes by the number.
func (h Head) inChain(ctx context.Context, tx *sql.Tx) (bool, error) {
	if h.Seq == 0 {
		return true, nil
	}
	var last int64
	var hash sql.NullString
	const query = "SELECT seq, (SELECT hash FROM cligate_records WHERE seq = $1) FROM cligate_head"
	err := tx.QueryRowContext(ctx, query, h.Seq).Scan(&last, &hash)
	return last >= h.Seq && (!hash.Valid || h.Hash == "" || hash.String == h.Hash), err
}

// A witness remembers a head that this machine wrote. A database that has been removed, emptied or
// put back from a backup is sound in itself, and only this shows that records are gone.
type witness struct{ folder }

const witnessFile = "head"

// recall must come before the transaction that checks it. With nothing to recall, it returns the empty chain's head.
func (w witness) recall() (head Head) {
	if w.folder == "" {
		return Head{}
	}
	text, err := os.ReadFile(w.path(witnessFile))
	if err != nil || json.Unmarshal(text, &head) != nil {
		return Head{}
	}
	return head
}

func (w witness) remember(head Head) {
	text, _ := json.Marshal(head)
	_ = w.write(witnessFile, text, false) // an older head will do
}

func goneError(seen Head) error {
	return fmt.Errorf("it no longer has record %d (%s), which this machine wrote: "+
		"it has been removed, cut short or put back from a backup", seen.Seq, seen.Hash)
}

// Witnessed reports whether this machine has written to the ledger before.
func (l *Ledger) Witnessed() bool { return l.witness.recall().Seq > 0 }
