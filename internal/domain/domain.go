// Package domain holds what a team declares about its own work: intents, conditions, collections, roles and
// the terms of grants. Build a [Domain] with [New]; the gate then asks it about each [Call].
//
// It starts no process. What it must know about the world comes through the functions of a [CLI].
package domain

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"

	"go.yaml.in/yaml/v4"

	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
)

// Declarations are what is declared about one CLI.
type Declarations struct {
	Intents     []Intent     `yaml:"intents,omitempty"`
	Conditions  []Condition  `yaml:"conditions,omitempty"`
	Collections []Collection `yaml:"collections,omitempty"`
}

// Add adds the declarations of one file. The probes of one that the agent can write see only what the agent may.
func (d *Declarations) Add(more Declarations, file string, trusted bool) {
	for _, i := range more.Intents {
		i.File = file
		d.Intents = append(d.Intents, i)
	}
	for _, c := range more.Conditions {
		c.File, c.untrusted = file, !trusted
		d.Conditions = append(d.Conditions, c)
	}
	for _, c := range more.Collections {
		c.File = file
		d.Collections = append(d.Collections, c)
	}
}

// A Place is where something was declared.
type Place struct {
	File string
	Line int
}

func (p Place) blame(what string, err error) error {
	if err == nil {
		return nil
	}
	if p.Line == 0 {
		return fmt.Errorf("%s: %s: %w", p.File, what, err)
	}
	return fmt.Errorf("%s:%d: %s: %w", p.File, p.Line, what, err)
}

// load decodes a declaration and notes its line.
func load[T any](node *yaml.Node, into *T, place *Place) error {
	place.Line = node.Line
	return node.Load(into, yaml.WithKnownFields(), yaml.WithUniqueKeys())
}

// A Domain is the declarations in force in one server. Its zero value declares nothing.
type Domain struct {
	User  string  // who the agent works for
	Role  *Role   // its own, or else the ceiling; nil for neither
	Tools []Tool  // the intents that the roles may use
	roles []*Role // all that a call must keep to. Its own is there even if it is nil
}

// New checks the declarations against the CLIs. The role and the ceiling may be nil. An error names the file and the line.
func New(user string, role, ceiling *Role, clis ...*CLI) (*Domain, error) {
	d := &Domain{User: user, Role: cmp.Or(role, ceiling), roles: []*Role{role}}
	if ceiling != nil {
		d.roles = append(d.roles, ceiling)
	}
	for _, cli := range clis {
		for i := range cli.Conditions {
			if err := cli.Conditions[i].prepare(cli); err != nil {
				return nil, err
			}
		}
		for i := range cli.Collections {
			if err := cli.Collections[i].prepare(cli, cli.Collections[:i]); err != nil {
				return nil, err
			}
		}
		for _, role := range d.roles {
			if err := role.prepare(cli); err != nil {
				return nil, err
			}
		}
	}
	return d, d.makeTools(clis)
}

// Within holds d to the roles of an earlier domain too, so that it can only be the tighter.
func (d *Domain) Within(earlier *Domain) {
	d.roles = append(d.roles, earlier.roles...)
}

// refuse returns a refusal with a reason and details that a program can act on.
func refuse[T any](code refusal.Code, message, reason string, details T) *refusal.Error {
	refused := refusal.New(code, message)
	refused.Reason, refused.Details = reason, render.JSON(details)
	return refused
}

// CheckName reports a name that cannot be a tool's or a collection's.
func CheckName(name string) error {
	if !regexp.MustCompile(`^[A-Za-z][\w-]{0,63}$`).MatchString(name) {
		return errors.New("a name begins with a letter, and has at most 64 letters, digits, _ and -")
	}
	return nil
}
