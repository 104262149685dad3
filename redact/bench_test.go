package redact

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"time"
)

func twentySecrets() (secrets []string) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		secrets = append(secrets, randomText(rng, alnum+"+/", 40))
	}
	return secrets
}

// pods returns indented JSON with names, UUIDs, digests and URLs.
func pods(size int, note string) []byte {
	rng := rand.New(rand.NewPCG(3, 4))
	h := func(n int) string { return randomText(rng, "0123456789abcdef", n) }
	var b bytes.Buffer
	for b.Len() < size {
		fmt.Fprintf(&b, `{
  "apiVersion": "v1",
  "kind": "Pod",
  "metadata": {
    "annotations": {"note": %q, "source": "https://git.example.com/shop/checkout/commit/%s"},
    "creationTimestamp": "2026-03-%02dT10:15:00Z",
    "labels": {"app.kubernetes.io/name": "checkout", "pod-template-hash": "%s"},
    "name": "checkout-%s",
    "uid": "%s-%s-%s-%s-%s"
  },
  "spec": {
    "containers": [
      {
        "env": [{"name": "LOG_LEVEL", "value": "info"}, {"name": "DB_PASSWORD", "value": "%s"}],
        "image": "registry.example.com/shop/checkout@sha256:%s",
        "terminationMessagePath": "/dev/termination-log"
      }
    ]
  },
  "status": {"message": "Readiness probe failed: the connection was refused", "podIP": "10.0.%d.%d"}
}
`, note, h(40), 1+rng.IntN(28), h(10), h(5), h(8), h(4), h(4), h(4), h(12), h(16), h(64), rng.IntN(256), rng.IntN(256))
	}
	return b.Bytes()
}

// nearMisses returns starts of secrets and shapes, each a little too short to mask.
func nearMisses(size int, secrets []string) []byte {
	var b bytes.Buffer
	for i := 0; b.Len() < size; i++ {
		fmt.Fprintf(&b, "%s! ghp_short sk-eyJ://a:b ", secrets[i%len(secrets)][:randomPart-1])
	}
	return b.Bytes()
}

// BenchmarkWriter alternates the Writer with a strings.Replacer that knows only
// the plain forms. It compares their best rounds, which other load disturbs least.
func BenchmarkWriter(b *testing.B) {
	secrets := twentySecrets()
	var pairs []string
	for _, s := range secrets {
		for _, form := range []string{s, url.QueryEscape(s), hex.EncodeToString([]byte(s)), base64.StdEncoding.EncodeToString([]byte(s))} {
			pairs = append(pairs, form, Mask)
		}
	}
	r, replacer := New(secrets...), strings.NewReplacer(pairs...)
	for _, c := range []struct {
		name string
		text []byte
	}{
		{"json", pods(4<<20, "none")},
		{"json-with-escapes", pods(4<<20, "{\"replicas\":3}\n")},
		{"near-misses-1MB", nearMisses(1<<20, secrets)},
		{"near-misses-16MB", nearMisses(16<<20, secrets)},
	} {
		b.Run(c.name, func(b *testing.B) {
			text := string(c.text)
			ours, theirs := time.Hour, time.Hour
			for b.Loop() {
				t0 := time.Now()
				r.Writer(io.Discard).drain(bytes.NewReader(c.text))
				t1 := time.Now()
				_, _ = replacer.WriteString(io.Discard, text)
				ours, theirs = min(ours, t1.Sub(t0)), min(theirs, time.Since(t1))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(text))/1e6/ours.Seconds(), "MB/s")
			b.ReportMetric(float64(theirs)/float64(ours), "x-replacer")
		})
	}
}

func BenchmarkApply(b *testing.B) {
	const secret = "- data:\n    password: aHVudGVyMg==\n  kind: Secret\n  metadata:\n    name: checkout\n"
	for _, c := range []struct {
		name, kind string
		text       []byte
	}{
		{"json-1MB", "", pods(1<<20, "none")},
		{"json-31MB", "", pods(31<<20, "none")},
		{"yaml-31MB", "", bytes.Repeat([]byte(secret), 400_000)},
		{"no-match", "", bytes.Repeat([]byte("checkout-5d8f7   1/1   Running   0   2d\n"), 1<<15)},
		{"lines", "line", pods(1<<20, "none")},
	} {
		b.Run(c.name, func(b *testing.B) {
			ss := only(b, c.kind)
			b.SetBytes(int64(len(c.text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := apply(c.text, ss); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkFirstUse(b *testing.B) {
	secrets := twentySecrets()
	for b.Loop() {
		New(secrets...).String("ok\n")
	}
}

func BenchmarkSmallOutput(b *testing.B) {
	r, text := New(twentySecrets()...), pods(1, "none")
	b.ReportAllocs()
	for b.Loop() {
		r.Writer(io.Discard).drain(bytes.NewReader(text))
	}
}
