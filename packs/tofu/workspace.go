package tofu

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/internal/facts"
)

func inAnotherFolder(s *facts.Scope) ([]string, error) { return facts.Of(s.Dir != s.Start()), nil }

func selectedWorkspace(s *facts.Scope) ([]string, error) {
	// The pin belongs to the start folder, and a command for another runs without it.
	_, chosen := s.Prefix("TF_WORKSPACE")
	unpinned := s.Getenv("CLIGATE_TF_PINNED") != "" && s.Dir != s.Start() && !chosen
	if name := s.Getenv("TF_WORKSPACE"); name != "" && !unpinned {
		return []string{name}, nil
	}
	text, _, err := s.Read(dataFile(s, "environment"))
	if err != nil {
		return nil, err
	}
	return []string{cmp.Or(strings.TrimSpace(text), "default")}, nil
}

// workspace goes by the pack's fact, which a user's pack may replace.
func workspace(s *facts.Scope) (string, error) {
	names, err := s.Fact("workspace")
	return cmp.Or(strings.Join(names, ""), "default"), err
}

func stateFile(s *facts.Scope) ([]string, error) {
	name, err := workspace(s)
	if name == "default" {
		return []string{s.Abs("terraform.tfstate")}, err
	}
	return []string{s.Abs(filepath.Join("terraform.tfstate.d", name, "terraform.tfstate"))}, err
}
