package output

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func store(t testing.TB, l limits) *Store {
	s := NewStore()
	if l != (limits{}) {
		s.limits = l
	}
	t.Cleanup(s.Close)
	return s
}

func hold(s *Store, parts ...string) *Capture {
	c := s.Capture()
	for _, part := range parts {
		_, _ = c.Write([]byte(part))
	}
	return c
}

func read(t *testing.T, c *Capture, v View) Page {
	t.Helper()
	p, err := c.Read(t.Context(), v, Characters(200_000))
	if err != nil {
		t.Fatalf("%+v: %v", v, err)
	}
	return p
}

func TestPagesMatchAPlainModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("ab\n\né世😀")))).Draw(t, "writes")
		s := &Store{limits: limits{memory: rapid.IntRange(1, 40).Draw(t, "memory"), result: 1 << 20, total: 1 << 20}}
		defer s.Close()
		c := hold(s, parts...)
		v := View{Grep: rapid.SampledFrom([]string{"", "a", "é"}).Draw(t, "grep"),
			Head: rapid.IntRange(0, 5).Draw(t, "head"), Tail: rapid.IntRange(0, 5).Draw(t, "tail")}
		limit := rapid.IntRange(1, 20).Draw(t, "limit")

		lines := slices.Collect(strings.Lines(strings.Join(parts, "")))
		lines = slices.DeleteFunc(lines, func(l string) bool { return !strings.Contains(l, v.Grep) })
		if v.Head > 0 {
			lines = lines[:min(v.Head, len(lines))]
		}
		if v.Tail > 0 {
			lines = lines[max(len(lines)-v.Tail, 0):]
		}
		want, got := strings.Join(lines, ""), ""
		for more := true; more; {
			p, err := c.Read(context.Background(), v, Characters(limit))
			if n := utf8.RuneCountInString(p.Text); err != nil || n > limit || p.More && n < limit || p.Size != int64(len(want)) {
				t.Fatalf("got %+v, %v", p, err)
			}
			got, more, v.Offset = got+p.Text, p.More, p.Next
		}
		if got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestViews(t *testing.T) {
	long := strings.Repeat("x", 3*chunk)
	for _, tc := range []struct {
		in   string
		view View
		want string
		json bool
	}{
		{"", View{}, "", false},
		{" {\"a\": 1}\n", View{}, " {\"a\": 1}\n", true},
		{"{}\n{}\n", View{}, "{}\n{}\n", false},
		{"123", View{Offset: 1}, "23", false},
		{"世界", View{Offset: 1}, "界", false},
		{"caf\xe9\n", View{}, "caf\ufffd\n", false},
		{"a\x00b\x00", View{}, "a\x00b\x00", false},
		{"a\r\nab\r\n", View{Grep: "a$"}, "a\r\n", false},
		{long + "y\r\nb\n" + long + "z\nby", View{Grep: "y$"}, long + "y\r\nby", false},
		{long + "\nb\nc\n", View{Head: 2}, long + "\nb\n", false},
		{"a\nb\n" + long, View{Tail: 2}, "b\n" + long, false},
		{
			`{"id":123456789012345678901234567890}`, View{Filter: "[.id, .id+1]"},
			"[123456789012345678901234567890,123456789012345678901234567891]\n", true,
		},
		{`{"a":"<1>"} {"a":2}`, View{Filter: ".a"}, "\"<1>\"\n2\n", false},
		{"1\n2\n", View{Filter: "-."}, "-1\n-2\n", false},
		{"\ufeff{\r\n\"a\": 1}\r\n", View{Filter: ".a"}, "1\n", true},
		{"", View{Filter: ".a"}, "", false},
		{"null", View{Filter: "[env, $ENV]"}, "[{},{}]\n", true},
		{"null", View{Filter: "1, halt, 2"}, "1\n", true},
		{"null", View{Filter: "range(100)", Grep: "7", Head: 3, Tail: 2, Offset: 1}, "7\n27\n", false},
		{"---\n# none\n---\na: 1\n---\na: [x]\n", View{Filter: ".a"}, "1\n[\"x\"]\n", false},
		{"- 2024-01-02T03:04:05Z\n- 123456789012345678901234567890\n- '1'\n- 0x10\n- True\n- ~\n- 1: no\n", View{Filter: "."},
			`["2024-01-02T03:04:05Z",123456789012345678901234567890,"1",16,true,null,{"1":"no"}]` + "\n", true},
		{"a: &a {x: 1, z: 1}\nb: {x: 2, <<: *a}\n", View{Filter: ".b"}, `{"x":2,"z":1}` + "\n", true},
	} {
		if err := tc.view.Check(); err != nil {
			t.Errorf("%+v: %v", tc.view, err)
		}
		if p := read(t, hold(store(t, limits{}), tc.in), tc.view); p.Text != tc.want || p.JSON != tc.json || p.Binary || p.More {
			t.Errorf("%.40q with %+v: got %.90q, JSON %v", tc.in, tc.view, p.Text, p.JSON)
		}
	}
}

func TestBinary(t *testing.T) {
	for _, in := range []string{
		"\x1f\x8b\x08\x00abc", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "name" + strings.Repeat("\x00", 96), "\xff\xfe\xfd",
	} {
		if p := read(t, hold(store(t, limits{}), in), View{}); p != (Page{Binary: true, Size: int64(len(in))}) {
			t.Errorf("%q: got %+v", in, p)
		}
	}
}

func TestOnlyTheBinaryStretchIsLeftOut(t *testing.T) {
	const junk, next = "+x\x9c\x00\x01\xff\n", "diff --git a/b b/b\n+text\n"
	clean := strings.Repeat("a clean line\n", 400)
	wide := strings.Join(strings.Split("password: hunter2\nab\n", ""), "\x00")
	for _, tc := range []struct{ name, before, stretch, after string }{
		{"a file of a diff", "+%PDF-1.4\n", junk + "+endobj\n" + junk, "+%%EOF\n" + next},
		{"longer than a page", "a\n", strings.Repeat(junk, 100_000), next},
		{"one long line", "a\n", "\x00\xff" + strings.Repeat("x", 3*chunk) + "\n", "b\n"},
		{"at the start", "", strings.Repeat("\x00", 100) + "a\n", "b\n"},
		{"no NUL", "a\n", "\xff\x02\n", "b\n"},
		{"UTF-16", "a\n", "+\xff\xfe" + wide, next},
		{"UTF-16 with no mark", "a\n", wide, next},
		{"names and old letters stay", "a\x00b\x00\nc\n", junk, clean + "caf\xe9\n"},
	} {
		for copies := 1; copies <= 2; copies++ {
			between := ""
			if copies > 1 && !strings.Contains(tc.after, "diff") {
				between = clean
			}
			in := strings.Repeat(tc.before+tc.stretch+tc.after+between, copies)
			want := strings.Repeat(fmt.Sprintf("%s[%d bytes of binary data left out]\n%s", tc.before, len(tc.stretch), tc.after+between),
				copies)
			p := read(t, hold(store(t, limits{}), in), View{})
			if p.Text != strings.ToValidUTF8(want, "\ufffd") || p.Binary || p.More || p.LeftOut != int64(copies*len(tc.stretch)) {
				t.Errorf("%s, %d times: got %.200q, %d left out", tc.name, copies, p.Text, p.LeftOut)
			}
		}
	}
}

func TestPagesFitOnceEncoded(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.StringOf(rapid.RuneFrom([]rune("a\"\\\n\t\x1b\u2028é😀"))).Draw(t, "text")
		limit := Limit{Characters: 1000, Encoded: rapid.IntRange(longestEscape, 40).Draw(t, "room")}
		s := NewStore()
		defer s.Close()
		c, got := hold(s, want), ""
		for p := (Page{More: true}); p.More; got += p.Text {
			p, _ = c.Read(context.Background(), View{Offset: p.Next}, limit)
			encoded, _ := json.Marshal(p.Text)
			if size := len(encoded) - len(`""`); size > limit.Encoded || p.More && size <= limit.Encoded-longestEscape {
				t.Fatalf("got %s", encoded)
			}
		}
		if got != want {
			t.Fatalf("got %q", got)
		}
	})
}

func TestCheck(t *testing.T) {
	for _, v := range []View{{Head: -1}, {Tail: -1}, {Offset: -1}, {Grep: "("}, {Filter: ".["}, {Filter: "nope"}, {Filter: "\"\x00\""},
		{Filter: "input"}, {Filter: `import "a" as $a; $a`}, {Filter: `include "a"; .`}, {Filter: strings.Repeat(".|",
			maxExpression) + "."}} {
		if v.Check() == nil {
			t.Errorf("%.40v passes", v)
		}
	}
}

func TestFailingFilters(t *testing.T) {
	for _, tc := range []struct{ in, filter, want string }{
		{"1", `[range(1e9)]`, "filter: "}, // memory, or time on a busy machine
		{"1", `"x"*1e9`, "too much memory"},
		{`"xx"`, `until(false; .+.)`, "too much memory"},
		{"null", `.[100000000]=1`, "too much memory"},
		{"1", `repeat("x"*1000)`, "prints more than 1 MB"},
		{"1", `.a`, "expected an object"},
		{"1", `error("x"*1e6)`, "xxx"},
		{"NAME READY\nweb 1/1\n", ".", "plain text"},
		{`{"a":`, ".", "not JSON"},
		{"a: &a [*a]", ".", "filter: "},
	} {
		c := hold(store(t, limits{memory: 1 << 10, result: 1 << 20, total: 1 << 20}), tc.in)
		_, err := c.Read(t.Context(), View{Filter: tc.filter}, Characters(10))
		if err == nil || !strings.Contains(err.Error(), tc.want) || len(err.Error()) > 500 {
			t.Errorf("%s: got %.600v", tc.filter, err)
		}
	}
}

func TestEndlessFilter(t *testing.T) {
	c, v := hold(store(t, limits{}), "1"), View{Filter: "reduce range(60) as $i (1; [., .]) | . == ."} // one step that never ends
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := c.Read(ctx, v, Characters(10)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	if _, err := c.Read(t.Context(), v, Characters(10)); err == nil || !strings.Contains(err.Error(), "took more than 5s") {
		t.Errorf("got %v", err)
	}
}

func TestOverflowKeepsBothEnds(t *testing.T) {
	c := hold(store(t, limits{memory: 4, result: 8, total: 100}), "1\n2\n3\n4\n5\n6\n", "7\n8\n9\n")
	if p := read(t, c, View{}); p.Text != "1\n2\n3\n4\n\n[6 bytes dropped]\n8\n9\n" || p.Dropped != 6 || c.Size() != 18 {
		t.Errorf("got %+v of %d", p, c.Size())
	}
	if _, err := c.Read(t.Context(), View{Filter: "."}, Characters(10)); err == nil || !strings.Contains(err.Error(), "dropped") {
		t.Errorf("a filter over a part gave %v", err)
	}
}

func TestGigabyteTakesLittleMemory(t *testing.T) {
	s := store(t, limits{})
	s.limits.result = 4 << 20 // spares the disk
	c, block := s.Capture(), bytes.Repeat([]byte("1234567\n"), 8<<10)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range 1 << 30 / len(block) {
		_, _ = c.Write(block)
	}
	_, _ = c.Write([]byte("end\n"))
	p := read(t, c, View{Tail: 1})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 8<<20 || p.Text != "end\n" || p.Dropped < 1<<30-5<<20 || c.Size() != 1<<30+4 {
		t.Errorf("allocated %d for %+v", used, p)
	}
}

func TestTempFolder(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	s, in := store(t, limits{memory: 4, result: 100, total: 100}), strings.Repeat("a\n", 20)
	p := read(t, hold(s, in), View{})
	if names, err := os.ReadDir(dir); p.Text != in || len(names) > 0 || err != nil {
		t.Errorf("got %+v, files %v, %v", p, names, err)
	}
	if runtime.GOOS != "windows" {
		t.Setenv("TMPDIR", dir+"/missing")
		if p := read(t, hold(s, in), View{}); p.Dropped != 36 {
			t.Errorf("with no folder, got %+v", p)
		}
	}
}

func TestEviction(t *testing.T) {
	s := store(t, limits{memory: 4, result: 12, total: 20, kept: 3})
	var ids []string
	var captures []*Capture
	keep := func(in, want string) {
		t.Helper()
		if in != "" {
			c := hold(s, in)
			ids, captures = append(ids, c.Keep()), append(captures, c)
			c.Release()
		}
		got := ""
		for i, id := range ids {
			_, open := s.Open(id)
			p, err := captures[i].Read(t.Context(), View{}, Characters(1))
			if got += p.Text; open == errors.Is(err, ErrGone) {
				t.Errorf("open is %v, and reading gives %v", open, err)
			}
		}
		if got != want {
			t.Errorf("kept %q, want %q", got, want)
		}
	}
	hold(s, "released, so it takes no room").Release()
	keep("a", "a")
	keep("bbbbbbbbbbbbb", "ab")
	keep("ccccccccccccc", "ac") // by size
	keep("d", "acd")
	keep("e", "cde") // by count
	s.Close()
	keep("", "")
}

func TestConcurrentUse(t *testing.T) {
	s := store(t, limits{memory: 8, result: 64, total: 256, kept: 4})
	var all sync.WaitGroup
	for i := range 50 {
		all.Go(func() {
			in := strings.Repeat(fmt.Sprintln(i), 15)
			c := hold(s, in)
			c.Keep()
			if p, err := c.Read(t.Context(), View{}, Characters(100)); !errors.Is(err, ErrGone) && p.Dropped == 0 && p.Text != in {
				t.Errorf("got %+v, %v", p, err)
			}
		})
	}
	all.Wait()
	if s.Close(); s.used != 0 {
		t.Errorf("%d bytes are still counted", s.used)
	}
}

func BenchmarkRead(b *testing.B) {
	small := []byte(strings.Repeat(`{"name":"web","ready":true}`+"\n", 30))
	large := bytes.Repeat(small, 5<<20/len(small))
	for _, bc := range []struct {
		name string
		in   []byte
		view View
	}{
		{"small", small, View{}},
		{"small-filter", small, View{Filter: ".name"}},
		{"5MB-grep", large, View{Grep: "absent"}},
		{"5MB-filter", large, View{Filter: ".name"}},
	} {
		b.Run(bc.name, func(b *testing.B) {
			s := store(b, limits{})
			b.ReportAllocs()
			for b.Loop() {
				c := s.Capture()
				_, _ = c.Write(bc.in)
				if _, err := c.Read(b.Context(), bc.view, Characters(200_000)); err != nil {
					b.Fatal(err)
				}
				c.Release()
			}
		})
	}
}
