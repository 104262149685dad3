package install

import (
	"encoding/json"
	"strings"

	"github.com/cligate/cligate/internal/workspace"
)

func (j *job) advise(program string) {
	c := j.client
	for _, cli := range j.Gated {
		if cli.Program == "" {
			j.say("Missing: %s is not on PATH, and the server does not start until it is.", cli.Name)
		} else if cli.FS == nil {
			j.say("Pack: %s has none, so every call asks. Draft one with `cligate pack generate %[1]s`.", cli.Name)
		}
	}
	j.adviseOnShell()
	switch cannotAsk := c.cannotAsk || j.hooks() && c.hook.cannotAsk; {
	case j.Launch.AllowWrites:
		j.say("Writes: with --allow-writes the agent changes things without asking you.")
	case cannotAsk && (j.takesRequests() || j.Launch.Preapproved):
		j.say("Approval: %s cannot ask, so a change waits until you run `cligate approve ID` in a terminal.", c.title)
	case cannotAsk:
		j.say("Approval: %s cannot ask and no request can wait, so changes are refused. Run those in a terminal.", c.title)
	}
	j.adviseOnTimeout()
	if j.Scope == Project && program != "cligate" {
		j.say("This cligate is not on PATH, so the entry holds its full path. " +
			"Put it on PATH and install again before you share the file.")
	}
	if c.strict && !json.Valid([]byte(j.settings.text)) {
		j.say("%s has comments or trailing commas: %s may not find the server until you remove them.", j.settings.name, c.title)
	}
	if c.note != "" {
		j.say("%s", c.note)
	}
}

func (j *job) adviseOnShell() {
	c, clis := j.client, strings.Join(j.CLIs, ", ")
	switch denials, _ := j.denials(j.Scope); { // they have been added
	case j.hooks():
		j.say("Shell: calls of %s in %s's own shell now go through the gate, and its file tools are kept from credentials.", clis, c.title)
		if c.hook.note != "" {
			j.say("%s", c.hook.note)
		}
		if files, _ := j.hookFiles(); j.Scope == Local && j.tracked(files[0]) {
			j.say("Git tracks %s, which is meant to be personal: do not commit this change to it.", files[0])
		}
	case j.KeepShell:
		j.say("Shell: left open, so an agent with a shell can run %s without the gate.", clis)
	case len(denials) > 0:
		j.say("Shell: a rule denies %s to %s's own shell tool (--keep-shell declines).", clis, c.title)
	case len(c.denials) > 0:
		j.say("Shell: left open, because %s has no shell rules at this scope. Use --scope user to deny it %s.", c.title, clis)
	default:
		j.say("Shell: %s has no rule that denies one program. If the agent has a terminal tool, turn it off or never auto-approve %s.",
			c.title, clis)
	}
}

func (j *job) adviseOnTimeout() {
	const cut = "A command here may take up to %s, and is stopped when the client gives up: run a long change in a terminal."
	switch limit := j.layout.limit; {
	case limit > 0 && j.Longest >= limit:
		j.say("Timeout: %s gives a call at most %.0f seconds. "+cut, j.client.title, limit.Seconds(), j.Longest)
	case limit > 0:
		j.say("Timeout: %s gives a call at most %.0f seconds, which is enough for these commands.", j.client.title, limit.Seconds())
	case j.layout.unit == 0 && j.Longest > workspace.DefaultTimeout:
		j.say("Timeout: %s has no setting for it. "+cut, j.client.title, j.Longest)
	}
}
