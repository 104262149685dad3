package facts

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestAFileIsParsedOnceWhileItIsUnchanged(t *testing.T) {
	dir, parses := t.TempDir(), 0
	load := Parsed(func(r io.Reader) (string, error) {
		parses++
		text, err := io.ReadAll(r)
		return string(text), err
	})
	Register("parsed", map[string]Func{"text": func(s *Scope) ([]string, error) {
		text, err := load(s, "config")
		return []string{text}, err
	}})
	newSet := func() *Set { return &Set{Programs: map[string]string{"text": "go:parsed.text"}, Start: dir} }
	first := newSet()
	expect := func(wantParses int, want ...string) {
		t.Helper()
		for _, set := range []*Set{first, newSet(), newSet()} {
			if got, err := set.Values("text", nil); err != nil || !slices.Equal(got, want) {
				t.Errorf("got %q, %v; want %q", got, err, want)
			}
		}
		if parses != wantParses {
			t.Errorf("%d parses; want %d", parses, wantParses)
		}
	}
	write := func(text string, age time.Duration) {
		t.Helper()
		path := filepath.Join(dir, "config")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(-age)); err != nil {
			t.Fatal(err)
		}
	}
	expect(0)
	write("one", time.Hour)
	expect(1, "one")
	write("two", time.Minute)
	expect(2, "two")
	write("new", -900*time.Millisecond) // so fresh that another write could leave the same stamp
	expect(5, "new")
}
