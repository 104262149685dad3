package aws

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/cligate/cligate/internal/facts"
)

// A release is what differs between versions of aws.
type release struct {
	v1                  bool
	configuredEndpoints bool // it takes an endpoint from variables and profiles
}

var installed = facts.Shared("aws.release", func(s *facts.Scope) (release, error) {
	s.Expires(10 * time.Minute)
	text, answered, err := s.Run(facts.Probe{Args: []string{"--version"}})
	if !answered {
		return release{configuredEndpoints: true}, err
	}
	var major, minor int
	if _, err := fmt.Sscanf(text, "aws-cli/%d.%d", &major, &minor); err != nil {
		return release{}, errors.New("aws does not say which version it is")
	}
	hasEndpoints := major > 2 || major == 2 && minor >= 13 || major == 1 && minor >= 29
	return release{v1: major == 1, configuredEndpoints: hasEndpoints}, nil
})

// byRelease returns what f gives for the installed aws. That is slow to start, so it is asked only if releases differ.
func byRelease(s *facts.Scope, f func(release) []string) ([]string, error) {
	latest := f(release{configuredEndpoints: true})
	differs := func(r release) bool { return !slices.Equal(f(r), latest) }
	if !slices.ContainsFunc([]release{{}, {v1: true}, {v1: true, configuredEndpoints: true}}, differs) {
		return latest, nil
	}
	r, err := installed(s)
	if err != nil {
		return nil, err
	}
	return f(r), nil
}
