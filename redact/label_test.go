package redact

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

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

func checkLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
	for i := range gotLines {
		if gotLines[i] != wantLines[i] {
			t.Errorf("\ngot  %s\nwant %s", gotLines[i], wantLines[i])
		}
	}
}

func TestLabels(t *testing.T) {
	for name, marked := range labelCases(t) {
		t.Run(name, func(t *testing.T) {
			for _, variant := range []string{marked, "\n" + marked, "\ufeff" + strings.ReplaceAll(marked, "\n", "\r\n")} {
				input, want, _ := expand(variant)
				if checkLines(t, New().String(input), want); t.Failed() {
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

func learnt(text string, m *Memory) *Memory {
	w := New().Writer(io.Discard)
	w.Found = m.Add
	w.drain(strings.NewReader(text))
	if _, err := Locate([]byte(text), WellKnown(), m.Add); err != nil {
		panic(err)
	}
	return m
}

func TestWhatWasMaskedStaysMasked(t *testing.T) {
	m := learnt(`DB_PASSWORD=hunter2
ADMIN_PASSWORD=swordfish
POSTGRES_PASSWORD=postgres
SHORT_PASSWORD=hello
{"token":"Vt3kQ9\"xZp4mN8s"}
    password = "incorrect"
postgres://app:s3cr3t-pw@db
---
kind: Secret
data:
  blob: `+b64("Hq8Zt2Lm5Xw9Rb4K")+`
  username: `+b64("orders-service-1")+`
  mode: `+b64("verbose")+`
  broker: `+b64("kafka-0.queue.svc:9092")+`
`, NewMemory())
	input, want, _ := expand(`«hunter2», «swordfish» and «Vt3kQ9"xZp4mN8s» «s3cr3t-pw» «Hq8Zt2Lm5Xw9Rb4K» «Hq8Zt2Lm5Xw9»... «` + b64("swordfish") + `» «` + fmt.Sprintf("%x", "hunter2") + `»
swordfishes swordfish-0 postgres hello incorrect orders-service-1 verbose kafka-0.queue.svc:9092`)
	checkLines(t, m.String(input), want)
	checkLines(t, learnt("PASSWORD=hello\nPIN_PASSWORD=4711\n", NewBriefMemory()).String("hello 4711 hello-world 14711"), Mask+" "+Mask+" hello-world 14711")
}

func TestManyValuesThatStartAlike(t *testing.T) {
	m := NewMemory()
	var text strings.Builder
	for i := range 20_000 {
		m.Add(fmt.Sprint("planted-value-", i))
		m.Add(fmt.Sprint("dummy-", i))
		fmt.Fprintf(&text, "planted-value-%d dummy-%[1]d\n", i)
	}
	if got := m.String(text.String()); got != strings.Repeat(Mask+" "+Mask+"\n", 20_000) {
		t.Errorf("got %.200q", strings.ReplaceAll(got, Mask, ""))
	}
}

func TestWellKnownDocuments(t *testing.T) {
	const state = `{"version":4,"terraform_version":"1.5.0","outputs":{"dsn":{"value":"«a»","type":"string","sensitive":true},"site":{"value":"b"}},` +
		`"resources":[{"mode":"managed","type":"random_password","instances":[{"attributes":{"id":"none","result":"«c»"},"private":"«ZA==»"}]}]}`
	for name, marked := range map[string]string{
		"Secret":   "apiVersion: v1\ndata:\n  a: «YQ==»\nkind: Secret\n",
		"state":    state,
		"web key":  `{"keys":[{"kty":"EC","x":"a","d":"«b»"}]}`,
		"Go's map": `invalid: "map[data:«map[a:YQ==]» kind:Secret]": unknown field "x"`,
		"diff": "diff --git a/a.yaml b/a.yaml\n--- a/a.yaml\n+++ b/a.yaml\n@@ -1,5 +1,5 @@\n kind: Secret\n data:\n-  a: «YQ==»\n+  a: «Yg==»\n stringData:\n+  b: |\n+    «one»\n+    «two»\n" +
			"@@ -9,3 +9,3 @@\n data:\n-  a: b\n+  a: c\n kind: ConfigMap\n",
		"diff without the kind": "--- a/db-secret.yaml\n+++ b/db-secret.yaml\n@@ -7,2 +7,2 @@\n   name: db\n-  a: «" + b64("swordfish") + "»\n",
		"diff of JSON":          "@@ -1,5 +1,5 @@\n     \"dsn\": {\n-      \"value\": \"«a»\",\n+      \"value\": \"«b»\",\n       \"sensitive\": true\n     },\n",
		"blame":                 "^3f2a1b9 (Ann 2027-01-02  9) kind: Secret\n8c1d0e77 (Bo  2027-01-03 10) data:\n8c1d0e77 (Bo  2027-01-03 11)   a: «YQ==»\n",
		"search":                "s.yaml-8-data:\ns.yaml-9-  a: «YQ==»\ns.yaml:10:kind: Secret\n--\nc.yaml-1-data:\nc.yaml-2-  a: b\n",
		"log":                   "web-1  | kind: Secret\nweb-1  | stringData:\nweb-1  |   a: «b»\n",
		"template":              "kind: Secret\ndata:\n  a: {{ .Values.a | b64enc | quote }}\n  {{- if .Values.b }}\n  b: \"{{ .Values.b }}\"\n  {{- end }}\n  c: ${C}\n",
	} {
		t.Run(name, func(t *testing.T) {
			input, want, _ := expand(marked)
			w := New().Writer(io.Discard)
			w.drain(strings.NewReader(input))
			got, _, err := apply([]byte(input), WellKnown())
			if checkLines(t, string(got), want); err != nil || !w.Documents() {
				t.Errorf("error %v, noticed %t", err, w.Documents())
			}
		})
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
