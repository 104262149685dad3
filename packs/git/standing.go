package git

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cligate/cligate/internal/pack"
)

// A standing is how a repository stands at one moment, as far as a command reaches.
type standing struct {
	Branch   name // that HEAD names; empty if it is detached
	Commit   string
	Refs     byName[string]
	Stashes  []stash        // the newest first
	Settings byName[string] // of branches

	Busy    string         // the operation that has stopped half way
	Changed byName[change] // the tracked files that differ from HEAD
	Others  byName[bool]   // files and folders that are not tracked; true if they are ignored
	Saved   byName[entry]  // the files at risk, as they were on the disk
	Private []name         // those of them that not everyone can read

	checkedOut byName[string] // where each branch is
	hidesFiles bool
}

type stash struct{ Commit, Subject string }

// An entry is a mode and an object's id, with a blank between. It is empty for no file.
type entry string

func entryOf(mode, id string) entry {
	if strings.Trim(mode, "0") == "" {
		return ""
	}
	return entry(mode + " " + id)
}

func (e entry) isSubmodule() bool { return strings.HasPrefix(string(e), "160000") }

type change struct {
	Head, Index entry
	Edited      bool // the disk differs from the index
}

// head is what HEAD holds.
func (s *standing) head() string { return cmp.Or(string(s.Branch), s.Commit) }

// covers reports whether a file, or a folder above it, was there and not tracked.
func (s *standing) covers(file name) bool {
	for at := string(file); at != "."; at = path.Dir(at) {
		if _, there := s.Others[name(at)]; there {
			return true
		}
	}
	return false
}

// stand asks its questions side by side, so that they take the time of one. Only the first look needs them all.
func (w *work) stand(first bool) (*standing, error) {
	s := &standing{
		Refs: byName[string]{}, Settings: byName[string]{}, checkedOut: byName[string]{},
		Changed: byName[change]{}, Others: byName[bool]{}, Saved: byName[entry]{},
	}
	for _, it := range w.settings.own().named("branch.*") {
		if it.subsection() != "" {
			s.Settings[name(it.key)] = it.value
		}
	}
	var refsErr, headErr, hiddenErr error
	var all sync.WaitGroup
	all.Go(func() { refsErr = w.readRefs(s) })
	if w.reach == theFiles && first {
		all.Go(func() { s.hidesFiles, hiddenErr = w.hidesFiles() })
	}
	if w.reach == anyRef {
		headErr = w.readHead(s)
	} else {
		headErr = w.readStatus(s)
	}
	all.Wait()
	return s, cmp.Or(refsErr, headErr, hiddenErr)
}

func (w *work) readRefs(s *standing) error {
	args := []string{"for-each-ref", "--format=%(refname)%00%(objectname)%00%(symref)%00%(worktreepath)"}
	if w.reach != anyRef {
		args = append(args, "refs/heads", "refs/stash")
	}
	listing, err := w.git("", args...)
	for _, line := range lines(listing) {
		parts := strings.Split(line, "\x00")
		if len(parts) != 4 {
			continue
		}
		ref, id, linksTo, workTree := name(parts[0]), parts[1], parts[2], parts[3]
		if linksTo == "" {
			s.Refs[ref], s.checkedOut[ref] = id, workTree
		}
	}
	if err != nil || s.Refs["refs/stash"] == "" {
		return err
	}
	delete(s.Refs, "refs/stash")
	listing, err = w.git("", "log", "--walk-reflogs", "--no-show-signature", "--format=%H %gs", "refs/stash", "--")
	for _, line := range lines(listing) {
		commit, subject, _ := strings.Cut(line, " ")
		s.Stashes = append(s.Stashes, stash{commit, subject})
	}
	return err
}

// hidesFiles reports whether git has been told not to look at some files, whose edits status then leaves out.
func (w *work) hidesFiles() (bool, error) {
	listing, err := w.git("", "-C", w.top, "ls-files", "-v", "-z")
	// Each entry begins with a letter: S for skip-worktree, and any small one for assume-unchanged.
	return slices.ContainsFunc(fields(listing), func(entry string) bool { return entry[0] == 'S' || entry[0] >= 'a' }), err
}

func (w *work) readHead(s *standing) (err error) {
	branch, err := optional(w.git("", "symbolic-ref", "--quiet", "HEAD"))
	if err != nil {
		return err
	}
	s.Branch = name(branch)
	s.Commit, err = w.commitOf("HEAD")
	return err
}

// commitOf returns "" for what names no commit.
func (w *work) commitOf(revision string) (id string, err error) {
	if id, known := w.resolved[revision]; known {
		return id, nil
	}
	spelt := revision + "^{commit}"
	if revision == "-" {
		spelt = "@{-1}"
	} else if strings.HasPrefix(revision, ":/") { // it would take in the suffix
		spelt = revision
	}
	id, err = optional(w.git("", "rev-parse", "--quiet", "--verify", "--end-of-options", spelt))
	if err == nil {
		w.resolved[revision] = id
	}
	return id, err
}

// optional takes the exit code 1 for no answer.
func optional(output string, err error) (string, error) {
	if failed, ok := errors.AsType[*pack.Failure](err); ok && failed.Exit == 1 {
		return "", nil
	}
	return strings.TrimSpace(output), err
}

func (w *work) status(args ...string) (string, error) {
	options := []string{"status", "--porcelain=v2", "-z", "--no-renames", "--no-ahead-behind", "--ignore-submodules=dirty"}
	return w.git("", slices.Concat(w.pathspecOptions(), options, args)...)
}

func (w *work) readStatus(s *standing) error {
	args := []string{"--branch", "--untracked-files=no"}
	if w.reach == theFiles {
		args = []string{"--branch", "--untracked-files=all", "--ignored=matching"}
	}
	listing, err := w.status(args...)
	if err != nil {
		return err
	}
	s.Busy = w.operation()
	return s.takeStatus(listing)
}

func (s *standing) takeStatus(listing string) error {
	for _, line := range fields(listing) {
		switch kind, rest, _ := strings.Cut(line, " "); kind {
		case "#":
			if key, value, _ := strings.Cut(rest, " "); key == "branch.oid" && value != "(initial)" {
				s.Commit = value
			} else if key == "branch.head" && value != "(detached)" {
				s.Branch = name("refs/heads/" + value)
			}
		case "1": // XY, submodule, three modes, two ids, path
			parts := strings.SplitN(rest, " ", 8)
			if len(parts) < 8 || len(parts[0]) != 2 {
				return fmt.Errorf("git status printed %q", line)
			}
			head, index := entryOf(parts[2], parts[5]), entryOf(parts[3], parts[6])
			s.Changed[name(parts[7])] = change{Head: head, Index: index, Edited: parts[0][1] != '.'}
		case "u": // XY, submodule, four modes, three ids, path
			parts := strings.SplitN(rest, " ", 10)
			s.Changed[name(parts[len(parts)-1])] = change{Edited: true}
			s.Busy = cmp.Or(s.Busy, "the resolving of a conflict")
		case "?", "!":
			s.Others[name(strings.TrimSuffix(rest, "/"))] = kind == "!"
		default:
			return fmt.Errorf("git status printed %q", line)
		}
	}
	return nil
}

// operation names what has stopped half way. Its state lies in files that no undo would put back.
func (w *work) operation() string {
	for _, sign := range []struct{ file, operation string }{
		{"rebase-merge", "a rebase"}, {"rebase-apply", "a rebase or am"}, {"MERGE_HEAD", "a merge"},
		{"CHERRY_PICK_HEAD", "a cherry-pick"}, {"sequencer", "a cherry-pick or revert"}, {"REVERT_HEAD", "a revert"},
	} {
		if _, err := os.Lstat(filepath.Join(w.gitDir, sign.file)); err == nil {
			return sign.operation
		}
	}
	return ""
}

// pathspecOptions returns those before the command, such as --literal-pathspecs, so that a probe reads its paths alike.
func (w *work) pathspecOptions() (options []string) {
	for _, option := range w.Words() {
		if option == w.Command()[0] {
			break
		}
		if strings.HasPrefix(option, "--") && strings.HasSuffix(option, "-pathspecs") {
			options = append(options, option)
		}
	}
	return options
}
