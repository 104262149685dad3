//go:build real && linux

package e2e

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/testbed"
	"github.com/cligate/cligate/policy"
)

// A proof runs lines outside the sandbox, so that only the policy stands between them and a change, and watches for one.
type proof struct {
	cli      string
	servers  []*testbed.Recorder
	harmless func(testbed.Request) bool // is asked about all but GET and HEAD
	caches   []string                   // paths that a read may write
	patience string                     // how long a read may take, for a CLI that is slow to start

	t        *testing.T
	bed      *testbed.Bed
	server   *server
	last     map[string]string // the files after the last line
	requests int
}

func (p proof) start(t *testing.T, bed *testbed.Bed) *proof {
	bed.Setenv("XDG_STATE_HOME", t.TempDir()) // for cligate's own ledger
	p.t, p.bed, p.server = t, bed, serve(t, bed, p.cli, "--allow-writes")
	p.last = p.files()
	for _, recorder := range p.servers {
		recorder.Take()
	}
	return &p
}

// reads shows that lines change nothing.
func (p *proof) reads(lines [][]string) *proof {
	succeeded := 0
	for _, argv := range lines {
		sent := p.requests
		r, changes := p.try(argv, cmp.Or(p.patience, "8s")) // some follow for ever
		if r.OK || p.requests > sent {
			succeeded++
		} else if os.Getenv("CLIGATE_TEST_FAILURES") != "" {
			p.t.Logf("%s: %.250s", policy.Quote(argv...), r.text)
		}
		if changes != nil {
			p.t.Errorf("%s %s is judged read-only, but %s", p.cli, policy.Quote(argv...), strings.Join(changes, "; "))
		}
	}
	p.t.Logf("ran %d lines: %d succeeded or reached a server, and they sent %d requests", len(lines), succeeded, p.requests)
	if succeeded*2 <= len(lines) {
		p.t.Errorf("only %d of %d lines succeeded or reached a server, which proves too little", succeeded, len(lines))
	}
	return p
}

// controls shows that real changes are noticed.
func (p *proof) controls(lines ...string) {
	for _, line := range lines {
		if r, changes := p.try(words(p.t, line), "2m"); changes == nil {
			p.t.Errorf("the proof missed %s: %s", line, r.text)
		}
	}
}

func (p *proof) try(argv []string, timeout string) (r reply, changes []string) {
	r = p.server.runWith(object{"argv": argv, "unsandboxed": true, "timeout": timeout})
	for _, recorder := range p.servers {
		for _, request := range recorder.Take() {
			if p.requests++; request.Method != http.MethodGet && request.Method != http.MethodHead && !p.harmless(request) {
				changes = append(changes, fmt.Sprintf("sent %s %.200q", request, request.Body))
			}
		}
	}
	for _, request := range p.bed.Outside.Take() {
		changes = append(changes, "called another host: "+request.String())
	}
	before := p.last
	p.last = p.files()
	return r, append(changes, differences(before, p.last)...)
}

// files returns the mode and content of everything in the bed.
func (p *proof) files() map[string]string {
	files := map[string]string{}
	must(p.t, filepath.WalkDir(p.bed.Root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		// A cache, what is in it, and the folders that lead to it.
		if slices.ContainsFunc(p.caches, func(cache string) bool {
			cache = p.bed.Path(cache) + "/"
			return strings.HasPrefix(path+"/", cache) || strings.HasPrefix(cache, path+"/")
		}) {
			return nil
		}
		files[path] = info.Mode().String()
		if info.Mode().IsRegular() {
			files[path] += p.bed.Read(path)
		}
		return nil
	}))
	return files
}

func differences(before, after map[string]string) (changes []string) {
	for path, content := range after {
		if before[path] != content {
			changes = append(changes, "wrote "+path)
		}
	}
	for path := range before {
		if after[path] == "" {
			changes = append(changes, "removed "+path)
		}
	}
	slices.Sort(changes)
	return changes
}
