package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

func undoCommand() *cobra.Command {
	var onlyPrint bool
	cmd := &cobra.Command{
		Use:   "undo CALL",
		Short: "Take a recorded change back",
		Long: "Show the reverse of a recorded change, ask, and run it through the gate. " +
			"CALL is in the change's result, and in `cligate audit`.\n" +
			"It refuses if someone has changed the same thing since, if the target is another, or if there is no reverse.",
		Example: "  cligate audit --changes\n  cligate undo 7KQ2M4XW9TBD --print\n  cligate undo 7KQ2M4XW9TBD",
		Args:    cobra.ExactArgs(1),
	}
	cmd.Flags().BoolVar(&onlyPrint, "print", false, "only print the reverse")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		change, err := findChange(cmd, args[0])
		if err != nil {
			return err
		}
		if why := change.WhyFinal(); why != "" {
			return fmt.Errorf("%s cannot be undone: %s", change.Call, policy.Visible(why))
		}
		g, err := shipped(launch.Options{Dir: nearestFolder(change.Reverse.From), Client: "undo"}).Gate(change.CLI)
		if err != nil {
			return err
		}
		defer g.Close()
		defer context.AfterFunc(cmd.Context(), g.Workspace.Stop)()
		reversal, err := g.Reverse(cmd.Context(), change)
		if err != nil {
			return err
		}
		text := reversalText(g.Workspace, reversal)
		if onlyPrint {
			_, err := io.WriteString(cmd.OutOrStdout(), text)
			return err
		}
		return undo(cmd, g, reversal, text)
	}
	return cmd
}

func undo(cmd *cobra.Command, g *gate.Gate, reversal *gate.Reversal, text string) error {
	call := reversal.Change.Call
	if !isPerson() {
		return fmt.Errorf("only a person can undo a change: run this yourself, in a terminal. `cligate undo %s --print` shows the reverse",
			call)
	}
	if !confirm(cmd, text+"Undo it?") {
		return errors.New("nothing was undone")
	}
	var calls []string
	err := g.Undo(cmd.Context(), reversal, func(r *gate.Result) {
		for line := range strings.Lines(r.Text() + r.Stderr) {
			cmd.PrintErrln(policy.Visible(strings.TrimRight(line, "\r\n")))
		}
		calls = append(calls, strings.Fields(r.Call)...)
	})
	if err == nil {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Undone %s, and recorded as %s.\n", call, strings.Join(calls, ", "))
	}
	return err
}

// nearestFolder stands in for a folder that has gone. If that leads elsewhere, the target shows it.
func nearestFolder(dir string) string {
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			break
		}
	}
	return dir
}

// reversalText is for a person to read, and for a shell or `run` to take as it stands.
func reversalText(w *workspace.Workspace, r *gate.Reversal) string {
	var text strings.Builder
	comment := func(line string) { text.WriteString("# " + policy.Visible(line) + "\n") }
	ranAt := r.Change.Time.Local().Format(time.DateTime)
	comment(fmt.Sprintf("The reverse of %s, which ran at %s: %s", r.Change.Call, ranAt, commandOf(r.Change.Record)))
	where := "In " + w.Dir
	if len(r.Change.Target) > 0 {
		where = "Target: " + targetOf(r.Change.Record) + ". " + where
	}
	comment(where)
	for _, line := range r.Lines {
		comment(line)
	}
	for _, step := range r.Steps {
		text.WriteString(w.Redactor().String(shellText(step)))
	}
	if len(r.Private) > 0 {
		text.WriteString(policy.Quote(append([]string{"chmod", "go-rwx"}, r.Private...)...) + "\n")
	}
	return text.String()
}

func shellText(c workspace.Command) string {
	var line string
	for _, pair := range c.Env {
		name, value, _ := strings.Cut(pair, "=")
		line += name + "=" + policy.Quote(value) + " "
	}
	line += policy.Quote(c.Argv...)
	if c.Stdin == nil {
		return line + "\n"
	}
	lines := strings.Split(strings.TrimSuffix(*c.Stdin, "\n"), "\n")
	if slices.Contains(lines, "EOF") || slices.ContainsFunc(lines, func(line string) bool { return policy.Visible(line) != line }) {
		return "printf %s " + policy.Quote(*c.Stdin) + " | " + line + "\n"
	}
	return line + " <<'EOF'\n" + strings.Join(lines, "\n") + "\nEOF\n"
}
