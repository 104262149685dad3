// Command bench times the built program over stdio beside a bare go-sdk server, and prints a table.
// The two take turns, so that a busy machine slows both. It needs Linux. Run it with `make bench`.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

var (
	rounds   = flag.Int("rounds", 100, "samples of each measure")
	scale    = flag.Int("scale", 1, "how many times the usual input: 10,000 files, 1,000 pods and 100,000 records; 0 leaves that table out")
	other    = flag.String("other", "", "another server's command line, to time its start and memory too")
	onlyHook = flag.Bool("hook", false, "time only the hook, in a small repository and then at scale")
	bin      = flag.String("bin", "bin", "the folder with cligate, baseline and embedded")
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// A measure takes one sample.
type measure func() float64

func timed(f func()) measure {
	return func() float64 {
		began := time.Now()
		f()
		return time.Since(began).Seconds() * 1000
	}
}

// row prints the medians of n samples. With no yardstick it prints ours alone.
func row(name, unit string, n int, ours, yardstick measure) {
	var a, b []float64
	for range max(n, 3) {
		if a = append(a, ours()); yardstick != nil {
			b = append(b, yardstick())
		}
	}
	median := func(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }
	if fmt.Printf("| %s | %.2f %s |", name, median(a), unit); yardstick == nil {
		fmt.Println(" | |")
		return
	}
	fmt.Printf(" %.2f %s | %.2f |\n", median(b), unit, median(a)/median(b))
}

func built(name string) string { return filepath.Join(*bin, name) }

func main() {
	flag.Parse()
	// The programs are copied, as by an install: the kernel maps far more of a file that a linker has just written.
	installed := must(os.MkdirTemp("", "cligate-bench-"))
	defer func() { check(os.RemoveAll(installed)) }()
	for _, name := range []string{"cligate", "baseline", "embedded"} {
		check(exec.Command("cp", built(name), installed).Run())
	}
	*bin = installed
	b := newBed(100, 10)
	defer b.remove()
	fmt.Println("| Measure | cligate | Yardstick | Ratio |\n|---|---|---|---|")
	if *onlyHook {
		b.hooking()
		large := newBed(*scale*10_000, 10)
		defer large.remove()
		large.hooking()
		return
	}
	b.starting("git", built("cligate"), "mcp", "git")
	b.starting("all packs", allPacks()...)
	b.starting("embedded", built("embedded"), "mcp")
	if *other != "" {
		b.starting(*other, strings.Fields(*other)...)
	}
	b.calling()
	b.listing()
	b.shimming()
	b.hooking()
	if *scale > 0 {
		large := newBed(*scale*10_000, *scale*1000)
		defer large.remove()
		large.fillLedger(*scale * 100_000)
		fmt.Printf("\n| At scale %d | cligate | Yardstick | Ratio |\n|---|---|---|---|\n", *scale)
		large.tools()
		large.hooking()
		large.subcommands()
	}
}
