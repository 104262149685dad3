package pack

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/policy"
)

// MaxKept bounds the JSON that the ledger keeps to reverse one change.
const MaxKept = 1 << 20

// A Tracker shows a change before it runs, and takes it back afterwards. T is what the ledger keeps for that, as JSON.
// If masking would alter that JSON, or it is over MaxKept, it is dropped and the change cannot be undone.
//
// The text of an error is shown to a person, masked. Only Preview is needed; without Undo nothing is kept.
type Tracker[T any] struct {
	// Preview may come before any approval. It must change nothing, run no workspace code, and ask no server that only
	// the call names. It is called once for a prompt, with 3 s, and once more just before the change runs.
	// An error means that the preview could not be had.
	Preview func(Look) (Preview[T], error)
	// Save is called when the change is about to run, and may store what the ledger should not, as in a snapshot.
	// If it fails, a change whose prompt said that it can be undone does not run.
	Save func(l Look, before T) (T, error)
	// After is called when the change has ended, also if it failed. An error says why it cannot be undone.
	After func(l Look, before T, ran Ran) (T, error)
	// Undo works out the reverse, perhaps days later, and changes nothing. The Look's call is the recorded one:
	// it is masked, has no input, and its files may be gone. An error refuses, and says why.
	Undo func(l Look, kept T) (Reverse, error)

	// Roams names the parts of the target, such as a namespace, that Undo sees to itself. In all the others the recorded
	// call and each step of the reverse must still have the recorded target.
	Roams []string
}

// A Look is how a tracker sees the call and the machine.
type Look struct {
	*facts.Scope
	// Ask runs the CLI as a probe is run, in the call's folder. Unlike the Scope it is safe for concurrent use.
	// If the CLI fails, the error is a *Failure, and comes with what was printed.
	Ask func(args []string, input string) (stdout string, err error)
	// Mask masks as output is masked: known secrets, those that the agent typed, shapes, labels and well-known structures.
	Mask func(text string) string
}

// A Failure is how a CLI ended that was asked something.
type Failure struct {
	Exit   int
	Stderr string
}

func (f *Failure) Error() string {
	if said, _, _ := strings.Cut(strings.TrimSpace(f.Stderr), "\n"); said != "" {
		return said
	}
	return fmt.Sprintf("a lookup exited with %d", f.Exit)
}

// A Preview says what a change would do now.
type Preview[T any] struct {
	// Lines are short, with deletions and the riskiest first. The gate masks each by itself, so a value that is
	// secret only by its place in an object must be masked already.
	Lines []string
	// State sums up what the change would touch. If it is another at the answer, the approval is void, so leave out
	// what changes by itself, such as a status. Only a hash of it is kept.
	State string
	// NoUndo says why the change cannot be undone, as in "a volume's data goes with it". If it is empty and
	// the tracker has Undo, the prompt says that it can.
	NoUndo string
	Before T
}

// Ran is how a change ended.
type Ran struct {
	OK     bool
	Stdout string // masked; empty if it was long, or was not captured
}

// A Reverse takes a change back. Its steps run in order, through the gate, until one fails.
// Someone may act between the check and a step, so a step should carry its own precondition if the CLI has one.
type Reverse struct {
	Lines []string // what it will do
	Steps []Step
	// Private lists files that the steps write, and that only their owner may read afterwards.
	Private []string
}

// A Step is one command of the same CLI. It runs in the change's folder, with the variables that the change's line set.
type Step struct {
	Args  []string `json:"args"` // without the program
	Stdin string   `json:"stdin,omitempty"`
}

// A StoredTracker is a Tracker as the workspace calls it, whatever it keeps.
type StoredTracker = Tracker[json.RawMessage]

var trackers = map[string]*StoredTracker{}

// RegisterTracker lets a rule say `tracker: go:NAME`. Call it from init. The ledger keeps the name, so it must not change.
func RegisterTracker[T any](name string, t Tracker[T]) { trackers["go:"+name] = t.Stored() }

// TrackerNamed returns a registered Tracker, or nil.
func TrackerNamed(name string) *StoredTracker { return trackers[name] }

// Stored returns the tracker with what it keeps as JSON.
func (t Tracker[T]) Stored() *StoredTracker {
	stored := &StoredTracker{Roams: t.Roams}
	stored.Preview = func(l Look) (Preview[json.RawMessage], error) {
		p, err := t.Preview(l)
		before, err := encode(p.Before, err)
		return Preview[json.RawMessage]{p.Lines, p.State, p.NoUndo, before}, err
	}
	if t.Save != nil {
		stored.Save = func(l Look, kept json.RawMessage) (json.RawMessage, error) {
			return encode(decoded(kept, func(before T) (T, error) { return t.Save(l, before) }))
		}
	}
	if t.After != nil {
		stored.After = func(l Look, kept json.RawMessage, ran Ran) (json.RawMessage, error) {
			return encode(decoded(kept, func(before T) (T, error) { return t.After(l, before, ran) }))
		}
	}
	if t.Undo != nil {
		stored.Undo = func(l Look, kept json.RawMessage) (Reverse, error) {
			return decoded(kept, func(kept T) (Reverse, error) { return t.Undo(l, kept) })
		}
	}
	return stored
}

func encode[T any](value T, err error) (json.RawMessage, error) {
	if err != nil {
		return nil, err
	}
	return json.Marshal(value)
}

func decoded[T, R any](kept json.RawMessage, use func(T) (R, error)) (result R, err error) {
	var value T
	if err := json.Unmarshal(kept, &value); err != nil {
		return result, fmt.Errorf("what was kept of it cannot be read: %w", err)
	}
	return use(value)
}

// TrackerOf returns the Tracker that a rule names, or nil if it names none.
func TrackerOf(rule *policy.Rule) (*StoredTracker, error) {
	if t := trackers[rule.Tracker]; t != nil || rule.Tracker == "" {
		return t, nil
	}
	return nil, fmt.Errorf("tracker: cligate has no %s", rule.Tracker)
}
