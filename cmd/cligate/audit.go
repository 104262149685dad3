package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

func auditCommand() *cobra.Command {
	var f ledger.Filter
	var since, until string
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "audit",
		Short:   "Show or export what was decided and done",
		Example: "  cligate audit\n  cligate audit --event refused --since 24h\n  cligate audit --json > ledger.jsonl",
		Args:    cobra.NoArgs,
	}
	flags := cmd.Flags()
	flags.StringVar(&since, "since", "", "from this `TIME`: a date, an RFC 3339 time, or an age such as 2h or 7d")
	flags.StringVar(&until, "until", "", "before this `TIME`")
	flags.StringVar(&f.Event, "event", "", fmt.Sprint("one of ", ledger.Events))
	flags.StringVar(&f.CLI, "cli", "", "only this program")
	flags.StringVar(&f.Command, "command", "", "only these command words, such as 'rollout undo'")
	flags.StringVar(&f.Verdict, "verdict", "", "only this verdict")
	flags.StringVar(&f.Code, "code", "", "only refusals with this code")
	flags.StringVar(&f.Grant, "grant", "", "only the issue, use and end of the grant with this `ID`")
	flags.StringVar(&f.User, "user", "", "only this `USER`, or USER@HOST")
	flags.IntVarP(&f.Last, "last", "n", 50, "the newest `N` records, or 0 for all; with --json the default is all")
	flags.BoolVar(&asJSON, "json", false, "print one JSON object a line")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		verdicts := []policy.Verdict{policy.ReadOnly, policy.Confirm, policy.BuildFence, policy.Never}
		err := errors.Join(parseMoment(since, &f.Since), parseMoment(until, &f.Until), oneOf("--event", f.Event, ledger.Events), oneOf("--verdict", f.Verdict, verdicts))
		if f.Last < 0 {
			return errors.New("--last cannot be negative")
		} else if err != nil {
			return err
		} else if asJSON && !flags.Changed("last") {
			f.Last = 0
		}
		return withLedger(cmd, func(books *ledger.Ledger, _ string) error {
			out, shown := bufio.NewWriter(cmd.OutOrStdout()), 0
			err := books.Search(cmd.Context(), f, func(e ledger.Entry) error {
				if shown++; asJSON {
					return render.Print(out, e)
				}
				_, err := out.WriteString(auditLine(e))
				return err
			})
			if err = cmp.Or(err, out.Flush()); shown == f.Last && !asJSON && !flags.Changed("last") {
				cmd.PrintErrf("These are the newest %d. For all, add --last 0.\n", shown)
			}
			return err
		})
	}
	cmd.AddCommand(verifyCommand())
	return cmd
}

func oneOf[T ~string](flag, value string, known []T) error {
	if value != "" && !slices.Contains(known, T(value)) {
		return fmt.Errorf("%s is one of %v, not %q", flag, known, value)
	}
	return nil
}

func parseMoment(text string, into *time.Time) error {
	if age, err := parseSpan(text); err == nil {
		*into = time.Now().Add(-age)
	}
	for _, layout := range []string{time.RFC3339, time.DateTime, time.DateOnly} {
		if moment, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			*into = moment
		}
	}
	if text != "" && into.IsZero() {
		return fmt.Errorf("%q is not a date, an RFC 3339 time, or an age such as 2h", text)
	}
	return nil
}

func auditLine(e ledger.Entry) string {
	what := e.CLI + " " + cmp.Or(policy.Quote(e.Argv...), e.Command)
	notes := []string{e.Code, e.Approval, e.Grant}
	if e.ExitCode != nil {
		notes = append(notes, fmt.Sprint("exit ", *e.ExitCode))
	}
	if e.CLI == "" {
		what = e.Message
	}
	notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" })
	if len(notes) > 0 {
		what += "  [" + strings.Join(notes, ", ") + "]"
	}
	return policy.Visible(fmt.Sprintf("%s  %-8s  %s  %s", e.Time.Local().Format(time.DateTime), e.Event, e.User, what)) + "\n"
}

func verifyCommand() *cobra.Command {
	var known string
	cmd := &cobra.Command{
		Use:   "verify",
		Short: "Check that no record, grant or budget has been changed or removed",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withLedger(cmd, func(books *ledger.Ledger, _ string) error {
				head, err := books.Verify(cmd.Context(), known)
				if err == nil {
					_, err = fmt.Fprintf(cmd.OutOrStdout(), "ok: %d records in %s\nhead: %s\n", head.Records, books, cmp.Or(head.Hash, "none"))
				}
				return err
			})
		},
	}
	cmd.Flags().StringVar(&known, "head", "", "the `HASH` that an earlier check printed, which must still be in the chain")
	return cmd
}
