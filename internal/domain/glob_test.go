package domain

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/cligate/cligate/policy"
)

func TestGlobs(t *testing.T) {
	for glob, values := range map[string][2][]string{
		"bot/*": {
			{"bot/a", "bot/a/b", "bot/"},
			{"bot", "xbot/a", "+bot/a", "bot/a:main", "bot/a,main", "bot/../main", "bot/a\nmain", "BOT/a"},
		},
		"bot/**":    {{"bot/a:main"}, {"bot/../main"}},
		"*":         {{"", "a:b", "../a", "a\nb"}, {}},
		"../a":      {{"../a"}, {"../b"}},
		"{a,b?}.go": {{"a.go", "b1.go"}, {"axgo", "b.go", "a,b1.go"}},
		`a\*|é`:     {{"a*|é"}, {"ab|é", "a*", "é"}},
	} {
		for i, list := range values {
			for _, value := range list {
				if got := policy.Fits(value, glob); got != (i == 0) {
					t.Errorf("%q fits %q: %v", value, glob, got)
				}
			}
		}
	}
	if policy.CheckGlobs("{a,b") == nil {
		t.Error("an open brace passed")
	}
}

func TestOperandsFitInOrder(t *testing.T) {
	globs := []string{"origin", "bot/*"}
	for line, want := range map[string]bool{
		"origin bot/a": true, "origin bot/a bot/b": true, "": false, "origin": false, "bot/a origin": false, "origin bot/a origin": false,
	} {
		if got := fitInOrder(strings.Fields(line), globs); got != want {
			t.Errorf("%q: %v", line, got)
		}
	}
	if fitInOrder([]string{"a"}, []string{}) {
		t.Error("an operand fits no globs")
	}
}

// The `cligate grant` line of a refusal rests on this.
func TestAQuotedTextFitsOnlyItself(t *testing.T) {
	text := rapid.StringOf(rapid.SampledFrom([]rune(`ab*?{},\/.: é`)))
	rapid.Check(t, func(t *rapid.T) {
		a, b := text.Draw(t, "a"), text.Draw(t, "b")
		globs := quoteGlobs([]string{a, b})
		back, only := instanceOf(globs[0])
		fitsOnlyItself := policy.Fits(a, globs[0]) && policy.Fits(b, globs[0]) == (a == b)
		splitsBack := slices.Equal(splitGlobs(strings.Join(globs, ",")), globs)
		if !fitsOnlyItself || back != a || !only || !splitsBack {
			t.Errorf("quoted as %q", globs)
		}
	})
}
