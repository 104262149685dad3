package gate

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// execute runs an admitted job, and masks what it prints.
func (g *Gate) execute(ctx context.Context, j *job) (*Result, error) {
	c, err := g.command(j)
	if err != nil {
		return nil, refusal.New(refusal.CannotStart, err.Error())
	}
	screen, err := g.newScreen(j)
	if err != nil {
		return nil, err
	}
	defer screen.release()
	c.Args, c.Stdout, c.Stderr = screen.argv, screen.stdout, screen.stderr

	screen.lookUp(ctx, j, c)
	ran, err := g.start(ctx, j, c)
	screen.settle()
	if isRefusal(err) {
		j.redactor = g.Redactor() // for the ledger: it may have logged in
		return nil, err
	} else if err != nil {
		return nil, refusal.New(refusal.CannotStart, "cannot start "+j.cli.Name+": "+err.Error())
	}
	if slices.ContainsFunc(j.Rules, func(r *policy.Rule) bool { return r.Pins == "renew" }) {
		g.renewPins(j.cli)
	}
	ctx = context.WithoutCancel(ctx) // what it printed is kept even if the call was cancelled
	screen.finish(ctx, ran)
	j.narrow(ctx, screen.stdout, screen.stderr)
	return g.result(ctx, j, c, ran, screen.stdout, screen.stderr)
}

// command applies what the rules say about how the job runs.
func (g *Gate) command(j *job) (exec.Command, error) {
	s := g.setting(j.cli)
	env, writable := s.pinned, slices.Clone(j.cli.Writable)
	if slices.ContainsFunc(j.Rules, func(r *policy.Rule) bool { return r.Pins != "" }) {
		env = s.loose
	}
	c := exec.Command{Path: j.cli.Program, Args: j.argv, Dir: g.Dir, Timeout: g.Timeout, Shutdown: g.stopping}
	for _, rule := range j.Rules {
		if len(rule.Env) > 0 {
			env = env.Set(rule.Env)
		}
		if rule.DefaultTimeout > 0 && g.Timeout == DefaultTimeout {
			c.Timeout = rule.DefaultTimeout
		}
		if rule.Timeout > 0 { // the user's rules come last
			c.Timeout = rule.Timeout
		}
		c.PTY = c.PTY || rule.PTY
		c.WindDown = max(c.WindDown, rule.WindDown)
		writable = append(writable, rule.Writable...)
	}
	if j.request.Timeout > 0 {
		c.Timeout = min(c.Timeout, j.request.Timeout)
	}
	if !j.isChange() {
		c.Sandbox = g.sandbox(j, writable, env)
		env = env.With("TMPDIR=" + g.scratch.dir)
	}
	var err error
	c.Env, err = g.withShims(env)
	return c, errors.Join(err, g.scratch.make())
}

// sandbox lets a read write the scratch folder and what its pack names: paths, and with @ a fact that gives paths.
func (g *Gate) sandbox(j *job, writable []string, env environ.Env) *exec.Sandbox {
	if reasons, _ := g.Fact(j.cli, "no-sandbox", nil); len(reasons) > 0 {
		return nil
	}
	templates := slices.Clone(writable)
	for _, template := range writable {
		if name, ok := strings.CutPrefix(template, "@"); ok {
			paths, _ := g.Fact(j.cli, name, j.Call) // without them the read fails, and says why
			templates = append(templates, paths...)
		}
	}
	return &exec.Sandbox{Writable: append(writablePaths(templates, env), g.scratch.dir)}
}

func writablePaths(templates []string, env environ.Env) (paths []string) {
	for _, template := range templates {
		for _, path := range filepath.SplitList(env.Expand(template)) {
			if !filepath.IsAbs(path) || path == "/" { // a variable was empty
				continue
			}
			if strings.HasSuffix(path, "/") {
				_ = os.MkdirAll(path, 0o700) // if it cannot be made, the CLI could not have made it either
			}
			paths = append(paths, path)
		}
	}
	return paths
}
