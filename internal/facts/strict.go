package facts

import (
	"errors"
	"strings"

	"github.com/itchyny/gojq"
)

// strict makes a failure to parse one that `?` cannot pass over. Text with no opening brace was never meant as JSON.
const strict = `def _yaml: fromyaml; def fromyaml: try _yaml catch halt_error;
def _json: fromjson; def fromjson: if test("^\\s*\\{") then try _json catch halt_error else _json end;
`

// PassesOver reports whether a fact meets YAML or JSON that does not parse, even if it goes on without it.
func (s *Set) PassesOver(name string) bool {
	twin := &Set{Programs: map[string]string{}, Env: s.Env, Start: s.Start, Place: s.Place, Run: s.Run, TempFile: s.TempFile}
	for name, program := range s.Programs {
		if !strings.HasPrefix(program, "go:") {
			program = strict + program
		}
		twin.Programs[name] = program
	}
	r := twin.named(name, nil, nil)
	_, halted := errors.AsType[*gojq.HaltError](r.err)
	return halted || r.passedOver
}
