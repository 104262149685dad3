package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/fold"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/ledger"
	"github.com/cligate/cligate/packs"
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
			return fmt.Errorf("%w; if it is the command's own option, write --allow %s or --allow %[2]s=VALUE", err,
				unknown.GetSpecifiedName())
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
		return grantHere(cmd, args[0], r, lasts)
	}
	return cmd
}

// grantHere binds a grant to the target of the working folder, and issues it.
func grantHere(cmd *cobra.Command, cli string, r domain.GrantRequest, lasts time.Duration) error {
	dir, _ := os.Getwd() // the gate reports a folder that is gone
	configDir := policy.RealPath(environ.Env(os.Environ()).ConfigDir())
	atHome := policy.World{Workspace: policy.RealPath(dir)}.Holds(configDir)
	if atHome { // which is no workspace, and would make the home config untrusted
		empty, err := os.MkdirTemp("", "cligate-grant-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(empty) }()
		if err := os.Chdir(empty); err != nil {
			return err
		}
	}
	g, err := openToGrant(cmd, cli)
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
	}
	if atHome && terms.Dir != "" {
		return errors.New("this grant is bound to a folder; issue it in the agent's workspace")
	}
	return issue(cmd, g, terms, lasts)
}

// scopeFlags declares the flags that say which calls a grant covers.
func scopeFlags(flags *pflag.FlagSet, r *domain.GrantRequest) {
	flags.StringArrayVar(&r.Operands, "operand", nil,
		"a `GLOB` for the next operand; the last covers any further ones (default: any operands)")
	flags.BoolVar(&r.NoOperands, "no-operands", false, "cover only calls with no operand")
	flags.StringArrayVar(&r.Allow, "allow", nil, "cover an option, with any value or as `OPTION=a,b`")
	flags.StringArrayVar(&r.Max, "max", nil, "cap an option in each call, as `OPTION=N`")
	flags.StringArrayVar(&r.DailySum, "daily-sum", nil, "cap an option's sum in a day (UTC), as `OPTION=N`")
	flags.StringArrayVar(&r.Target, "target", nil, "replace a part of the present target, as `NAME=GLOB`")
	flags.BoolVar(&r.Irreversible, "irreversible", false, "cover forms that cannot be undone")
	flags.StringArrayVar(&r.Users, "user", nil,
		"let only this `LOGIN` or LOGIN@MACHINE use it; a glob (default: anyone who uses the ledger)")
	flags.StringArrayVar(&r.Groups, "group", nil, "let only those in this `GROUP` use it")
	flags.BoolVar(&r.Once, "once", false, "end it with its first use")
}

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

// openToGrant opens the gate of a CLI, or that of the runtime which the IDF_ variables name.
func openToGrant(cmd *cobra.Command, cli string) (*gate.Gate, error) {
	if cli == fold.Name {
		return fold.Open(cmd.Context(), fold.Settings{NoBootstrap: true}, launch.Options{Packs: packs.Library()}, io.Discard)
	}
	return shipped(launch.Options{}).Gate(cli)
}
