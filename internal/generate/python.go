package generate

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cligate/cligate/exec"
	"github.com/cligate/cligate/policy"
)

// scriptFile prints lines of a table. Given the program's path, it prints the root and the first words.
// Given one of those words too, it prints all under it.
const scriptFile = "commands.py"

// readPython is the source for a Python program whose help is too slow to read page by page. The pack's script
// loads the program's parsers. It has no summaries, so without exact only the first words are read.
func (s *source) readPython(ctx context.Context, exact bool) (*command, error) {
	script, err := s.prepareScript()
	if err != nil {
		return nil, err
	}
	root := &command{}
	if err := addPrinted(ctx, root, script); err != nil || !exact {
		return root, err
	}
	return root, each(ctx, root.children, func(ctx context.Context, top *command) error {
		if top.is != nil {
			return nil
		}
		s.progress("reading %s", top)
		return addPrinted(ctx, top, script)
	})
}

// prepareScript returns the run of the script. It sees nothing of the user's, and may write only the scratch folder.
func (s *source) prepareScript() (c exec.Command, err error) {
	program, err := filepath.EvalSymlinks(s.Program)
	if err != nil {
		return c, err
	}
	python, err := s.findPython(filepath.Dir(program))
	if err != nil {
		return c, err
	}
	folder := s.holder(scriptFile)
	if folder == nil {
		return c, fmt.Errorf("the style %s needs the file %s", stylePython, scriptFile)
	}
	text, err := fs.ReadFile(folder, scriptFile)
	if err != nil {
		return c, err
	}
	script := filepath.Join(s.scratch, scriptFile)
	c = exec.Command{
		Path: python, Args: []string{"-I", script, program}, Dir: s.scratch,
		Sandbox: &exec.Sandbox{Writable: []string{s.scratch}},
	}
	for _, name := range []string{"HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TEMP"} {
		c.Env = append(c.Env, name+"="+s.scratch)
	}
	c.Env = append(c.Env, "SYSTEMROOT="+os.Getenv("SYSTEMROOT"))
	return c, os.WriteFile(script, text, 0o600)
}

// findPython returns the first of the recipe's interpreters that exists.
func (s *source) findPython(programs string) (string, error) {
	for _, path := range s.Python {
		if !filepath.IsAbs(path) {
			path = filepath.Join(programs, path)
		}
		if _, err := os.Stat(path); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("found no Python from %s (looked for %s)", programs, strings.Join(s.Python, ", "))
}

// addPrinted adds to a command what the script prints about it, and touches no other.
func addPrinted(ctx context.Context, top *command, script exec.Command) error {
	var stdout, stderr bytes.Buffer
	script.Args, script.Stdout, script.Stderr = slices.Concat(script.Args, top.path), &stdout, &stderr
	name := strings.TrimSpace(scriptFile + " " + top.String())
	result, err := exec.Run(ctx, script)
	if err != nil {
		return err
	}
	if result.ExitCode != 0 {
		return fmt.Errorf("%s ended with exit code %d: %s", name, result.ExitCode, strings.TrimSpace(stderr.String()))
	}
	lines, err := policy.ParseTable(name, stdout.String())
	for _, line := range lines {
		if !policy.Match(top.String()+" **", line.Path) {
			return fmt.Errorf("%s printed the command %s", name, line.Name())
		}
		c := top.reach(line.Path[len(top.path):]...)
		c.is = line.Is
		for _, o := range line.Options {
			c.add(option{names: o.Names, arity: o.Arity, inherited: o.Inherited})
		}
	}
	return err
}
