//go:build real && linux

package e2e

import (
	"context"
	"encoding/json"
	"html"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/creack/pty"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/cligate/cligate/internal/testbed"
)

// An operator is a person who answers an agent's prompts, and undoes its changes at a terminal.
type operator struct {
	*server
	bed      *testbed.Bed
	prompt   string // the last one, without its escapes
	approves bool
	pause    func() // what happens between a prompt and its answer
}

func newOperator(t *testing.T, bed *testbed.Bed, clis ...string) *operator {
	o := &operator{bed: bed}
	cmd, input, output := start(t, bed, append([]string{"mcp"}, clis...)...)
	client := mcp.NewClient(&mcp.Implementation{Name: "e2e"}, &mcp.ClientOptions{
		ElicitationHandler: func(_ context.Context, request *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
			if o.prompt = html.UnescapeString(strings.ReplaceAll(request.Params.Message, `\`, "")); o.pause != nil {
				o.pause()
			}
			if !o.approves {
				return &mcp.ElicitResult{Action: "decline"}, nil
			}
			return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"approve": true}}, nil
		},
	})
	session, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: output, Writer: input}, nil)
	must(t, err)
	o.server = &server{t, cmd, input, session}
	return o
}

// answer runs a line that must ask. A busy machine may need over 3 s for a preview, so such a prompt is declined and asked for again.
func (o *operator) answer(line string, yes bool, meanwhile ...string) (r reply) {
	o.t.Helper()
	o.bed.Await("a preview in time", func() bool {
		late := false
		o.prompt, o.pause = "", func() {
			late = strings.Contains(o.prompt, "it took over")
			if o.approves = yes && !late; !late {
				direct(o.t, o.bed, meanwhile...)
				meanwhile = nil
			}
		}
		if r = o.run(line); o.prompt == "" {
			o.t.Fatalf("%s did not ask: %s", line, r.text)
		}
		return !late
	})
	return r
}

// shows declines a line whose prompt must have these texts in this order. One that begins with ! must be absent.
func (o *operator) shows(line string, texts ...string) {
	o.t.Helper()
	o.answer(line, false)
	rest := o.prompt
	for _, text := range texts {
		absent, negated := strings.CutPrefix(text, "!")
		var found bool
		if negated {
			found = strings.Contains(o.prompt, absent)
		} else {
			_, rest, found = strings.Cut(rest, text)
		}
		if found == negated {
			o.t.Errorf("%s: the prompt fails %q:\n%s", line, text, o.prompt)
			return
		}
	}
}

// change approves a line that must succeed, and returns its id in the ledger.
func (o *operator) change(line string) string {
	o.t.Helper()
	r := o.answer(line, true)
	if !r.OK {
		o.t.Fatalf("%s: %s\n%s", line, r.text, o.prompt)
	}
	return callOf(o.t, r)
}

func callOf(t *testing.T, r reply) string {
	t.Helper()
	var result struct{ Call string }
	must(t, json.Unmarshal([]byte(r.text), &result))
	return result.Call
}

// undo says yes at a terminal.
func (o *operator) undo(call string) (screen string, err error) {
	o.t.Helper()
	cmd := o.bed.Command(testbed.Binary(o.t), "undo", call)
	terminal, err := pty.Start(cmd)
	must(o.t, err)
	defer terminal.Close() //nolint:errcheck // the program has ended
	for chunk, asked := make([]byte, 4096), false; ; {
		n, ended := terminal.Read(chunk)
		if screen += string(chunk[:n]); ended != nil {
			return screen, cmd.Wait()
		} else if !asked && strings.Contains(screen, "[y/N]") {
			_, err = io.WriteString(terminal, "y\n")
			must(o.t, err)
			asked = true
		}
	}
}

func (o *operator) mustUndo(call string) {
	o.t.Helper()
	if screen, err := o.undo(call); err != nil {
		o.t.Fatalf("undo: %v\n%s\nafter this prompt:\n%s", err, screen, o.prompt)
	}
}

// mustRefuse checks that an undo gives this reason, and never gets as far as asking.
func (o *operator) mustRefuse(call, reason string) {
	o.t.Helper()
	if screen, err := o.undo(call); err == nil || !strings.Contains(screen, reason) || strings.Contains(screen, "[y/N]") {
		o.t.Errorf("undo was to say %q: %v\n%s", reason, err, screen)
	}
}

// mustKeepNone checks the ledger, and all else that cligate has stored in the home.
func (o *operator) mustKeepNone(secrets ...string) {
	o.t.Helper()
	files := strings.Fields(o.bed.Run("find", o.bed.Home, "-type", "f", "-path", "*cligate*"))
	if len(files) == 0 {
		o.t.Error("there is no ledger")
	}
	for _, file := range files {
		if text, _ := os.ReadFile(file); reveals(string(text), secrets) {
			o.t.Errorf("%s holds a secret", file)
		}
	}
}
