package tofu

import (
	"strings"
	"testing"
)

func TestDeepNestingIsAnErrorAndNoCrash(t *testing.T) {
	const depth = 300_000
	for _, step := range []string{"(", "[", "!", "-", "a?a:", `"${`} {
		if _, err := parseFile("a.tf", "a = "+strings.Repeat(step, depth)); err == nil {
			t.Errorf("%s parses", step)
		}
	}
	if _, err := parseFile("a.tf.json", strings.Repeat("[", depth)+strings.Repeat("]", depth)); err == nil {
		t.Error("the JSON parses")
	}
	if _, err := parseTemplate("a", strings.Repeat("%{if a}", depth/10)+strings.Repeat("%{endif}", depth/10)); err == nil {
		t.Error("the template parses")
	}
}

func TestALongFileParses(t *testing.T) {
	if _, err := parseFile("a.tf", strings.Repeat("locals { a = !b ? [-1] : \"${c}\" }\n", 10_000)); err != nil {
		t.Error(err)
	}
}

func TestAnErrorQuotesNothing(t *testing.T) {
	for name, text := range map[string]string{"a.tf": "a = hunter2 hunter2", "a.tf.json": `{"a": hunter2}`} {
		if _, err := parseFile(name, text); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// A string is found wherever its line stands, whatever came on the lines before it.
func FuzzWords(f *testing.F) {
	for _, seed := range []string{"", `a = "b`, `a = "${"b"`, "/* a", `{"a": "\`, "a = \"\xff\""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, before string) {
		all := words(before + "\ntoken = \"hunter2\"\n")
		if last := all[len(all)-1]; last.isName || !strings.Contains(last.text, "hunter2") {
			t.Errorf("the last word is %+v", last)
		}
	})
}
