package briefing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// maxInstructions is what every client shows the model.
const maxInstructions = 2000

// Instructions tells the agent how the gate works, from the same lists that Run enforces.
func (b *Briefing) Instructions() string {
	names := strings.Join(b.workspace.Names(), ", ")
	text := "Use the run tool for " + names + ": a command, or a line with pipes and text tools. "
	switch {
	case b.changes() != "":
		text += b.changes()
	case b.gate.AllowWrites:
		text += "Reads and changes run at once. "
	case b.gate.NoAsk:
		text += "Reads run at once; anything else is refused. "
	default:
		text += "Reads run at once; anything else asks the user first. "
	}
	if b.workspace.Fence {
		text += "The build fence is on: nothing may publish, deploy or change a live resource. "
	}
	text += "Commands that print a credential are refused, and secrets in output read <redacted>. " +
		"Follow a refusal's fix; never work around it. " +
		"To find a command, use search; PROGRAM://policy has every verdict.\n" +
		"Help and real dry runs are reads. So are these commands, unless an option or operand makes them change something, " +
		"write a file, run a program, read outside the folder or use another server:"
	return text + b.listReads(maxInstructions-len(text))
}

// listReads gives a line for each CLI that names its reads, in at most room bytes if that can be done.
func (b *Briefing) listReads(room int) string {
	forms, lists := make([][]string, len(b.workspace.CLIs)), make([]string, len(b.workspace.CLIs))
	share := maxInstructions * 2 / max(len(forms), 1) // a list that is far over its share would only give way again
	for i, cli := range b.workspace.CLIs {
		forms[i] = readLists(cli, min(share, maxInstructions))
	}
	// The longest list gives way first, to its next shorter form.
	for {
		longest := -1
		for i, cli := range b.workspace.CLIs {
			lists[i] = "\n" + cli.Name + ": " + forms[i][0]
			if len(forms[i]) > 1 && (longest < 0 || len(lists[i]) > len(lists[longest])) {
				longest = i
			}
		}
		if all := strings.Join(lists, ""); len(all) <= room || longest < 0 {
			return all
		}
		forms[longest] = forms[longest][1:]
	}
}

// readLists names the read-only commands in ever shorter forms. A pattern that begins with a wildcard says too
// little, and to spell it out needs the table, which is not loaded at start.
func readLists(c *workspace.CLI, limit int) []string {
	summary := fmt.Sprintf("most that list or show; the whole list is %s://policy", c.Name)
	switch {
	case c.Draft || len(c.Reads) == 0:
		return []string{"none"}
	case len(strings.Join(c.Reads, "")) > limit,
		slices.ContainsFunc(c.Reads, func(pattern string) bool { return strings.HasPrefix(pattern, "*") }):
		return []string{summary}
	}
	patterns := slices.DeleteFunc(slices.Clone(c.Reads), func(pattern string) bool { return pattern == "." })
	return []string{strings.Join(policy.Spell(patterns...), ", "), strings.Join(patterns, ", "), summary}
}

// changes says what becomes of a change under a role or grants, or returns "" if there are neither.
func (b *Briefing) changes() (text string) {
	if role := b.gate.Domain.Role; role != nil {
		text = "Your role is " + role.Name + ". " + render.Clip(strings.TrimSpace(role.Description), 300) + " "
	}
	if b.gate.HonoursGrants {
		text += "A change that a person's grant covers runs at once. "
	}
	if text == "" {
		return ""
	}
	return text + "Before a change, read " + b.workspace.CLIs[0].Name + "://grants for what you may do " +
		"and what is left of your budget. "
}
