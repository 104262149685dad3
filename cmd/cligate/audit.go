package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

type auditOptions struct {
	filter             ledger.Filter
	since, until, role string
	targets            []string
	asJSON, follow     bool
}

func auditCommand() *cobra.Command {
	var o auditOptions
	cmd := &cobra.Command{
		Use:   "audit",
		Short: "Show or export what was decided and done",
		Example: "  cligate audit\n  cligate audit --changes --since 1d\n  cligate audit --event refused --since 24h\n" +
			"  cligate audit --target 'context=prod*'\n" +
			"  cligate audit --json > ledger.jsonl\n  cligate audit --follow --json --after 1200",
		Args: cobra.NoArgs,
	}
	flags, f := cmd.Flags(), &o.filter
	flags.StringVar(&o.since, "since", "", "from this `TIME`: a date, an RFC 3339 time, or an age such as 2h or 7d")
	flags.StringVar(&o.until, "until", "", "before this `TIME`")
	flags.Int64Var(&f.After, "after", 0, "only what follows the record with this `SEQ`")
	flags.StringVar(&f.Event, "event", "", fmt.Sprint("one of ", ledger.Events))
	flags.BoolVar(&f.Changes, "changes", false, "only the starts and ends of real changes: no reads, plans, diffs or refusals")
	flags.StringVar(&f.CLI, "cli", "", "only this program")
	flags.StringVar(&f.Command, "command", "", "only these command words, such as 'rollout undo'")
	flags.StringVar(&f.Verdict, "verdict", "", "only this verdict")
	flags.StringVar(&f.Code, "code", "", "only refusals with this code")
	flags.StringVar(&f.Grant, "grant", "", "only the issue, use and end of the grant with this `ID`")
	flags.StringVar(&f.User, "user", "", "only this `USER`, or USER@HOST")
	flags.StringVar(&o.role, "role", "", "only calls under the role with this `NAME`")
	flags.StringArrayVar(&o.targets, "target", nil, "only changes whose target has this part, as `NAME=GLOB`")
	flags.IntVarP(&f.Last, "last", "n", 50, "the newest `N` records, or 0 for all; with --json or --after the default is all")
	flags.BoolVar(&o.asJSON, "json", false, "print one JSON object a line")
	flags.BoolVarP(&o.follow, "follow", "f", false, "go on with new records as they come")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !flags.Changed("last") && (o.asJSON || flags.Changed("after")) {
			f.Last = 0
		}
		if err := o.complete(); err != nil {
			return err
		}
		return withLedger(cmd, func(books *ledger.Ledger, _ string) error {
			deliver(cmd.Context(), books, cmd.ErrOrStderr())
			if o.follow {
				return o.followLedger(cmd, books)
			}
			return o.list(cmd, books)
		})
	}
	cmd.AddCommand(showCommand(), verifyCommand(), pruneCommand())
	return cmd
}

// complete checks the flags, and puts those into the filter that are not there yet.
func (o *auditOptions) complete() error {
	f := &o.filter
	if f.Last < 0 || f.After < 0 {
		return errors.New("--last and --after cannot be negative")
	}
	globs := map[string][]string{}
	for _, pair := range o.targets {
		name, glob, ok := strings.Cut(pair, "=")
		if !ok || name == "" {
			return fmt.Errorf("--target is NAME=GLOB, such as 'context=prod*', not %q", pair)
		}
		if err := policy.CheckGlobs(glob); err != nil {
			return err
		}
		globs[name] = append(globs[name], glob)
	}
	if o.role != "" || len(globs) > 0 || f.Changes {
		f.Match = func(r ledger.Record) bool {
			return (o.role == "" || r.Role == o.role) && targetFits(r.Target, globs) && (!f.Changes || r.Kind != ledger.KindPlan)
		}
	}
	verdicts := []policy.Verdict{policy.ReadOnly, policy.Confirm, policy.BuildFence, policy.Never}
	return errors.Join(parseMoment(o.since, &f.Since), parseMoment(o.until, &f.Until), oneOf("--event", f.Event, ledger.Events),
		oneOf("--verdict", f.Verdict, verdicts))
}

func targetFits(target map[string]string, globs map[string][]string) bool {
	for name := range globs {
		if value, has := target[name]; !has || !policy.Fits(value, globs[name]...) {
			return false
		}
	}
	return true
}

func (o *auditOptions) list(cmd *cobra.Command, books *ledger.Ledger) error {
	out, shown := bufio.NewWriter(cmd.OutOrStdout()), 0
	err := books.Search(cmd.Context(), o.filter, func(e ledger.Entry) error {
		shown++
		return o.print(out, e)
	})
	err = cmp.Or(err, out.Flush())
	if shown > 0 && shown == o.filter.Last && !cmd.Flags().Changed("last") {
		cmd.PrintErrf("These are the newest %d. For all, add --last 0.\n", shown)
	}
	return err
}

// followLedger writes each line by itself, so that a collector gets whole ones. A signal ends it even if nobody reads.
func (o *auditOptions) followLedger(cmd *cobra.Command, books *ledger.Ledger) error {
	ctx, ended := cmd.Context(), make(chan error, 1)
	go func() {
		ended <- books.Follow(ctx, o.filter, func(e ledger.Entry) error { return o.print(cmd.OutOrStdout(), e) })
	}()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-ended:
		return err
	case <-time.After(time.Second):
		return nil
	}
}

func (o *auditOptions) print(out io.Writer, e ledger.Entry) error {
	if o.asJSON {
		return render.Print(out, e)
	}
	_, err := io.WriteString(out, auditLine(e))
	return err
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
