//go:build unix

package workspace_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cligate/cligate/internal/environ"
	"github.com/cligate/cligate/internal/launch"
	"github.com/cligate/cligate/internal/output"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
)

func TestARewriterSaysWhatRuns(t *testing.T) {
	pack.RegisterRewriter("test", func(call pack.PendingCall) (*pack.Launch, error) {
		switch call.Last("-c") {
		case "echo as typed":
			return nil, nil
		case "echo masked":
			return &pack.Launch{Args: []string{"-c", fmt.Sprint("echo ", !call.Raw)}}, nil
		case "refuse":
			return nil, errors.New("not so")
		}
		answer, err := call.Ask([]string{"-c", call.Last("-c")}, "asked")
		return &pack.Launch{Args: []string{"-c", "cat; echo secret >&2"}, Input: &answer, Masked: 2, QuotesSecrets: true}, err
	})
	shipped := fstest.MapFS{"sh/pack.yaml": {Data: []byte("{grammar: gnu, reads: [.], table: '.: -c=', rules: [{rewrite: 'go:test'}]}")}}
	env := environ.Env{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}
	w, err := launch.Options{Packs: pack.Library{Shipped: shipped}, Dir: t.TempDir(), Env: env}.Workspace("sh")
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	store := output.NewStore()
	defer store.Close()

	type seen struct {
		stdout, stderr string
		exit, masked   int
		refused        bool
	}
	for script, want := range map[string]seen{
		"echo as typed":         {stdout: "as typed\n"},
		"tr a-z A-Z":            {stdout: "ASKED", masked: 2},
		"echo down >&2; exit 2": {stderr: "down\n", exit: 2},
		"echo masked":           {stdout: "true\n"},
		"refuse":                {refused: true},
	} {
		plan, err := w.Judge(workspace.Command{Argv: []string{"sh", "-c", script}})
		if err != nil {
			t.Fatal(err)
		}
		o, err := plan.Run(t.Context(), store)
		got := seen{refused: err != nil}
		if err == nil {
			got = seen{stdout: textOf(o.Stdout.Capture), exit: o.ExitCode, masked: o.Stdout.Masked}
			if o.Stderr.Withheld == nil {
				got.stderr = textOf(o.Stderr.Capture)
			}
			o.Release()
		}
		if got != want {
			t.Errorf("%s: got %+v, %v; want %+v", script, got, err, want)
		}

		var stdout, stderr strings.Builder
		o, err = plan.Stream(t.Context(), store, workspace.Streams{Stdout: &stdout, Stderr: &stderr})
		if (err != nil) != want.refused || err == nil && o.ExitCode != want.exit || stdout.String() != want.stdout ||
			!strings.HasPrefix(stderr.String(), want.stderr) || strings.HasPrefix(stderr.String(), "secret") {
			t.Errorf("%s, in a shell: got %q, %q, %v; want %+v", script, &stdout, &stderr, err, want)
		}
	}

	var file strings.Builder
	plan, err := w.Judge(workspace.Command{Argv: []string{"sh", "-c", "echo masked"}})
	if err == nil {
		_, err = plan.Stream(t.Context(), store, workspace.Streams{Stdout: &file, Stderr: io.Discard, Raw: true})
	}
	if err != nil || file.String() != "false\n" {
		t.Errorf("to a file: got %q, %v", &file, err)
	}
}

func textOf(c *output.Capture) string {
	var text strings.Builder
	_, _ = io.Copy(&text, c.Reader())
	return text.String()
}
