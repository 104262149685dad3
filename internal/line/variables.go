package line

import (
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// This file gives an expansion the values of variables, and takes those that it sets.

// Get implements expand.Environ.
func (e *expansion) Get(name string) expand.Variable {
	if name == "@" || name == "*" {
		e.touched += marksIn(e.state.arguments...)
		return expand.Variable{Set: true, Kind: expand.Indexed, List: e.state.arguments}
	}
	value, set := e.lookUp(name)
	e.touched += marksIn(value)
	if slices.Contains(e.numbers, name) {
		value = e.checkNumber(value)
	}
	return expand.Variable{Set: set, Kind: expand.String, Str: value}
}

func (e *expansion) lookUp(name string) (value string, set bool) {
	r, s := e.run, e.state
	if v, ok := s.variables[name]; ok {
		return v.value, true
	}
	switch place, err := strconv.Atoi(name); {
	case err == nil && place > 0 && place <= len(s.arguments):
		return s.arguments[place-1], true
	case err == nil, name == "IFS", strings.HasPrefix(name, "HOME "):
		return "", false
	case name == "#":
		return strconv.Itoa(len(s.arguments)), true
	case name == "?" && s.status == Unknown:
		return inheritedMark, true
	case name == "?":
		return strconv.Itoa(s.status), true
	case name == "PWD":
		e.touched += s.lost
		return s.dir, true
	case name == "HOME":
		return r.Home, true
	case name == "USER":
		return r.User, true
	}
	return e.inherit(name)
}

// inherit gives a variable that the line has not set.
func (e *expansion) inherit(name string) (value string, set bool) {
	r := e.run
	if r.Inherit == nil {
		return "", false
	}
	defaulted, onlyTested := slices.Contains(e.defaulted, name), slices.Contains(e.tested, name)
	isSecret := r.Inherit(name, defaulted || onlyTested || r.source.assigns(name))
	switch {
	case isSecret && !onlyTested:
		return secretMark, true
	case defaulted: // the default is what there is to judge
		e.touched += inheritedMark
		return "", false
	}
	return inheritedMark, true
}

// assigns reports whether the line sets a variable somewhere.
func (l *Line) assigns(name string) (found bool) {
	syntax.Walk(l.file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Assign:
			found = found || node.Name != nil && node.Name.Value == name
		case *syntax.CallExpr:
			return len(node.Args) == 0 // what stands before a command is not set for the line
		}
		return !found
	})
	return found
}

// Each implements expand.Environ. No expansion that lists variables is supported.
func (e *expansion) Each(func(string, expand.Variable) bool) {}

// Set implements expand.WriteEnviron, for ${NAME:=default} and for arithmetic.
func (e *expansion) Set(name string, v expand.Variable) error {
	e.run.assign(e.state, name, e.marked(v.Str))
	return nil
}

// steering are the variables by which a shell finds its programs and reads its words.
var steering = []string{"PATH", "path", "HOME", "PWD", "CDPATH", "GLOBIGNORE", "POSIXLY_CORRECT", "ENV", "PS4", "SHELLOPTS"}

func (r *run) assign(s *state, name, value string) {
	exported := s.variables[name].exported || slices.Contains(steering, name) || strings.HasPrefix(name, "BASH") || r.Exported(name)
	s.set(name, variable{value, exported})
}
