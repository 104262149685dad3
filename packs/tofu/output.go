package tofu

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/cligate/cligate/internal/facts"
)

type outputs map[string]struct{ Sensitive bool }

func sensitiveOutput(s *facts.Scope) ([]string, error) {
	all, known := outputsInFile(s)
	if !known {
		all, known = outputsFromCLI(s)
	}
	return slices.DeleteFunc(s.Operands(), func(name string) bool { return known && !all[name].Sensitive }), nil
}

// outputsInFile reads the state of a folder with no backend, unless it is encrypted.
func outputsInFile(s *facts.Scope) (all outputs, known bool) {
	paths, err := s.Fact("state-file")
	if err != nil || len(paths) == 0 || holds(s, "backend-record") || holds(s, "backend-detours") {
		return nil, false
	}
	text, _, err := s.Read(s.Opened(cmp.Or(s.Last("-state"), paths[0])))
	if text == "" {
		return nil, err == nil
	}
	var state struct {
		Version   int
		Outputs   outputs
		Encrypted json.RawMessage `json:"encrypted_data"`
	}
	err = json.Unmarshal([]byte(text), &state)
	return state.Outputs, err == nil && state.Version == 4 && state.Encrypted == nil
}

func outputsFromCLI(s *facts.Scope) (all outputs, known bool) {
	name, err := workspace(s)
	pin := s.Getenv("TF_WORKSPACE") // a probe always runs with it
	if err != nil || pin != "" && pin != name || detoured(s) || holds(s, "missing-state") {
		return nil, false
	}
	text, answered, _ := s.Repeat(append([]string{"output", "-json"}, s.Forward("-state", "-var-file", "-var")...)...)
	err = json.Unmarshal([]byte(text), &all)
	return all, answered && err == nil
}
