package redact

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

func TestAcrossWindows(t *testing.T) {
	const secret = "correct horse battery staple"
	r := New(secret)
	for _, form := range []string{secret, eachByte(`\x%02x`)(b64(secret)), testKey(), zipped(secret)} {
		for _, border := range []int{window - overlap, window} {
			for _, back := range []int{0, 1, 5, len(form) / 2, len(form) - 1, len(form)} {
				before, after := strings.Repeat(".", border-back), strings.Repeat(".", overlap*2)
				if got := r.String(before + form + after); got != before+Mask+after {
					t.Fatalf("%.20q, %d before %d: left %.80q", form, back, border, strings.Trim(got, "."))
				}
			}
		}
	}
}

func TestLongBlobs(t *testing.T) {
	const secret = "correct horse battery staple"
	r, rng := New(secret), rand.New(rand.NewPCG(9, 10))
	clean := zipped(randomText(rng, alnum, window*2))
	if r.String(clean+"!") != clean+"!" {
		t.Error("a blob without a secret was masked")
	}
	for _, size := range []int{window * 2, maxWindow * 3} {
		if got := r.String("a " + zipped(randomText(rng, alnum, size)+secret) + "!"); got != "a "+Mask+"!" {
			t.Errorf("size %d: got %.80q", size, got)
		}
	}
}

func TestMemoryIsBounded(t *testing.T) {
	for _, unit := range []string{"no line end ", `\n%41`, "H4sIAAAA"} {
		w, chunk := New("correct horse battery staple").Writer(io.Discard), bytes.Repeat([]byte(unit), 1<<14)
		live := func(writes int) int {
			for range writes {
				_, _ = w.Write(chunk)
			}
			var m runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&m)
			return int(m.HeapAlloc)
		}
		if early, late := live(16), live(64); late > early+1<<20 {
			t.Errorf("%q: the heap grew from %d to %d bytes", unit, early, late)
		}
		if err := w.Close(); err != nil {
			t.Error(err)
		}
	}
}

func TestWriterErrors(t *testing.T) {
	r, pipe := io.Pipe()
	_ = r.Close()
	w := New().Writer(pipe)
	if _, err := w.Write(make([]byte, 2*window)); !errors.Is(err, io.ErrClosedPipe) || !errors.Is(w.Close(), io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
	w = New().Writer(io.Discard)
	if err := errors.Join(w.Close(), w.Close()); err != nil {
		t.Error(err)
	}
	if _, err := w.Write([]byte("late")); err == nil {
		t.Error("a write after Close was dropped silently")
	}
}
