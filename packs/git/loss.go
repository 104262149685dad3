package git

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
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

func (w *work) lostStashes(l *loss, before *standing) {
	if !w.Is("stash {drop,clear}") {
		return
	}
	number, known := stashNumber(cmp.Or(w.Operands()...))
	var lost []string
	for i, s := range before.Stashes {
		if w.Is("stash clear") || !known || i == number {
			lost = append(lost, fmt.Sprintf("stash@{%d} %s", i, s.Subject))
			l.state += s.Commit
		}
	}
	verb := "Drops "
	if !known {
		verb = "Drops one of "
	}
	l.tell(verb+count(len(lost), "stashed change"), lost)
}

// stashNumber reads N, stash@{N} or refs/stash@{N}. No operand means the newest.
func stashNumber(operand string) (number int, known bool) {
	text := strings.TrimPrefix(cmp.Or(operand, "0"), "refs/")
	text = strings.TrimSuffix(strings.TrimPrefix(text, "stash@{"), "}")
	number, err := strconv.Atoi(text)
	return number, err == nil
}

// lostCommits tells of the commits that a branch would no longer have.
func (w *work) lostCommits(l *loss, before *standing) error {
	switch {
	case w.Is("branch") && has(w.Scope, "-D", "--delete") && !has(w.Scope, "--remotes"):
		return w.lostBranches(l, before)
	case w.Is("commit") && has(w.Scope, "--amend") && before.Commit != "":
		replaced, err := w.oneLine("--max-count=1", before.Commit)
		l.tell("Replaces "+count(len(replaced), "commit"), replaced)
		return err
	}
	moved, revision := w.forcedMove(before)
	from := before.Refs[moved]
	if string(moved) == before.head() {
		from = before.Commit
	}
	if from == "" {
		return nil
	}
	to, err := w.commitOf(revision)
	if to == "" {
		return err
	}
	lost, err := w.oneLine(from, "--not", to)
	l.state += from + to
	l.tell("Drops "+count(len(lost), "commit")+" from "+short(moved), lost)
	return err
}

// forcedMove returns the ref that the command sets whatever it held, if there is one, and the revision that it is set to.
func (w *work) forcedMove(before *standing) (ref name, revision string) {
	operands := w.Operands()
	switch {
	case w.Is("reset") && len(operands) == 1:
		return name(before.head()), operands[0]
	case w.Is("branch") && has(w.Scope, "--force") && !has(w.Scope, "--move", "--copy") && len(operands) > 0:
		return name("refs/heads/" + operands[0]), startPoint(operands[1:])
	case w.Is("checkout") && has(w.Scope, "-B"), w.Is("switch") && has(w.Scope, "--force-create"):
		return name("refs/heads/" + w.Last("-B") + w.Last("--force-create")), startPoint(operands)
	}
	return "", ""
}

func startPoint(operands []string) string {
	if len(operands) == 0 {
		return "HEAD"
	}
	return operands[0]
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
		l.state += "deletes " + tip
		if tip == "" {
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
