package generate

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
)

// A source is an installed program and the recipe for reading it.
type source struct {
	Options
	recipe
	guessed  bool // nobody has said that its commands print help when asked
	exact    bool // a table is wanted, and not only summaries
	question question
	scratch  string
	mu       sync.Mutex // Progress is called by one goroutine at a time
}

// read returns the installed program's commands. Without exact, arities are as its help pages show them.
func (s *source) read(ctx context.Context, exact bool) (root *command, err error) {
	if s.scratch, err = os.MkdirTemp(s.Scratch, "cligate-generate-"); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(s.scratch)) }()
	s.exact = exact
	if err := s.prepare(ctx); err != nil {
		return nil, err
	}
	switch s.Style {
	case styleIndex:
		root, err = s.readIndex(ctx)
	case stylePython:
		root, err = s.readPython(ctx, exact)
	case styleParseopt:
		root, err = s.readParseopt(ctx)
	default:
		root, err = s.readHelp(ctx)
		if err == nil && exact && s.Style != styleHelp {
			err = s.probe(ctx, root)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", s.CLI, err)
	}
	if len(root.children) == 0 && len(root.options) == 0 {
		return nil, s.nothingFound()
	}
	return root, nil
}

// An empty table in place of a reviewed one would lose the reviews.
func (s *source) nothingFound() error {
	return fmt.Errorf("found no commands and no options in what %s printed; %s can say how to ask for its help", s.CLI, recipeFile)
}

// prepare runs the recipe's setup, and works out the style if the recipe names none.
func (s *source) prepare(ctx context.Context) error {
	if s.Setup != nil {
		output, exit, err := s.Run(ctx, s.expand(s.Setup)...)
		if err != nil {
			return err
		}
		if exit != 0 {
			return fmt.Errorf("%s: setup ended with exit code %d: %s", recipeFile, exit, strings.TrimSpace(output))
		}
	}
	if s.Style != "" {
		return nil
	}
	// A probe runs real commands, and is safe only where a decoy is known to stop them.
	output, err := s.ask(ctx, s.Help, decoy+"0")
	s.Style, s.guessed = styleHelp, true
	if strings.Contains(strings.ToLower(output), "unknown flag: "+decoy+"0") {
		s.Style, s.guessed = styleCobra, false
	}
	return err
}

// ask returns what the program prints. Many exit with a failure after showing help, so the code is ignored.
func (s *source) ask(ctx context.Context, args ...string) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	output, _, err := s.Run(ctx, append(s.expand(s.Prefix), args...)...)
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", s.CLI, strings.Join(args, " "), err)
	}
	return plain(output), nil
}

func (s *source) expand(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		args[i] = strings.ReplaceAll(arg, "{scratch}", s.scratch)
	}
	return args
}

// version returns the installed version, or "" if the program does not say.
func (s *source) version(ctx context.Context, root *command) (string, error) {
	args := s.Version
	if args == nil {
		if s.guessed && len(root.children) == 0 && !strings.Contains(root.page, "-version") {
			return "", nil // it might ignore the option, and do its work
		}
		args = []string{"--version"}
		if root.option("--version") == nil && root.find("version") != nil && s.Style == styleCobra {
			args = []string{"version"}
		}
	}
	output, exit, err := s.Run(ctx, args...)
	if exit != 0 {
		return "", err
	}
	return re(`\d+(\.\d+)+`).FindString(output), err
}

func (s *source) progress(format string, args ...any) {
	if s.Progress != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.Progress(fmt.Sprintf(format, args...))
	}
}
