package learn

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/policy"
)

// Examples returns the examples, in the order in which they are verified.
func (s *Shelf) Examples() ([]guides.Example, error) { return s.examples() }

func (s *Shelf) byCommand(examples []guides.Example) map[*policy.Command][]number {
	byCommand := map[*policy.Command][]number{}
	for i, e := range examples {
		if c := s.find(e.Command); c != nil && e.Command != "" {
			byCommand[c] = append(byCommand[c], number(i+1))
		} else if call, err := s.Policy.Resolve(fill(e.Run, "{}")); err == nil {
			byCommand[call.Command] = append(byCommand[call.Command], number(i+1))
		}
	}
	return byCommand
}

func (s *Shelf) examplePage(e guides.Example) Page {
	text := fmt.Sprintf("# %s\n\n```sh\n%s %s\n```\n\n", e.Title, s.name, e.Run)
	if e.Note != "" {
		text += strings.TrimSpace(e.Note) + "\n\n"
	}
	for _, name := range slices.Sorted(maps.Keys(e.Files)) {
		text += fmt.Sprintf("With `%s`:\n\n```\n%s\n```\n\n", name, strings.TrimRight(e.Files[name], "\n"))
	}
	standing := "Not verified: no test can run it."
	if e.Expect != "" {
		standing = "Verified: the tests run it on the real CLI and check its output."
	}
	return Page{s.uri("examples", e.ID), fmt.Sprintf("%sVerdict: %s. %s\n", text, s.verdictOf(e), standing), new(e.Expect != "")}
}

// verdictOf judges an example under this server's config and fence. It asks the machine nothing, so that
// no search waits.
func (s *Shelf) verdictOf(e guides.Example) policy.Verdict {
	d, err := s.Policy.Decide(fill(e.Run, "{}"), policy.World{Workspace: nowhere, Fence: s.Fence})
	if err != nil || e.Verdict.Stricter(d.Verdict) {
		return e.Verdict
	}
	return d.Verdict
}
