package git

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cligate/cligate/internal/pack"
)

// maxInArgv is how many paths a step has as operands. More are its input, or go over several steps.
const maxInArgv = 20

// An undoing puts a difference back.
type undoing struct {
	*work
	*difference
	now   *standing
	index map[name]entry
	pack.Reverse
}

func undo(l pack.Look, t tracked) (pack.Reverse, error) {
	u, err := newUndoing(l, t)
	if err != nil {
		return pack.Reverse{}, err
	}
	for _, check := range []func() error{u.checkRefs, u.checkIndex, u.checkFiles} {
		if err := check(); err != nil {
			return pack.Reverse{}, err
		}
	}
	if err := u.fetchObjects(t); err != nil {
		return pack.Reverse{}, err
	}
	u.restoreFiles()
	u.restoreRefs()
	u.restoreSettings()
	err = u.restoreStashes()
	return u.Reverse, err
}

func newUndoing(l pack.Look, t tracked) (*undoing, error) {
	w, err := workOf(l)
	if err != nil {
		return nil, err
	}
	d, err := w.load(t)
	if err != nil {
		return nil, err
	}
	now, err := w.stand(false)
	return &undoing{work: w, difference: d, now: now, index: map[name]entry{}}, err
}

func (u *undoing) step(input string, args ...string) {
	u.Steps = append(u.Steps, pack.Step{Args: append([]string{"-C", u.base()}, args...), Stdin: input})
}

func (u *undoing) say(format string, values ...any) {
	u.Lines = append(u.Lines, fmt.Sprintf(format, values...))
}

// fetchObjects brings back what git has pruned. No ref may come to a commit that is not whole.
func (u *undoing) fetchObjects(t tracked) error {
	if u.Keeper == "" {
		return nil
	}
	check := slices.Concat([]string{"rev-list", "--objects", "--quiet", u.Keeper}, u.olds(), []string{"--not", "--all", "--"})
	if _, err := u.git("", check...); err == nil {
		return nil
	}
	bundle := u.snapshotFile(t, ".bundle")
	if _, err := os.Stat(bundle); err != nil {
		return errors.New("git has pruned the objects that it needs")
	}
	u.step("", "bundle", "unbundle", bundle)
	u.step("", check...)
	return nil
}

// restoreFiles does the disk first, while the index still tells git which files it may remove.
func (u *undoing) restoreFiles() {
	var back, gone, untracked []name
	for _, file := range u.Files.names() {
		if u.Files[file].Old != "" {
			back = append(back, file)
			continue
		}
		gone = append(gone, file)
		if u.index[file] == "" {
			untracked = append(untracked, file)
		}
	}
	u.sayFiles("Removes %s", gone)
	u.sayFiles("Puts back %s", back)
	u.sayFiles("Puts back %s in the index", u.Index.names())
	for some := range slices.Chunk(untracked, 10*maxInArgv) {
		u.step("", append([]string{"--literal-pathspecs", "clean", "--quiet", "--force", "-x", "--"}, texts(some)...)...)
	}
	u.restore("--worktree", u.Keeper, u.Files, untracked)
	for _, file := range u.difference.Private {
		if u.Files[file].Old != "" {
			u.Reverse.Private = append(u.Reverse.Private, u.onDisk(file))
		}
	}
	u.restore("--staged", u.Keeper+"^", u.Index, nil)
}

func (u *undoing) sayFiles(format string, files []name) {
	if len(files) > 0 {
		u.Lines = append(u.Lines, aboutFiles(format, files))
	}
}

// restore leaves out a file that goes because another takes its place as a folder, or its folder's: git would not find it.
func (u *undoing) restore(where, source string, entries moves[entry], done []name) {
	skipped := map[name]bool{}
	for _, file := range done {
		skipped[file] = true
	}
	clashes := clashesWithOld(entries)
	files := slices.DeleteFunc(entries.names(), func(file name) bool { return skipped[file] || clashes(file) })
	args := []string{"--literal-pathspecs", "restore", "--no-recurse-submodules", "--source=" + source, where}
	if len(files) > maxInArgv {
		var input strings.Builder
		for _, file := range files {
			input.WriteString(file.quoted() + "\n")
		}
		u.step(input.String(), append(args, "--pathspec-from-file=-")...)
	} else if len(files) > 0 {
		u.step("", slices.Concat(args, []string{"--"}, texts(files))...)
	}
}

// restoreRefs deletes first, since a and a/b cannot both be branches. Each step names the value that it expects.
func (u *undoing) restoreRefs() {
	const why = "cligate undo"
	for _, ref := range u.Refs.names() {
		if m := u.Refs[ref]; m.Old == "" {
			u.say("Deletes %s, which is at %s", short(ref), short(m.New))
			u.step("", "update-ref", "-m", why, "-d", string(ref), m.New)
		}
	}
	for _, ref := range u.Refs.names() {
		if m := u.Refs[ref]; m.Old != "" {
			u.say("Moves %s from %s back to %s", short(ref), short(m.New), short(m.Old))
			u.step("", "update-ref", "-m", why, string(ref), m.Old, m.New)
		}
	}
	if old := u.Head.Old; old != u.Head.New {
		u.say("Goes back to %s", short(old))
		if old == u.Commit.Old { // it was detached
			u.step("", "update-ref", "-m", why, "--no-deref", "HEAD", old)
		} else {
			u.step("", "symbolic-ref", "-m", why, "HEAD", old)
		}
	}
}

func (u *undoing) restoreSettings() {
	for _, key := range u.Settings.names() {
		u.say("Puts back the setting %s", key)
		if u.Settings[key].Old == "" {
			u.step("", "config", "--local", "--unset-all", string(key))
		} else {
			u.step("", "config", "--local", "--replace-all", "--", string(key), u.Settings[key].Old)
		}
	}
}

// restoreStashes can only take from the top of the list and add to it. If the list has moved on, what was dropped comes back on top.
func (u *undoing) restoreStashes() error {
	drop, store := u.NewStashes, u.OldStashes
	for len(drop) > 0 && len(store) > 0 && drop[len(drop)-1] == store[len(store)-1] {
		drop, store = drop[:len(drop)-1], store[:len(store)-1]
	}
	if len(drop)+len(store) > 0 && !slices.Equal(u.now.Stashes, u.NewStashes) {
		if slices.ContainsFunc(drop, func(s stash) bool { return !slices.Contains(store, s) }) {
			return errors.New("the list of stashes has been changed since")
		}
		notLost := slices.Concat(drop, u.now.Stashes)
		store = slices.DeleteFunc(slices.Clone(store), func(s stash) bool { return slices.Contains(notLost, s) })
		drop = nil
	}
	for _, s := range drop {
		u.step("", "stash", "drop", "--quiet")
		if !slices.Contains(store, s) {
			u.say("Drops the stash %s", s.Subject)
		}
	}
	for _, s := range slices.Backward(store) {
		u.step("", "stash", "store", "--message="+s.Subject, s.Commit)
		if !slices.Contains(drop, s) {
			u.say("Puts back the stash %s", s.Subject)
		}
	}
	return nil
}
