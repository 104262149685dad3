package gate

import (
	"slices"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/line"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
	"github.com/cligate/cligate/redact"
)

// A job is a plan on its way through the gate.
type job struct {
	*workspace.Plan
	request  Request
	declared *domain.CLI
	redactor *redact.Redactor
	target   []string // of a change
	named    *workspace.Files

	afterOthers bool // its line does something before it, which may change its target and what it finds
	seen        *workspace.Preview
	sure        bool // seen was taken with the long time limit, so another look would add nothing

	ruling    domain.Ruling
	remarks   domain.Remarks
	id        string // in the ledger
	approval  string // what lets it run, once its start is recorded
	requestID string // of the approval that it runs under
	paid      string // what to say of the grant that it runs under
	said      string // a note on the outcome, for the ledger

	recorded bool            // the ledger has its start
	reverse  *ledger.Reverse // once it has run
	noUndo   string          // or why there is none
}

// judge makes a job of a request's command.
func (g *Gate) judge(r Request) (*job, error) {
	command := workspace.Command{Argv: r.Argv, Dir: r.Dir, Stdin: r.Stdin, Unsandboxed: r.Unsandboxed}
	if r.step != nil {
		command = r.step.command
	}
	plan, err := g.Workspace.Judge(command)
	if err != nil {
		return nil, err
	}
	plan.Irreversible = plan.Irreversible || r.Intent != nil && r.Intent.Irreversible
	if r.Timeout > 0 {
		plan.Deadline = min(plan.Deadline, r.Timeout)
	}
	return &job{Plan: plan, request: r, declared: g.Declared(plan.CLI), redactor: g.Workspace.Redactor()}, nil
}

// call is the job as the role, the conditions and the grants see it.
func (j *job) call() domain.Call {
	c := domain.Call{Decision: j.Decision, CLI: j.declared, Unsandboxed: j.Unsandboxed}
	if j.request.Intent != nil {
		c.Intent = j.request.Intent.Name
	}
	return c
}

// files reads what the job names, once.
func (j *job) files() workspace.Files {
	if j.named == nil {
		j.named = new(j.Files())
	}
	return *j.named
}

// repeats reports whether two jobs are one command of a line, reached on different branches.
func (j *job) repeats(other *job) bool {
	return other.request.step.ID == j.request.step.ID && other.Line() == j.Line()
}

// atMostPrintsSecret reports whether the job has no other effect, as when a CLI fetches its token.
func (j *job) atMostPrintsSecret() bool {
	return !slices.ContainsFunc(j.Effects, func(e policy.Effect) bool { return e != policy.PrintsSecret })
}

// hasRoleView reports whether the role hides some or all of what the job prints.
func (j *job) hasRoleView() bool { return j.ruling.Blind || j.ruling.Show != nil }

// title is the job's name as the agent wrote it.
func (j *job) title() string {
	if step := j.request.step; step != nil && step.Kind == line.WritesFile {
		return "the redirection to " + policy.Quote(j.Argv[len(j.Argv)-1])
	}
	return j.Name()
}
