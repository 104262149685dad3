package output

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
)

const maxExpression = 8 << 10 // bytes of a filter or a pattern

// View selects a part of a capture. Its fields apply in this order, as in a
// pipeline, and a zero field selects everything.
type View struct {
	Filter     string // a jq program over JSON values or YAML documents; it prints one JSON value a line
	Grep       string // an RE2 pattern that lines must match
	Head, Tail int    // lines
	Offset     int64  // bytes
}

// Check reports a view that can never work, so that no command runs for it.
func (v View) Check() error {
	if _, err := v.check(); err != nil || v.Filter == "" {
		return err
	}
	_, err := compileFilter(v.Filter)
	return err
}

// check covers all but the filter's syntax, and returns the pattern, if any.
func (v View) check() (*regexp.Regexp, error) {
	switch {
	case v.Head < 0, v.Tail < 0, v.Offset < 0:
		return nil, errors.New("head, tail and offset cannot be negative")
	case len(v.Filter) > maxExpression, len(v.Grep) > maxExpression:
		return nil, fmt.Errorf("filter and grep can have at most %d bytes each", maxExpression)
	case v.Grep == "":
		return nil, nil
	}
	pattern, err := regexp.Compile(v.Grep)
	if err != nil {
		return nil, fmt.Errorf("grep: %w", err)
	}
	return pattern, nil
}

// Read returns as much of a view as the limit takes. Call it once writing has ended.
func (c *Capture) Read(ctx context.Context, v View, limit Limit) (Page, error) {
	pattern, err := v.check()
	if err != nil {
		return Page{}, err
	}
	t, err := c.text()
	dropped := t.dropped
	var scratch *Store
	if v.Filter != "" || pattern != nil {
		scratch = &Store{limits: c.store.limits} // apart, so that a view evicts no result
		defer scratch.Close()
	}
	if err == nil && v.Filter != "" {
		t, err = filter(ctx, v.Filter, t, scratch)
	}
	if err == nil && pattern != nil {
		t, err = grep(ctx, pattern, v.Head, t, scratch.Capture())
		dropped += t.dropped
	}
	if err == nil && v.Head > 0 {
		t, err = head(t, v.Head)
	}
	if err == nil && v.Tail > 0 {
		t, err = tail(t, v.Tail)
	}
	var p Page
	if err == nil {
		p, err = page(t, v.Offset, limit)
	}
	if errors.Is(err, os.ErrClosed) {
		err = ErrGone // evicted while it was read
	}
	p.Dropped = dropped
	return p, err
}
