package packs_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cligate/cligate/internal/facts"
	"github.com/cligate/cligate/internal/pack"
	"github.com/cligate/cligate/internal/workspace"
	"github.com/cligate/cligate/packs"
	"github.com/cligate/cligate/policy"
)

// A scene, in PACK/testdata/*.yaml, says what must come of some lines and facts among some files.
type scene struct {
	Name         string `yaml:"name"`
	policy.Scene `yaml:",inline"`
	// Cwd is the folder that the lines start in, from the workspace.
	Cwd string `yaml:"cwd"`
	// Replies answers each probe that needs a server, if its arguments match one of these regular expressions whole.
	Replies map[string]string `yaml:"replies"`
	// Lines gives each line's whole outcome, in any order: see outcome.
	Lines map[string]string `yaml:"lines"`
	// Facts gives the values of "FACT" or "FACT of LINE". A last value "(error)" stands for a failure.
	Facts map[string][]string `yaml:"facts"`
	// Bound gives the files and folders to which an approval of each line is bound, sorted.
	Bound map[string][]string `yaml:"bound"`
}

// A trial tests a pack, and tells heard of each decision.
type trial func(p *pack.Pack, heard func(policy.Decision)) (faults []error)

func (try trial) mustPass(t *testing.T, p *pack.Pack) {
	t.Helper()
	for _, fault := range try(p, func(policy.Decision) {}) {
		t.Error(fault)
	}
}

func load(t testing.TB, name string) *pack.Pack {
	t.Helper()
	p, err := pack.Library{Shipped: packs.FS}.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func eachPack(t *testing.T, test func(*testing.T, *pack.Pack)) {
	for _, name := range slices.Concat(names, tools) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, load(t, name))
		})
	}
}

func theatre(p *pack.Pack, replies map[string]string) workspace.Theatre {
	reply := func(probe facts.Probe) (string, bool, error) {
		for _, pattern := range slices.Sorted(maps.Keys(replies)) {
			if regexp.MustCompile(`\A(?s:` + pattern + `)\z`).MatchString(strings.Join(probe.Args, " ")) {
				return replies[pattern], true, nil
			}
		}
		return "", false, nil
	}
	return workspace.Theatre{Pack: p, Library: pack.Library{Shipped: packs.FS}, Path: os.Getenv("PATH"), Reply: reply}
}

func readScenes(t testing.TB, cli string) (all []scene) {
	t.Helper()
	files, _ := filepath.Glob(cli + "/testdata/*.yaml")
	if slices.Contains(tools, cli) {
		files, _ = filepath.Glob("tools/testdata/" + cli + ".yaml")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var scenes []scene
		if err := pack.Decode(file, text, &scenes); err != nil {
			t.Fatal(err)
		}
		all = append(all, scenes...)
	}
	return all
}

// outcome is the verdict, every effect, and which of fence, irreversible, terminal, input and stores hold.
func outcome(d, fenced policy.Decision) []string {
	words := []string{string(d.Verdict)}
	for _, effect := range d.Effects {
		words = append(words, string(effect))
	}
	marks := map[string]bool{
		"fence": fenced.Verdict == policy.BuildFence, "irreversible": d.Irreversible, "terminal": d.Terminal != "",
		"input": d.NeedsInput != "", "stores": slices.ContainsFunc(d.Rules, func(r *policy.Rule) bool { return r.Stores }),
	}
	for mark, holds := range marks {
		if holds {
			words = append(words, mark)
		}
	}
	slices.Sort(words[1:])
	return words
}

func (s scene) trial(p *pack.Pack, heard func(policy.Decision)) (faults []error) {
	w, strike, err := counted(theatre(p, s.Replies))(s.Scene)
	if errors.Is(err, policy.ErrNoStage) {
		return nil
	} else if err != nil {
		return []error{fmt.Errorf("%s: %w", s.Name, err)}
	}
	defer strike()
	if err := s.makePrograms(w); err != nil {
		return []error{fmt.Errorf("%s: %w", s.Name, err)}
	}
	w.Folder = filepath.Join(w.Folder, s.Cwd)
	judge := func(line string) (d, fenced policy.Decision, err error) {
		argv, _, err := policy.Split(strings.ReplaceAll(line, "{root}", filepath.ToSlash(filepath.Dir(w.Workspace))))
		if err == nil {
			d, fenced, err = decide(p, argv, w)
		}
		heard(d)
		return d, fenced, err
	}
	for line, want := range s.Lines {
		d, fenced, err := judge(line)
		got := outcome(d, fenced)
		if err != nil || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(want))) {
			fault := fmt.Errorf("%s: %s is %q %q; want %q", s.Name, line, strings.Join(got, " "), d.Reasons, want)
			faults = append(faults, errors.Join(fault, err))
		}
	}
	for key, want := range s.Facts {
		name, line, ofCall := strings.Cut(key, " of ")
		var d policy.Decision
		if ofCall {
			d, _, _ = judge(line)
		}
		if got := portable(w, name, d.Call); !slices.Equal(got, want) {
			faults = append(faults, fmt.Errorf("%s: %s is %q; want %q", s.Name, key, got, want))
		}
	}
	for line, want := range s.Bound {
		d, _, err := judge(line)
		if got := inWorkspace(w, d.Paths); err != nil || !slices.Equal(got, want) {
			faults = append(faults, errors.Join(fmt.Errorf("%s: %s is bound to %q; want %q", s.Name, line, got, want), err))
		}
	}
	return faults
}

// makePrograms lets a fact find the files under ~/bin as programs.
func (s scene) makePrograms(w policy.World) (err error) {
	for name := range s.Files {
		if program, ok := strings.CutPrefix(name, "~/bin/"); ok {
			err = errors.Join(err, os.Chmod(filepath.Join(w.Home, "bin", program), 0o700))
		}
	}
	return err
}

func inWorkspace(w policy.World, paths []string) (names []string) {
	for _, path := range paths {
		name, _ := filepath.Rel(w.Workspace, path)
		names = append(names, filepath.ToSlash(name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

var tempFile = regexp.MustCompile(`(?:[A-Z]:)?/[^:;]*/cligate-\w+/file-\w+`)

// portable returns a fact's values as scenes write them, the same on every system.
func portable(w policy.World, fact string, call *policy.Call) (written []string) {
	values, err := w.Fact(fact, call)
	root := filepath.ToSlash(filepath.Dir(w.Workspace))
	for _, value := range values {
		if !json.Valid([]byte(value)) { // where a backslash is an escape
			value = filepath.ToSlash(value)
		}
		value = tempFile.ReplaceAllString(strings.ReplaceAll(value, root, "{root}"), "{temp}")
		written = append(written, strings.ReplaceAll(value, ";{", ":{"))
	}
	if err != nil {
		written = append(written, "(error)")
	}
	return written
}

func TestScenes(t *testing.T) {
	t.Parallel()
	eachPack(t, func(t *testing.T, p *pack.Pack) {
		for _, s := range readScenes(t, p.Name) {
			trial(s.trial).mustPass(t, p)
		}
	})
}
