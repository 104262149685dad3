package redact

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
	"pgregory.net/rapid"
)

func TestNoFormSurvivesAnySplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		alphabet := rapid.SampledFrom([]string{alnum, alnum + "+/-_", alnum + `!"#$%&'()*+,./:;<=>?@[\]^{|}~`}).Draw(t, "alphabet")
		secret := randomText(rng, alphabet, rapid.IntRange(12, 300).Draw(t, "length"))
		form := slices.Concat(encodings, layouts)[rapid.IntRange(0, len(encodings)+len(layouts)-1).Draw(t, "form")].encode(secret)
		text := rapid.StringOf(rapid.RuneFrom([]rune("\\%\n\" a4\x1b"))).Draw(t, "before") + " " + form + " end"

		var out bytes.Buffer
		r := New(secret)
		w := r.Writer(&out)
		for piece := range slices.Chunk([]byte(text), rapid.IntRange(1, 50).Draw(t, "write size")) {
			_, _ = w.Write(piece)
		}
		if err := w.Close(); err != nil || out.String() != r.String(text) {
			t.Fatalf("in pieces %q, %v; at once %q", &out, err, r.String(text))
		}
		checkHidden(t, form, out.String())
	})
}

func TestJSONStaysValid(t *testing.T) {
	for _, secret := range []string{`"Zq7x9Kw2`, `Zq7x9Kw2%22`, `Zq7x9Kw2\`} {
		if out := New(secret).String(`["Zq7x9Kw2","Zq7x9Kw2\\"]`); !json.Valid([]byte(out)) {
			t.Errorf("%s took a string's own quote: %s", secret, out)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		secret := rapid.StringMatching(`[nu0\\"/<é]{1,3}Zq7x9Kw2[\\"%u]{0,3}`).Draw(t, "secret")
		noise := rapid.StringOf(rapid.RuneFrom([]rune("\\\"\n<%4é\x1b")))
		text := noise.Draw(t, "before") + secret[rapid.IntRange(0, 1).Draw(t, "from"):] + noise.Draw(t, "after")
		if out := New(secret).String(`[` + asJSON(text) + `,` + asJSON(asJSON(text)) + `]`); !json.Valid([]byte(out)) {
			t.Fatalf("not JSON: %s", out)
		}
	})
}

// secretList draws a List, and returns it with what it should read after masking.
func secretList(t *rapid.T) (list, want map[string]any) {
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{
		"a", " ", "\n", ": ", " #", "'", `"`, `\`, "- ", "{", "]", ",", "|", "*x", "&y", "!", "---", "é", "\t", "7", "? ",
		strings.Repeat("word ", 20),
	}), 1, 6)
	var items, masked []any
	for i := range rapid.IntRange(1, 3).Draw(t, "items") {
		kind := rapid.SampledFrom([]string{"Secret", "ConfigMap"}).Draw(t, "kind")
		data, hidden := map[string]any{}, map[string]any{}
		for j := range rapid.IntRange(1, 3).Draw(t, "keys") {
			key := fmt.Sprint(rapid.SampledFrom([]string{"k", "a b", "a: b", strings.Repeat("long", 40)}).Draw(t, "key"), j)
			data[key] = strings.Join(slices.Insert(pieces.Draw(t, "value"), j%2, kind+"Value"), "")
			hidden[key] = data[key]
			if kind == "Secret" {
				hidden[key] = Mask
			}
		}
		items = append(items, map[string]any{"data": data, "kind": kind, "name": fmt.Sprint("n", i)})
		masked = append(masked, map[string]any{"data": hidden, "kind": kind, "name": fmt.Sprint("n", i)})
	}
	return map[string]any{"items": items, "kind": "List"}, map[string]any{"items": masked, "kind": "List"}
}

var writers = []func(any) ([]byte, error){
	json.Marshal,
	func(v any) ([]byte, error) { return json.MarshalIndent(v, "", "    ") },
	yaml.Marshal,
	func(v any) ([]byte, error) { return yaml.Dump(v) },
}

// The YAML library, which also reads JSON, is the judge of what Locate did.
func TestApplyAgreesWithTheLibrary(t *testing.T) {
	ss := only(t, "")
	rapid.Check(t, func(t *rapid.T) {
		list, want := secretList(t)
		write := func(v any) []byte {
			b, err := writers[rapid.IntRange(0, len(writers)-1).Draw(t, "writer")](v)
			if err != nil {
				t.Fatal(err)
			}
			var back any
			if yaml.Unmarshal(b, &back) != nil || !reflect.DeepEqual(back, v) {
				t.Skip("the library cannot read its own output")
			}
			return b
		}
		text, embedded := write(list), rapid.IntRange(0, 2).Draw(t, "embedded")
		for range embedded {
			text = write(map[string]any{"manifest": string(text)})
		}
		out, _, err := apply(text, ss)
		var got map[string]any
		for i, inner := 0, out; err == nil && i <= embedded; i++ {
			got = nil
			err = yaml.Unmarshal(inner, &got)
			inner = fmt.Append(nil, got["manifest"])
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\nbecame\n%s\nerror %v", text, out, err)
		}
	})
}

func TestNoCutLeaks(t *testing.T) {
	ss := only(t, "")
	rapid.Check(t, func(t *rapid.T) {
		list, _ := secretList(t)
		text, err := writers[rapid.IntRange(0, len(writers)-1).Draw(t, "writer")](list)
		if err != nil {
			t.Fatal(err)
		}
		for range 20 {
			cut := text[:rapid.IntRange(0, len(text)).Draw(t, "cut")]
			if out, _, _ := apply(cut, ss); bytes.Contains(out, []byte("SecretV")) {
				t.Fatalf("%s\nbecame\n%s", cut, out)
			}
		}
	})
}

func FuzzRedactor(f *testing.F) {
	const secret = "Vt3kQ9xZ+p/4mN8sB1yH"
	r := New(secret)
	for _, e := range slices.Concat(encodings, layouts) {
		f.Add(e.encode(secret), "https://u:p@h Authorization: Bearer eyJhbGciOiJ9.eyJ9.x")
	}
	f.Add(testKey()[:100], testKey()[100:])
	f.Fuzz(func(t *testing.T, before, after string) {
		checkHidden(t, secret, r.String(before+secret+after))
		if text := asJSON(before + after); !json.Valid([]byte(r.String(text))) {
			t.Fatalf("%s became %s", text, r.String(text))
		}
	})
}

func FuzzApply(f *testing.F) {
	all, trees := documented(f), slices.Concat(only(f, ""), only(f, "root"))
	for _, c := range structureCases {
		input, _, _ := expand(c.text)
		f.Add([]byte(input))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if out, n, err := apply(text, all); err == nil && (n == 0) != bytes.Equal(out, text) && !bytes.Contains(text, []byte(Mask)) {
			t.Fatalf("%d masks, and %q became %q", n, text, out)
		}
		if out, _, err := apply(text, trees); err == nil && json.Valid(text) && !json.Valid(out) {
			t.Fatalf("%s became %s", text, out)
		}
		next := append(slices.Clip(text), "\n---\nkind: Secret\ndata:\n  a: planted-value\n"...)
		if out, _, _ := apply(next, trees); bytes.Count(out, []byte("planted-value")) > bytes.Count(text, []byte("planted-value")) {
			t.Fatalf("%q became %q", next, out)
		}
	})
}
