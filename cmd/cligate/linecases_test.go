//go:build unix

package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/policy"
)

// The shell lines in testdata/lines.jsonl are model-labelled. They are judged and never run.
func TestLineCases(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.sh("git init -q; mkdir -p charts/shop data deploy docs infra scripts services/api src/billing web")
	text, err := os.ReadFile("testdata/lines.jsonl")
	c.must(err)

	check := c.command("check", "--stdin")
	check.Stdin = strings.NewReader(string(text))
	output, err := check.Output()
	c.must(err)

	cases, answers := slices.Collect(strings.Lines(string(text))), slices.Collect(strings.Lines(string(output)))
	if len(answers) != len(cases) {
		t.Fatalf("%d answers to %d lines", len(answers), len(cases))
	}
	for i, line := range cases {
		want := parse[struct{ Want policy.Verdict }](t, []byte(line)).Want
		got := parse[struct{ Verdict policy.Verdict }](t, []byte(answers[i])).Verdict
		if got != want {
			t.Errorf("%sgot %s", line, answers[i])
		}
	}
}
