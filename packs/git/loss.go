package git

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cligate/cligate/packs/internal/lists"
)

// A loss is what a command would discard.
type loss struct {
	lines  []string
	state  string // empty if it is no command that discards
	atRisk []name // the files that it may write over or remove, and that git does not have as they are
}

// tell adds a line about some commits or stashes, of which it names the first few.
func (l *loss) tell(heading string, commits []string) {
	if len(commits) > 0 {
		l.state += fmt.Sprintf("%q", commits)
		l.lines = append(l.lines, heading+": "+firstFew(commits, shownCommits, "; "))
	}
}

func (w *work) loss(before *standing) (*loss, error) {
	l := &loss{}
	if w.reach == theFiles {
		if err := w.lostFiles(l, before); err != nil {
			return nil, err
		}
	}
	w.lostStashes(l, before)
	return l, w.lostCommits(l, before)
}

func (w *work) tellFiles(l *loss, format string, files []name) {
	l.state += w.stamps(files)
	files = lists.Distinct(files)
	if len(files) > 0 {
		l.state += fmt.Sprintf("%q", texts(files))
		l.lines = append(l.lines, aboutFiles(format, files))
	}
}

// aboutFiles puts the number of the files into a format, and names the first few.
func aboutFiles(format string, files []name) string {
	return fmt.Sprintf(format, count(len(files), "file")) + ": " + firstFew(texts(files), shownFiles, ", ")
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

func (w *work) lostFiles(l *loss, before *standing) error {
	for file, c := range before.Changed {
		if c.Edited && !c.Index.isSubmodule() && !w.Is("clean") {
			l.atRisk = append(l.atRisk, file)
		}
	}
	source, paths, err := w.source()
	if err != nil {
		return err
	}
	forced := w.Is("reset") && has(w.Scope, "--hard") || w.Is("{checkout,switch,rm}") && has(w.Scope, "--force", "--discard-changes")
	overwrites := w.Is("restore") || w.Is("checkout") && (len(paths) > 0 || has(w.Scope, "--pathspec-from-file"))
	if forced || overwrites {
		staged := forced && !overwrites || source != "" || has(w.Scope, "--staged")
		edits, err := w.edits(before, paths, staged)
		if l.state += "discards"; err != nil {
			return err
		}
		w.tellFiles(l, "Discards uncommitted changes in %s", edits)
	}
	if source == "" && !overwrites || w.Is("restore") && has(w.Scope, "--staged") {
		source = cmp.Or(source, before.Commit)
	}
	crushed, err := w.crushed(before, source, paths)
	if err != nil {
		return err
	}
	if forced || overwrites {
		w.tellFiles(l, "Writes over %s that git does not track", crushed)
	}
	taken, err := w.untrackedTaken()
	if w.Is("clean") {
		l.state += "cleans" + w.stamps(taken) // git's own dry run gives the lines
	}
	l.atRisk = lists.Distinct(slices.Concat(l.atRisk, crushed, taken))
	return err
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
	typed := w.Words()
	if dashes := slices.Index(typed, "--"); w.Is("checkout") && dashes >= 0 && len(typed)-dashes-1 == len(operands) {
		return "", operands, nil
	}
	if commit, err = w.commitOf(operands[0]); commit == "" && err == nil && w.Is("{checkout,switch}") { // a branch that only a remote has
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
func (w *work) edits(among *standing, paths []string, staged bool) (files []name, _ error) {
	if len(paths) > 0 {
		listing, err := w.status(append([]string{"--untracked-files=no", "--"}, paths...)...)
		among = &standing{Changed: map[name]change{}}
		if err := cmp.Or(err, among.takeStatus(listing)); err != nil {
			return nil, err
		}
	}
	for file, c := range among.Changed {
		if !c.Index.isSubmodule() && (c.Edited && w.lstat(file) != nil || staged && c.Index != c.Head && c.Index != "") {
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
		if coming = fields(listing); err != nil {
			return nil, err
		}
	}
	for file, c := range before.Changed {
		if c.Edited && !c.Index.isSubmodule() || isHead && c.Index == "" {
			coming = append(coming, string(file))
		}
	}
	for _, file := range coming {
		files = append(files, slices.DeleteFunc(w.inTheWay(name(file)), func(found name) bool { return !before.covers(found) })...)
	}
	return files, nil
}

// untrackedTaken returns the untracked files that the command may remove or move. A name that ends in a slash is a repository.
func (w *work) untrackedTaken() (files []name, err error) {
	var options []string
	paths, wholeFolders := w.Operands(), true
	switch {
	case w.Is("clean"):
		for _, pattern := range w.Option("--exclude") {
			options = append(options, "--exclude="+pattern)
		}
		if !has(w.Scope, "-x") {
			options = append(options, "--exclude-standard")
		}
		if has(w.Scope, "-X") {
			options = append(options, "--ignored")
		} else if wholeFolders = has(w.Scope, "-d") || len(paths) > 0 || w.dir != w.top; !wholeFolders {
			options = append(options, "--directory")
		}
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
	listing, err := w.git("", slices.Concat(w.pathspecOptions(), []string{"ls-files", "--others", "--full-name", "-z"}, options, []string{"--"}, paths)...)
	takesRepositories := wholeFolders && (w.Is("mv") || w.Is("clean") && w.timesGiven("--force") > 1)
	for _, file := range fields(listing) {
		if takesRepositories || !strings.HasSuffix(file, "/") {
			files = append(files, name(file))
		}
	}
	return files, err
}

func (w *work) timesGiven(option string) (times int) {
	for _, given := range w.Given() {
		if slices.Contains(given.Option.Names, option) {
			times++
		}
	}
	return times
}

func (w *work) lostStashes(l *loss, before *standing) {
	if !w.Is("stash {drop,clear}") {
		return
	}
	which := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(cmp.Or(cmp.Or(w.Operands()...), "0"), "refs/"), "stash@{"), "}")
	number, unclear := strconv.Atoi(which)
	var lost []string
	for i, s := range before.Stashes {
		if w.Is("stash clear") || unclear != nil || i == number {
			lost, l.state = append(lost, fmt.Sprintf("stash@{%d} %s", i, s.Subject)), l.state+s.Commit
		}
	}
	if unclear != nil {
		l.tell("Drops one of "+count(len(lost), "stashed change"), lost)
	} else {
		l.tell("Drops "+count(len(lost), "stashed change"), lost)
	}
}

// lostCommits tells of the commits that a branch would no longer have.
func (w *work) lostCommits(l *loss, before *standing) (err error) {
	operands, moved, to := w.Operands(), name(""), "HEAD"
	switch {
	case w.Is("branch") && has(w.Scope, "-D", "--delete") && !has(w.Scope, "--remotes"):
		return w.lostBranches(l, before)
	case w.Is("commit") && has(w.Scope, "--amend") && before.Commit != "":
		replaced, err := w.oneLine("--max-count=1", before.Commit)
		l.tell("Replaces "+count(len(replaced), "commit"), replaced)
		return err
	case w.Is("reset") && len(operands) == 1:
		moved, operands = name(before.head()), append([]string{""}, operands...)
	case w.Is("branch") && has(w.Scope, "--force") && !has(w.Scope, "--move", "--copy") && len(operands) > 0:
		moved = name("refs/heads/" + operands[0])
	case w.Is("checkout") && has(w.Scope, "-B"), w.Is("switch") && has(w.Scope, "--force-create"):
		moved, operands = name("refs/heads/"+w.Last("-B")+w.Last("--force-create")), append([]string{""}, operands...)
	}
	from := before.Refs[moved]
	if string(moved) == before.head() {
		from = before.Commit
	}
	if len(operands) > 1 {
		to = operands[1]
	}
	if from == "" {
		return nil
	}
	if to, err = w.commitOf(to); to == "" {
		return err
	}
	lost, err := w.oneLine(from, "--not", to)
	l.state += from + to
	l.tell("Drops "+count(len(lost), "commit")+" from "+short(moved), lost)
	return err
}

func (w *work) lostBranches(l *loss, before *standing) error {
	remaining := maps.Clone(before.Refs)
	for _, branch := range w.Operands() {
		delete(remaining, name("refs/heads/"+branch))
	}
	var others strings.Builder
	for _, commit := range remaining {
		others.WriteString("^" + commit + "\n")
	}
	for _, branch := range w.Operands() {
		tip := before.Refs[name("refs/heads/"+branch)]
		if l.state += "deletes " + tip; tip == "" {
			continue
		}
		listing, err := w.git(others.String(), "rev-list", "--oneline", "--no-show-signature", tip, "--stdin", "--")
		if err != nil {
			return err
		}
		lost := lines(listing)
		l.tell("Deletes "+branch+", with "+count(len(lost), "commit")+" that no other branch or tag has", lost)
	}
	return nil
}

func (w *work) oneLine(revisions ...string) ([]string, error) {
	listing, err := w.git("", slices.Concat([]string{"rev-list", "--oneline", "--no-show-signature"}, revisions, []string{"--"})...)
	return lines(listing), err
}
