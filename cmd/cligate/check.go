package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/internal/render"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/policy"
)

const maxCheckLine = 2 << 20 // well above the longest argv that the gate takes, even with every byte escaped

func checkCommand() *cobra.Command {
	c := &checker{workspaces: map[string]*workspace.Workspace{}}
	var stdin bool
	cmd := &cobra.Command{
		Use:     "check [--build-fence] {CLI ARG... | --stdin}",
		Short:   "Print the verdict on a command, without running it",
		Example: "  cligate check kubectl delete pod web\n" + `  echo '{"cli":"git","argv":["push"]}' | cligate check --stdin`,
		RunE: func(cmd *cobra.Command, args []string) error {
			defer c.close()
			if stdin != (len(args) == 0) {
				return errors.New("give either a CLI and its arguments, or --stdin")
			} else if stdin {
				return c.stream(cmd.InOrStdin(), cmd.OutOrStdout())
			}
			decision, err := c.check(args[0], args[1:])
			if err != nil {
				return err
			}
			return render.Print(cmd.OutOrStdout(), decision)
		},
	}
	cmd.Flags().SetInterspersed(false)
	cmd.Flags().BoolVar(&c.options.BuildFence, "build-fence", false, "judge as a server with --build-fence does")
	cmd.Flags().BoolVar(&stdin, "stdin", false, `read {"cli","argv"} a line, and print one verdict a line`)
	return cmd
}

type checker struct {
	options    launch.Options
	workspaces map[string]*workspace.Workspace // one for each CLI, as a server for that one would have
}

func (c *checker) check(cli string, argv []string) (policy.Decision, error) {
	if c.workspaces[cli] == nil {
		w, err := shipped(c.options).Workspace(cli)
		if err != nil {
			return policy.Decision{}, err
		}
		c.workspaces[cli] = w
	}
	w := c.workspaces[cli]
	if len(argv) > 0 && argv[0] == cli { // as run does
		argv = argv[1:]
	}
	return w.Check(w.CLIs[0], argv)
}

func (c *checker) close() {
	for _, w := range c.workspaces {
		w.Close()
	}
}

// stream answers every line with one line. A bad one gets a refusal, and the exit code is then 1.
func (c *checker) stream(in io.Reader, out io.Writer) (failed error) {
	lines := bufio.NewReaderSize(in, maxCheckLine)
	for number := 1; ; number++ {
		line, long, err := lines.ReadLine()
		for more := long; more && err == nil; {
			_, more, err = lines.ReadLine()
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("cannot read the input: %w", err)
		} else if err != nil && !long {
			return failed
		}
		if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) == 0 && !long {
			continue
		}
		var decision policy.Decision
		if long {
			err = fmt.Errorf("it is longer than %d MB", maxCheckLine>>20)
		} else {
			decision, err = c.checkLine(line)
		}
		if err == nil {
			err = render.Print(out, decision)
		} else {
			failed = exitCode(1)
			err = render.Print(out, refusal.New(refusal.InvalidInput, fmt.Sprintf("line %d: %v", number, err)).
				WithFix(`Give one object a line, such as {"cli": "git", "argv": ["status"]}.`))
		}
		if err != nil {
			return err
		}
	}
}

func (c *checker) checkLine(line []byte) (policy.Decision, error) {
	var call struct {
		CLI  string
		Argv []*string // so that null does not pass for ""
	}
	err := json.Unmarshal(line, &call)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return policy.Decision{}, fmt.Errorf("it is not JSON: %w", syntax)
	} else if err != nil || call.CLI == "" || call.Argv == nil || slices.Contains(call.Argv, nil) {
		return policy.Decision{}, errors.New(`want an object with a name in "cli" and a list of strings in "argv"`)
	}
	argv := make([]string, len(call.Argv))
	for i, arg := range call.Argv {
		argv[i] = *arg
	}
	return c.check(call.CLI, argv)
}
