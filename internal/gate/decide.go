package gate

import (
	"slices"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// decide judges a request, and returns it as a job.
func (g *Gate) decide(r Request) (*job, error) {
	cli, argv, err := g.commandOf(r)
	if err != nil {
		return nil, err
	}
	d, err := g.Check(cli, argv)
	if isRefusal(err) {
		return nil, err
	} else if err != nil {
		return nil, refusal.New(refusal.BrokenPack, err.Error())
	}
	d.Irreversible = d.Irreversible || r.Intent != nil && r.Intent.Irreversible
	unsandboxed := r.Unsandboxed && d.Verdict == policy.ReadOnly
	if unsandboxed {
		d = outsideSandbox(d)
	}
	var add []string
	for _, rule := range d.Rules {
		add = append(add, rule.Add...)
	}
	j := &job{Decision: d, cli: cli, request: r, argv: d.Call.With(add), redactor: g.Redactor(), unsandboxed: unsandboxed}
	j.suggest()
	return j, nil
}

// outsideSandbox makes a change of a read.
func outsideSandbox(d policy.Decision) policy.Decision {
	d.Verdict = policy.Confirm
	d.Reasons = []string{"is to run outside the sandbox, where it can write files and start the workspace's programs"}
	d.Effects = []policy.Effect{policy.Ask}
	// What keeps an unasked read in check may be what made it fail.
	d.Rules = slices.DeleteFunc(slices.Clone(d.Rules), func(r *policy.Rule) bool {
		return r.For == "reads" && len(r.Env) > 0 && !r.Masks()
	})
	return d
}

// Check judges a command line, and does not run it.
func (g *Gate) Check(cli *CLI, argv []string) (policy.Decision, error) {
	if err := checkArgv(argv); err != nil {
		return policy.Decision{}, err
	}
	return g.verdict(cli, argv)
}

func (g *Gate) verdict(cli *CLI, argv []string) (policy.Decision, error) {
	world := g.world
	type question struct {
		name, dir string
		call      *policy.Call
	}
	known := map[question][]string{} // several rules ask for one fact, and each look costs a stat of its files
	world.Fact = func(name string, call *policy.Call) ([]string, error) {
		q := question{name, call.Dir, call}
		if values, ok := known[q]; ok {
			return values, nil
		}
		values, err := g.Fact(cli, name, call)
		if err == nil {
			known[q] = values
		}
		return values, err
	}
	return cli.Policy.Decide(argv, world)
}

// suggest adds the likely meaning of an unknown command or option to the reason that prompts and refusals give.
func (j *job) suggest() {
	j.meant = guides.Meant(j.Call)
	if j.meant != "" && j.isChange() {
		j.Reasons = slices.Concat([]string{j.Reasons[0] + " (did you mean " + j.meant + "?)"}, j.Reasons[1:])
	}
}
