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

// maxRunning is how many calls run at once. The others wait their turn.
const maxRunning = 32

// awaitGuarded makes the changes that conditions are about wait for each other, or two could each pass a
// limit that they break together. It judges the job again after the wait.
func (g *Gate) awaitGuarded(ctx context.Context, j *job) (release func(), err error) {
	if !j.call().Guarded() {
		return func() {}, nil
	}
	release, err = j.request.takeTurn(ctx, g.guardedTurn)
	if err != nil {
		return nil, err
	}
	fresh, err := g.judge(j.request)
	if err != nil {
		release()
		return nil, err
	}
	*j = *fresh
	return release, nil
}

func takeTurn(ctx context.Context, turns chan struct{}) (release func(), err error) {
	select {
	case turns <- struct{}{}:
		return func() { <-turns }, nil
	case <-ctx.Done():
		return nil, refusal.New(refusal.CannotStart, "the call was cancelled while it waited its turn")
	}
}
