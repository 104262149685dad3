package hosted

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/cligate/cligate/internal/server"
)

const (
	sessionsEach = 100             // of one caller; a further one ends their longest idle
	idleLife     = 2 * time.Hour   // of a session
	spareAfter   = 5 * time.Minute // when the server is full, a session that has been idle for this long makes room
	maxEnded     = 1000            // ids of one caller that are remembered as ended

	runningEach, runningAll = 32, 256  // calls; the others wait their turn
	bytesEach               = 32 << 20 // of one caller's requests under way
	leastBytes              = 64 << 10 // that a request counts for
)

// sessions are all that a replica holds, by caller.
type sessions struct {
	max, rate int
	metrics   *metrics
	running   *semaphore.Weighted
	closing   sync.WaitGroup

	mu       sync.Mutex
	accounts map[string]*account
	all      map[*session]bool // with those that have been replaced, and still serve a request
}

// An account holds a caller's limits, which no number of sessions gets round.
type account struct {
	rate           *rate.Limiter
	bytes, running *semaphore.Weighted

	sessions map[string]*session
	ended    []string
	seen     time.Time
}

// standing is what a session was opened under. When that changes, it is replaced.
type standing struct {
	rules  *rules
	person string
}

type session struct {
	account *account
	key     string
	standing
	open func() (*opened, error) // done once, and not under the lock

	requests int // under way
	used     time.Time
}

type opened struct {
	*desk
	mcp *server.Session
}

func newSessions(limit, perSecond int, m *metrics) *sessions {
	return &sessions{
		max: limit, rate: perSecond, metrics: m, running: semaphore.NewWeighted(runningAll),
		accounts: map[string]*account{}, all: map[*session]bool{},
	}
}

func (t *sessions) account(tag string) *account {
	t.mu.Lock()
	defer t.mu.Unlock()
	a := t.accounts[tag]
	if a == nil {
		a = &account{
			rate: rate.NewLimiter(rate.Limit(t.rate), 10*t.rate), sessions: map[string]*session{},
			bytes: semaphore.NewWeighted(bytesEach), running: semaphore.NewWeighted(runningEach),
		}
		t.accounts[tag] = a
	}
	a.seen = time.Now()
	return a
}

// turn waits until both the caller and the server have room for a call.
func (t *sessions) turn(ctx context.Context, a *account) (release func(), err error) {
	if err := a.running.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	if err := t.running.Acquire(ctx, 1); err != nil {
		a.running.Release(1)
		return nil, err
	}
	return func() { t.running.Release(1); a.running.Release(1) }, nil
}

// enter returns the caller's session with this key, or a new one. Call leave after the request.
func (t *sessions) enter(a *account, key string, under standing, open func() (*opened, error)) (*session, *rejection) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if slices.Contains(a.ended, key) {
		return nil, errNoSession
	}
	if old := a.sessions[key]; old != nil && old.standing != under {
		t.drop(old)
	}
	s := a.sessions[key]
	if s == nil {
		if len(a.sessions) >= sessionsEach && !t.dropIdlest(slices.Collect(maps.Values(a.sessions)), 0) {
			return nil, errTooBusy
		}
		if len(t.all) >= t.max && !t.dropIdlest(slices.Collect(maps.Keys(t.all)), spareAfter) {
			return nil, errFull
		}
		s = &session{account: a, key: key, standing: under, open: sync.OnceValues(open)}
		a.sessions[key], t.all[s] = s, true
		t.metrics.sessions.Inc()
	}
	s.requests++
	return s, nil
}

// leave keeps the session for its next request, unless it has been dropped meanwhile or is not to be kept.
func (t *sessions) leave(s *session, keep bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s.requests--
	s.used = time.Now()
	if !keep || s.account.sessions[s.key] != s {
		t.drop(s)
	}
}

// end is for a client that says that it is done.
func (t *sessions) end(a *account, key string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	a.ended = append(a.ended[max(len(a.ended)-maxEnded+1, 0):], key)
	if s := a.sessions[key]; s != nil {
		t.drop(s)
	}
}

func (t *sessions) dropIdlest(among []*session, atLeast time.Duration) bool {
	among = slices.DeleteFunc(among, func(s *session) bool { return s.requests > 0 || time.Since(s.used) < atLeast })
	if len(among) > 0 {
		t.drop(slices.MinFunc(among, func(a, b *session) int { return a.used.Compare(b.used) }))
	}
	return len(among) > 0
}

// drop lets no further request into a session, and closes it if none is under way.
func (t *sessions) drop(s *session) {
	if s.account.sessions[s.key] == s {
		delete(s.account.sessions, s.key)
	}
	if s.requests == 0 {
		t.remove(s)
	}
}

func (t *sessions) remove(s *session) {
	if !t.all[s] {
		return
	}
	delete(t.all, s)
	t.metrics.sessions.Dec()
	t.closing.Go(func() {
		if o, err := s.open(); err == nil {
			o.mcp.Close()
			o.close()
		}
	})
}

func (t *sessions) sweep(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for s := range t.all {
		if s.requests == 0 && now.Sub(s.used) > idleLife {
			t.drop(s)
		}
	}
	maps.DeleteFunc(t.accounts, func(_ string, a *account) bool { return len(a.sessions) == 0 && now.Sub(a.seen) > idleLife })
}

// stop stops every command. Their calls are still answered.
func (t *sessions) stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for s := range t.all {
		if o, err := s.open(); err == nil {
			o.gate.Workspace.Stop()
		}
	}
}

func (t *sessions) close() {
	t.mu.Lock()
	t.max = 0
	for s := range t.all {
		t.remove(s)
	}
	t.mu.Unlock()
	t.closing.Wait()
}
