package redact

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"html"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"go.yaml.in/yaml/v4"
)

type encoding struct {
	name   string
	encode func(string) string
}

// encodings can be applied to one another; layouts only last.
var encodings = []encoding{
	{"plain", func(s string) string { return s }},
	{"base64", b64},
	{"base64 after 1", func(s string) string { return b64("a" + s + "\n") }},
	{"base64 after 2", func(s string) string { return b64("user:" + s + "xy") }},
	{"base64url", func(s string) string { return base64.RawURLEncoding.EncodeToString([]byte("?" + s)) }},
	{"hex", func(s string) string { return hex.EncodeToString([]byte(s)) }},
	{"HEX", func(s string) string { return fmt.Sprintf("%X", s) }},
	{"form", url.QueryEscape},
	{"path", url.PathEscape},
	{"JSON", asJSON},
	{"Go", strconv.Quote},
}

var layouts = []encoding{
	{"JSON with slashes", func(s string) string { return strings.ReplaceAll(asJSON(s), "/", `\/`) }},
	{"ASCII Go", strconv.QuoteToASCII},
	{"all \\u", func(s string) (out string) {
		for _, u := range utf16.Encode([]rune(s)) {
			out += fmt.Sprintf(`\u%04X`, u)
		}
		return out
	}},
	{"all \\x", eachByte(`\x%02x`)},
	{"all octal", eachByte(`\%03o`)},
	{"all percent", eachByte(`%%%02x`)},
	{"spaced hex", eachByte(`%02x `)},
	{"YAML", func(s string) string { b, _ := yaml.Marshal(s); return string(b) }},
	{"YAML single", func(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }},
	{"wrapped", func(s string) string { return wrap(s, 7, "\r\n    ") }},
	{"coloured", func(s string) string { return wrap(s, 3, "\x1b[1;31m\x1b[K") }},
	{"gzip", func(s string) string { return wrap(zipped("x = "+s+strings.Repeat("\nmore", 30)), 76, "\n") }},
}

func TestEveryForm(t *testing.T) {
	secrets := []string{
		"q7Lw2Zr9", "Vt3kQ9xZ+p/4mN8sB1yH6cJ0wE5uR2aD7fG", "correct horse battery staple",
		`it's "a<b>&c" p\ss/é😀 100%`, "plain-words-and-nothing-else",
	}
	r := New(secrets...)
	for _, secret := range secrets {
		for _, inner := range encodings {
			for _, outer := range slices.Concat(encodings, layouts) {
				t.Run(inner.name+" in "+outer.name, func(t *testing.T) {
					text := "before: " + outer.encode(inner.encode(secret)) + " (after)"
					out := r.String(text)
					if !strings.HasPrefix(out, "before: ") || !strings.HasSuffix(out, " (after)") || !r.Holds(text) {
						t.Fatalf("%q became %q; Holds is %v", text, out, r.Holds(text))
					}
					inBase64 := strings.Contains(inner.name, "base64") || strings.Contains(outer.name, "base64")
					if inBase64 || strings.HasPrefix(outer.name, "all") {
						// What was encoded beside the secret stays, and can be long.
						if left := len(out) - len("before:  (after)"+Mask); left > 72 || !strings.Contains(out, Mask) {
							t.Fatalf("%q became %q", text, out)
						}
						return
					}
					checkHidden(t, text[len("before: "):len(text)-len(" (after)")], out)
				})
			}
		}
	}
}

func TestKnown(t *testing.T) {
	const token, other = "Vt3kQ9xZp4mN8sB1yH6cJ0wE5uR2aD7fG", "uR2aD7fG-and-then-some"
	line := strings.Split(testKey(), "\n")[2]
	r := New(token, other, "483920175566", "<b>&it's-more", "nine-lives-left", "acme-key-Hq8Zt2Lm5Xw9Rb4K", testKey(),
		"{\n  \"type\": \"service_account\",\n  \"id\": \"9f8e7d6c5b4a39281706\"\n}", "", "abc", "postgres", "xxxxxxxx")
	for _, marked := range []string{
		"a «" + token + "» b «" + token + "»",
		"«" + token + "-and-then-some»",
		"«" + token[:14] + "»... and ...«" + token[15:] + "»",
		"«" + b64(token+"") + "»",
		`{"pin": ‹483920175566›,"s":"«483920175566»"}`,
		`"a«\nine-lives-left»"`,
		"«" + html.EscapeString("<b>&it's-more") + "»",
		"keys start with acme-key-H",
		"«" + strings.ReplaceAll(testKey(), "\n", " ") + "»",
		"+«" + line + "»\n",
		"{\n  \"type\": \"service_account\"\n}\nid=«9f8e7d6c5b4a39281706»",
		"abc postgres xxxxxxxx plain-words",
		"«" + zipped(zipped(token)) + "»\nkind: x",
		"«" + b64(zipped(token)) + "»",
		"«" + zipped(strings.Repeat("0", 1<<20)) + "»",
		zipped("nothing to see"),
	} {
		input, want, count := expand(marked)
		var out bytes.Buffer
		n := r.Writer(&out).drain(strings.NewReader(input))
		if out.String() != want || n != count {
			t.Errorf("got %d masks: %q\nwant %d: %q", n, &out, count, want)
		}
	}
}

func TestOtherLanguagesSpellings(t *testing.T) {
	r := New(`k9"é<it's>a!pw`)
	for _, form := range []string{`k9&quot;é&lt;it&#x27;s&gt;a!pw`, `k9&quot;é&lt;it&apos;s&gt;a!pw`, b64(`k9\"\u00e9<it's>a!pw`)} {
		if got := r.String(form); got != Mask {
			t.Errorf("%s: got %s", form, got)
		}
	}
}

func TestSecretThatRepeatsItself(t *testing.T) {
	secret := strings.Repeat("ab", 2000) + "-end"
	if got := New(secret).String(strings.Repeat("ab", 1<<20) + "-end."); got != Mask+"." {
		t.Errorf("got %.80q", got)
	}
}
