package workspace

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/cligate/cligate/internal/pack"
)

// TrackerPatience is how long a tracker has for a step that no prompt waits for.
const TrackerPatience = 15 * time.Second

var errNeedsSecret = errors.New("it would need a masked value, and the ledger keeps no secret")

// Kept is what the ledger needs to reverse a change. It holds no secret.
type Kept struct {
	Tracker string
	Data    json.RawMessage
}

// Save lets the pack store what an undoable change is about to discard. Its error is masked, as are those of the next two.
func (p *Plan) Save(ctx context.Context, preview Preview) (Preview, error) {
	if p.tracker.Save == nil {
		return preview, nil
	}
	var err error
	preview.before, err = track(ctx, p, func(look pack.Look) (json.RawMessage, error) { return p.tracker.Save(look, preview.before) })
	return preview, err
}

// Keep returns what it takes to reverse an undoable change that has ended.
func (p *Plan) Keep(ctx context.Context, preview Preview, ran pack.Ran) (Kept, error) {
	return track(ctx, p, func(look pack.Look) (kept Kept, err error) {
		kept = Kept{p.trackerName, preview.before}
		if p.tracker.After != nil {
			if kept.Data, err = p.tracker.After(look, kept.Data, ran); err != nil {
				return kept, err
			}
		}
		return kept, storable(look, kept.Data)
	})
}

// Reverse returns the commands that take back the change that the plan was made from.
func (p *Plan) Reverse(ctx context.Context, kept Kept) (pack.Reverse, error) {
	return track(ctx, p, func(look pack.Look) (pack.Reverse, error) {
		t := p.trackerNamed(kept.Tracker)
		if t == nil || t.Undo == nil {
			return pack.Reverse{}, fmt.Errorf("this cligate does not know its reverse, %s", kept.Tracker)
		}
		reverse, err := t.Undo(look, kept.Data)
		reverse.Lines = shownLines(look, reverse.Lines)
		return reverse, err
	})
}

// Roams returns the parts of the target that the reverse sees to itself.
func (p *Plan) Roams(kept Kept) []string {
	if t := p.trackerNamed(kept.Tracker); t != nil {
		return t.Roams
	}
	return nil
}

func (p *Plan) trackerNamed(name string) *pack.StoredTracker {
	if name == declaredName {
		return p.declared("", "")
	}
	return pack.TrackerNamed(name)
}

func track[T any](ctx context.Context, p *Plan, step func(pack.Look) (T, error)) (T, error) {
	return within(ctx, TrackerPatience, func(ctx context.Context) (T, error) {
		look := p.look(ctx)
		value, err := step(look)
		if err != nil {
			err = errors.New(shortened(look, err.Error()))
		}
		return value, err
	})
}

// storable reports what the ledger may not keep. A secret may stand beside its label, or inside a text that is a document itself.
func storable(look pack.Look, data json.RawMessage) error {
	if len(data) > pack.MaxKept {
		return fmt.Errorf("its reverse would take over %d MB", pack.MaxKept>>20)
	}
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if look.Mask(string(data)) != string(data) || anyText(value, func(text string) bool { return look.Mask(text) != text }) {
		return errNeedsSecret
	}
	return nil
}

func anyText(value any, test func(string) bool) (found bool) {
	switch value := value.(type) {
	case string:
		return test(value)
	case []any:
		for _, item := range value {
			found = found || anyText(item, test)
		}
	case map[string]any:
		for _, item := range value {
			found = found || anyText(item, test)
		}
	}
	return found
}
