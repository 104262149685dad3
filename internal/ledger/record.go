package ledger

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cligate/cligate/redact"
)

// An Event is the kind of a record.
type Event string

const (
	Read      Event = "read"     // a read ran
	Refused   Event = "refused"  // a call did not run
	Asked     Event = "asked"    // a prompt was made
	Started   Event = "started"  // a change is about to run
	Finished  Event = "finished" // it has ended
	Granted   Event = "granted"
	Revoked   Event = "revoked"
	Requested Event = "requested" // a call waits for a person
	Denied    Event = "denied"    // who has said no
	Lost      Event = "lost"      // records were dropped, damaged or found to be gone
	Pruned    Event = "pruned"    // the oldest records were removed
)

// Events lists the kinds.
var Events = []Event{Read, Refused, Asked, Started, Finished, Granted, Revoked, Requested, Denied, Lost, Pruned}

// maxText bounds each text of a record.
const maxText, maxStdin = 16 << 10, 64 << 10

// A Record is one line of the ledger.
type Record struct {
	Time  time.Time `json:"time"`
	Event Event     `json:"event"`
	User  string    `json:"user,omitempty"`
	Call  string    `json:"call,omitempty"` // ties a change's end to its start

	Session string `json:"session,omitempty"`
	Client  string `json:"client,omitempty"`

	CLI          string            `json:"cli,omitempty"`
	Command      string            `json:"command,omitempty"`
	Argv         []string          `json:"argv,omitempty"`
	Env          []string          `json:"env,omitempty"`   // as its line set them
	Input        string            `json:"input,omitempty"` // a hash
	Dir          string            `json:"dir,omitempty"`
	Target       map[string]string `json:"target,omitempty"`
	Intent       string            `json:"intent,omitempty"`
	Role         string            `json:"role,omitempty"`
	Verdict      string            `json:"verdict,omitempty"`
	Irreversible bool              `json:"irreversible,omitempty"`
	Approval     string            `json:"approval,omitempty"` // what let a change run

	Kind    string   `json:"kind,omitempty"`    // of a call that is started
	Preview []string `json:"preview,omitempty"` // at its start
	Reverse *Reverse `json:"reverse,omitempty"` // at its end
	NoUndo  string   `json:"no_undo,omitempty"` // why there is none, if the pack says
	Undoes  string   `json:"undoes,omitempty"`  // the call whose undo it is a step of

	Code     string `json:"code,omitempty"`
	Message  string `json:"message,omitempty"`
	ExitCode *int   `json:"exit_code,omitempty"`
	TimedOut bool   `json:"timed_out,omitempty"`
	Millis   int64  `json:"ms,omitempty"`

	Grant string  `json:"grant,omitempty"`
	Spent Amounts `json:"spent,omitempty"`
	Terms *Terms  `json:"terms,omitempty"`

	Request string `json:"request,omitempty"` // that let a change run
	Prompt  string `json:"prompt,omitempty"`  // of a request
	Stdin   string `json:"stdin,omitempty"`   // of one that a page shows
	Binding string `json:"binding,omitempty"` // sums up the call that it is for

	Pruning *Pruning `json:"pruning,omitempty"`

	// Mask takes credentials out of a text. It is called when the record is written, off a read's path.
	Mask func(string) string `json:"-"`
}

// size is roughly the memory that the record holds.
func (r Record) size() int {
	n := 512 + len(r.Command) + len(r.Message)
	for _, word := range r.Argv {
		n += 16 + len(word)
	}
	if r.Reverse != nil {
		n += len(r.Reverse.Data)
	}
	return n
}

// masked returns the record as it may be stored. A text is cut after masking, which needs a credential whole.
func (r Record) masked() Record {
	mask := r.Mask
	if mask == nil {
		mask = func(text string) string { return text }
	}
	r.Argv, r.Env = maskWords(r.Argv, mask), maskWords(r.Env, mask)
	r.Command, r.Message, r.Dir = clip(mask(r.Command), maxText), clip(maskNamed(mask(r.Message)), maxText), mask(r.Dir)
	if r.Stdin != "" {
		r.Stdin = clip(redact.New().String(mask(r.Stdin)), maxStdin)
	}
	if r.Prompt != "" {
		r.Prompt = redact.New().String(mask(r.Prompt))
	}
	r.Preview, r.NoUndo = slices.Clone(r.Preview), mask(r.NoUndo)
	for i, line := range r.Preview {
		r.Preview[i] = mask(line)
	}
	r.Target = maps.Clone(r.Target)
	for name, value := range r.Target {
		r.Target[name] = mask(value)
	}
	return r
}

// maskWords also masks the word after an option such as --password.
func maskWords(words []string, mask func(string) string) []string {
	masked := make([]string, len(words))
	for i, word := range words {
		masked[i] = clip(maskNamed(mask(word)), maxText)
		if i > 0 && strings.HasPrefix(words[i-1], "-") && !strings.Contains(words[i-1], "=") && redact.SecretName(words[i-1]) {
			masked[i] = redact.Mask
		}
	}
	return masked
}

var assignment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\w.-]+)(?:=|["']\s*:|: )`) })

// maskNamed masks what follows a secret-looking name. The agent made the value up, so no redactor knows it.
func maskNamed(text string) string {
	if !strings.ContainsAny(text, "=:") {
		return text
	}
	for _, at := range assignment().FindAllStringSubmatchIndex(text, -1) {
		if redact.SecretName(text[at[2]:at[3]]) {
			return text[:at[1]] + redact.Mask
		}
	}
	return text
}

func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return fmt.Sprintf("%s… (%d bytes more)", strings.ToValidUTF8(text[:limit], ""), len(text)-limit)
}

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
