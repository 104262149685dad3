package gate

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/shim"
)

const maxProbeOutput = 32 << 20

func (g *Gate) newFacts(cli *CLI, env environ.Env) *facts.Set {
	hardened := sync.OnceValue(func() environ.Env { return readEnv(cli, env) })
	return &facts.Set{
		Programs: cli.Facts, Env: env, Workspace: g.Dir, TempFile: g.scratch.tempFile,
		Run: func(ctx context.Context, p facts.Probe) (string, bool, error) {
			if g.rehearse != nil && !p.Local {
				return g.rehearse(p)
			}
			program, probeEnv := cli.Program, env
			if p.Program != "" && p.Program != cli.Name {
				program = shim.Find(p.Program, g.Env.Get("PATH"))
			} else if program != "" {
				probeEnv = hardened()
			}
			if program == "" {
				return "", false, nil
			}
			// A probe is the gate's own and may fetch a token to mask, so a shim on its way must let it pass.
			out, exit, err := g.probe(ctx, program, probeEnv.Without("CLIGATE"+agentMark, "CLIGATE"+fenceMark), p, false)
			if err == nil && exit > 1 {
				err = fmt.Errorf("a probe of %s exited with %d", cli.Name, exit)
			}
			return out, err == nil && exit == 0, err
		},
	}
}

// readEnv returns env as every read gets it, so that the workspace cannot make a probe run a program either.
func readEnv(cli *CLI, env environ.Env) environ.Env {
	if root, _ := cli.Policy.Find(); root != nil {
		rules, _ := cli.Policy.RulesFor(root)
		for _, rule := range rules {
			if rule.For == "reads" && len(rule.Commands)+len(rule.When) == 0 {
				env = env.Set(rule.Env)
			}
		}
	}
	return env
}

// Probe runs the CLI with no verdict, for what cligate itself must learn from it, such as its help.
// The arguments must be cligate's own. The output, both streams in one, is redacted.
func (g *Gate) Probe(ctx context.Context, cli *CLI, args ...string) (output string, exit int, err error) {
	if err := cli.installed(); err != nil {
		return "", 0, err
	}
	output, exit, err = g.probe(ctx, cli.Program, readEnv(cli, g.setting(cli).pinned), facts.Probe{Dir: g.Dir, Args: args}, true)
	return g.Redactor().String(output), exit, err
}

func (g *Gate) probe(ctx context.Context, program string, env environ.Env, p facts.Probe, withStderr bool) (string, int, error) {
	if err := g.scratch.make(); err != nil {
		return "", 0, err
	}
	out := &bounded{max: maxProbeOutput}
	c := exec.Command{Path: program, Args: p.Args, Env: env, Dir: p.Dir, Stdout: out, Timeout: g.Timeout, Shutdown: g.stopping}
	if withStderr {
		c.Stderr = out
	}
	if p.Input != "" {
		c.Stdin = strings.NewReader(p.Input)
	}
	result, err := exec.Run(ctx, c)
	if err == nil && (result.TimedOut || result.Interrupted || out.over) {
		err = errors.New("a probe took too long or printed too much")
	}
	return string(out.data), result.ExitCode, err
}
