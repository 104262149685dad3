package policy

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// reading writes a call as OPTIONS | OPERANDS | UNKNOWN.
func reading(call *Call) string {
	var options []string
	for _, g := range call.Given {
		options = append(options, g.Option.Names[0]+"="+g.Value)
	}
	return fmt.Sprintf("%s | %s | %s", strings.Join(options, " "), strings.Join(call.Operands, " "), strings.Join(call.Unknown, " "))
}

func TestReadingsOfTextTools(t *testing.T) {
	const (
		plain = ".: --number,-n --ignore-garbage,-i --input= --file,-f= --arg=2 --color[=] -name= -l="
		forms = plain + "\n.: %form %stop --input,-i="
	)
	for _, c := range []struct {
		grammar     Grammar
		table, line string
		want        []string
	}{
		{GNU, plain, "a --num --fi b -nf=c", []string{"--number=true --file=b --number=true --file==c | a |"}},
		{GNU, plain, "-n --no-number", []string{"--number=true |  | --no-number"}},
		{GNU, plain, "--arg a -n b", []string{"--arg=a --arg=-n | b |"}},
		{GNU, plain + " %bundled", "fnl a b c", []string{"--file=a --number=true -l=b | c |"}},
		{GNU, plain + " %bundled", "-n fn", []string{"--number=true | fn |"}},
		{GNU, forms, "-n a", []string{"--number=true | a |"}},
		{GNU, forms, "a -n", []string{"--number=true | a |", " | a -n |"}},
		{GNU, forms, "-ni a", []string{"--number=true --ignore-garbage=true | a |", "--number=true --input=a |  |"}},
		{Words, plain, "a -name -n -l16 b", []string{"-name=-n -l=16 | a b |"}},
		{Words, plain, "-ni", []string{" |  | -ni"}},
		{Words, plain, "-lx", []string{" |  | -lx"}},
		{Words, plain, "-n --", []string{"--number=true |  | --"}},
	} {
		calls, err := testPolicy(t, c.grammar, c.table, "[]").readings(strings.Fields(c.line))
		var got []string
		for _, call := range calls {
			got = append(got, strings.TrimRight(reading(call), " "))
		}
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: %s is read as %q, error %v; want %q", c.grammar, c.line, got, err, c.want)
		}
	}
}

func TestTheStrictestFormWins(t *testing.T) {
	p := testPolicy(t, GNU, ".: --count,-c\n.: %form %stop", "[{when: $2, effect: writes-file}]")
	p.Reads = []string{"."}
	for line, want := range map[string]Verdict{"-c in": ReadOnly, "in -c": Confirm} {
		if d := decide(t, p, testWorld(t), line); d.Verdict != want {
			t.Errorf("%s is %s, want %s", line, d.Verdict, want)
		}
	}
}
