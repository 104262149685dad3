package git

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// An undo is refused unless all that it would touch is still as the command left it.

func (u *undoing) checkRefs() error {
	now := u.now
	if busy := cmp.Or(now.Busy, u.operation()); busy != "" {
		return errors.New(busy + " is under way")
	}
	_, movesOwnBranch := u.Refs[now.Branch]
	movesHead := u.Head.Old != u.Head.New
	if (movesOwnBranch || movesHead || len(u.Index)+len(u.Files) > 0) && now.head() != u.Head.New {
		return fmt.Errorf("it left HEAD at %s, and that is now at %s", short(u.Head.New), short(now.head()))
	}
	old := name(u.Head.Old)
	if movesHead && u.reach != anyRef && (now.Commit != u.Commit.New || !u.holdsOld(old)) {
		return fmt.Errorf("%s or %s has been moved since", short(u.Head.New), short(old))
	}
	for _, ref := range append(u.Refs.names(), old) {
		m, moved := u.Refs[ref]
		if moved && now.Refs[ref] != m.New {
			return fmt.Errorf("%s has been changed since: it was left at %s, and is at %s", short(ref), short(m.New), short(now.Refs[ref]))
		}
		if at := now.checkedOut[ref]; (moved || movesHead) && at != "" && ref != now.Branch {
			return fmt.Errorf("%s is checked out in %s", short(ref), at)
		}
	}
	for _, key := range u.Settings.names() {
		if now.Settings[key] != u.Settings[key].New {
			return fmt.Errorf("the setting %s has been changed since", key)
		}
	}
	return nil
}

// holdsOld reports whether the branch that HEAD goes back to will have the commit that it had.
func (u *undoing) holdsOld(branch name) bool {
	_, moved := u.Refs[branch]
	return moved || string(branch) == u.Commit.Old || u.now.Refs[branch] == u.Commit.Old
}

func (u *undoing) checkIndex() error {
	if len(u.Index)+len(u.Files) == 0 {
		return nil
	}
	listing, err := u.git("", "-C", u.top, "ls-files", "--stage", "-z")
	if err != nil {
		return err
	}
	for _, line := range fields(listing) {
		described, file, _ := strings.Cut(line, "\t")
		u.index[name(file)] = entry(strings.TrimSuffix(described, " 0"))
	}
	for _, file := range u.Index.names() {
		left, now := u.Index[file].New, u.now.Changed[file]
		onlyToBeAdded := left == "" && now.Edited && now.Index == "" // as by add --intent-to-add
		if u.index[file] != left && !onlyToBeAdded {
			return fmt.Errorf("%s has been staged or committed anew since", file)
		}
	}
	clashes := clashesWithOld(u.Index)
	for file := range u.index {
		if _, ours := u.Index[file]; !ours && clashes(file) {
			return fmt.Errorf("%s has been added since, and is in the way", file)
		}
	}
	return nil
}

// clashesWithOld returns a test for a file that cannot stay when the old entries come back: one of them needs its name
// for a folder, or has the name of a folder above it.
func clashesWithOld(entries moves[entry]) func(file name) bool {
	comesBack := func(file name) bool { return entries[file].Old != "" }
	needed := map[name]bool{}
	for file := range entries {
		if comesBack(file) {
			for _, folder := range file.above() {
				needed[folder] = true
			}
		}
	}
	return func(file name) bool { return needed[file] || slices.ContainsFunc(file.above(), comesBack) }
}

func (u *undoing) checkFiles() error {
	for _, file := range u.Files.names() {
		m := u.Files[file]
		now, err := u.read(file, io.Discard)
		if err != nil {
			return err
		}
		if now != m.New {
			return fmt.Errorf("%s has been changed since", file)
		}
		if m.Old == "" {
			continue
		}
		for _, other := range u.inTheWay(file) {
			if _, ours := u.Files[other]; !ours {
				return fmt.Errorf("%s has been made since, and is in the way of %s", other, file)
			}
		}
	}
	return nil
}
