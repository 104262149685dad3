package main

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/domain"
	"github.com/cligate/cligate/internal/gate"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

func checkCommand() *cobra.Command {
	c := &checker{
		options:    launch.Options{Everything: true},
		workspaces: map[string]*workspace.Workspace{},
		rulers:     map[string]gate.Ruler{},
	}
	var stdin bool
	var text string
	cmd := &cobra.Command{
		Use:     "check [flags] {CLI ARG... | --line TEXT | --stdin}",
		Short:   "Print the verdict on a command or a shell line, without running it",
		Example: "  cligate check kubectl delete pod web\n" + `  echo '{"cli":"git","argv":["push"]}' | cligate check --stdin`,
		RunE: func(cmd *cobra.Command, args []string) error {
			defer c.close()
			var verdict json.RawMessage
			var err error
			switch isLine := cmd.Flags().Changed("line"); {
			case stdin && !isLine && len(args) == 0:
				return c.stream(cmd.InOrStdin(), cmd.OutOrStdout())
			case isLine && !stdin && len(args) == 0:
				verdict, err = c.checkLine(text)
			case !isLine && !stdin && len(args) > 0:
				verdict, err = c.check(args[0], args[1:])
			default:
				err = errors.New("give either a CLI and its arguments, or --line, or --stdin")
			}
			if err != nil {
				return err
			}
			return render.Print(cmd.OutOrStdout(), verdict)
		},
	}
	cmd.Flags().SetInterspersed(false)
	cmd.Flags().BoolVar(&c.options.BuildFence, "build-fence", false, "judge as a server with --build-fence does")
	cmd.Flags().StringVar(&c.options.Role, "role", "", "judge as a server with the role `NAME` does; what it refuses is never")
	cmd.Flags().BoolVar(&stdin, "stdin", false, `read {"cli","argv"} or {"line"} a line, and print one verdict a line`)
	cmd.Flags().StringVar(&text, "line", "", "judge a whole shell line, given as one `TEXT`")
	return cmd
}

type checker struct {
	options    launch.Options
	workspaces map[string]*workspace.Workspace // one for each CLI, as a server for that one would have
	rulers     map[string]gate.Ruler
}

// open returns the workspace of a CLI, or for "" the one that judges lines.
func (c *checker) open(cli string) (*workspace.Workspace, error) {
	if w := c.workspaces[cli]; w != nil {
		return w, nil
	}
	var clis []string
	if cli != "" {
		clis = []string{cli}
	}
	w, err := shipped(c.options).Workspace(clis...)
	if err != nil {
		return nil, err
	}
	c.workspaces[cli] = w
	return w, nil
}

// ruler is nil if there is neither a role nor a ceiling.
func (c *checker) ruler(cli string) (gate.Ruler, error) {
	w, err := c.open(cli)
	if err == nil && c.rulers[cli] == nil && c.hasRoles(w) {
		c.rulers[cli], err = gate.RulerFor(w, c.options.Role)
	}
	return c.rulers[cli], err
}

func (c *checker) hasRoles(w *workspace.Workspace) bool {
	return c.options.Role != "" || w.Catalog.System != nil && w.Catalog.System.Role != ""
}

func (c *checker) check(cli string, argv []string) (json.RawMessage, error) {
	w, err := c.open(cli)
	if err != nil || cli == "" {
		return nil, cmp.Or(err, errors.New("the CLI's name is empty"))
	}
	if len(argv) > 0 && argv[0] == cli && !w.CLIs[0].Tool { // as run does
		argv = argv[1:]
	}
	if _, err := c.ruler(cli); err != nil { // a mistyped role is an error whatever the verdict
		return nil, err
	}
	d, err := w.Check(w.CLIs[0], argv)
	if err != nil {
		return nil, err
	}
	v := verdict{Verdict: d.Verdict, Command: d.Command, Reasons: d.Reasons, Irreversible: d.Irreversible, Fix: d.Fix}
	v.citeRules(d)
	err = c.applyRoles(&v, workspace.Command{Argv: append([]string{cli}, argv...)}, d.Verdict != policy.ReadOnly)
	return render.JSON(v), err
}

func (c *checker) checkLine(text string) (json.RawMessage, error) {
	w, err := c.open("")
	if err != nil {
		return nil, err
	}
	if _, err := c.ruler(""); err != nil {
		return nil, err
	}
	plan, err := w.JudgeText(text, "")
	if err != nil {
		return nil, err
	}
	v := verdict{Verdict: plan.Verdict, Command: plan.Command, Reasons: plan.Reasons, Irreversible: plan.Irreversible, Fix: plan.Fix}
	for _, step := range plan.Steps {
		if step.Plan == nil {
			continue
		}
		if step.Plan.Verdict == v.Verdict && v.Run != domain.Refuse {
			v.citeRules(step.Plan.Decision)
		}
		if c.hasRoles(w) {
			if err := c.applyRoles(&v, step.Plan.Given, step.Plan.IsChange()); err != nil {
				return nil, err
			}
		}
	}
	return render.JSON(v), nil
}

func (c *checker) close() {
	for _, w := range c.workspaces {
		w.Close()
	}
}
