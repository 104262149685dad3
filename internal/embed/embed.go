// Package embed is the face of a cobra CLI that has cligate built in. It reads the command tree and its marks as a
// live pack. The root package is its public side.
package embed

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

// Options are those of the root package, which explains them.
type Options struct {
	Credentials func() []string
	Pin         func() (map[string]string, error)
	Writable    []string
	Guides      fs.FS
	Data        guides.Data
	Subcommands bool
}

// Add gives root the subcommands, and its own check of each command line.
func Add(root *cobra.Command, o Options) {
	if root.HasParent() {
		panic("cligate: Add needs the root command")
	}
	if has(root, "mcp") {
		panic("cligate: the root already has a command named mcp")
	}
	e := &embedding{Options: o, root: root}
	e.addCommands()
	// Unlike a PersistentPreRun, no command can override this. Cobra has dealt with --help by then.
	cobra.OnInitialize(e.guard)
}

type embedding struct {
	Options
	root  *cobra.Command
	twins []string
}

// name is the root's, whose Use may be os.Args[0].
func (e *embedding) name() string { return filepath.Base(e.root.Name()) }

// live describes the CLI as a pack. With parsed, it is for a command line that cobra has already resolved.
func (e *embedding) live(parsed bool) *pack.Live {
	prefix := strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToUpper(e.name()))
	t := table{parsed: parsed}
	t.add(e.root, false)
	file := pack.File{
		Keys: pack.Keys{
			Grammar: policy.Cobra, Reads: t.reads,
			Env: map[string]string{prefix + workspace.AgentMark: "1"}, FenceEnv: map[string]string{prefix + workspace.FenceMark: "1"},
			Writable: e.Writable,
		},
	}
	if e.root.TraverseChildren {
		file.Grammar = policy.Pflag
	}
	return &pack.Live{Name: e.name(), File: file, Part: t.Part, Folder: e.Guides, Added: e.twins, Credentials: e.Credentials}
}

// launch adds the CLI itself and its pins to the flags.
func (e *embedding) launch(o launch.Options) (_ launch.Options, err error) {
	if o.Program, err = os.Executable(); err != nil {
		return o, err
	}
	live := e.live(false)
	o.Packs.Live, o.Env = live, os.Environ()
	live.Data = e.Data
	live.Data.Commands = map[string]guides.Command{} // a copy, since describe adds to it
	maps.Copy(live.Data.Commands, e.Data.Commands)
	describe(e.root, live.Data.Commands)
	if e.Pin != nil {
		pins, err := e.Pin()
		if err != nil {
			return o, err
		}
		for _, name := range slices.Sorted(maps.Keys(pins)) {
			o.Env = o.Env.With(name + "=" + pins[name])
		}
	}
	return o, nil
}

// describe gives search the summary of each command that has no other.
func describe(cmd *cobra.Command, commands map[string]guides.Command) {
	for _, child := range cmd.Commands() {
		if c := commands[pattern(child)]; c.About == "" && !child.Hidden {
			c.About = child.Short
			commands[pattern(child)] = c
		}
		describe(child, commands)
	}
}
