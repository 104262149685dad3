package ledger

import "context"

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
