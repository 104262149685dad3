package workspace

import "strings"

// How the names of the agent and fence variables end: cligate's own, and those in a pack's env and fence-env.
const (
	AgentMark = "_AGENT_INVOCATION"
	FenceMark = "_BUILD_FENCE"
)

// Marked reports whether cligate's own variable with this ending is on, or one of a pack's.
func (w *Workspace) Marked(mark string, own map[string]string) bool {
	for name := range own {
		if strings.HasSuffix(name, mark) && w.Env.Get(name) == "1" {
			return true
		}
	}
	return w.Env.Get("CLIGATE"+mark) == "1"
}
