package gate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// runLine carries out a request's Command, in up to three passes.
//
//  1. It is judged down every branch, and refused if any part never runs.
//  2. It is rehearsed: its reads run, and its changes are only noted. If it has none, that is all.
//  3. Once the changes are allowed, it is performed. The reads of the rehearsal are not run again.
func (g *Gate) runLine(ctx context.Context, r Request) (*Result, error) {
	parsed, err := line.Parse(r.Command)
	if err != nil {
		words, operator, _ := policy.Split(r.Command)
		if operator != "" || len(words) == 0 {
			return nil, g.recordUnjudged(err)
		}
		r.Argv = words // one command whose brackets are not in quotes
		return g.runCommand(ctx, r)
	}
	r.Argv = parsed.Words()
	if r.Argv != nil && g.Workspace.CLI(r.Argv[0]) != nil {
		return g.runCommand(ctx, r)
	}
	plan, err := g.Workspace.JudgeLine(parsed, r.Dir, r.Stdin)
	if whole := g.withProgram(r.Command, parsed, plan); whole != "" {
		r.Command = whole
		return g.runLine(ctx, r)
	}
	if err := g.refuseLine(plan); err != nil {
		return nil, err
	}
	if err == nil {
		err = g.vetLine(plan)
	}
	if err != nil {
		return nil, g.recordUnjudged(err)
	}
	p := &pass{gate: g, ctx: ctx, request: r, began: time.Now()}
	if r.Ticket != "" {
		return p.answered()
	}
	p.script = &script{line: parsed, steps: plan.Steps, outputs: map[digest][]line.Output{}}
	return p.rehearse()
}

func (g *Gate) usesServed(plan *workspace.LinePlan) bool {
	return slices.ContainsFunc(plan.Steps, func(s workspace.Step) bool { return s.Plan != nil && g.Workspace.CLI(s.Plan.CLI.Name) != nil })
}

// withProgram returns the line with the name of the server's one CLI before it, if that has been left out.
func (g *Gate) withProgram(text string, parsed *line.Line, plan *workspace.LinePlan) string {
	w := g.Workspace
	first, _ := parsed.Bare()
	if len(w.CLIs) != 1 || first == "" || first == w.CLIs[0].Name || g.usesServed(plan) {
		return ""
	}
	cli := w.CLIs[0]
	d, err := w.Check(cli, []string{first})
	unknownToPack := err == nil && d.Call.Stray && cli.FS != nil
	if unknownToPack && (w.Catalog.Has(first) || len(plan.Steps) != 1) {
		return "" // it is meant for another program
	}
	return policy.Quote(cli.Name) + " " + strings.TrimSpace(text)
}

// vetLine refuses a line that this server cannot run.
func (g *Gate) vetLine(plan *workspace.LinePlan) error {
	w := g.Workspace
	if len(plan.Unsupported) > 0 {
		return plan.Unsupported[0]
	}
	for _, step := range plan.Steps {
		if err := g.runs(step.Guessed()); err != nil {
			return err
		}
	}
	switch {
	case len(plan.Inherited) > 0:
		return refusal.New(refusal.ShellSyntax, "the line reads $"+plan.Inherited[0]+", which it does not set").
			WithFix("The server's variables are not the line's to read. " +
				"Write the value itself, or put the text in single quotes if it is meant literally.")
	case !g.usesServed(plan):
		return refusal.New(refusal.ShellSyntax,
			"the line uses none of "+strings.Join(w.Names(), ", ")+", and this server is no general shell").
			WithFix("Text tools serve only a line with one of those. For files, use your own tools.")
	}
	return nil
}

// runs reports a command that is no served CLI and no text tool, or that is to run otherwise than they do.
func (g *Gate) runs(c line.Command) error {
	w := g.Workspace
	switch name := c.Argv[0]; {
	case w.CLI(name) == nil && !w.Catalog.IsTool(name):
		refused := refusal.From(notServed(w, name))
		return refusal.New(refusal.ShellSyntax, refused.Message).WithFix(refused.Fix)
	case c.Doubt != "":
		return refusal.New(refusal.ShellSyntax, name+" "+c.Doubt+", which is not supported").
			WithFix("Write " + name + " by its name alone, with no wrapper.")
	}
	return nil
}

// refuseLine refuses a line with a part that is never run or is fenced, and records that.
func (g *Gate) refuseLine(plan *workspace.LinePlan) error {
	if !plan.Verdict.Stricter(policy.Confirm) {
		return nil
	}
	at := slices.IndexFunc(plan.Steps, func(s workspace.Step) bool { return s.Plan != nil && s.Plan.Verdict == plan.Verdict })
	if at < 0 {
		return g.recordUnjudged(refusal.New(refusal.Never, "the line is never run for an agent: it "+plan.Reasons[0]).WithFix(plan.Fix))
	}
	part := plan.Steps[at].Plan
	j := &job{Plan: part, declared: g.Declared(part.CLI), redactor: g.Workspace.Redactor()}
	err := j.barred()
	g.recordNotRun(j, err)
	return err
}

// bindLine sums up the request that a line's prompt is for.
func bindLine(r Request) binding {
	return binding{call: sha256.Sum256(fmt.Appendf(nil, "%q %q %t %s", r.Command, r.Dir, r.Unsandboxed, r.input()))}
}
