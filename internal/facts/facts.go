// Package facts evaluates a pack's facts, which look at files and ask programs. Make a [Set] and call
// [Set.Values]. A fact is a short jq program or a [Func], and sees the machine through a [Scope].
// A result is kept until something that it looked at changes.
package facts

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/policy"
)

const (
	timeout    = 20 * time.Second
	maxAge     = time.Minute           // of a result that a program gave
	retryAfter = 2 * time.Second       // a failure
	settleTime = 20 * time.Millisecond // a file written again within this may keep its stamp
	maxCached  = 512
	maxResults = 8 // of one fact in one folder
)

// A Probe is a program to ask. An empty Program means the CLI itself.
type Probe struct {
	Program, Dir, Input string
	Args                []string
	Local               bool // it only reads files and calls no server, so a pack's examples may run it
}

// A Set holds the facts of one CLI. It is safe for concurrent use.
type Set struct {
	Programs map[string]string
	Under    string // the command of the facts' own CLI that this program is, if it is another program
	Env      environ.Env
	Start    string       // the folder of a call that names none
	Place    policy.World // only its folders count

	// Run returns a probe's output, and whether it had an answer.
	Run func(ctx context.Context, p Probe) (output string, ok bool, err error)
	// TempFile returns the path of a private file that holds text.
	TempFile func(text string) (string, error)

	mu    sync.Mutex
	slots map[key]*slot
}

type key struct{ name, dir string }

type slot struct {
	sync.Mutex
	fact    Func      // once it is compiled
	results []*result // the latest first; several if the fact looks at the call
}

// Values returns a fact's values for a call, which may be nil. A fact that the pack lacks has none.
// With an error come the values that could still be had. The caller must not change them.
func (s *Set) Values(name string, call *policy.Call) ([]string, error) {
	if _, ok := s.Programs[name]; !ok {
		return nil, nil
	}
	r := s.named(name, call, nil)
	return r.values, r.err
}

// Beside is Values for a fact that is evaluated while its command runs, and may wait for the output. Nothing is kept.
func (s *Set) Beside(ctx context.Context, name string, call *policy.Call, output func() io.Reader) ([]string, error) {
	fact, err := s.compile(name)
	if err != nil {
		return nil, err
	}
	values, err := fact(&Scope{Dir: call.Dir, set: s, ctx: ctx, call: call, asking: []string{name}, result: &result{}, output: output})
	return withoutEmpty(values), err
}

// Files returns the paths that a fact has read or watched.
func (s *Set) Files(name string) (paths []string) {
	for _, stamp := range s.named(name, nil, nil).stamps {
		paths = append(paths, stamp.path)
	}
	return paths
}

// named returns the result of one of the pack's facts. asking names the facts that wait for it.
func (s *Set) named(name string, call *policy.Call, asking []string) *result {
	return s.result(name, call, asking, func(scope *Scope) {
		r, slot := scope.result, scope.slot
		if slot.fact == nil {
			fact, err := s.compile(name)
			if err != nil {
				r.err = err
				return
			}
			slot.fact = fact
		}
		r.values, r.err = slot.fact(scope)
		r.values = withoutEmpty(r.values)
	})
}

// result returns the result that is kept under name if it still holds, and else what evaluate makes of a scope.
func (s *Set) result(name string, call *policy.Call, asking []string, evaluate func(*Scope)) *result {
	if slices.Contains(asking, name) {
		return &result{err: fmt.Errorf("the fact %s rests on itself", name)}
	}
	k := key{name, s.Start}
	if call != nil && call.Dir != "" {
		k.dir = call.Dir
	}
	slot := s.slot(k)
	slot.Lock()
	defer slot.Unlock()
	if i := slices.IndexFunc(slot.results, func(r *result) bool { return r.fits(call) }); i >= 0 {
		if slot.results[i].fresh() {
			return slot.results[i]
		}
		slot.results = slices.Delete(slot.results, i, i+1)
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	scope := &Scope{Dir: k.dir, set: s, slot: slot, ctx: ctx, call: call, asking: append(slices.Clip(asking), name), result: &result{}}
	began := time.Now()
	evaluate(scope)
	scope.settle(began)
	slot.results = slices.Insert(slot.results[:min(len(slot.results), maxResults-1)], 0, scope.result)
	return scope.result
}

// settle says when a result that has just been made runs out.
func (s *Scope) settle(began time.Time) {
	r := s.result
	if r.err != nil {
		r.expireBy(time.Now().Add(retryAfter))
	}
	switch {
	case !s.probed || s.timed:
	case len(r.asked) > 0: // it is about live state, such as what a command would delete
		r.expireBy(began)
	default:
		r.expireBy(time.Now().Add(maxAge))
	}
	// A file that is watched only after a program has read it may have changed in between.
	if slices.ContainsFunc(r.stamps, func(s stamp) bool { return s.changedSince(began.Add(-settleTime)) }) {
		r.expireBy(began)
	}
}

func (s *Set) slot(k key) *slot {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.slots[k] == nil {
		if s.slots == nil || len(s.slots) >= maxCached {
			s.slots = map[key]*slot{}
		}
		s.slots[k] = &slot{}
	}
	return s.slots[k]
}

// Lint reports a fact that does not compile.
func Lint(name, program string) error {
	set := &Set{Programs: map[string]string{name: program}}
	_, err := set.compile(name)
	return err
}
