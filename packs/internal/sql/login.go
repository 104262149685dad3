package sql

import (
	"os/user"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

// Localhost is this machine in a target, however a call spells it.
const Localhost = "localhost"

// Other stands in a target for what a script connects to by itself, which may be on another server.
const Other = "(other)"

// Host returns the one spelling of a host. None means this machine.
func Host(name string) string {
	switch {
	case name == "" || name == "127.0.0.1" || name == "::1":
		return Localhost
	case strings.HasPrefix(name, "/"): // a socket
		return name
	}
	return lower(name)
}

// SystemUser returns the name that a client logs in with if it is given none.
func SystemUser() string {
	current, err := user.Current()
	if err != nil {
		return "(unknown)"
	}
	return current.Username[strings.LastIndex(current.Username, `\`)+1:] // Windows puts a domain before it
}

// Lines returns the lines of the files that a template names, without blank ones and comments.
// Like the client, it passes over a file that it cannot read.
func Lines(s *facts.Scope, template string) (lines []string) {
	for _, path := range s.Files(template) {
		text, _, _ := s.Read(path)
		for line := range strings.Lines(text) {
			line = strings.TrimSpace(line)
			if line != "" && line[0] != '#' {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
