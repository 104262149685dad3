package learn

import (
	"strings"

	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

// Verdicts sorts commands by their usual verdict.
type Verdicts struct {
	Note     string                      `json:"note"`
	Commands map[policy.Verdict][]string `json:"commands"`
	Patterns []string                    `json:"read_only_patterns,omitempty"`
	Groups   []string                    `json:"groups,omitempty"`
}

// Text implements Answer.
func (v Verdicts) Text() string { return render.Indented(v) }

// ByVerdict sorts commands by their usual verdict.
func (s *Shelf) ByVerdict(commands []*policy.Command) map[policy.Verdict][]string {
	sorted := map[policy.Verdict][]string{}
	for _, c := range commands {
		if len(c.Path) > 0 && !c.IsGroup() {
			verdict := s.Policy.Usual(c, s.Fence)
			sorted[verdict] = append(sorted[verdict], c.Name())
		}
	}
	return sorted
}

func (s *Shelf) verdicts(group string) (Answer, error) {
	commands, err := s.Policy.Commands(strings.Fields(group)...)
	if err != nil {
		return nil, broken(err)
	} else if commands == nil {
		return nil, noCommand([]*Shelf{s}, group)
	}
	v := Verdicts{Commands: s.ByVerdict(commands), Note: "Options and operands can change a verdict: get_schema with " + commandKind +
		"WORDS says how. Help and real dry runs are read-only. An unknown command or option asks."}
	if len(commands) > smallTable && group == "" {
		v.Commands = map[policy.Verdict][]string{policy.Never: v.Commands[policy.Never]}
		v.Patterns = s.Policy.Reads
		v.Groups = commands[0].Words()
		v.Note += " The table is too long for one list: " + s.uri("policy", "") + "/GROUP has the exact one for each group."
	}
	return v, nil
}
