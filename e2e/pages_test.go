//go:build real && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
)

func TestRealClientsShowTheModelAllOfALongResult(t *testing.T) {
	t.Parallel()
	for name, start := range map[string]func(*testing.T, *testbed.Bed){
		"opencode": func(t *testing.T, bed *testbed.Bed) {
			bed.Write("opencode.json", "{"+openCodeModel(bed)+"}")
			bed.Run(testbed.Binary(t), "install", "opencode", "git")
			runOpenCode(t, bed)
		},
		"claude": func(t *testing.T, bed *testbed.Bed) {
			bed.Run(testbed.Binary(t), "install", "claude", "git")
			bed.Run("claude", "--print", "go", "--allowedTools", "mcp__git")
		},
	} {
		t.Run(name, func(t *testing.T) {
			bed, m := clientBed(t, "diff --exit-code")
			var text strings.Builder // under 200,000 characters, and half as long again as JSON
			for i := range 9500 {
				fmt.Fprintf(&text, "\t\t\"%d\": \"é\\\\\",\n", i)
			}
			bed.Write("new.txt", text.String())
			type page struct {
				ExitCode       *int `json:"exit_code"`
				NextOffset     int  `json:"next_offset"`
				Stdout, Output string
			}
			read := func(result string) (p page) {
				_ = json.NewDecoder(strings.NewReader(result)).Decode(&p) // what a client has cut is no page
				return p
			}
			m.follow = func(result string) object {
				if p := read(result); p.NextOffset > 0 {
					return object{"output": p.Output, "offset": p.NextOffset}
				}
				return nil
			}
			start(t, bed)

			if code := read(m.result(0)).ExitCode; code == nil || *code != 1 {
				t.Fatalf("the model did not get the exit code: %.600s", m.result(0))
			}
			seen := ""
			for step := 0; m.result(step) != ""; step++ {
				seen += read(m.result(step)).Stdout
				t.Logf("page %d has %d bytes", step, len(m.result(step)))
			}
			if want := bed.Run("git", "diff"); strings.TrimSpace(seen) != want {
				t.Errorf("the model saw %d bytes of %d", len(seen), len(want))
			}
		})
	}
}
