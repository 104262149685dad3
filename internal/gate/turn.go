package gate

import (
	"context"
	"errors"
	"time"

	"github.com/cligate/cligate/internal/refusal"
)

// takeTurn waits for no longer than the request's timeout, and takes the wait off that.
func (r *Request) takeTurn(ctx context.Context, turns chan struct{}) (release func(), err error) {
	if r.Timeout == 0 {
		return takeTurn(ctx, turns)
	}
	select {
	case turns <- struct{}{}:
		return func() { <-turns }, nil
	default:
	}
	began := time.Now()
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	release, err = takeTurn(ctx, turns)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		refused := refusal.New(refusal.CannotStart, "the call's timeout passed while it waited for other calls to end").
			WithFix("Call again when they have ended, or with a longer timeout.")
		refused.TimedOut = true
		return nil, refused
	}
	r.Timeout = max(r.Timeout-time.Since(began).Truncate(time.Millisecond), time.Millisecond) // zero would mean none
	return release, err
}
