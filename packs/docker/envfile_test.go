package docker

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain seeds the property tests. -rapid.seed and -rapid.checks on the command line still win.
func TestMain(m *testing.M) {
	_, _ = flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "2000")
	m.Run()
}

var outer = lookup(settings{"SET": {value: "s", set: true}, "EMPTY": {set: true}}.find)

// unknown stands for an error in the tables.
const unknown = "(unknown)"

var templates = map[string]string{
	"a$SET/${SET}b$NONE":     "as/sb",
	"$$SET $ $1 a$":          "$SET $ $1 a$",
	"${EMPTY:-a}|${EMPTY-b}": "a|",
	"${NONE:-a}|${NONE-b}":   "a|b",
	"${EMPTY:+a}|${EMPTY+b}": "|b",
	"${SET:+a}|${NONE+b}":    "a|",
	"${SET:?a}|${EMPTY?b}":   "s|",
	"${NONE:-${NONE:-$SET}}": "s",
	"${SET:-${NONE?a}}":      "s",
	"${NONE:-{a}}}":          "{a}}",
	"${EMPTY:?a}":            unknown,
	"${NONE:-${NONE?a}}":     unknown,
	"${SET":                  unknown,
	"${1}":                   unknown,
	"${SET:}":                unknown,
	"${SET/a/b}":             unknown,
	"${NONE:-{}}":            unknown,
	"${NONE:-a\nb}":          unknown,
}

func TestInterpolate(t *testing.T) {
	for template, want := range templates {
		got, err := interpolate(template, outer)
		if err != nil {
			got = unknown
		}
		if got != want {
			t.Errorf("%q gives %q; want %q", template, got, want)
		}
	}
}

// envFiles gives the value of X.
var envFiles = map[string]string{
	"X=a":                                    "a",
	"export  X : a b # c\r\n":                "a b",
	"X=a#b":                                  "a#b",
	"X=a\nX\nX=${X}b":                        "ab",
	"SET=mine\nX=$SET":                       "s",
	"X=$Y\nY=late":                           "",
	`X='$SET\n\''`:                           `$SET\n'`,
	`X="$SET\n\"\$SET\\\0101\09\q"`:          "s\n\"$SET\\A\\9\\q",
	"Y=\"\nX=a\n\"":                          "",
	"# it's a comment\nY='b' X=a":            "a",
	"Y=${NONE?}\nX=a":                        "a",
	"Y=${NONE?}\nX=${Y:-a}":                  unknown,
	"X='a":                                   unknown,
	"X=a\nnot a setting":                     unknown,
	"not a setting":                          "",
	"export =a\nX=$export":                   unknown,
	"X=a" + strings.Repeat("\nX=$X$X$X", 40): unknown,
}

func TestEnvFiles(t *testing.T) {
	for text, want := range envFiles {
		got := withEnvFiles(outer, text)("X")
		if got.err != nil {
			got.value = unknown
		}
		if got.value != want {
			t.Errorf("%q sets X to %q; want %q", text, got.value, want)
		}
	}
}

// Whatever a value holds, it comes back whole from between quotes, and sets nothing else.
func TestQuotedValuesComeBack(t *testing.T) {
	doubleQuoted := strings.NewReplacer(`\`, `\\`, `"`, `\"`, `$`, `\$`)
	pieces := rapid.SampledFrom([]string{"a", "n", "0", " ", "#", "\n", "\r", `"`, "'", `\`, "$", "${", "}", "SET", "Y=", "é"})
	rapid.Check(t, func(t *rapid.T) {
		value := strings.Join(rapid.SliceOf(pieces).Draw(t, "value"), "")
		written := `"` + doubleQuoted.Replace(value) + `"`
		if !strings.Contains(value, `\`) && rapid.Bool().Draw(t, "single") {
			written = "'" + strings.ReplaceAll(value, "'", `\'`) + "'"
		}
		find := withEnvFiles(outer, fmt.Sprintf("X=%s # a comment\nZ=[$X]", written))
		if find("X").value != value || find("Z").value != "["+value+"]" || find("Y") != (variable{}) {
			t.Fatalf("X=%s gives X %+v, Y %+v and Z %+v", written, find("X"), find("Y"), find("Z"))
		}
	})
}

func FuzzEnvFile(f *testing.F) {
	for text := range envFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		find := withEnvFiles(outer, text)
		if find("SET") != outer("SET") {
			t.Errorf("the file overrides the environment: %+v", find("SET"))
		}
		if x := find("X"); len(x.value) > maxValue || x != (variable{}) && !strings.Contains(text, "X") {
			t.Errorf("X is %+v", x)
		}
	})
}

func FuzzInterpolate(f *testing.F) {
	for template := range templates {
		f.Add(template)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, err := interpolate(text, outer); err == nil && len(got) > len(text) {
			t.Errorf("it grows to %q, though no value is longer than its name", got)
		}
		if got, err := interpolate(strings.ReplaceAll(text, "$", "$$"), outer); len(text) <= maxValue && (err != nil || got != text) {
			t.Errorf("escaped, it gives %q, %v", got, err)
		}
	})
}
