package ledger

import "time"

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
