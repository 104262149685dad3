package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // here, so that a program which embeds the gate does not link it
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/policy"
)

func grantCommand() *cobra.Command {
	var r domain.GrantRequest
	cmd := &cobra.Command{
		Use:   "grant CLI [COMMAND...]",
		Short: "Let an agent run one command unasked, within limits and for a while",
		Long: "Let an agent run one command unasked, within limits and for a while. You confirm it at a terminal.\n" +
			"It is bound to the present target. Only a server with --preapproved, or a role that needs grants, honours it.",
		Example: "  cligate grant kubectl scale --operand deployment/web --max replicas=5 --for 8h\n" +
			"  cligate grant gh pr merge --allow squash --daily-calls 3",
		Args: cobra.MinimumNArgs(1),
	}
	flags := cmd.Flags()
	scopeFlags(flags, &r)
	calls := flags.Uint64("daily-calls", 0, "cap the calls in a day (UTC) at `N`")
	life := flags.String("for", "1h", "how long it lasts, such as 30m or 7d")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			return fmt.Errorf("%w; if it is the command's own option, write --allow %s or --allow %[2]s=VALUE", err, unknown.GetSpecifiedName())
		}
		return err
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 1 { // a program such as psql has no commands
			r.Words = append(strings.Fields(args[1]), args[2:]...)
		}
		if flags.Changed("daily-calls") {
			r.DailyCalls = calls
		}
		lasts, err := parseSpan(*life)
		if err != nil {
			return fmt.Errorf("--for: %w", err)
		}
		dir, _ := os.Getwd() // the gate reports a folder that is gone
		atHome := policy.World{Workspace: policy.RealPath(dir)}.Holds(policy.RealPath(environ.Env(os.Environ()).ConfigDir()))
		if atHome { // which is no workspace, and would make the home config untrusted
			empty, err := os.MkdirTemp("", "cligate-grant-")
			defer func() { _ = os.RemoveAll(empty) }()
			if err := cmp.Or(err, os.Chdir(empty)); err != nil {
				return err
			}
		}
		g, err := openToGrant(cmd, args[0])
		if err != nil {
			return err
		}
		defer g.Close()
		if g.Ledger == nil {
			return errLedgerOff
		}
		terms, err := g.Declared(g.Workspace.CLIs[0]).Terms(r)
		if err != nil {
			return err
		} else if atHome && terms.Dir != "" {
			return errors.New("this grant is bound to a folder; issue it in the agent's workspace")
		}
		return issue(cmd, g, terms, lasts)
	}
	return cmd
}

// scopeFlags declares the flags that say which calls a grant covers.
func scopeFlags(flags *pflag.FlagSet, r *domain.GrantRequest) {
	flags.StringArrayVar(&r.Operands, "operand", nil, "a `GLOB` for the next operand; the last covers any further ones (default: any operands)")
	flags.BoolVar(&r.NoOperands, "no-operands", false, "cover only calls with no operand")
	flags.StringArrayVar(&r.Allow, "allow", nil, "cover an option, with any value or as `OPTION=a,b`")
	flags.StringArrayVar(&r.Max, "max", nil, "cap an option in each call, as `OPTION=N`")
	flags.StringArrayVar(&r.DailySum, "daily-sum", nil, "cap an option's sum in a day (UTC), as `OPTION=N`")
	flags.StringArrayVar(&r.Target, "target", nil, "replace a part of the present target, as `NAME=GLOB`")
	flags.BoolVar(&r.Irreversible, "irreversible", false, "cover forms that cannot be undone")
	flags.StringArrayVar(&r.Users, "user", nil, "let only this `LOGIN` or LOGIN@MACHINE use it; a glob (default: anyone who uses the ledger)")
	flags.StringArrayVar(&r.Groups, "group", nil, "let only those in this `GROUP` use it")
	flags.BoolVar(&r.Once, "once", false, "end it with its first use")
}

var errLedgerOff = errors.New("the ledger is off in the home config")

func issue(cmd *cobra.Command, g *gate.Gate, terms ledger.Terms, lasts time.Duration) error {
	summary := describe(terms, "expires: in "+lasts.String())
	if g.Workspace.Redactor().String(summary) != summary {
		return errors.New("the grant would store a credential in the ledger; put a * in its place")
	}
	if !isPerson() {
		return errors.New("only a person can issue a grant: run this yourself, in a terminal")
	}
	if err := g.Ledger.Ready(cmd.Context()); err != nil {
		return err
	}
	if !confirm(cmd, "An agent may then run this without asking:\n"+summary+"Issue this grant?") {
		return errors.New("no grant was issued")
	}
	now := g.Ledger.Now().UTC()
	terms.By, terms.Issued, terms.Expires = g.Workspace.Catalog.Who(), now, now.Add(lasts)
	id, err := g.Ledger.Issue(cmd.Context(), terms)
	if err == nil {
		_, err = fmt.Fprintf(cmd.OutOrStdout(), "Granted %s. End it early with: cligate revoke %[1]s\n", id)
	}
	return err
}

func describe(terms ledger.Terms, more ...string) (text string) {
	for _, line := range append(domain.Describe(terms), more...) {
		text += "  " + policy.Visible(line) + "\n"
	}
	return text
}

// parseSpan reads a duration, which may also be in days.
func parseSpan(text string) (time.Duration, error) {
	span, err := time.ParseDuration(text)
	if days, ok := strings.CutSuffix(text, "d"); ok {
		var n uint64
		n, err = strconv.ParseUint(days, 10, 16)
		span = time.Duration(n) * 24 * time.Hour
	}
	if err != nil || span <= 0 {
		return 0, fmt.Errorf("%q is not a time above zero, such as 30m, 8h or 7d", text)
	}
	return span, nil
}

// asPerson hands over the ledger, and the person at this machine.
func asPerson(cmd *cobra.Command, do func(*ledger.Ledger, ledger.Person) error) error {
	return withCatalog(func(catalog *pack.Catalog) error {
		books, err := catalog.Ledger(false)
		if books == nil {
			return cmp.Or(err, errLedgerOff)
		}
		books.Warn = func(err error) { cmd.PrintErrln("cligate:", err) }
		return cmp.Or(do(books, catalog.Local()), books.Close(cmd.Context()))
	})
}

// withLedger hands over the ledger, and the name under which this person acts in it.
func withLedger(cmd *cobra.Command, do func(books *ledger.Ledger, who string) error) error {
	return asPerson(cmd, func(books *ledger.Ledger, p ledger.Person) error { return do(books, p.Name) })
}

func grantsCommand() *cobra.Command {
	var all, asJSON bool
	cmd := &cobra.Command{
		Use:   "grants",
		Short: "List the grants in force, and what is left of them today",
		Args:  cobra.NoArgs,
	}
	cmd.Flags().BoolVar(&all, "all", false, "list expired and revoked ones too")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON array")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return withLedger(cmd, func(books *ledger.Ledger, _ string) error {
			grants, err := books.Grants(cmd.Context(), time.Unix(0, 0))
			if err != nil {
				return err
			}
			if grants = slices.DeleteFunc(grants, func(g ledger.Grant) bool { return !all && g.Status != ledger.Active }); asJSON {
				return render.Print(cmd.OutOrStdout(), grants)
			} else if len(grants) == 0 {
				cmd.PrintErrln("No grants.")
			}
			var text strings.Builder
			for _, grant := range grants {
				more := []string{"expires: " + grant.Expires.Local().Format(time.DateTime), "by: " + grant.By}
				if len(grant.Left) > 0 {
					more = append(more, "left today: "+grant.Left.String())
				}
				text.WriteString(grant.ID + " (" + grant.Status + ")\n" + describe(grant.Terms, more...))
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), text.String())
			return err
		})
	}
	return cmd
}

func revokeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "revoke ID",
		Short: "End a grant now",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withLedger(cmd, func(books *ledger.Ledger, who string) error {
				if err := books.Revoke(cmd.Context(), strings.ToLower(args[0]), who); err != nil {
					return err
				}
				_, err := fmt.Fprintf(cmd.OutOrStdout(), "Revoked %s.\n", args[0])
				return err
			})
		},
	}
}
