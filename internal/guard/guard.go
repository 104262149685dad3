// Package guard is a CLI's own check of its command line, whoever has started it: the face of a shim, and of a
// CLI that embeds cligate. Call [Check].
package guard

import (
	"context"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/shim"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Marked reports whether env may hold some CLI's agent or fence variable. If not, [Check] has nothing to do.
func Marked(env environ.Env) bool {
	return slices.ContainsFunc(env, func(pair string) bool {
		return strings.HasSuffix(pair, workspace.AgentMark+"=1") || strings.HasSuffix(pair, workspace.FenceMark+"=1")
	})
}

// Check refuses what is never run under the CLI's agent variable, and what is fenced too under its fence variable.
// It returns the environment to go on with.
func Check(o launch.Options, name string, argv []string) (environ.Env, *refusal.Error) {
	if !Marked(o.Env) {
		return o.Env, nil
	}
	o.Trusting = true
	w, err := o.Workspace(name)
	if err != nil {
		return nil, refusal.New(refusal.BrokenPack, err.Error())
	}
	defer w.Close()
	cli := w.CLIs[0]
	if !w.Fence && !w.Marked(workspace.AgentMark, cli.Env) {
		return o.Env, nil
	}
	d, fenceEnv, err := w.Refuses(cli, argv)
	switch {
	case err != nil:
		return nil, refusal.New(refusal.BrokenPack, err.Error())
	case d.Verdict == policy.Never && !logsIn(w, cli, d):
		return nil, w.Refusal(workspace.Never(refusal.CLINever, cli, d))
	case d.Verdict == policy.BuildFence && !logsIn(w, cli, d) && !isPartOfCaller(w, cli, d):
		return nil, w.Refusal(workspace.Fenced(refusal.CLIFenced, cli, d))
	}
	if w.Shims && w.Catalog.System != nil && (!d.Opaque || !isPartOfCaller(w, cli, d)) {
		if err := underSystem(o, w, append([]string{name}, argv...)); err != nil {
			return nil, w.Refusal(err)
		}
	}
	return o.Env.With(fenceEnv...).Unique(), nil
}

// underSystem holds a command to the system config's role and conditions. A CLI that embeds cligate is not held here,
// since its own server starts it for the calls that have passed.
func underSystem(o launch.Options, w *workspace.Workspace, argv []string) error {
	g, err := o.GateOn(w)
	if err != nil {
		return refusal.New(refusal.BrokenPack, err.Error())
	}
	defer g.Close()
	return g.Lets(context.Background(), argv)
}

// logsIn reports whether the command is a credential helper whose output a wrapped CLI is waiting for.
func logsIn(w *workspace.Workspace, cli *workspace.CLI, d policy.Decision) bool {
	other := func(call *policy.Call) bool { return !policy.MatchAny(cli.Helpers, call.Words()) }
	return !d.Has(policy.Forbidden) && !d.Fenced() && !slices.ContainsFunc(d.Readings, other) &&
		slices.ContainsFunc(shim.Callers(w.Catalog.Names(), w.Env.Get("PATH")), func(c shim.Caller) bool { return c.Reads })
}

// isPartOfCaller reports whether the CLI is starting a part of itself that no table lists.
func isPartOfCaller(w *workspace.Workspace, cli *workspace.CLI, d policy.Decision) bool {
	return !d.Fenced() && len(d.Readings) == 1 && w.Shims && len(shim.Callers([]string{cli.Name}, w.Env.Get("PATH"))) > 0
}
