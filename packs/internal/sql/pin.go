package sql

import (
	"cmp"

	"github.com/cligate/cligate/internal/facts"
)

// A Pin notes a client's default server and database. The client's own files win over every variable,
// so the default cannot be held still. A call that would follow it elsewhere asks.
type Pin struct {
	Variable string
	// Default says where a call goes that names nothing.
	Default func(*facts.Scope) string
	// Chosen reports whether the call names its server.
	Chosen func(*facts.Scope) bool
}

// Note is the fact pins.
func (p Pin) Note(s *facts.Scope) ([]string, error) {
	inherited := s.Getenv(p.Variable) // a shim keeps its server's
	return []string{p.Variable + "=" + cmp.Or(inherited, p.Default(s))}, nil
}

// Moved has a value if the call would go to a default that is no longer the noted one.
func (p Pin) Moved(s *facts.Scope) ([]string, error) {
	pinned := s.Getenv(p.Variable)
	return facts.Of(pinned != "" && pinned != p.Default(s) && !p.Chosen(s)), nil
}
