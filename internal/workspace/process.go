package workspace

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/internal/environ"
)

// process fills in the plan's templates.
func (p *Plan) process() (c exec.Command, err error) {
	w := p.workspace
	setting := w.setting(p.CLI)
	env := setting.pinned
	if p.unpinned {
		env = setting.loose
	}
	for _, templates := range p.env {
		env = env.Set(templates)
	}
	env = env.With(p.Given.Env...)
	c = exec.Command{
		Path: p.CLI.Program, Args: p.Argv, Dir: p.Given.Dir,
		Timeout: p.Deadline, PTY: p.pty, WindDown: p.windDown, Shutdown: w.stopping,
	}
	if p.Given.Dir != w.Dir {
		env = env.With("PWD=" + p.Given.Dir)
	}
	if p.Given.Stdin != nil {
		c.Stdin = strings.NewReader(*p.Given.Stdin)
	}
	if !p.IsChange() {
		c.Sandbox = p.sandbox(env)
		p.blindfold(c.Sandbox)
		env = env.With("TMPDIR=" + w.scratch.dir)
	}
	c.Env, err = w.withShims(env)
	return c, errors.Join(err, w.scratch.make())
}

// sandbox lets a read write the scratch folder and what its pack names: paths, and with @ a fact that gives paths.
func (p *Plan) sandbox(env environ.Env) *exec.Sandbox {
	w := p.workspace
	if reasons, _ := w.Fact(p.CLI, "no-sandbox", nil); len(reasons) > 0 {
		return nil
	}
	sandbox := &exec.Sandbox{Writable: []string{w.scratch.dir}}
	for _, template := range p.writable {
		paths := env.ExpandList(template)
		if name, ok := strings.CutPrefix(template, "@"); ok { // a value is no template: it may be any folder's name
			paths, _ = w.Fact(p.CLI, name, p.Call) // without them the read fails, and says why
		}
		for _, path := range paths {
			if !filepath.IsAbs(path) || path == "/" { // a variable was empty
				continue
			}
			if strings.HasSuffix(path, "/") {
				_ = os.MkdirAll(path, 0o700) // if it cannot be made, the CLI could not have made it either
			}
			sandbox.Writable = append(sandbox.Writable, path)
		}
	}
	return sandbox
}
