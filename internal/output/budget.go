package output

import (
	"context"
	"runtime/debug"

	"golang.org/x/sync/semaphore"
)

const (
	budgetSize = 256 << 20
	unbudgeted = 4 << 20  // less than this does not wait for the large jobs
	returned   = 32 << 20 // after a job of this size, its memory goes back to the system before the next one starts
)

// budget is the memory that all who hold a whole output share: the masks in this process, and the filters in theirs.
var budget = semaphore.NewWeighted(budgetSize)

// reserveMemory waits for room. A job that is larger than the budget runs alone.
func reserveMemory(ctx context.Context, bytes int64) (release func(), err error) {
	if bytes < unbudgeted {
		return func() {}, nil
	}
	bytes = min(bytes, budgetSize)
	if err := budget.Acquire(ctx, bytes); err != nil {
		return nil, err
	}
	return func() {
		if bytes >= returned {
			debug.FreeOSMemory()
		}
		budget.Release(bytes)
	}, nil
}
