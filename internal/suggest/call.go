package suggest

import (
	"strings"

	"github.com/cligate/cligate/policy"
)

// Meant returns the command or the option that an unknown one in the call is closest to, or "".
func Meant(call *policy.Call) string {
	if len(call.Operands) > 0 {
		typed := call.Operands[0]
		word := Nearest(typed, call.Command.Words())
		// Where a command also takes operands, only a plain slip counts.
		if word != "" && (call.Stray || len(typed) > 3 && Distance(typed, word) == 1) {
			return strings.TrimSpace(call.Command.Name() + " " + word)
		}
	}
	if call.Stray || len(call.Unknown) == 0 {
		return ""
	}
	var names []string
	for o := range call.Command.Options() {
		names = append(names, o.Names...)
	}
	for _, unknown := range call.Unknown[:min(len(call.Unknown), 5)] {
		// Any letter is one step from any other.
		if name := Nearest(unknown, names); len(unknown) > 3 && len(name) > 2 && name != unknown {
			return name
		}
	}
	return ""
}
