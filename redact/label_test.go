package redact

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

// labelCases returns the cases of testdata/labels.txt by name, marked as for expand.
func labelCases(t testing.TB) map[string]string {
	text, err := os.ReadFile("testdata/labels.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases := map[string]string{}
	for _, c := range strings.Split(string(text), "\n=== ")[1:] {
		name, marked, _ := strings.Cut(c, "\n")
		cases[name] = strings.TrimSuffix(marked, "\n") + "\n"
	}
	return cases
}

func TestLabels(t *testing.T) {
	for name, marked := range labelCases(t) {
		t.Run(name, func(t *testing.T) {
			for _, variant := range []string{marked, "\n" + marked, "\ufeff" + strings.ReplaceAll(marked, "\n", "\r\n")} {
				input, want, _ := expand(variant)
				checkLines(t, New().String(input), want)
				if t.Failed() {
					return
				}
				checkLines(t, New().String(want), want)
			}
		})
	}
}

// Whatever carries a text, its labels count, and the carrier stays whole.
func TestLabelsInsideOtherForms(t *testing.T) {
	for name, marked := range labelCases(t) {
		t.Run(name, func(t *testing.T) {
			input, want, count := expand(strings.NewReplacer("‹", "«", "›", "»").Replace(marked))
			var got string
			if err := json.Unmarshal([]byte(New().String(asJSON(input))), &got); err != nil {
				t.Fatal(err)
			}
			checkLines(t, got, want)
			for _, encoded := range []string{b64(input), wrap(b64(input), 76, "\n"), zipped(input)} {
				if masked := strings.Contains(New().String("data: "+encoded), Mask); masked != (count > 0) {
					t.Errorf("masked is %t for %.40s", masked, encoded)
				}
			}
		})
	}
}

func TestColouredLabels(t *testing.T) {
	input, want, _ := expand("\x1b[36mpassword=\x1b[0m«swordfish» \x1b[36muser=\x1b[0mann\n")
	checkLines(t, New().String(input), want)
}

func TestLabelsAcrossWindows(t *testing.T) {
	for _, marked := range []string{
		"- value: «swordfish»\n  name: DB_PASSWORD\n", `{"password":true,"existingSecret":"abc123def456"}`,
		"password: |\n" + strings.Repeat("  «0123456789abcdef»\n", 3000) + "next: 1\n",
		"user,password\n" + strings.Repeat("ann,«swordfish»\n", 40_000),
		`{"a":"` + strings.Repeat(`b: c\n`, 100_000) + `password: «swordfish»\nd: e"}`,
	} {
		input, want, _ := expand(marked)
		for _, border := range []int{window - overlap, window - overlap/2, window} {
			for _, back := range []int{0, 1, 13, 15, 24, 30} {
				before, after := strings.Repeat(".", border-back)+"\n", "\n"+strings.Repeat(".", 2*overlap)
				if got := New().String(before + input + after); got != before+want+after {
					t.Fatalf("%.30q, %d before %d: got %.80q", input, back, border, strings.Trim(got, "."))
				}
			}
		}
	}
}

func FuzzLabels(f *testing.F) {
	for _, marked := range labelCases(f) {
		input, _, _ := expand(marked)
		for piece := range slices.Chunk(strings.SplitAfter(input, "\n"), 3) {
			f.Add(strings.Join(piece, ""))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if out := New().String(text + "\n\nDB_PASSWORD=planted-1\n"); strings.HasSuffix(out, "planted-1\n") {
			t.Fatalf("%q became %q", text, out)
		}
		for _, document := range []string{text, asJSON(text)} {
			if out := New().String(document); json.Valid([]byte(document)) && !json.Valid([]byte(out)) {
				t.Fatalf("%s became %s", document, out)
			}
		}
		if out, _, err := apply([]byte(text), WellKnown()); err != nil || json.Valid([]byte(text)) && !json.Valid(bytes.TrimSpace(out)) {
			t.Fatalf("%s became %s, %v", text, out, err)
		}
	})
}

func TestShapesFitTheirTable(t *testing.T) {
	if n := len(allShapes().shapes); n > maxShapes {
		t.Errorf("%d shapes, and room for %d", n, maxShapes)
	}
}

// An output may be cut anywhere, and no reader may look past the cut.
func TestCutLabels(t *testing.T) {
	r := New()
	for _, marked := range labelCases(t) {
		input, _, _ := expand(marked)
		for i := range len(input) {
			r.String(input[max(i-maxName, 0):i])
			r.String(input[i:min(i+maxName, len(input))])
		}
	}
}
