package git

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cligate/cligate/packs/internal/lists"
)

// lostFiles tells of the files that the command discards, and notes all that it could touch.
func (w *work) lostFiles(l *loss, before *standing) error {
	source, paths, err := w.source()
	if err != nil {
		return err
	}
	overwrites := w.Is("restore") || w.Is("checkout") && (len(paths) > 0 || has(w.Scope, "--pathspec-from-file"))
	discards := overwrites || w.isForced()
	if discards {
		stagedToo := !overwrites || source != "" || has(w.Scope, "--staged")
		edits, err := w.edits(before, paths, stagedToo)
		if err != nil {
			return err
		}
		l.state += "discards"
		w.tellFiles(l, "Discards uncommitted changes in %s", edits)
	}

	fromIndex := overwrites && (!w.Is("restore") || !has(w.Scope, "--staged"))
	if source == "" && !fromIndex {
		source = before.Commit
	}
	crushed, err := w.crushed(before, source, paths)
	if err != nil {
		return err
	}
	if discards {
		w.tellFiles(l, "Writes over %s that git does not track", crushed)
	}

	taken, err := w.untrackedTaken()
	if err != nil {
		return err
	}
	atRisk := slices.Concat(crushed, taken)
	if w.Is("clean") {
		l.state += "cleans" + w.stamps(taken) // git's own dry run gives the lines
	} else {
		atRisk = append(atRisk, before.editedFiles()...)
	}
	l.atRisk = lists.Distinct(atRisk)
	return nil
}

// isForced reports whether the command goes ahead over uncommitted changes.
func (w *work) isForced() bool {
	if w.Is("reset") {
		return has(w.Scope, "--hard")
	}
	return w.Is("{checkout,switch,rm}") && has(w.Scope, "--force", "--discard-changes")
}

func (s *standing) editedFiles() (files []name) {
	for file, c := range s.Changed {
		if c.Edited && !c.Index.isSubmodule() {
			files = append(files, file)
		}
	}
	return files
}

func (w *work) tellFiles(l *loss, format string, files []name) {
	l.state += w.stamps(files)
	files = lists.Distinct(files)
	if len(files) > 0 {
		l.state += fmt.Sprintf("%q", texts(files))
		l.lines = append(l.lines, aboutFiles(format, files))
	}
}

// stamps changes when one of the files does.
func (w *work) stamps(files []name) string {
	var text strings.Builder
	for _, file := range slices.Sorted(slices.Values(files)) {
		if info := w.lstat(file); info != nil {
			fmt.Fprintln(&text, file.quoted(), info.Size(), info.ModTime().UnixNano())
		}
	}
	return text.String()
}

// source returns the commit that files are to come from, if the call names one, and its pathspecs.
func (w *work) source() (commit string, paths []string, err error) {
	operands := w.Operands()
	switch {
	case w.Is("restore") && has(w.Scope, "--source"):
		commit, err = w.commitOf(w.Last("--source"))
		return commit, operands, err
	case w.Is("{restore,rm}"):
		return "", operands, nil
	case len(operands) == 0 || !w.Is("{reset,checkout,switch,merge,rebase}"):
		return "", nil, nil
	}
	if w.Is("checkout") && afterDashes(w.Words()) == len(operands) {
		return "", operands, nil
	}
	commit, err = w.commitOf(operands[0])
	if commit == "" && err == nil && w.Is("{checkout,switch}") { // a branch that only a remote has
		commit, err = optional(w.git("", "for-each-ref", "--count=1", "--format=%(objectname)", "refs/remotes/*/"+operands[0]))
	}
	switch {
	case !w.Is("checkout"):
		return commit, nil, err
	case commit == "":
		return "", operands, err
	}
	return commit, operands[1:], err
}

// edits returns the files among the pathspecs that have been edited, or else are staged if that counts.
func (w *work) edits(among *standing, paths []string, stagedToo bool) (files []name, _ error) {
	if len(paths) > 0 {
		listing, err := w.status(append([]string{"--untracked-files=no", "--"}, paths...)...)
		if err != nil {
			return nil, err
		}
		among = &standing{Changed: map[name]change{}}
		if err := among.takeStatus(listing); err != nil {
			return nil, err
		}
	}
	for file, c := range among.Changed {
		if c.Index.isSubmodule() {
			continue
		}
		onDisk := c.Edited && w.lstat(file) != nil
		inIndex := c.Index != c.Head && c.Index != ""
		if onDisk || stagedToo && inIndex {
			files = append(files, file)
		}
	}
	return files, nil
}

// crushed returns the untracked and the ignored files that stand where a commit or the index has a file.
func (w *work) crushed(before *standing, commit string, paths []string) (files []name, err error) {
	var coming []string
	isHead := commit == before.Commit && len(paths) == 0 // then status has told it
	if commit != "" && len(before.Others) > 0 && !isHead {
		args := []string{"diff-index", "--cached", "--name-only", "--no-renames", "--no-relative", "--diff-filter=D", "-z", commit, "--"}
		listing, err := w.git("", slices.Concat(w.pathspecOptions(), args, paths)...)
		if err != nil {
			return nil, err
		}
		coming = fields(listing)
	}
	for file, c := range before.Changed {
		if c.Edited && !c.Index.isSubmodule() || isHead && c.Index == "" {
			coming = append(coming, string(file))
		}
	}
	for _, file := range coming {
		for _, found := range w.inTheWay(name(file)) {
			if before.covers(found) {
				files = append(files, found)
			}
		}
	}
	return files, nil
}

// untrackedTaken returns the untracked files that the command may remove or move. A name that ends in a slash is a repository.
func (w *work) untrackedTaken() (files []name, err error) {
	var options []string
	paths, wholeFolders := w.Operands(), true
	switch {
	case w.Is("clean"):
		options, wholeFolders = w.listingOfClean()
	case w.Is("stash", "stash {push,save}") && has(w.Scope, "--include-untracked", "--all"):
		if !has(w.Scope, "--all") {
			options = []string{"--exclude-standard"}
		}
		if len(paths) == 0 || w.Is("stash save") {
			paths = []string{":/"}
		}
	case !w.Is("mv"):
		return nil, nil
	}
	command := []string{"ls-files", "--others", "--full-name", "-z"}
	listing, err := w.git("", slices.Concat(w.pathspecOptions(), command, options, []string{"--"}, paths)...)
	takesRepositories := wholeFolders && (w.Is("mv") || w.Is("clean") && w.timesGiven("--force") > 1)
	for _, file := range fields(listing) {
		if takesRepositories || !strings.HasSuffix(file, "/") {
			files = append(files, name(file))
		}
	}
	return files, err
}

// listingOfClean returns the options with which ls-files lists what clean takes, and whether that takes in untracked folders.
func (w *work) listingOfClean() (options []string, wholeFolders bool) {
	options = w.Forward("--exclude")
	if !has(w.Scope, "-x") {
		options = append(options, "--exclude-standard")
	}
	switch {
	case has(w.Scope, "-X"):
		return append(options, "--ignored"), true
	case has(w.Scope, "-d") || len(w.Operands()) > 0 || w.dir != w.top:
		return options, true
	}
	return append(options, "--directory"), false
}

func (w *work) timesGiven(option string) (times int) {
	for _, given := range w.Given() {
		if slices.Contains(given.Option.Names, option) {
			times++
		}
	}
	return times
}
