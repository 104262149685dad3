package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

func showCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "show CALL",
		Short: "Print one change whole: who made it, where, what it changed and whether it can be undone",
		Args:  cobra.ExactArgs(1),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON object")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		change, err := findChange(cmd, args[0])
		switch {
		case err != nil:
			return err
		case asJSON:
			return render.Print(cmd.OutOrStdout(), change)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), changeText(change))
		return err
	}
	return cmd
}

func changeText(c ledger.Change) string {
	var text strings.Builder
	field := func(name string, values ...string) {
		for _, value := range values {
			if value != "" {
				fmt.Fprintf(&text, "%-10s%s\n", name, policy.Visible(value))
				name = ""
			}
		}
	}
	field("call", c.Call)
	field("kind", c.Kind)
	field("command", commandOf(c.Record))
	field("input", c.Input)
	field("intent", c.Intent)
	field("target", targetOf(c.Record))
	field("folder", c.Dir)
	field("time", c.Time.Local().Format(time.DateTime))
	field("user", c.User)
	field("session", c.Session)
	field("client", c.Client)
	field("role", c.Role)
	field("approval", strings.TrimSpace(c.Approval+" "+cmp.Or(c.Request, c.Grant)))
	field("outcome", outcomeOf(c), c.Message)
	field("preview", c.Preview...)
	field("undoes", c.Undoes)
	field("undone by", strings.Join(c.UndoneBy, ", "))
	if why := c.WhyFinal(); why != "" {
		field("undo", "none: "+why)
	} else {
		field("undo", "cligate undo "+c.Call)
	}
	return text.String()
}

func outcomeOf(c ledger.Change) string {
	switch {
	case c.Ended.IsZero():
		return "unknown: its end is not recorded"
	case c.ExitCode == nil:
		return c.Code
	case c.TimedOut:
		return fmt.Sprintf("timed out after %d ms", c.Millis)
	}
	return fmt.Sprintf("exit %d after %d ms", *c.ExitCode, c.Millis)
}

func commandOf(r ledger.Record) string {
	return strings.TrimSpace(policy.Quote(r.Env...) + " " + r.CLI + " " + cmp.Or(policy.Quote(r.Argv...), r.Command))
}

func targetOf(r ledger.Record) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(r.Target)) {
		pairs = append(pairs, name+"="+r.Target[name])
	}
	return strings.Join(pairs, " ")
}

// auditLine is a record on one line.
func auditLine(e ledger.Entry) string {
	what := commandOf(e.Record)
	if e.CLI == "" {
		what = e.Message
	}
	if len(e.Target) > 0 {
		what += "  on " + targetOf(e.Record)
	}
	notes := []string{e.Code, e.Approval, e.Grant}
	if e.ExitCode != nil {
		notes = append(notes, fmt.Sprint("exit ", *e.ExitCode))
	}
	if notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" }); len(notes) > 0 {
		what += "  [" + strings.Join(notes, ", ") + "]"
	}
	if e.Event == ledger.Started || e.Event == ledger.Finished {
		what += "  " + cmp.Or(e.Kind, "call") + " " + e.Call
	}
	if e.Undoes != "" {
		what += ", undoes " + e.Undoes
	}
	if e.Reverse != nil {
		what += ", has a reverse"
	}
	return policy.Visible(fmt.Sprintf("%s  %-8s  %s  %s", e.Time.Local().Format(time.DateTime), e.Event, e.User, what)) + "\n"
}
