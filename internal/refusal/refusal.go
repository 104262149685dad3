// Package refusal defines the one form in which cligate says no. Call [New] with a code; [Explain] says what one means.
package refusal

import (
	"encoding/json"
	"errors"
	"fmt"
)

// An Error is a refusal: what is wrong, a code, and what to do instead.
type Error struct {
	OK      bool   `json:"ok"` // always false
	Message string `json:"error"`
	Code    Code   `json:"code"`
	Fix     string `json:"fix"`

	// Set when the command has run.
	ExitCode *int   `json:"exit_code,omitempty"`
	TimedOut bool   `json:"timed_out,omitempty"`
	Output   string `json:"output,omitempty"`
	Stderr   string `json:"stderr,omitempty"`

	// Set when a rule or a grant refuses.
	Reason  string          `json:"reason,omitempty"`
	Details json.RawMessage `json:"details,omitempty"`

	// Set when a person can approve this very call.
	Request string `json:"request,omitempty"`

	// Set when a Fold runtime refuses: its whole answer.
	Rejection json.RawMessage `json:"rejection,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// New returns a refusal with its code's usual fix.
func New(code Code, message string) *Error {
	explanation, _ := Explain(string(code))
	return &Error{Message: message, Code: code, Fix: explanation.Fix}
}

// Invalid returns the refusal of a request that makes no sense.
func Invalid(format string, args ...any) *Error {
	return New(InvalidInput, fmt.Sprintf(format, args...))
}

// Is reports whether err holds a refusal.
func Is(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}

// WithFix replaces the usual fix, unless fix is empty.
func (e *Error) WithFix(fix string) *Error {
	if fix != "" {
		e.Fix = fix
	}
	return e
}

// From returns the refusal in err, or makes one of it.
func From(err error) *Error {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused
	}
	return New(Internal, err.Error())
}
