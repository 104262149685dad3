// Package learn answers with what an agent can learn about a CLI. Make a [Shelf] for each CLI with [NewShelf], put
// them in a [Library], and call its methods: one for each tool.
//
// It starts no process. What it must ask a CLI goes through the functions in its [Source]. Nothing is read
// or indexed before its first use. docs/guides.md describes the data.
package learn

import (
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/cligate/cligate/guides"
	"github.com/cligate/cligate/internal/refusal"
	"github.com/cligate/cligate/policy"
)

// A Source is what a shelf is handed about its CLI.
type Source struct {
	Policy *policy.Policy
	Fence  bool
	Absent error // why the CLI cannot be run, if it is not installed

	Embedded bool     // cligate is part of the CLI, and no program of its own
	Added    []string // the terminal commands that it has then given the CLI

	Data   guides.Data                      // laid over the files
	Folder fs.FS                            // holds guides/ and learn/; may be nil
	Other  func(name string) (fs.FS, error) // the folder of a pack that learn/include.yaml names

	// Check judges a command line, and does not run it.
	Check func(argv []string) (policy.Decision, error)
	// Refuses, if set, reports whether the role would refuse a judged command.
	Refuses func(policy.Decision) bool
	// Read returns the redacted output of a command, which must be read-only and succeed.
	Read func(ctx context.Context, argv []string) (string, error)
	// Query runs a jq program on a text, with $kind set. A result that is not a string comes as JSON.
	Query func(ctx context.Context, program, input, kind string) ([]string, error)
	// Help returns what the installed CLI says about each command, as far as that is known without waiting.
	// If it learns more later, it calls update. Optional.
	Help func(update func(map[string]string)) map[string]string
	// IndexFile says where a large index is kept, in a folder of its own, or returns "". The name must change
	// with all that the index is built from. Optional.
	IndexFile func() string
}

// A Shelf holds what is known about one CLI. It is safe for concurrent use.
type Shelf struct {
	Source
	name string

	folders  func() ([]folder, error)
	guides   func() ([]guides.Guide, error)
	commands func() (map[string]description, error)
	examples func() ([]guides.Example, error)
	errors   func() ([]knownError, error)
	own      func() (guides.Own, error)
	first    func() (*index, error)

	helped atomic.Pointer[index] // replaces the first index once the CLI's help has been read
	failed atomic.Pointer[failure]
}

// NewShelf reads nothing yet.
func NewShelf(source Source) *Shelf {
	s := &Shelf{Source: source, name: source.Policy.Name}
	s.folders = sync.OnceValues(s.loadFolders)
	s.guides = sync.OnceValues(s.loadGuides)
	s.commands = sync.OnceValues(s.loadCommands)
	s.examples = sync.OnceValues(s.loadExamples)
	s.errors = sync.OnceValues(s.loadErrors)
	s.own = sync.OnceValues(s.loadOwn)
	s.first = sync.OnceValues(s.firstIndex)
	return s
}

// A Library answers for several CLIs. Its methods take the name of one, or "" for all. Their errors are
// refusals. An answer may hold what a file or the caller said, so redact it before it is shown.
type Library struct {
	Shelves []*Shelf
	Model   *Model // for Ask; may be nil
	Unnamed bool   // nobody chose these CLIs, so none of them is run to explain a code
}

// An Answer encodes as one JSON object. Text is its form for a terminal.
type Answer interface{ Text() string }

// Shelf returns the shelf of a CLI, or nil.
func (l *Library) Shelf(cli string) *Shelf {
	s, _ := byName(l.Shelves, func(s *Shelf) string { return s.name }, cli)
	return s
}

// byName returns the item with this name, or else one that has it in another letter case.
func byName[T any](items []T, nameOf func(T) string, name string) (found T, ok bool) {
	for _, item := range items {
		if other := nameOf(item); other == name {
			return item, true
		} else if !ok && strings.EqualFold(other, name) {
			found, ok = item, true
		}
	}
	return found, ok
}

// noPack says why the shelves have nothing to offer, or "" if one has data.
func noPack(shelves []*Shelf) string {
	if slices.ContainsFunc(shelves, func(s *Shelf) bool { return s.Folder != nil || s.Embedded }) || len(shelves) == 0 {
		return ""
	}
	return fmt.Sprintf("%s has no pack, so little is known about it. The user can draft one with `cligate pack generate %[1]s`.",
		shelves[0].name)
}

func (l *Library) choose(cli string) ([]*Shelf, error) {
	if cli == "" {
		return l.Shelves, nil
	}
	if s := l.Shelf(cli); s != nil {
		return []*Shelf{s}, nil
	}
	names := make([]string, len(l.Shelves))
	for i, s := range l.Shelves {
		names[i] = s.name
	}
	return nil, refusal.Invalid("%.40q is not a CLI of this server", cli).
		WithFix("Leave cli out, or give one of: " + strings.Join(names, ", ") + ".")
}

// needText refuses an argument that is empty or too long.
func needText(name, text string, limit int) error {
	fix := fmt.Sprintf("Give %s as text of at most %d bytes.", name, limit)
	switch {
	case strings.TrimSpace(text) == "":
		return refusal.Invalid("%s is empty", name).WithFix(fix)
	case len(text) > limit:
		return refusal.Invalid("%s has %d bytes, which is too long", name, len(text)).WithFix(fix)
	}
	return nil
}

func notFound(format string, args ...any) *refusal.Error {
	return refusal.New(refusal.NotFound, fmt.Sprintf(format, args...))
}

func broken(err error) error {
	if err == nil {
		return nil
	}
	return refusal.New(refusal.BrokenPack, err.Error())
}

// sideBySide returns f of each item, in order.
func sideBySide[In, Out any](items []In, f func(In) Out) []Out {
	results := make([]Out, len(items))
	var running sync.WaitGroup
	for i, item := range items {
		running.Go(func() { results[i] = f(item) })
	}
	running.Wait()
	return results
}

// For returns a shelf for another session of the same CLI. All that the two load from the pack, they load once.
func (s *Shelf) For(source Source) *Shelf {
	return &Shelf{
		Source: source, name: s.name, first: s.index,
		folders: s.folders, guides: s.guides, commands: s.commands, examples: s.examples, errors: s.errors, own: s.own,
	}
}
