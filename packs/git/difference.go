package git

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/lists"
)

// A move is what something was before a command, and after it. Either is empty for what was not there.
type move[T ~string] struct{ Old, New T }

type moves[T ~string] byName[move[T]]

// MarshalJSON implements json.Marshaler.
func (m moves[T]) MarshalJSON() ([]byte, error) { return byName[move[T]](m).MarshalJSON() }

func (m moves[T]) note(what name, before, after T) {
	if before != after {
		m[what] = move[T]{before, after}
	}
}

func (m moves[T]) names() []name { return slices.Sorted(maps.Keys(m)) }

// A difference is all that one command has changed.
type difference struct {
	Head, Commit move[string] // what HEAD holds, and what that comes to
	Refs         moves[string]
	Settings     moves[string]
	Index, Files moves[entry]
	Private      []name // git has no such mode, and would write them for all to read

	OldStashes, NewStashes []stash // if they differ

	Keeper string // the commit that has the old files; its first parent has the old index
}

func (d *difference) isEmpty() bool {
	return d.Head.Old == d.Head.New && len(d.Refs)+len(d.Settings)+len(d.Index)+len(d.Files)+len(d.OldStashes)+len(d.NewStashes) == 0
}

func (w *work) compare(before, after *standing) (*difference, error) {
	d := &difference{
		Head: move[string]{before.head(), after.head()}, Commit: move[string]{before.Commit, after.Commit},
		Refs: moves[string]{}, Settings: moves[string]{}, Index: moves[entry]{}, Files: moves[entry]{}, Private: before.Private,
	}
	// Another work tree may commit to its own branch meanwhile.
	anyBranch := w.reach == anyRef || w.updatesRefs()
	reached := func(ref name) bool { return anyBranch || ref == before.Branch || ref == after.Branch }
	for _, ref := range keys(before.Refs, after.Refs) {
		if reached(ref) {
			d.Refs.note(ref, before.Refs[ref], after.Refs[ref])
		}
	}
	for _, key := range keys(before.Settings, after.Settings) {
		branch := setting{key: string(key)}.subsection()
		if reached(name("refs/heads/" + branch)) {
			d.Settings.note(key, before.Settings[key], after.Settings[key])
		}
	}
	if w.Is("stash **") && !slices.Equal(before.Stashes, after.Stashes) {
		d.OldStashes, d.NewStashes = before.Stashes, after.Stashes
	}
	if w.reach == anyRef {
		return d, nil
	}
	return d, w.compareFiles(d, before, after)
}

// updatesRefs reports whether the command is a rebase that takes other branches along.
func (w *work) updatesRefs() bool {
	return w.Is("{rebase,pull}") && (has(w.Scope, "--update-refs") || w.settings.named("rebase.updaterefs").last().on())
}

func keys[V any](all ...map[name]V) (names []name) {
	for _, some := range all {
		names = slices.AppendSeq(names, maps.Keys(some))
	}
	return lists.Distinct(names)
}

// compareFiles looks only at the files that differ from HEAD on either side, or between the two commits.
func (w *work) compareFiles(d *difference, before, after *standing) error {
	committed, err := w.between(before.Commit, after.Commit)
	if err != nil {
		return err
	}
	for _, known := range []*standing{before, after} {
		for file, c := range known.Changed {
			if _, differs := committed[file]; !differs {
				committed[file] = move[entry]{c.Head, c.Head}
			}
		}
	}
	for _, file := range slices.Concat(keys(committed), keys(before.Saved), w.made(before, after)) {
		index := move[entry]{before.indexed(file, committed[file].Old), after.indexed(file, committed[file].New)}
		d.Index.note(file, index.Old, index.New)
		if w.reach == theIndex || index.Old.isSubmodule() || index.New.isSubmodule() {
			continue
		}
		old, saved := before.Saved[file]
		if !saved {
			unknown := before.Changed[file].Edited || index.Old == "" && before.covers(file) // it was not at risk
			untouched := index.Old == index.New && index.Old != "" && !after.Changed[file].Edited
			if unknown || untouched {
				continue
			}
			old = index.Old
		}
		now, err := w.read(file, io.Discard)
		if err != nil {
			return err
		}
		d.Files.note(file, old, now)
	}
	return nil
}

// indexed returns a file's entry in the index, given the one that HEAD has.
func (s *standing) indexed(file name, head entry) entry {
	if c, changed := s.Changed[file]; changed {
		return c.Index
	}
	return head
}

// made returns the untracked files that are new, after a command that can make any. Otherwise they are someone else's.
func (w *work) made(before, after *standing) (files []name) {
	if !w.Is("stash {pop,apply,branch}", "{restore,mv}") {
		return nil
	}
	for file := range after.Others {
		if !before.covers(file) {
			files = append(files, w.inTheWay(file)...)
		}
	}
	return files
}

// between returns the files in which two commits differ. Either may be empty, for a branch with none.
func (w *work) between(from, to string) (map[name]move[entry], error) {
	differing := map[name]move[entry]{}
	if from == to {
		return differing, nil
	}
	empty, err := w.objectID("tree", 0, strings.NewReader(""))
	from, to = cmp.Or(from, empty), cmp.Or(to, empty)
	listing, failed := w.git("", "-C", w.top, "diff-tree", "-r", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none", from, to)
	for pair := range slices.Chunk(fields(listing), 2) {
		parts := strings.Fields(strings.TrimPrefix(pair[0], ":")) // two modes, two ids, a letter
		if len(pair) < 2 || len(parts) < 4 {
			return nil, fmt.Errorf("git diff-tree printed %q", pair[0])
		}
		differing[name(pair[1])] = move[entry]{entryOf(parts[0], parts[2]), entryOf(parts[1], parts[3])}
	}
	return differing, errors.Join(err, failed)
}
