package facts

import (
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/cligate/cligate/policy"
)

// A result is a fact's values, and what they rest on.
type result struct {
	values  []string
	err     error
	stamps  []stamp
	expires time.Time // zero for never
	asked   []question

	shared     any // what a Shared function gave, in place of values
	passedOver bool
	stamped    map[stampKey]bool
}

type stampKey struct {
	path    string
	entries bool
}

// dependOn makes the result depend on a file.
func (r *result) dependOn(s stamp) {
	if r.stamped == nil {
		r.stamped = map[stampKey]bool{}
	}
	k := stampKey{s.path, s.entries}
	if !r.stamped[k] {
		r.stamped[k] = true
		r.stamps = append(r.stamps, s)
	}
}

// include makes the result depend on all that another does.
func (r *result) include(other *result) {
	for _, s := range other.stamps {
		r.dependOn(s)
	}
	r.expireBy(other.expires)
	r.asked = append(r.asked, other.asked...)
	r.passedOver = r.passedOver || other.passedOver
}

// A question is a part of the call that a fact has looked at.
type question struct {
	part   func(*policy.Call) []string
	answer []string
}

func (q question) ask(call *policy.Call) []string {
	if call == nil {
		return nil
	}
	return q.part(call)
}

func (r *result) fits(call *policy.Call) bool {
	return !slices.ContainsFunc(r.asked, func(q question) bool { return !slices.Equal(q.ask(call), q.answer) })
}

// A stamp is how a file looked when a fact used it.
type stamp struct {
	path    string
	info    fs.FileInfo // nil if there was no file
	entries bool        // those of a folder count too
}

// shallow reports whether only the existence of a folder counts, and not its entries.
func (s stamp) shallow() bool { return s.info.IsDir() && !s.entries }

// changedSince passes over a time in the future, which would never settle.
func (s stamp) changedSince(t time.Time) bool {
	return s.info != nil && !s.shallow() && s.info.ModTime().After(t) && s.info.ModTime().Before(time.Now().Add(time.Second))
}

func (s stamp) holds() bool {
	now, _ := os.Stat(s.path)
	if now == nil || s.info == nil {
		return now == nil && s.info == nil
	}
	return os.SameFile(now, s.info) && now.Mode() == s.info.Mode() &&
		(s.shallow() || now.ModTime().Equal(s.info.ModTime()) && now.Size() == s.info.Size())
}

func (r *result) fresh() bool {
	return (r.expires.IsZero() || time.Now().Before(r.expires)) &&
		!slices.ContainsFunc(r.stamps, func(s stamp) bool { return !s.holds() })
}

func (r *result) expireBy(t time.Time) {
	if !t.IsZero() && (r.expires.IsZero() || t.Before(r.expires)) {
		r.expires = t
	}
}
