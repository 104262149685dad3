package redact

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// expand turns a case into its input and the wanted output: «x» is replaced by
// the mask, and ‹x› by the mask in quotes.
func expand(marked string) (input, want string, count int) {
	input = strings.NewReplacer("«", "", "»", "", "‹", "", "›", "").Replace(marked)
	want = regexp.MustCompile(`(?s)«.*?»|‹.*?›`).ReplaceAllStringFunc(marked, func(value string) string {
		count++
		if strings.HasPrefix(value, "‹") {
			return `"` + Mask + `"`
		}
		return Mask
	})
	return input, want, count
}

// apply returns text with the masks that Locate finds in it.
func apply(text []byte, ss []Structure) (masked []byte, count int, err error) {
	m, err := Locate(text, ss, nil)
	if err != nil {
		return nil, 0, err
	}
	out := bytes.NewBuffer(make([]byte, 0, len(text)+len(text)/8))
	_, err = m.WriteTo(out)
	return out.Bytes(), m.Count, err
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

// checkHidden fails if 12 characters in a row of form are still in out.
func checkHidden(t interface{ Fatalf(string, ...any) }, form, out string) {
	if !strings.Contains(out, Mask) {
		t.Fatalf("nothing is masked in %q", out)
	}
	for i := 0; i+12 <= len(form); i++ {
		if strings.Contains(out, form[i:i+12]) {
			t.Fatalf("%q is left in %q", form[i:i+12], out)
		}
	}
}

func b64(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }

// zipped returns the base64 of the gzip of s.
func zipped(s string) string {
	var b bytes.Buffer
	z := gzip.NewWriter(&b)
	_, _ = io.WriteString(z, s)
	_ = z.Close()
	return b64(b.String())
}

func wrap(s string, width int, gap string) string {
	return string(bytes.Join(slices.Collect(slices.Chunk([]byte(s), width)), []byte(gap)))
}

func asJSON(s string) string {
	b, _ := json.Marshal(s)
	return string(b)
}

// eachByte returns an encoding that prints each byte in a format.
func eachByte(format string) func(string) string {
	return func(s string) (out string) {
		for i := range len(s) {
			out += fmt.Sprintf(format, s[i])
		}
		return out
	}
}

const alnum = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

func randomText(rng *rand.Rand, alphabet string, n int) string {
	b := make([]byte, n)
	for i := range b {
		b[i] = alphabet[rng.IntN(len(alphabet))]
	}
	return string(b)
}

// testKey is a PEM block of random bytes.
func testKey() string {
	body := wrap(randomText(rand.New(rand.NewPCG(5, 6)), alnum+"+/", 400), 64, "\n")
	return "-----BEGIN RSA PRIVATE KEY-----\n" + body + "\n-----END RSA PRIVATE KEY-----"
}
