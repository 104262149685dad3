package ledger

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
)

// A row is a record as stored: its JSON, and beside it what can be searched for.
type row struct {
	seq, micros                                           int64
	event, cli, command, verdict, code, grant, user, body string
	hash                                                  string
}

const rowColumns = "seq, micros, event, cli, command, verdict, code, grant_id, username, body, hash"

func (w *row) columns() []any {
	return []any{&w.seq, &w.micros, &w.event, &w.cli, &w.command, &w.verdict, &w.code, &w.grant, &w.user, &w.body, &w.hash}
}

func newRow(r Record) row {
	r = r.masked()
	return r.row(r.encode())
}

// encode can fail only on a time past the year 9999.
func (r Record) encode() []byte {
	body, _ := json.Marshal(r)
	return body
}

// row is for a record that has been masked, and its JSON.
func (r Record) row(body []byte) row {
	return row{
		micros: r.Time.UnixMicro(), event: key(string(r.Event)), cli: key(r.CLI), command: key(r.Command),
		verdict: key(r.Verdict), code: key(r.Code), grant: r.Grant, user: key(r.User), body: string(body),
	}
}

// key makes a text fit for a column: PostgreSQL takes no NUL, no broken UTF-8 and no long index entry.
func key(text string) string {
	return clip(strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "?"), "?"), 200)
}

// link returns the hash of the row when it follows previous. It covers every column.
func (w *row) link(previous string) string {
	text := fmt.Appendf(make([]byte, 0, 256+len(w.body)), "%s\x00%d\x00%d", previous, w.seq, w.micros)
	for _, column := range [...]string{w.event, w.cli, w.command, w.verdict, w.code, w.grant, w.user, w.body} {
		text = append(append(text, 0), column...)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}
